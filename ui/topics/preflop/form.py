"""The inputs of the preflop page: the table, the sizes, what a flop is worth, and the line."""

import re
from dataclasses import dataclass, replace

import streamlit as st

from core import InputError, limits
from core.preflop import Betting, Spot, estimate_cost, has_chart
from core.preflop.charts import DEPTHS
from core.preflop.spot import AfterFlop
from core.tournament.push_fold import Table
from ui.app import solving
from ui.link import grammar, state
from ui.plot.tournament import ShownTournament
from ui.widgets import fields, inputs, locks, seats
from ui.widgets import line as line_input
from ui.widgets.numbers import optional_number

# The page opens on this table, where the button has made a minimum raise.
_STACKS, _LINE = "20,20,20", "raise2"
_AFTER_FLOP: dict[AfterFlop, str] = {"model": "By the flop model", "showdown": "Checked down"}
_SEATS_HELP = "`none`, `all`, or seats such as `BTN,SB`."
# Each part of a `Betting`, with its label and help.
_BETTING = {
    "open": (
        "Open to, in bb",
        "`2.5`, several as `2,3`, or a seat's own as `2.5;SB=3`. `auto` is the usual size for the "
        "depth, and `none` leaves only all-in. Each limper adds 1.",
    ),
    "reraise": (
        "Re-raise to",
        "`3x` is three times the raise, and `to9` is 9 big blinds. `3x/2.3x/none` gives the "
        "3-bet, the 4-bet and later ones apart. `auto` and `none` work as for opens.",
    ),
    "limps": ("Who may limp", _SEATS_HELP),
    "calls": ("Who may call a raise", f"{_SEATS_HELP} An all-in can always be called."),
    "push_fold": ("Who is held to all-in or fold", _SEATS_HELP),
}


@dataclass(frozen=True)
class Question:
    """A game with its tournament, how far to solve it, and the line to look at."""

    tournament: ShownTournament
    spot: Spot
    line: tuple[str, ...]
    target: float | None


def read() -> Question | None:
    """Read every input of the game. The result is None if one of them is bad."""
    page = state.current()
    presets = st.container()
    tournament, table = seats.table(_STACKS)
    with presets:
        _equal_stacks(table)
    betting = _betting(table)
    fields.keep_slot("tree", "Who may call a raise")
    with inputs.section("Rake, flops and precision"):
        rake = inputs.percent("rake", "Rake of pots that see a flop", 0, limits.RAKE_PERCENT)
        cap_help = "In the unit of the stacks. Empty: no cap."
        cap = optional_number("rake-cap", "Cap on the rake", limits.RAKE_CAP, help=cap_help)
        flop_help = "Checking down is exact, but ignores position and implied odds."
        after = inputs.choice(
            "after-flop", "A flop is valued", _AFTER_FLOP, "model", help=flop_help
        )
        target = optional_number(
            "target",
            "Exploitability to reach, in bb",
            limits.TARGET_BB,
            help="Empty: 0.01, and finer for a small tree.",
        )
        folds_help = "Only the game after these folds is solved, which is quicker."
        folds = inputs.whole("folds", "Seats that have folded", 0, limits.FOLDS, folds_help)
    spot = None
    with inputs.checking("stacks"):
        spot = Spot(table, betting=betting, after_flop=after) if table else None
    with inputs.checking("folds"):
        spot = replace(spot, folds=folds) if spot and folds else spot
    with inputs.checking("rake"):
        spot = replace(spot, rake=rake, rake_cap=cap) if spot else None
    spot = locks.read(spot, example="raise2,allin")
    with inputs.checking("tree"):
        if spot and not page.faults:
            words = solving.cost_words(solving.cost(estimate_cost, spot, target))
            is_shipped = has_chart(spot) and target is None
            page.slots["tree"][1].caption("**A solved chart**, at once." if is_shipped else words)
    parse = spot.past_forced_folds if spot and not page.faults else None
    line = line_input.read(parse, default=_first_line(), example="fold, raise2.5, call")
    return None if spot is None or page.faults else Question(tournament, spot, line, target)


def _first_line() -> str:
    """Return the default line. Any other table than the page's own starts with the first seat."""
    page = state.current()
    if "stacks" in page.edited - page.loaded.keys() and "line" not in page.given:
        page.edit("line", page.private.get("line", _LINE))  # The user stays where they were.
    return "" if "stacks" in page.given else _LINE


def _betting(table: Table | None) -> Betting:
    usual, texts = Betting(), {}

    def read_one(field: str) -> None:
        label, help = _BETTING[field]

        def parse(text: str) -> str:
            if comma := re.search(r"\b\d,5\b", text):
                dotted = comma[0].replace(",", ".")
                raise InputError(f"Write `{dotted}` for one size, or `{comma[0]}.0` for two.")
            betting = Betting(**{field: text})
            if table:
                betting.options(table.seats)
            return str(getattr(betting, field))

        name, default = field.replace("_", "-"), getattr(usual, field)
        text = inputs.text(
            name, label, default, parse=parse, write=str, from_link=_sizes_text, help=help
        )
        texts[field] = text or default

    for pair in (("open", "reraise"), ("limps", "calls")):
        for column, field in zip(st.columns(2, gap="xsmall", wrap=False), pair, strict=True):
            with column:
                read_one(field)
    if "push-fold" in state.current().given:
        read_one("push_fold")
    return Betting(**texts)


def _sizes_text(value: str) -> str:
    """Word a link's sizes for the field. In a link, a comma can only separate."""
    return value.replace(",", ", ")


def _equal_stacks(table: Table | None) -> None:
    """Offer the tables that have solved charts."""
    page, count = state.current(), table.seats if table else 3
    big = table.blinds.big if table else 1
    is_equal = table is not None and len(set(table.stacks)) == 1
    depth = min(table.stacks) / big if table else DEPTHS[0]

    def load(seats: int, stack_bb: float) -> None:
        stacks = ",".join([grammar.write_number(stack_bb * big)] * seats)
        dropped = "sb-seat", "bounties", "lock", *(() if seats == count else ("line", "folds"))
        kept = {name: given for name, given in page.given.items() if name not in dropped}
        if seats == count:
            kept["line"] = page.private.get("line", "")
        can_undo = not is_equal or bool(page.link().get("lock") or page.link().get("bounties"))
        page.load({**kept, "stacks": stacks}, can_undo=can_undo)

    sizes = {f"{seats} seats": seats for seats in range(2, int(limits.SEATS.high) + 1)}
    depths = {f"{stack} bb each": stack for stack in DEPTHS}
    shown = next((text for text, stack in depths.items() if is_equal and stack == depth), None)
    left, right = st.columns(2, gap="xsmall", wrap=False)
    with left:
        fields.action_menu(
            "seats", "Table", [*sizes], f"{count} seats", lambda text: load(sizes[text], depth)
        )
    with right:
        fields.action_menu(
            "depth",
            "Equal stacks",
            [*depths],
            shown,
            lambda text: load(count, depths[text]),
            placeholder="Choose a depth…",
        )
