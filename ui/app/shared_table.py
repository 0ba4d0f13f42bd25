"""The one tournament table that the tournament pages share.

Each of those pages accepts the whole table, and keeps in its link the parts that it has no use for.
So a table goes to another page and comes back unchanged, by a link or by the menu.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from statistics import fmean
from typing import NamedTuple

from core import InputError, limits
from core.amounts import Amounts
from ui.link import grammar
from ui.link.lists import read_list
from ui.link.state import NAME_ENDING, Inputs
from ui.plot import formats
from ui.plot.tournament import ShownTournament
from ui.widgets.tournament import SEAT_INPUTS, TABLE_INPUTS, named_small_blind

from . import menu
from .menu import Page

# Pages have different defaults for these, so they go with the table even when they are not set.
_PINNED = ("stacks", "payouts", "sb-seat", "big-blind")
_BLINDS = ("small-blind", "big-blind", "ante", "bb-ante")
_DEEPEST_BB = 500
# These are worth keeping whatever the table.
_LASTING = ("hand", "range")


@cache
def shared_names() -> frozenset[str]:
    """Return the names of the table's inputs, and of those that any page sends with it."""
    own = " ".join(page.table_inputs for page in menu.pages().values())
    return frozenset(f"{TABLE_INPUTS} {own}".split())


@cache
def table_names(route: str) -> Mapping[str, str]:
    """Return what each of `shared_names` is called on a page.

    Where the page has an input of its own by that name, it keeps the table's as `table-<name>`.
    """
    own = menu.pages()[route].inputs.split()
    return {name: f"table-{name}" if name in own else name for name in shared_names()}


def table_of(inputs: Inputs) -> dict[str, str]:
    """Return the table that a page shows, in a link's grammar."""
    pinned = {name: inputs.values[name] for name in _PINNED if name in inputs.values}
    link, names = inputs.link(), table_names(inputs.route)
    table = pinned | {name: link[names[name]] for name in sorted(names) if names[name] in link}
    if "stacks" in inputs.edited and "big-blind" in table.keys() - inputs.values.keys():
        # The user cannot see the blinds here, and may have gone from big blinds to chips.
        with suppress(InputError, ValueError):
            big, mean = float(table["big-blind"]), fmean(read_list(table["stacks"]).amounts)
            if not big <= mean <= _DEEPEST_BB * big:
                return {name: text for name, text in table.items() if name not in _BLINDS}
    return table


class Fitted(NamedTuple):
    """A table as a page takes it, and what had to be assumed, to follow a comma."""

    values: dict[str, str]
    assumed: str


def fitted(table: Mapping[str, str], page: Page) -> Fitted:
    """Return a table for a page. One that needs seats gets a table's worth, and some blinds."""
    names, assumed = table_names(page.route), []
    values = {names.get(name, name): text for name, text in table.items()}
    if page.table != "seats":
        return Fitted(values, "")
    spot = ShownTournament(read_list(values["stacks"]), Amounts(()))
    if len(spot.stacks) > limits.SEATS.high:
        player = values.pop("player", "1")
        seated = spot.shown(int(limits.SEATS.high) - 1, int(player) - 1)
        items = values["stacks"].split(",")
        rest = [item for seat, item in enumerate(items) if seat not in seated]
        values["stacks"] = ",".join(items[seat] for seat in seated)
        values["other-stacks"] = ",".join(filter(None, [*rest, values.get("other-stacks")]))
        for name in (*SEAT_INPUTS, "node"):
            values.pop(name, None)
        values["player"] = str(seated.index(int(player) - 1) + 1)
        assumed.append(f"with {len(seated)} of the players at one table")
    elif "sb-seat" not in values and (named := named_small_blind(spot.labels)) is not None:
        values["sb-seat"] = str(named + 1)
    # Otherwise the last two post the blinds, on every page.
    values.setdefault("sb-seat", str(max(values["stacks"].count(","), 1)))
    if "big-blind" not in values:
        big, shortest = spot.likely_big_blind(), spot.stacks.min()
        if 0 < shortest <= big:  # A call is only judged where everybody can afford to fold.
            big = float(f"{shortest / 2:.1g}")
        values["big-blind"] = grammar.write_number(big)
        assumed.append(f"at an assumed big blind of {formats.amount(big, 3)}")
    return Fitted(values, " and ".join(assumed))


@dataclass
class SharedTable:
    """The table that was last set on any tournament page of one browser tab."""

    source: Page | None = None
    values: dict[str, str] = field(default_factory=dict)
    # By route, the revision of the inputs when the page was last handed the table.
    _handed: dict[str, int] = field(default_factory=dict)

    def take_from(self, page: Page, inputs: Inputs) -> None:
        """Keep a page's table. While the user has set none, each page opens on its own example."""
        if not inputs.given.keys() & set(TABLE_INPUTS.split()):
            self.source = None
        elif "stacks" in inputs.values and self._handed.get(page.route) != inputs.revision:
            self.source, self.values = page, inputs.with_names(table_of(inputs))

    def hand_to(self, page: Page, inputs: Inputs) -> str:
        """Put the table, if any, on a page that the user has come to by the menu, and say so."""
        if self.source is None or self.source.route == page.route:
            return ""
        try:
            values, assumed = fitted(self.values, page)
        except InputError:  # The stacks are bad, and the page that has them says so.
            return ""
        notice = ", ".join(filter(None, [f"This is your table from {self.source.title}", assumed]))
        before = inputs.link()
        lasting = {name: before[name] for name in _LASTING if name in before}
        values = inputs.with_names(lasting | own_inputs(inputs, values) | values)
        inputs.load(values, can_undo=bool(before.keys() - values.keys() - {"view"}))
        self._handed[page.route] = inputs.revision
        return f"{notice}."


def own_inputs(inputs: Inputs, table: Mapping[str, str]) -> dict[str, str]:
    """Return what a page had set for itself, such as its view, if that was for the same stacks."""
    link = inputs.link()
    if link.get("stacks", inputs.defaults.get("stacks")) != table["stacks"]:
        return {}
    shared = table_names(inputs.route).values()
    return {
        name: text for name, text in link.items() if name.removesuffix(NAME_ENDING) not in shared
    }
