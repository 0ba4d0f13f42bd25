"""What folding changes in the all-in game, from rules of thumb to equilibria."""

from core import limits
from core.games.all_in import Stakes
from core.games.rules_of_thumb import SumRule
from core.games.two_round import DEFAULT_BOARDS
from ui import inputs, layout, shell
from ui.charts.strategies import pairs
from ui.inputs import games
from ui.views import equilibria
from ui.views import strategies as views

VIEWS = {
    "grids": "EV grids",
    "kept": "EV kept",
    "reply": "Best reply",
    "rule": "Sum rule",
    "shortcut": "Shortcuts",
    "rounds": "Two rounds",
    "ante": "Ante",
}
PAIRS = {rank: pairs(rank).capitalize() for rank in range(2, 16)}
BOARDS = {"2000": "2,000", "10000": "10,000", "50000": "50,000", "all": "All"}
MATCHUP_VIEWS = ("grids", "kept", "reply")


def read_rule() -> SumRule:
    """Read the sum rule's thresholds."""
    usual, sums = SumRule(), limits.RANK_SUM
    suited = inputs.slider("suited", "Suited: ranks add up to more than", usual.suited, sums, 1)
    offsuit = inputs.slider("offsuit", "Offsuit: more than", usual.offsuit, sums, 1)
    lowest = inputs.choice("lowest-pair", "Pairs", PAIRS, usual.lowest_pair, menu=True)
    return SumRule(suited=int(suited), offsuit=int(offsuit), lowest_pair=lowest)


shell.ensure()
page = layout.frame("strategies", "Strategies")
with page.views:
    view = inputs.view(VIEWS)

with page.inputs:
    if view not in ("rounds", "ante"):
        players = games.players()
    if view in MATCHUP_VIEWS:
        first = games.table_strategies("", "A: ")
        tables = [first, games.table_strategies("2", "B: ", opponents="selective")]
    elif view == "rule":
        rule = read_rule()
    elif view == "shortcut":
        each = inputs.percent(
            "stronger", "Chance that one rival is stronger", 0.5, limits.CHANCE_PERCENT
        )
    elif view == "rounds":
        label = "Share of the stake forced before the flop, %"
        forced = inputs.slider("forced", label, 50, limits.CHANCE_PERCENT, 5) / 100
        boards = inputs.choice("boards", "Boards to solve", BOARDS, str(DEFAULT_BOARDS))
    else:
        ante = inputs.slider("ante", "Ante, % of the stake", 10, limits.CHANCE_PERCENT, 1) / 100
    if view != "rule":
        hand = inputs.hand("Hand" if view == "shortcut" else "Hand (or click a cell)")
    if view in MATCHUP_VIEWS:
        with inputs.section("Blinds, for a stake of 1"):
            stakes = games.stakes(Stakes())
        with inputs.section("Precision"):
            samples, seed = games.samples(), games.seed()
    elif view == "rounds":
        seed = games.seed()
page.inputs_done()
page.reuse_answer()

if view in MATCHUP_VIEWS:
    strategies = [table() for table in tables]
    views.matchups(page, view, players, strategies, stakes(), hand, samples=samples, seed=seed)
elif view == "rule":
    views.sum_rule(page, rule, players)
elif view == "shortcut":
    views.shortcuts(page, hand, players, each)
elif view == "rounds":
    equilibria.two_rounds(page, forced, hand, None if boards == "all" else int(boards), seed)
else:
    equilibria.with_ante(page, ante, hand)
