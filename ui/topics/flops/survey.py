"""The flops that pass the filters, and the number that they are compared by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core import Range
from core.arrays import Flags, Floats, Ints
from core.equity import TEXTURES, Flops
from core.odds import DRAWS, MADE_HANDS
from ui.plot import formats
from ui.plot.colours import Scale
from ui.plot.theme import Caption

SEATS = ("OOP", "IP")
PLAYERS = {"oop": "OOP", "ip": "IP", "lead": "OOP − IP"}
FEATURES = {
    "high": "High card",
    "pairing": "Pairing",
    "suits": "Suits",
    "connectedness": "Connectedness",
}
# Nobody plays the board on a flop.
HITS = {key: name for key, name in {**MADE_HANDS, **DRAWS}.items() if key != "board"}
MEASURES = {"equity": "Equity", "strong": "Two pair or better", **HITS}
# What follows "a share of", where the name alone does not.
_PLURALS = {
    "straight_flush": "straight flushes",
    "full_house": "full houses",
    "flush": "flushes",
    "straight": "straights",
    "set": "sets",
    "overpair": "overpairs",
    "pair_below_top": "pairs below the top card",
    "weak_pair": "weak pairs",
    "nothing": "unmade hands",
    "combo_draw": "flush + straight draws",
    "flush_draw": "flush draws",
    "open_ended": "open-ended draws",
    "gutshot": "gutshots",
    "backdoor_flush": "backdoor flush draws",
}


@dataclass(frozen=True)
class Question:
    """What the user has asked: of which ranges, on which flops, and by which measure."""

    ranges: Sequence[Range]
    filters: Mapping[str, Sequence[str]]
    measure: str = "equity"
    player: str = "oop"

    def kept(self) -> str:
        """Name the flops that pass the filters, as in "A/K-high, rainbow flops"."""
        words = [
            f"{'/'.join(keys)}-high"
            if feature == "high"
            else " or ".join(TEXTURES[feature][key].lower() for key in keys)
            for feature, keys in self.filters.items()
            if keys
        ]
        return f"{', '.join(words) or 'all'} flops"

    def quantity(self) -> str:
        """Name the number that is compared."""
        name = _PLURALS.get(self.measure, MEASURES[self.measure].lower())
        if self.player == "lead":
            return f"OOP's lead in {name}"
        owner = f"{PLAYERS[self.player]}'s"
        return f"{owner} equity" if self.measure == "equity" else f"{owner} share of {name}"

    @property
    def unit(self) -> formats.Unit:
        """How a cell writes that number."""
        return formats.POINTS if self.player == "lead" else formats.PERCENT

    def text(self, value: float) -> str:
        """Write that number with its unit."""
        is_lead = self.player == "lead"
        return f"{self.unit.text(value)}\u00a0points" if is_lead else formats.percent(value)

    def pick(self, both: Floats) -> Floats:
        """Return that number, from the measure's row for each seat."""
        picked: Floats = {"oop": both[0], "ip": both[1], "lead": both[0] - both[1]}[self.player]
        return picked

    def caption(self, title: str, note: str) -> Caption:
        """Return a caption that gives both ranges."""
        owners = dict(zip(SEATS, self.ranges, strict=True))
        seats = "; ".join(f"{seat}: {formats.hands(hands)}" for seat, hands in owners.items())
        return Caption(title, f"{seats}. {note}", "Exact.", ranges=owners)


@dataclass(frozen=True)
class Group:
    """The flops of a heatmap's cell: its textures, how often they come, and each seat's mean."""

    textures: Mapping[str, str]
    weight: int
    chance: float
    chosen: Flags
    both: Floats

    @property
    def name(self) -> str:
        """Its textures in words, as in "A-high rainbow"."""
        names = (
            TEXTURES[feature][key] if feature == "high" else TEXTURES[feature][key].lower()
            for feature, key in self.textures.items()
        )
        return " ".join(names) or "all"


@dataclass(frozen=True)
class Survey:
    """A question with its results."""

    question: Question
    flops: Flops

    @cached_property
    def chosen(self) -> Flags:
        """Which flops pass the filters."""
        return self.flops.where(**self.question.filters)

    def measured(self, measure: str) -> Floats:
        """Return a measure by seat and flop."""
        return self.flops.equities if measure == "equity" else self.flops.hits[measure]

    @cached_property
    def values(self) -> Floats:
        """The number that is compared, on each flop."""
        return self.question.pick(self.measured(self.question.measure))

    @cached_property
    def ranked(self) -> Ints:
        """The flops that pass the filters, from the highest value down."""
        places = np.flatnonzero(self.chosen)
        return places[np.argsort(-self.values[places].round(12), kind="stable")]

    def group(self, textures: Mapping[str, str]) -> Group | None:
        """Return the flops that pass the filters and have some textures, if there are any."""
        flops, chosen = self.flops, self.chosen
        for feature, key in textures.items():
            chosen = chosen & (flops.textures[feature] == list(TEXTURES[feature]).index(key))
        if not chosen.any():
            return None
        both = flops.mean(self.measured(self.question.measure), chosen)
        weight, chance = int(flops.weights[chosen].sum()), float(flops.chances[chosen].sum())
        return Group(textures, weight, chance, chosen, both)

    def mean(self) -> float:
        """Return the mean value on the flops that pass the filters."""
        return float(self.flops.mean(self.values, self.chosen))

    def scale(self, values: Floats) -> tuple[Scale, str]:
        """Return colours for some values, and a sentence that says what they mean."""
        if self.question.player == "lead":
            return Scale.spanning(values, middle=0), "Blue is more for OOP, and orange for IP."
        overall = float(self.flops.mean(self.values))
        note = f"Blue is above the {formats.percent(overall)} of all flops."
        return Scale.spanning(values, middle=overall), note


@dataclass(frozen=True)
class Crossing:
    """A survey's groups by two features. The last row and the last column are for all of them."""

    rows: Sequence[str]
    columns: Sequence[str]
    cells: Mapping[tuple[int, int], Group]

    @classmethod
    def of(cls, survey: Survey, down: str, across: str) -> "Crossing":
        """Group by two features, or by one if they are the same."""

        def axis(feature: str) -> dict[str, dict[str, str]]:
            found = {
                name: {feature: key}
                for key, name in TEXTURES[feature].items()
                if survey.group({feature: key})
            }
            return found | ({"All": {}} if len(found) > 1 else {})

        rows, columns = axis(down), {"All": {}} if across == down else axis(across)
        cells = {
            (row, column): group
            for row, first in enumerate(rows.values())
            for column, second in enumerate(columns.values())
            if (group := survey.group(first | second))
        }
        return cls(list(rows), list(columns), cells)

    def common(self) -> list[Group]:
        """Return the groups, without the totals, that hold at least 1% of these flops' chance."""
        finest = max(len(group.textures) for group in self.cells.values())
        groups = [group for group in self.cells.values() if len(group.textures) == finest]
        least = sum(group.chance for group in groups) / 100
        return [group for group in groups if group.chance >= least]
