"""A tournament as its pages and figures describe it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

import numpy as np

from core import limits
from core.arrays import Floats
from core.tournament import Blinds, Tournament
from core.tournament.bounties import MODEL
from core.tournament.push_fold import Table

from . import formats
from .formats import Unit

_NAME_COLUMNS = 13
_LISTED = 10
# Two stacks this many big blinds deep are probably in chips, with the big blind left unset.
_UNLIKELY_BB = 200
THREE_WAY_ERROR = "Three-way equities can be half a point off."


class ShownTournament(Tournament):
    """A tournament with the words and number formats for it."""

    @cached_property
    def digits(self) -> int:
        """The decimals that values need: more for tickets than for money."""
        return 2 if self.prizes[0] >= 10 else 4

    @property
    def money_unit(self) -> str:
        """What values are measured in."""
        if self.payouts.unit == "%":
            return "% of the prize pool"
        return "seats" if self.is_satellite else "prize money"

    @property
    def is_satellite(self) -> bool:
        """Whether every prize is 1, and so stands for a seat."""
        return bool((self.prizes == 1).all()) and not self.bounties

    def money(self, value: float) -> str:
        """Return a value."""
        return f"{value:,.{self.digits}f}{self.payouts.unit}"

    def change(self, value: float) -> str:
        """Return a gain or a loss."""
        return formats.signed(value, self.digits) + self.payouts.unit

    def chips(self, stack: float) -> str:
        """Return a number of chips, with its unit."""
        if self.listed.unit:
            return formats.amount(stack) + (" bb" if self.listed.unit == "bb" else "% of the chips")
        return f"{formats.amount(stack)} {'chip' if stack == 1 else 'chips'}"

    def assumptions(self, *, stacks: bool = True) -> str:
        """Describe the prizes and, unless the figure shows them, the `stacks`, for a caption."""
        if len(self.field) <= _LISTED and not len(self.others):
            players = (
                f"Stacks {_joined(self.stacks, self.listed.unit)}"
                if stacks
                else f"{len(self.stacks)} left"
            )
        else:
            average = self.chips(round(self.field.mean(), 0 if self.field.mean() >= 100 else 2))
            players = f"{len(self.field):,} players, average {average}"
            if stacks and len(self.stacks) <= _LISTED:
                players += f"; table {_joined(self.stacks, self.listed.unit)}"
        if heads := self.bounties:
            players += f"; {heads.knockout} bounties {_joined(np.array(heads.amounts), '')}"
        if not len(self.prizes):
            return f"{players}; for chips."
        if len(self.prizes) <= _LISTED:
            return f"{players}; prizes {_joined(self.prizes, self.payouts.unit)}."
        first, last = (formats.amount(prize) + self.payouts.unit for prize in self.prizes[[0, -1]])
        sizes = f"of {first}" if first == last else f"from {first} to {last}"
        return f"{players}; {len(self.prizes):,} prizes {sizes}."

    def accuracy(self) -> str:
        """Say that values are exact, and under what."""
        model = f"ICM, with {MODEL}" if self.bounties else "ICM"
        return f"Exact under {model}{self.assumed()}."

    def assumed(self) -> str:
        """Describe the stacks that are not known, if any, to end a sentence."""
        if self.spread is None:
            return ""
        return f"; unlisted stacks assumed log-normal, spread {self.spread:.0%}"

    def shown(self, most: int, *wanted: int) -> list[int]:
        """Return the first listed players, `most` at most, with the `wanted` ones among them."""
        first = [seat for seat in range(min(most, len(self.stacks))) if seat not in wanted]
        return sorted({*first[: most - len(set(wanted))], *wanted})


@dataclass(frozen=True, eq=False)
class TableUnits(ABC):
    """How the values of a hand at one table are written: in big blinds, or in prize money."""

    spot: ShownTournament

    @property
    @abstractmethod
    def table(self) -> Table:
        """The table of the hand."""

    @cached_property
    def factor(self) -> float:
        """What turns a value into `unit`."""
        table = self.table
        return 1.0 if table.payouts else 1 / table.blinds.big

    @property
    def unit(self) -> str:
        """What values are shown in."""
        return self.spot.money_unit if self.table.payouts else "big blinds"

    @property
    def digits(self) -> int:
        """The decimals that a change in value needs."""
        return self.spot.digits if self.table.payouts else 3

    def size(self, value: float) -> str:
        """Return an amount with no sign."""
        if self.table.payouts:
            return self.spot.money(value)
        return f"{self.factor * value:,.3f} bb"

    def change(self, value: float) -> str:
        """Return a gain or a loss."""
        if self.table.payouts:
            return self.spot.change(value)
        return f"{formats.signed(self.factor * value, 3)} bb"

    def depth(self, seat: int) -> str:
        """Return a seat's stack in big blinds."""
        table = self.table
        return f"{formats.amount(table.stacks[seat] / table.blinds.big, 1)} bb"

    def cell_unit(self, gains: Floats) -> tuple[Unit, str]:
        """Return a unit in which gains fit the cells of a grid, and its name."""
        return formats.cell_unit(gains, self.unit, self.factor)


def blinds_text(blinds: Blinds) -> str:
    """Describe the forced bets, for a caption."""
    text = f"Blinds {formats.amount(blinds.small, 3)}/{formats.amount(blinds.big, 3)}"
    for name, ante in (("ante", blinds.ante), ("big-blind ante", blinds.bb_ante)):
        if ante:
            text += f", {name} {formats.amount(ante, 3)}"
    return text


def depth_warning(table: Table) -> str:
    """Warn if the stacks are too deep for push/fold; else return nothing."""
    if table.effective_bb <= limits.PUSH_FOLD_BB:
        return ""
    text = (
        f"Two stacks have {formats.amount(table.effective_bb, 1)} big blinds or more. Above about "
        f"{limits.PUSH_FOLD_BB:g}, push/fold is a poor model: smaller raises do better."
    )
    if table.effective_bb > _UNLIKELY_BB:
        text += " If the stacks are in chips, set the big blind."
    return text


def _joined(amounts: Floats, unit: str) -> str:
    if len(amounts) > 4 and not unit and not (amounts % 50).any() and amounts.min() >= 1000:
        amounts, unit = amounts / 1000, "k"
    return "\u00a0/ ".join(formats.amount(amount) + unit for amount in amounts)


def ordinal(place: int) -> str:
    """Return a place's name.

    >>> [ordinal(place) for place in (1, 12, 23, 1500)]
    ['1st', '12th', '23rd', '1,500th']
    """
    last = 0 if place // 10 % 10 == 1 else place % 10
    return f"{place:,}" + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def plain(name: str, columns: int = _NAME_COLUMNS) -> str:
    """Return a player's name cut short, and such that Plotly sees no markup in it."""
    short = name if len(name) <= columns else name[: columns - 1] + "…"
    return escape(short, quote=False).replace("$", "&#36;")


def player_axis(names: Sequence[str]) -> tuple[dict[str, Any], int]:
    """Return a vertical axis with a row for each player, and the margin that its names need."""
    axis = {
        "tickvals": list(range(len(names))),
        "ticktext": [f"{plain(name)}\u00a0" for name in names],
        "range": [len(names) - 0.5, -0.5],
        "showgrid": False,
        "zeroline": False,
    }
    # Capitals, and the scripts of East Asia, are wider than the rest.
    widths = (
        sum(
            12 if ord(char) > 0x2E00 or char in "WM@" else 9 if char.isupper() else 7
            for char in cut
        )
        for cut in (name[:_NAME_COLUMNS] for name in names)
    )
    return axis, 8 + max(widths)
