"""The figures of the library page."""

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.amounts import Amounts
from core.combos import CLASS_NAMES
from core.library import Difference
from ui.plot import formats, theme, traces
from ui.plot.colours import IN_RANGE, Scale
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption

_MOST_PLACES = 12
_SHARE = formats.Unit(100, 0, suffix="%")


def _weight(weight: float) -> str:
    return f"{formats.amount(100 * weight, 1 if 0.99 < weight < 1 else 0)}%"


def weights(hands: Range, title: str, source: str) -> Figure:
    """Draw how often each hand is in a range. `source` says what the range rests on."""
    shares = hands.class_weights.round(9)
    return hand_grid(
        np.where(shares > 0, shares, np.nan),
        Caption(
            title or "A range",
            f"{formats.combos(hands)}. A percentage is how often a hand is in the range.",
            source,
        ),
        scale=IN_RANGE,
        unit=_SHARE,
        hover=[f"{name}: {_weight(one)}" for name, one in zip(CLASS_NAMES, shares, strict=True)],
        labels=[_weight(one) if one < 1 else "" for one in shares],
        blanks=True,
    )


def difference(first: Range, second: Range, found: Difference, source: str) -> Figure:
    """Draw the first range's weights less the second's, for the hands that either has."""
    ours, theirs, gaps = first.class_weights, second.class_weights, found.by_class.round(9)
    # Two ranges can hold a hand equally often, and in different suits.
    differs = found.only_first.class_weights + found.only_second.class_weights > 0
    labels = [
        formats.signed(100 * gap, 0 if abs(gap) >= 0.01 else 1) if gap else "suits" if odd else ""
        for gap, odd in zip(gaps, differs, strict=True)
    ]
    return hand_grid(
        np.where(ours + theirs > 0, gaps, np.nan),
        Caption(
            "The first range less the second",
            "Weights in percentage points: blue is more in the first "
            f"({formats.hands(first, formats.SHORT_RANGE)}), and orange in the second "
            f"({formats.hands(second, formats.SHORT_RANGE)}). Faint hands are in neither.",
            source,
            ranges={"First": first, "Second": second},
        ),
        scale=Scale(-1.4, 1.8, 0),
        unit=formats.POINTS,
        hover=[
            f"{name}: {_weight(one)} in the first, {_weight(other)} in the second"
            for name, one, other in zip(CLASS_NAMES, ours, theirs, strict=True)
        ],
        labels=labels,
        blanks=True,
    )


def prizes(listed: Amounts, title: str) -> Figure:
    """Draw the first places' shares of all prizes."""
    amounts = np.array(listed.amounts)
    shares = amounts[:_MOST_PLACES] / amounts.sum()
    texts = [
        formats.percent(share) if listed.unit else formats.amount(amount)
        for share, amount in zip(shares, amounts, strict=False)
    ]
    places = [f"Place {place}" for place in range(1, len(shares) + 1)]
    cut = f" The first {_MOST_PLACES} are shown." if len(amounts) > _MOST_PLACES else ""
    return theme.figure(
        [traces.bars(places, shares, texts)],
        Caption(
            title or "Prizes by place", f"{formats.count(len(amounts), 'prize')}.{cut}", "Exact."
        ),
        plot_height=max(28 * len(shares), 140),
        margin=(66, 12, 48),
        xaxis={
            "title": "Share of all prizes",
            "tickformat": ".0%",
            "range": [0, 1.25 * shares.max()],
        },
        yaxis={"autorange": "reversed"},
    )
