"""Sampled distributions in a fixed amount of memory.

A histogram's bins are even in asinh((x − centre) / scale): narrow near the centre, and in
proportion to the distance far from it. Each bin also keeps its least and greatest value, and its
values are taken as evenly spaced between the two. A bin that holds one value is thus exact.
"""

from dataclasses import dataclass
from math import ceil, inf, sqrt

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats, Ints, frozen
from ..equity import Z_95, Estimate
from ..games.bankroll import sampled_share


@dataclass(frozen=True, eq=False)
class Distribution:
    """One number from each run. `counts[i]` runs gave values from `lows[i]` to `highs[i]`."""

    lows: Floats
    highs: Floats
    counts: Ints
    mean: Estimate

    @property
    def runs(self) -> int:
        """The number of values."""
        return int(self.counts.sum())

    def above(self, value: float) -> Estimate:
        """Return the share of runs with more than `value`."""
        hits = int(self.counts[self.lows > value].sum())
        for cut in np.flatnonzero((self.lows <= value) & (value < self.highs)):
            part = (self.highs[cut] - value) / (self.highs[cut] - self.lows[cut])
            hits += ceil(part * (self.counts[cut] - 1))
        return sampled_share(hits, self.runs)

    def at_least(self, value: float) -> Estimate:
        """Return the share of runs with `value` or more."""
        return self.above(float(np.nextafter(value, -inf)))

    def quantile(self, share: float) -> Estimate:
        """Return the least value that `share` of the runs do not pass.

        The standard error comes from the ranks that hold the true value with 95% confidence. It is
        infinite if there are too few runs to have such ranks.
        """
        limits.CHANCE.check(share)
        runs = self.runs
        rank, reach = round(share * runs, 6), Z_95 * sqrt(runs * share * (1 - share))
        low, value, high = self._ranked(np.ceil([rank - reach, rank, rank + reach])).tolist()
        is_bounded = reach < rank < runs - reach
        return Estimate(value, (high - low) / (2 * Z_95) if is_bounded else inf)

    def _ranked(self, ranks: Floats) -> Floats:
        """Return the values of some ranks, counted from 1."""
        ends = np.cumsum(self.counts)
        ranks = ranks.clip(1, ends[-1])
        bins = np.searchsorted(ends, ranks)
        from_top = (ends[bins] - ranks) / np.maximum(self.counts[bins] - 1, 1)
        values: Floats = self.highs[bins] - from_top * (self.highs[bins] - self.lows[bins])
        return values


class Histograms:
    """A histogram for each column of the samples added. `span` is the range of the asinh."""

    def __init__(
        self, centres: ArrayLike, scales: ArrayLike, *, span: tuple[float, float], bins: int
    ) -> None:
        self._centres, self._scales = np.asarray(centres, float), np.asarray(scales, float)
        self._span, self._bins = span, bins
        shape = len(self._centres), bins
        self._counts = np.zeros(shape, np.int64)
        self._lows, self._highs = np.full(shape, inf), np.full(shape, -inf)
        self._sums, self._squares = np.zeros((2, len(self._centres)))

    def add(self, samples: Floats) -> None:
        """Count some runs, one to a row."""
        first, last = self._span
        offsets = samples - self._centres
        places = (np.arcsinh(offsets / self._scales) - first) * (self._bins / (last - first))
        bins = places.clip(0, self._bins - 1).astype(np.intp)
        cells = (bins + self._bins * np.arange(len(self._centres))).ravel()
        np.add.at(self._counts.ravel(), cells, 1)
        np.minimum.at(self._lows.ravel(), cells, samples.ravel())
        np.maximum.at(self._highs.ravel(), cells, samples.ravel())
        self._sums += offsets.sum(axis=0)
        self._squares += (offsets**2).sum(axis=0)

    def column(self, index: int) -> Distribution:
        """Return what one column has had so far."""
        used = self._counts[index] > 0
        counts = self._counts[index, used]
        runs = int(counts.sum())
        offset = float(self._sums[index]) / runs
        variance = max(self._squares[index] - runs * offset**2, 0) / max(runs - 1, 1)
        mean = Estimate(float(self._centres[index]) + offset, sqrt(variance / runs))
        lows, highs = self._lows[index, used], self._highs[index, used]
        return Distribution(frozen(lows), frozen(highs), frozen(counts), mean)
