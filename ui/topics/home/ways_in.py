"""Where the home page sends a newcomer: to a task, or along a topic's worked examples."""

from typing import NamedTuple

from ui.app import menu
from ui.app.menu import Group


class Step(NamedTuple):
    """One worked example of a page, and the words that lead to it."""

    route: str
    example: str
    label: str

    @property
    def link(self) -> dict[str, str]:
        """The example's inputs, and its view: a bare link would open the user's last spot."""
        page = menu.pages()[self.route]
        view = {"view": page.default_view or next(iter(page.views))} if page.views else {}
        return view | dict(page.examples[self.example])


class Task(NamedTuple):
    """Something that people come to do."""

    route: str
    link: dict[str, str]
    label: str
    icon: str
    line: str


TASKS = (
    Task(
        "hand_review",
        {},
        "Paste a hand",
        "content_paste",
        "See what each decision cost, or open a whole evening's files.",
    ),
    Task(
        "preflop",
        {"stacks": "25,25,25,25,25,25", "bb-ante": "1", "view": "sheet"},
        "Find a chart",
        "grid_on",
        "Opens, calls and shoves for every seat, from 10 to 100 bb.",
    ),
    Task(
        "postflop",
        {},
        "Solve a spot",
        "account_tree",
        "Which hands bet, bluff and call on a flop, a turn or a river.",
    ),
    Task("trainer", {}, "Practise", "school", "Ten questions with answers, or homework to send."),
)

PATHS = {
    Group.STARTING_HANDS: (
        Step("starting_hands", "Heads-up", "Every hand's equity"),
        Step("starting_hands", "JTs as the table grows", "With more players"),
        Step("strategies", "Naive beside selective", "Why folding pays"),
    ),
    Group.ODDS: (
        Step("pot_odds", "150 into 400", "The price of a call"),
        Step("equity", "Flush draw", "What a draw is worth"),
        Step("fold_equity", "Half-pot bluff", "When a bluff pays"),
    ),
    Group.TOURNAMENTS: (
        Step("icm", "Three players", "Chips are not money"),
        Step("bubble", "Four-handed bubble", "Calling on the bubble"),
        Step("deals", "Judge an offer", "Is this deal fair?"),
        Step("bankroll", "1,000-player tournaments", "Tournament variance"),
    ),
    Group.EQUILIBRIA: (
        Step("push_fold", "Heads-up, 10 bb", "Shove or fold"),
        Step("preflop", "Button min-raise, 20 bb", "Facing a raise"),
        Step("postflop", "Nuts or air", "How often to bluff"),
    ),
    Group.STUDY: (
        Step("hand_review", "A bubble call", "Review one call"),
        Step("trainer", "Outs", "Count your outs"),
        Step("bankroll", "Cash game downswings", "A winner's bad runs"),
    ),
    Group.NOTEBOOK: (
        Step("hand_ranking", "Best five of seven", "Which hand wins"),
        Step("notebook_game", "Play", "Play the game"),
        Step("notebook_game", "Ties lose", "The best stakes"),
    ),
}
