"""What folding changes in the all-in game, from rules of thumb to equilibria."""

from core import limits
from core.games.all_in import Stakes
from core.games.rules_of_thumb import SumRule
from core.games.two_round import DEFAULT_BOARDS
from ui.app import frame
from ui.topics.strategies import PAGE, equilibrium_views, views
from ui.topics.strategies.charts import pairs
from ui.widgets import games, inputs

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


page = frame.start(PAGE)

with page.inputs:
    if page.view not in ("rounds", "ante"):
        players = games.players()
    if page.view in MATCHUP_VIEWS:
        first = games.table_strategies("", "A: ")
        tables = [first, games.table_strategies("2", "B: ", opponents="selective")]
    elif page.view == "rule":
        rule = read_rule()
    elif page.view == "shortcut":
        each = inputs.percent(
            "stronger", "Chance that one rival is stronger", 0.5, limits.CHANCE_PERCENT
        )
    elif page.view == "rounds":
        label = "Share of the stake forced before the flop, %"
        forced = inputs.slider("forced", label, 50, limits.CHANCE_PERCENT, 5) / 100
        boards = inputs.choice("boards", "Boards to solve", BOARDS, str(DEFAULT_BOARDS))
    else:
        ante = inputs.slider("ante", "Ante, % of the stake", 10, limits.CHANCE_PERCENT, 1) / 100
    if page.view != "rule":
        hand = inputs.hand("Hand" if page.view == "shortcut" else "Hand (or click a cell)")
    if page.view in MATCHUP_VIEWS:
        with inputs.section("Blinds, for a stake of 1"):
            stakes = games.stakes(Stakes())
        with inputs.section("Precision"):
            samples, seed = games.samples(), inputs.seed()
    elif page.view == "rounds":
        seed = inputs.seed()
page.inputs_done()

match page.view:
    case "grids" | "kept" | "reply":
        strategies = [table() for table in tables]
        views.matchups(page, players, strategies, stakes(), hand, samples=samples, seed=seed)
    case "rule":
        views.sum_rule(page, rule, players)
    case "shortcut":
        views.shortcuts(page, hand, players, each)
    case "rounds":
        count = None if boards == "all" else int(boards)
        equilibrium_views.two_rounds(page, forced, hand, count, seed)
    case "ante":
        equilibrium_views.with_ante(page, ante, hand)
