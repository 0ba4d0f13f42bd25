"""The colours of every figure: blue is good for the hero and orange bad.

They stay apart under any common kind of colour blindness, and show on white and on black.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats

from .formats import Unit

GOOD = "#2f7fc8"
BAD = "#dd7a22"
NEUTRAL = "#8a93a0"
MARK = "#e8338f"
# After Okabe and Ito, kept to shades that show on both white and black.
SERIES = (
    GOOD,
    BAD,
    "#1b9e77",
    "#cc79a7",
    "#c7a500",
    "#56b4e9",
    "#8c6bb1",
    "#a6761d",
    "#e7547a",
    NEUTRAL,
)
# Each suit's sign, and the colour of its cards' faces.
SUITS = (("♣", "#1d7d4a"), ("♦", "#2468c4"), ("♥", "#c8323a"), ("♠", "#4b5565"))

_BELOW = ("#b4500c", "#e8933f", "#f9d3a4")
_MIDDLE = "#f4f3f0"
_ABOVE = ("#b3d3ec", "#5b9fd6", "#2468ae", "#123c73")
_RISING = ("#fbf8d8", "#c9e7b9", "#7ecbbb", "#3fa9c4", "#2273b4", "#1d3a82")

# Below this brightness, from 0 to 255, white text is easier to read than black.
_DARK = 118


@dataclass(frozen=True)
class Scale:
    """The values at the two ends of a colour scale, and at its neutral middle if it has one."""

    low: float
    high: float
    middle: float | None = None

    @classmethod
    def spanning(cls, *values: Floats, middle: float | None = None) -> "Scale":
        """Return the one scale that covers every array, so that their charts compare."""
        known = np.concatenate([array[~np.isnan(array)] for array in values])
        low, high = (known.min(), known.max()) if len(known) else (0.0, 0.0)
        if middle is not None:
            # A side with hardly any spread would otherwise get the strongest colour.
            reach = max(high - middle, middle - low, 1e-6) / 5
            low, high = min(low, middle - reach), max(high, middle + reach)
        return cls(float(low), float(max(high, low + 1e-6)), middle)

    def stops(self) -> tuple[Floats, tuple[str, ...]]:
        """Return some values from low to high, and their colours."""
        if self.middle is None:
            return np.linspace(self.low, self.high, len(_RISING)), _RISING
        below = np.linspace(self.low, self.middle, len(_BELOW) + 1)
        above = np.linspace(self.middle, self.high, len(_ABOVE) + 1)
        return np.append(below, above[1:]), (*_BELOW, _MIDDLE, *_ABOVE)

    def colouring(self, unit: Unit) -> dict[str, Any]:
        """Return a trace's colours, with a slim bar under the plot, where a phone has room."""
        values, colours = self.stops()
        places = (values - values[0]) / (values[-1] - values[0])
        bar = {"orientation": "h", "y": 0, "yanchor": "top", "ypad": 6, "xpad": 18, "thickness": 9}
        return {
            "zmin": unit.factor * self.low,
            "zmax": unit.factor * self.high,
            "colorscale": list(zip(places.tolist(), colours, strict=True)),
            "colorbar": bar | {"ticksuffix": unit.suffix, "outlinewidth": 0},
        }


# How often a hand is in a range, from 0 to 1: white to a middle blue.
IN_RANGE = Scale(-0.5, 2, 0)


def _brightness(colour: str) -> float:
    return float(np.dot(list(bytes.fromhex(colour[1:])), (0.3, 0.59, 0.11)))


def cells(
    values: Floats,
    labels: NDArray[np.str_ | np.object_],
    scale: Scale,
    unit: Unit,
    *,
    bar: bool = True,
) -> list[dict[str, Any]]:
    """Return the traces of a labelled heatmap, blank for NaN.

    Plotly's own choice of text colour is grey on mid-tones, so light and dark cells each get a
    trace.
    """
    stops, colours = scale.stops()
    shade = np.interp(values, stops, [_brightness(colour) for colour in colours])
    colouring = scale.colouring(unit)
    # Plotly sizes a trace's text by the gaps between its labels, so a lone one would be too large.
    spacers = np.full(values.shape, "")
    spacers[:2, :2] = "\u00a0"
    return [
        {
            "type": "heatmap",
            "z": np.where(chosen, unit.factor * values, np.nan),
            "text": np.where(chosen, labels, spacers).tolist(),
            "texttemplate": "%{text}",
            "textfont": {"color": ink},
            "xgap": 1,
            "ygap": 1,
            "hoverinfo": "skip",
            "showscale": bar and place == 0,
            **colouring,
        }
        for place, (chosen, ink) in enumerate(
            (chosen, ink)
            for chosen, ink in ((shade >= _DARK, "#10151d"), (shade < _DARK, "#ffffff"))
            if chosen.any()
        )
    ]
