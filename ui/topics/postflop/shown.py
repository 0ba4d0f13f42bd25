"""A postflop game as its page and its figures describe it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from core import Range
from core.cards import Cards
from core.postflop import Node, Spot
from core.postflop.betting import PLAYERS, STREETS, format_sizes
from core.postflop.node import RARE_CHANCE
from core.postflop.tree import Stage
from ui.plot import formats, locks
from ui.plot.actions import Choice
from ui.plot.theme import Caption

_RARE = "The players almost never take this line, so its strategy says little."


def action_label(name: str) -> str:
    """Return an action's name in words.

    >>> [action_label(name) for name in ("check", "bet75", "raise3x", "raise60", "allin")]
    ['Check', 'Bet 75%', 'Raise 3x', 'Raise 60%', 'All-in']
    """
    if sized := re.fullmatch(r"(bet|raise)(.*?)(x?)", name):
        return f"{sized[1].capitalize()} {sized[2]}{sized[3] or '%'}"
    return "All-in" if name == "allin" else name.capitalize()


def step_labels(spot: Spot, line: Sequence[str]) -> list[str]:
    """Return who does what at each step of a line, or the card."""
    return [
        step.name
        if step.before.stage is Stage.DEAL
        else f"{PLAYERS[step.before.player]} {action_label(step.name).lower()}"
        for step in spot.tree.follow(line)
    ]


def street(board: Cards) -> str:
    """Name the street of a board."""
    return STREETS[len(board) - 3]


def choices(node: Node, *, shares: bool = True) -> list[Choice]:
    """Return a decision's actions for a legend, by default with the share that takes each."""
    return [
        Choice(
            action.name,
            action_label(action.name)
            + (" (locked)" if action.locked else "")
            + (f": {formats.percent(action.share, 0)}" if shares else ""),
        )
        for action in node.actions
    ]


@dataclass(frozen=True)
class Shown:
    """A game, its ranges as given, the unit of its pot, and how far its solve has got."""

    spot: Spot
    ranges: tuple[Range, Range]
    chip_unit: str
    exploitability: float
    target: float

    @property
    def unit(self) -> str:
        """What values are in."""
        return "prize money" if self.spot.payouts else self.chip_unit

    @property
    def digits(self) -> int:
        """The decimals that give a value to about a thousandth of the pot."""
        return max(0, 2 - math.floor(math.log10(self.spot.pot_worth)))

    def number(self, value: float, more_digits: int = 0) -> str:
        """Return a value without its unit."""
        return f"{value:z,.{self.digits + more_digits}f}".replace("-", "−")

    def value(self, value: float, more_digits: int = 0) -> str:
        """Return a value with its unit."""
        unit = "in prize money" if self.spot.payouts else self.unit
        return f"{self.number(value, more_digits)} {unit}"

    def chips(self, amount: float) -> str:
        """Return a pot or a bet."""
        return formats.amount(amount, 1 if amount >= 10 else 2)

    def accuracy(self) -> str:
        """Give the exploitability."""
        share = 100 * self.exploitability / self.spot.pot_worth
        size = "under 0.001" if share < 0.001 else formats.amount(share)
        return f"Exploitability {size}% of the pot."

    def warning(self, node: Node | None = None) -> str:
        """Say why a strategy should not be taken at its word, if it should not."""
        is_rough = self.exploitability > self.target * self.spot.pot_worth
        found = ["Not solved to its target."] if is_rough else []
        return " ".join(found + ([_RARE] if node and node.chance < RARE_CHANCE else []))

    def caption(
        self, title: str, node: Node, note: str = "", *, line: Sequence[str] = ()
    ) -> Caption:
        """Return a caption with all that a figure of a node rests on."""
        steps = [
            name if name[0].isupper() else action_label(name).lower() for name in line or node.line
        ]
        if node.pot != self.spot.pot:
            steps[-1] += f" (pot now {self.chips(node.pot)})"
        return self._caption(title, note, ", ".join(steps), self.warning(node))

    def root_caption(self, title: str, note: str, warning: str, accuracy: str) -> Caption:
        """Return a caption for a figure that compares several solves of the game."""
        return self._caption(title, note, "", warning, accuracy)

    def _caption(
        self, title: str, note: str, line: str, warning: str, accuracy: str = ""
    ) -> Caption:
        spot = self.spot
        stacks = " and ".join(dict.fromkeys(map(self.chips, spot.stacks)))
        oop, ip = (formats.hands(hands, formats.SHORT_RANGE) for hands in self.ranges)
        locked, locked_ranges = locks.described(spot.locks)
        notes = [
            note,
            f"{formats.cards(spot.board)}{f', then {line}' if line else ''}.",
            f"{'Starting pot' if line else 'Pot'} {self.chips(spot.pot)} {self.chip_unit}, "
            f"{stacks} behind.",
            f"OOP {oop}, IP {ip}.",
            self._sizes(),
            self._stakes(),
            locked,
            accuracy or self.accuracy(),
        ]
        ranges = dict(zip(PLAYERS, self.ranges, strict=True)) | locked_ranges
        return Caption(title, " ".join(filter(None, notes)), "", warning, ranges)

    def _sizes(self) -> str:
        first = self.spot.tree.root.street

        def listed(player: int, raising: bool) -> str:
            sizes = self.spot.betting.sizes(player, raising=raising)[first:]
            return format_sizes(sizes, raising)

        oop, ip = (f"{listed(player, False)}, raises {listed(player, True)}" for player in (0, 1))
        return f"Bets {oop}." if oop == ip else f"OOP bets {oop}; IP bets {ip}."

    def _stakes(self) -> str:
        spot = self.spot
        if spot.payouts:
            prizes, others = (
                " / ".join(map(formats.amount, amounts[:6])) + (" / …" if amounts[6:] else "")
                for amounts in (spot.payouts, spot.others)
            )
            return f"ICM for prizes {prizes}{f', with other stacks {others}' if others else ''}."
        cap = "" if spot.rake_cap is None else f", up to {self.chips(spot.rake_cap)}"
        return f"Rake {100 * spot.rake:g}%{cap}." if spot.rake else ""
