"""Write a range in its shortest form."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..cards import RANKS
from ..combos import CLASS_COMBOS, COMBO_CLASS, class_index, combo_name
from ..ranges import Range

_FIRST_COMBOS = np.array([combos[0] for combos in CLASS_COMBOS])


class _Run(NamedTuple):
    """The hands with one top card and one suffix whose kickers go from `first` to `last`."""

    high: int
    first: int
    last: int
    suffix: str

    def __str__(self) -> str:
        first = RANKS[self.high] + RANKS[self.first] + self.suffix
        last = RANKS[self.high] + RANKS[self.last] + self.suffix
        if self.first == self.last:
            return first
        return f"{last}+" if self.first == self.high - 1 else f"{first}-{last}"


@lru_cache(maxsize=256)  # A page writes the same few ranges on every run.
def format_range(hands: Range) -> str:
    """Return the range as the shortest text of hands, `+`, spans and `:weight`.

    Percentages and `x` are never written, because programs differ on what they mean.
    The empty range is the empty text.

    >>> from .reading import parse_range
    >>> format_range(parse_range("AA, KK, QQ, AKs, AKo, AQs:50%, T9s, 98s, 87s, 5h4h"))
    'QQ+,AK,T9s-87s,5h4h,AQs:0.5'
    """
    weights = hands.weights
    first_weights = weights[_FIRST_COMBOS]
    whole = np.ones(169, bool)
    whole[COMBO_CLASS[weights != first_weights[COMBO_CLASS]]] = False

    classes: dict[float, set[int]] = {}
    for cell in np.flatnonzero(whole & (first_weights > 0)).tolist():
        classes.setdefault(first_weights[cell], set()).add(cell)
    tokens = {weight: _class_tokens(cells) for weight, cells in classes.items()}
    for combo in np.flatnonzero(~whole[COMBO_CLASS] & (weights > 0))[::-1]:
        tokens.setdefault(weights[combo], []).append(combo_name(combo))
    return ",".join(
        token if weight == 1 else f"{token}:{np.format_float_positional(weight)}"
        for weight in sorted(tokens, reverse=True)
        for token in tokens[weight]
    )


def _class_tokens(cells: set[int]) -> list[str]:
    if len(cells) == 169:
        return ["random"]
    pairs = _stretches(rank for rank in range(13) if class_index(rank, rank, suited=False) in cells)
    tokens = [_pair_token(first, last) for first, last in pairs]
    runs: list[_Run] = []
    for high in range(12, 0, -1):
        suited, offsuit = (
            sum(1 << low for low in range(high) if class_index(high, low, suited=flag) in cells)
            for flag in (True, False)
        )
        runs += _cheapest_runs(high, suited, offsuit)[1]
    for suffix in ("", "s", "o"):
        tokens += _with_diagonals([run for run in runs if run.suffix == suffix])
    return tokens


def _stretches(ranks: Iterable[int]) -> list[tuple[int, int]]:
    """Return the highest and lowest rank of each unbroken stretch, highest first."""
    groups = groupby(enumerate(sorted(ranks, reverse=True)), key=sum)
    members = ([rank for _, rank in group] for _, group in groups)
    return [(stretch[0], stretch[-1]) for stretch in members]


def _pair_token(first: int, last: int) -> str:
    if first == last:
        return RANKS[first] * 2
    return f"{RANKS[last] * 2}+" if first == 12 else f"{RANKS[first] * 2}-{RANKS[last] * 2}"


@lru_cache(maxsize=8192)
def _cheapest_runs(high: int, suited: int, offsuit: int) -> tuple[int, tuple[_Run, ...]]:
    """Cover one top card's hands in the fewest characters, and return those and the runs.

    `suited` and `offsuit` have a bit for each kicker. No hand is written twice: overlaps could be
    shorter still, but some programs count an overlap twice.
    """
    if not suited and not offsuit:
        return 0, ()
    first = (suited | offsuit).bit_length() - 1
    choices = []
    for suffix, kickers in (("s", suited), ("o", offsuit), ("", suited & offsuit)):
        last, taken = first, 0
        while last >= 0 and kickers >> last & 1:
            taken |= 1 << last
            length, rest = _cheapest_runs(
                high,
                suited if suffix == "o" else suited - taken,
                offsuit if suffix == "s" else offsuit - taken,
            )
            run = _Run(high, first, last, suffix)
            choices.append((length + len(str(run)) + 1, (run, *rest)))
            last -= 1
    return min(choices, key=lambda choice: (choice[0], len(choice[1])))


def _with_diagonals(runs: list[_Run]) -> list[str]:
    """Write runs of one suffix, joining three or more lone hands of one gap: `T9s-87s`."""
    tokens = {run: str(run) for run in runs}
    lone = {(run.high - run.first, run.high): run for run in runs if run.first == run.last}
    for gap in range(1, 11):
        for first, last in _stretches(high for its_gap, high in lone if its_gap == gap):
            if first - last >= 2:
                tokens[lone[gap, first]] += f"-{lone[gap, last]}"
                for high in range(last, first):
                    del tokens[lone[gap, high]]
    return list(tokens.values())
