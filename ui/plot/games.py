"""What the figures of the game pages share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from plotly.graph_objects import Figure

from core import Range
from core.arrays import Flags, Floats
from core.combos import CLASS_NAMES
from core.games.all_in import Game, Stakes
from core.games.rules_of_thumb import SELECTIVE, SumRule
from core.ranges import RANDOM

from . import formats
from .colours import GOOD, Scale
from .formats import Unit
from .hand_grid import Part, hand_grid
from .theme import Caption
from .traces import Trace

# Dark enough for pale cells and light enough for a dark page.
OUTLINE = "#7a3fb5"

_NAMES = {RANDOM: "all hands", SumRule().range: "the sum rule", SELECTIVE.range: "selectively"}
_STYLES = {RANDOM: "naive", SumRule().range: "sum rule", SELECTIVE.range: "selective"}


def opponents(count: int, hands: Range) -> str:
    """Describe some opponents who share a strategy."""
    if hands in _STYLES:
        return formats.count(count, f"{_STYLES[hands].replace(' ', '-')} opponent")
    return f"{formats.count(count, 'opponent')} playing {plays(hands)}"


def plays(hands: Range) -> str:
    """Name a strategy, to follow the word "play"."""
    return _NAMES.get(hands) or formats.hands(hands, longest=40)


def style(hands: Range) -> str:
    """Name a strategy in a word or two, for a title."""
    return _STYLES.get(hands) or f"{formats.percent(hands.share)} of hands"


def blinds(stakes: Stakes) -> str:
    """Describe the blinds."""
    if not stakes.big_blind:
        return "no blinds"
    sizes = "/".join(map(formats.amount, (stakes.small_blind, stakes.big_blind)))
    return f"blinds {sizes} {'in the pot' if stakes.blinds == 'pot' else 'as a fee'}"


def class_grid(
    values: Floats,
    caption: Caption,
    *,
    scale: Scale,
    unit: Unit,
    hover: Sequence[str],
    marked: str | None = None,
    outlined: Flags | None = None,
    lines: Sequence[dict[str, Any]] = (),
    part: Part = "all",
    beside: Caption | None = None,
    labels: Sequence[str] | None = None,
) -> Figure:
    """Draw a `hand_grid` with some cells outlined. Each hover text follows its hand's name."""
    texts = [f"<b>{name}</b><br>{text}" for name, text in zip(CLASS_NAMES, hover, strict=True)]
    figure = hand_grid(
        values,
        caption,
        scale=scale,
        unit=unit,
        hover=texts,
        marked=marked,
        part=part,
        beside=beside,
        labels=labels,
        blanks=bool(np.isnan(values).any()),
    )
    # One path for all the boxes, since Plotly checks each shape slowly.
    cells = [] if outlined is None else (np.argwhere(outlined.reshape(13, 13)) - 0.44).tolist()
    path = "".join(f"M{x},{y}H{x + 0.88}V{y + 0.88}H{x}Z" for y, x in cells)
    boxes = [{"type": "path", "path": path, "line": {"color": OUTLINE, "width": 2}}] if path else []
    figure.layout.shapes = [*boxes, *lines, *figure.layout.shapes]
    return figure


def band(
    x: ArrayLike, low: ArrayLike, high: ArrayLike, name: str, *, opacity: float = 0.22
) -> Trace:
    """Return the area between two curves."""
    red, green, blue = bytes.fromhex(GOOD[1:])
    return {
        "type": "scatter",
        "mode": "lines",
        "x": np.append(x, np.flip(x)),
        "y": np.append(low, np.flip(high)),
        "fill": "toself",
        "fillcolor": f"rgba({red},{green},{blue},{opacity})",
        "line": {"width": 0},
        "name": name,
        "hoverinfo": "skip",
    }


@dataclass(frozen=True)
class Matchup:
    """Two strategies, and the game that the opponents' one makes."""

    hero: Range
    opponents: Range
    game: Game

    def rivals(self) -> str:
        """Describe the opponents."""
        return opponents(self.game.field.players - 1, self.opponents)

    def measure(self) -> str:
        """Describe what the grid's numbers are."""
        return f"{'Gain over folding' if self.game.stakes.big_blind else 'EV'} per unit staked"
