"""The inputs of the postflop page: the ranges, the money, the tree and the target."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from core import InputError, Range, limits
from core.amounts import Amounts
from core.postflop import Betting, Cost, Spot, estimate_cost
from core.postflop.betting import PLAYERS, RIVER, format_sizes, parse_sizes
from core.postflop.cost import DEFAULT_TARGET, OverBudgetError
from core.postflop.presets import POTS, TREES
from core.postflop.spot import checked_board, live_range
from ui.app import solving
from ui.link import state
from ui.widgets import fields, inputs, lists, locks
from ui.widgets import line as line_input
from ui.widgets.numbers import optional_number
from ui.widgets.picker import Target
from ui.widgets.postflop_links import FIRST_BOARD, FIRST_POT, UNITS, betting_link, pot_link

_FIRST_POT = pot_link(FIRST_POT)
# A river is so quick that it may as well be sharp.
_RIVER_TARGET = 0.001
_TREE_LABELS = {
    "Tiny": "Tiny: raises on the flop only",
    "Small": "Small: one bet a street",
    "Medium": "Medium: two bets",
    "Large": "Large: three bets, two raises",
}
_BETS_HELP = (
    "In percent of the pot: `33,75,allin`, or `none`. Slashes give the flop, the turn and the "
    "river their own: `33/75/75,150`."
)
_RAISES_HELP = (
    "`3x` raises to three times the bet, and `60%` by that share of the pot after calling. "
    "`allin`, `none` and slashes work as for bets."
)


@dataclass(frozen=True)
class Question:
    """A game, its ranges as given, how far to solve it and at what cost, and a line to look at."""

    spot: Spot
    ranges: tuple[Range, Range]
    line: tuple[str, ...]
    target: float
    cost: Cost
    unit: str


def read() -> Question | None:
    """Read every input of the game. The result is None if one of them is bad."""
    page = state.current()
    presets = st.container()
    board = inputs.cards("board", "Board", checked_board, default=FIRST_BOARD, example="Ks 9h 4h")
    inputs.card_picker([Target("board", "Board", board, [3, 4, 5])], expanded=False)
    oop = inputs.hand_range("oop", "Out of position (OOP), first to act", _FIRST_POT["oop"])
    ip = inputs.hand_range("ip", "In position (IP)", _FIRST_POT["ip"])
    for name, hands, player in zip(("oop", "ip"), (oop, ip), PLAYERS, strict=True):
        with inputs.checking(name):
            live_range(hands, board, player)
    left, right = st.columns(2, gap="xsmall", wrap=False)
    with left:
        pot = inputs.number("pot", "Pot", 55, limits.POT)
    with right:
        stack = inputs.number("stack", "Stack behind", 975, limits.STACK_BEHIND)
    with inputs.checking("stack"):
        limits.STACK_TO_POT.check(stack / pot)
    with presets:
        _pot_presets()

    street = len(board) - 3 if board else RIVER
    betting, target = _betting(street)
    spot = None
    with inputs.checking("ip"):
        spot = Spot(oop, ip, board, pot=pot, stack=stack, betting=betting)
    spot, unit = _stakes(spot)
    spot = locks.read(spot, example="bet75,call")
    cost = _cost(spot, target) if spot and not page.faults else None
    parse = spot.parse_line if spot and not page.faults else None
    line = line_input.read(parse, example="check, bet75, call, 7d")
    if spot is None or cost is None or page.faults:
        return None
    return Question(spot, (oop, ip), line, target, cost, unit)


def _pot_presets() -> None:
    page = state.current()
    links = {name: pot_link(name) for name in POTS}

    def load(name: str) -> None:
        dropped = "lock", "line", "ip-stack", "rake-cap", "payouts", "other-stacks"
        gone = {*dropped, "oop-name", "ip-name"}
        kept = {key: given for key, given in page.given.items() if key not in gone}
        page.load({**kept, **links[name], "unit": "bb"}, can_undo=bool(page.given))

    shown = next((name for name in links if links[name].items() <= page.values.items()), None)
    fields.action_menu(
        "pot-preset", "Common pots", list(POTS), shown, load, placeholder="Ranges, pot and stack…"
    )


def _sizes(name: str, label: str, default: str, help: str) -> str | None:
    """Read some bets or raises. With no default they may be left out."""
    raising = name.endswith("raises")

    def parse(text: str) -> str:
        is_left_out = not default and not text.strip()
        return "" if is_left_out else format_sizes(parse_sizes(text, raising), raising)

    same = None if default else "The same"
    text = inputs.text(name, label, default, parse=parse, write=str, placeholder=same, help=help)
    return text or default or None


def _betting(street: int) -> tuple[Betting, float]:
    """Read the tree and the target. Their defaults are larger and finer on later streets."""
    usual = TREES[("Small", "Medium", "Large")[street]]
    presets = st.container()
    left, right = st.columns(2, gap="xsmall", wrap=False)
    with left:
        bets = _sizes("bets", "Bets, % of the pot", usual.bets, _BETS_HELP)
    with right:
        raises = _sizes("raises", "Raises", usual.raises, _RAISES_HELP)
    fields.keep_slot("tree", "Tree")
    with inputs.section("More about the tree"):
        ip_bets = _sizes("ip-bets", "IP's bets, if they differ", "", _BETS_HELP)
        ip_raises = _sizes("ip-raises", "IP's raises, if they differ", "", _RAISES_HELP)
        below = inputs.number(
            "all-in-below",
            "All-in if a bet leaves this many pots",
            usual.all_in_below,
            limits.ALL_IN_BELOW,
            "A bet becomes all-in when a call would leave this stack, in pots, or less.",
        )
        target = inputs.percent(
            "target",
            "Exploitability to reach",
            _RIVER_TARGET if street == RIVER else DEFAULT_TARGET,
            limits.TARGET_PERCENT,
            "In percent of the pot. Half of it takes about 1.6 times as long.",
        )
    betting = Betting(
        bets=bets or usual.bets,
        raises=raises or usual.raises,
        ip_bets=ip_bets,
        ip_raises=ip_raises,
        all_in_below=below,
    )
    with presets:
        trees = {_TREE_LABELS[name]: tree for name, tree in TREES.items()}
        shown = next((label for label, tree in trees.items() if tree == betting), None)
        fields.action_menu(
            "tree",
            "Tree",
            [*trees],
            shown,
            lambda label: use_tree(trees[label]),
            placeholder="Your own",
        )
    return betting, target


def use_tree(betting: Betting) -> None:
    """Set the inputs of the tree, in answer to a click."""
    for name, text in betting_link(betting).items():
        state.current().edit(name, text or None)


def _stakes(spot: Spot | None) -> tuple[Spot | None, str]:
    """Read what the pot is played for: its unit, a rake, or prizes."""
    with inputs.section("Rake or prizes"):
        unit = inputs.choice("unit", "Amounts are in", UNITS, "chips")
        rake = inputs.percent("rake", "Rake", 0, limits.RAKE_PERCENT)
        cap = optional_number("rake-cap", "Cap on the rake", limits.RAKE_CAP, help="Empty: no cap.")
        prizes = lists.amounts(
            "payouts",
            "Prizes, to solve for prize money",
            "",
            lists.PRIZES,
            example="50%, 30%, 20%",
            help="From first place down. Every pot is then valued by ICM.",
            optional=True,
        )
        others = lists.amounts(
            "other-stacks",
            "Everybody else's stacks",
            "",
            lists.STACKS,
            example="4000, 2500",
            help="In the unit of the pot, after what they have put into it.",
            optional=True,
        )
        ip_stack = optional_number(
            "ip-stack", "IP's stack, if it differs", limits.STACK_BEHIND, help="It matters to ICM."
        )
    prizes, others = prizes or Amounts(()), others or Amounts(())
    with inputs.checking("other-stacks"):
        if others.unit == "%":
            raise InputError("Give the other stacks in the unit of the pot.")
    with inputs.checking("ip-stack"):
        spot = spot and replace(spot, ip_stack=ip_stack, rake=rake, rake_cap=cap)
    with inputs.checking("payouts"):
        spot = spot and replace(spot, payouts=prizes.amounts, others=others.amounts)
    return spot, unit


def _cost(spot: Spot, target: float) -> Cost | None:
    """Show a tree's memory and time, or refuse it and offer the sizes that would fit."""
    slot = state.current().slots["tree"][1]
    try:
        cost = solving.cost(estimate_cost, spot, target)
    except OverBudgetError as error:
        with slot.container():
            fields.keep_slot("tree", "Tree")
            if error.smaller:
                fields.button("Use those sizes", partial(use_tree, error.smaller))
        with inputs.checking("tree"):
            raise
        return None
    slot.caption(solving.cost_words(cost))
    return cost
