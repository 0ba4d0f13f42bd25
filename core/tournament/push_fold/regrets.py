"""Find equilibria by predictive, discounted regret matching.

It joins the discounting of Brown and Sandholm (2019) to the prediction of Farina, Kroer and
Sandholm (2021). With three or more seats nothing guarantees convergence, so every candidate is
measured and the best one kept.

For each node and hand, with x the chance of going all-in and g the gain from `play`, step t is:

    r       = ((1 - x) g, -x g)           the instant regrets of going all-in and of folding
    R       = (R + r) × (t / (t + 1) where that sum is above 0, else _NEGATIVE_DISCOUNT)
    x       = max(R + r, 0) for going all-in, over its sum for both moves
    average = average + (x - average) × (k + 1) / (t + k),  with k = _AVERAGING_POWER
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...arrays import Flags, Floats
from .games import Games
from .heads_up import HeadsUp
from .play import play

# Steps use this many of the three-way table's basis vectors. Each measurement uses them all, and
# corrects the steps that follow by the difference.
STEP_RANK = 16
_STEPS_BETWEEN_MEASUREMENTS = 20
_STEPS_TO_ADAPT = 3  # To a new correction.
_NEGATIVE_DISCOUNT = 0.7
_AVERAGING_POWER = 4  # Step t weighs about t to this power in the average.
# A step's own regrets are only an estimate, so they must be within this share of the goal.
_GOAL_SHARE = 0.7
_DECIMALS = 3
# The chance of going all-in with which every hand starts.
START = 0.3


@dataclass(frozen=True, eq=False)
class Found:
    """The best so far: `strategy[game, node, hand]`, with each game's `Play.leaves`."""

    strategy: Floats
    exploitability: Floats
    leaves: Floats
    iterations: int


class _Matcher:
    """Regret matching. `regrets` is `[move, game, node, hand]`, with all-in before fold."""

    def __init__(self, games: Games, start: Floats | float) -> None:
        self.games, self.steps = games, 0
        self.current = self.average = games.allowed(np.broadcast_to(start, games.fixed.shape))
        self.regrets = np.zeros((2, *games.fixed.shape))
        is_alone = games.tree.seats == 2 and len(games.fixed) == 1 and games.offsets is None
        self._heads_up = HeadsUp(games) if is_alone else None

    def gains(self, strategy: Floats) -> Floats:
        """Return the low-rank gains that a step uses, before their correction."""
        if self._heads_up:
            return self._heads_up.gains(strategy)
        return play(self.games, strategy, STEP_RANK).gains

    def advance(self, steps: int, goals: Floats, correction: Floats) -> Floats:
        """Take some steps, and return the strategies that are most worth measuring.

        The latest strategy often reaches a goal before the average does, and each step gives an
        estimate of its exploitability for free.
        """
        candidate, is_close = self.current.copy(), np.zeros(len(goals), bool)
        for step in range(steps):
            gains = self.gains(self.current) + correction
            if step >= _STEPS_TO_ADAPT:
                close = self.games.regrets(self.current, gains).sum(axis=1) <= _GOAL_SHARE * goals
                if close.any():
                    candidate[close], is_close = self.current[close], is_close | close
            self._step(gains)
            if is_close.all():
                break
        if self._heads_up and not is_close.any():
            finished = self._heads_up.finish(self.average).round(_DECIMALS)
            if self.games.regrets(finished, self.gains(finished)).sum() <= goals[0]:
                return finished
        return np.where(is_close[:, None, None], candidate, self.average)

    def _step(self, gains: Floats) -> None:
        self.steps += 1
        latest = np.array([(1 - self.current) * gains, -self.current * gains])
        self.regrets += latest
        self.regrets *= np.where(
            self.regrets > 0, self.steps / (self.steps + 1), _NEGATIVE_DISCOUNT
        )
        # The next step's regrets are predicted to be like the last one's.
        all_in, fold = np.maximum(self.regrets + latest, 0)
        total = all_in + fold
        self.current = self.games.allowed(
            np.divide(all_in, total, out=self.current.copy(), where=total > 0)
        )
        weight = (_AVERAGING_POWER + 1) / (self.steps + _AVERAGING_POWER)
        self.average = self.average + (self.current - self.average) * weight

    def keep(self, games: Flags) -> None:
        self.games, self.regrets = self.games.only(games), self.regrets[:, games]
        self.current, self.average = self.current[games], self.average[games]


def improve(
    games: Games, goals: Floats, *, iterations: int, start: Floats | float = START
) -> Iterator[Found]:
    """Yield ever better strategies, until each game is within its goal or the iterations run out.

    Chances are rounded to tenths of a percent before they are measured, as they are shown.
    """
    matcher, active = _Matcher(games, start), np.arange(len(goals))
    best, lowest = matcher.current.copy(), np.full(len(goals), np.inf)
    leaves, correction = np.zeros(games.payoffs.shape[:2]), np.zeros(games.fixed.shape)
    while len(active) and matcher.steps < iterations:
        steps = min(_STEPS_BETWEEN_MEASUREMENTS, iterations - matcher.steps)
        candidate = matcher.games.allowed(
            matcher.advance(steps, goals[active], correction).round(_DECIMALS)
        )
        measured = play(matcher.games, candidate)
        distance = matcher.games.regrets(candidate, measured.gains).sum(axis=1)
        better = distance < lowest[active]
        best[active[better]], lowest[active[better]] = candidate[better], distance[better]
        leaves[active[better]] = measured.leaves[better]
        yield Found(best, lowest, leaves, matcher.steps)

        unmet = lowest[active] > goals[active]
        matcher.keep(unmet)
        active = active[unmet]
        if len(active):
            correction = measured.gains[unmet] - matcher.gains(candidate[unmet])


def solve_all(games: Games, goals: Floats, *, iterations: int) -> Found:
    """Return the last result of `improve`."""
    *_, found = improve(games, goals, iterations=iterations)
    return found
