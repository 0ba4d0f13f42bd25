"""The kernels that play runs from a profit of 0.

Each returns `profits` (runs, marks), the profit after each number of steps in `marks`, which rise
from 0 to the last step; and `extremes` (runs, 3): the least bankroll that avoids ruin, the
deepest fall from a peak, and the longest time below one.
"""

import numpy as np

from ..arrays import Floats, Ints
from ..runtime.kernels import kernel


@kernel
def play_tournaments(
    order: Ints,
    costs: Floats,
    results: Floats,
    bounds: Floats,
    guides: Ints,
    marks: Ints,
    runs: int,
    rng: np.random.Generator,
) -> tuple[Floats, Floats]:
    """Draw each tournament's place by inverting its distribution function.

    order (tournaments + 1): the row of each, and of the one that would follow. costs (rows).
    results, bounds (all rows' places): a uniform draw gives the first result whose bound is above
    it. guides (rows, slices): where that search starts, for each equal slice of the draws.
    """
    profits, extremes = np.empty((runs, len(marks))), np.empty((runs, 3))
    slices, widest = guides.shape[1], 0
    for mark in range(1, len(marks)):
        widest = max(widest, marks[mark] - marks[mark - 1])
    draws = np.empty(widest)
    for run in range(runs):
        profit = peak = depth = 0.0
        need = costs[order[0]]
        start = below = longest = 0
        for mark in range(len(marks)):
            # A call to the generator in the next loop would push its sums out of the registers.
            for step in range(marks[mark] - start):
                draws[step] = rng.random()
            for step in range(start, marks[mark]):
                draw = draws[step - start]
                place = guides[order[step], int(draw * slices)]
                while bounds[place] <= draw:
                    place += 1
                profit += results[place]
                need = max(need, costs[order[step + 1]] - profit)
                below = below + 1 if profit < peak else 0
                longest = max(longest, below)
                peak = max(peak, profit)
                depth = max(depth, peak - profit)
            profits[run, mark], start = profit, marks[mark]
        extremes[run, 0], extremes[run, 1], extremes[run, 2] = need, depth, longest
    return profits, extremes


@kernel
def play_cash(
    hands: Ints, mean: float, sd: float, marks: Ints, runs: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Draw Brownian motion, with `mean` and `sd` for one hand, in steps of `hands` (steps).

    Within a step of variance v that gains g, the highest and lowest points are those of a Brownian
    bridge: (g ± sqrt(g² + 2vE)) / 2, with E exponential.
    """
    profits, extremes = np.empty((runs, len(marks))), np.empty((runs, 3))
    for run in range(runs):
        profit = peak = depth = need = below = longest = 0.0
        start = 0
        for mark in range(len(marks)):
            for step in range(start, marks[mark]):
                variance = hands[step] * sd * sd
                gain = hands[step] * mean + np.sqrt(variance) * rng.standard_normal()
                dip = np.sqrt(gain * gain + 2 * variance * rng.standard_exponential())
                rise = np.sqrt(gain * gain + 2 * variance * rng.standard_exponential())
                low, high = profit + (gain - dip) / 2, profit + (gain + rise) / 2
                profit += gain
                need = max(need, -low)
                depth = max(depth, peak - low, high - profit)
                # A new peak is taken to come in the middle of its step.
                is_peak = high >= peak
                below += hands[step] / 2 if is_peak else hands[step]
                longest = max(longest, below)
                if is_peak:
                    peak, below = high, hands[step] / 2
            profits[run, mark], start = profit, marks[mark]
        extremes[run, 0], extremes[run, 1], extremes[run, 2] = need, depth, longest
    return profits, extremes
