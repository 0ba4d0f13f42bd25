"""A small picture and a line for each topic on the home page, as SVG that suits both themes."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from core import parse_cards
from core.cards import RANKS
from core.combos import CLASS_NAMES
from core.equity import grid
from core.games import notebook
from core.odds import hit_chance
from core.tournament import icm
from core.tournament.push_fold import Table, solve
from ui.app.menu import Group
from ui.plot.colours import BAD, GOOD, NEUTRAL, SUITS, Scale


class Thumbnail(NamedTuple):
    """A picture, and a question with its answer in Markdown."""

    svg: str
    line: str


def _svg(shapes: Iterable[str]) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 208 104" text-anchor="middle" '
        f'font-family="Helvetica, Arial, sans-serif" font-weight="bold">{"".join(shapes)}</svg>'
    )


def _box(x: float, y: float, width: float, height: float, fill: str, radius: float = 1) -> str:
    place = f'x="{x:.4g}" y="{y:.4g}" width="{width:.4g}" height="{height:.4g}"'
    return f'<rect {place} rx="{radius}" fill="{fill}"/>'


def _label(x: float, y: float, text: str, size: int, fill: str = "white") -> str:
    return f'<text x="{x:.4g}" y="{y:.4g}" font-size="{size}" fill="{fill}">{text}</text>'


def _cards(text: str, left: float) -> Iterable[str]:
    for place, card in enumerate(parse_cards(text)):
        (sign, colour), x = SUITS[card % 4], left + 42 * place
        yield _box(x, 22, 39, 60, colour, 5)
        yield _label(x + 19.5, 48, RANKS[card // 4], 22) + _label(x + 19.5, 72, f"{sign}\ufe0e", 22)


def _starting_hands() -> Thumbnail:
    equities = grid(2).values()
    stops, colours = Scale.spanning(equities, middle=0.5).stops()
    nearest = np.abs(equities[:, None] - stops).argmin(axis=1)
    cells = (_box(16 * (n % 13), 8 * (n // 13), 15, 7, colours[nearest[n]]) for n in range(169))
    line = (
        f"How good is a hand? Against one random hand, aces take **{equities[0]:.1%}** of the pot."
    )
    return Thumbnail(_svg(cells), line)


def _notebook() -> Thumbnail:
    staked = int((notebook.optimal(notebook.Rules()) > 0).sum())
    line = (
        f"Which hand wins, and which is worth a stake? Only **{staked} of {len(CLASS_NAMES)}** are."
    )
    return Thumbnail(_svg(_cards("AsKhQdJcTs", 0.5)), line)


def _odds() -> Thumbnail:
    heights = [100 * hit_chance(outs) / hit_chance(15) for outs in range(1, 16)]
    bars = (
        _box(14 * n, 104 - height, 12, height, BAD if n == 8 else GOOD)
        for n, height in enumerate(heights)
    )
    line = (
        f"Is the call worth its price? Nine outs on the flop hit **{hit_chance(9):.1%}** of the "
        "time."
    )
    return Thumbnail(_svg(bars), line)


def _tournaments() -> Thumbnail:
    chips = np.array([0.5, 0.3, 0.2])
    prizes = icm(chips, chips)
    bars = (
        _box(0, 36 * seat + 16 * row, 416 * share, 15, colour)
        + _label(416 * share - 18, 36 * seat + 16 * row + 12, f"{share:.0%}", 11)
        for row, (shares, colour) in enumerate(((chips, NEUTRAL), (prizes, GOOD)))
        for seat, share in enumerate(shares)
    )
    line = (
        f"What is a stack worth? Half of the chips can be just **{prizes[0]:.1%}** of the prizes."
    )
    return Thumbnail(_svg(bars), line)


def _equilibria() -> Thumbnail:
    shoves = solve(Table([10, 10])).node("SB")
    cells = (
        _box(16 * (n % 13), 8 * (n // 13), 15, 7, GOOD if weight >= 0.5 else f"{NEUTRAL}55")
        for n, weight in enumerate(shoves.weights)
    )
    line = f"What can nobody exploit? Heads-up at 10 bb, shoving **{shoves.share:.1%}** of hands."
    return Thumbnail(_svg(cells), line)


def _study() -> Thumbnail:
    choices = (
        _box(104, y, 104, 28, colour, 5) + _label(156, y + 19, word, 14)
        for y, colour, word in ((22, GOOD, "Shove?"), (54, BAD, "Fold?"))
    )
    line = "Was that call right? Paste a hand, see what it cost, and send it as **homework**."
    return Thumbnail(_svg([*_cards("Kh9c", 6), *choices]), line)


_BY_GROUP: dict[Group, Callable[[], Thumbnail]] = {
    Group.STARTING_HANDS: _starting_hands,
    Group.NOTEBOOK: _notebook,
    Group.ODDS: _odds,
    Group.TOURNAMENTS: _tournaments,
    Group.EQUILIBRIA: _equilibria,
    Group.STUDY: _study,
}


@cache
def thumbnail(group: Group) -> Thumbnail:
    """Return the thumbnail of one group of the menu."""
    return _BY_GROUP[group]()
