"""The notebook game: solved, compared, sampled and played."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="notebook_game",
    group=Group.NOTEBOOK,
    place=10,
    title="Notebook game",
    icon=":material/edit_note:",
    summary="Stake 0 to 99 on two cards, a hundred times. Solve the game, then play it.",
    views={
        "stakes": "Stakes",
        "rates": "Win rates",
        "compare": "Strategies",
        "experiment": "Experiment",
        "play": "Play",
    },
    inputs="ties max-stake rounds hand strategy range deals played seed",
    examples={
        "Ties lose": {},
        "Ties score nothing": {"ties": "nothing"},
        "Ties win": {"ties": "win"},
        "Proportional stakes": {"view": "compare", "strategy": "proportional"},
        "Paint your own": {"view": "compare", "strategy": "painted"},
        "10,000 deals a hand": {"view": "experiment"},
        "Play": {"view": "play"},
    },
)
