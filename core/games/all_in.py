"""The all-in game with folding: everybody decides at once, before the flop, to stake or to fold.

A strategy is the chance of playing each of the 169 classes, so a range that names suits counts
by its share of each class. Folded hands are dealt all the same, and their cards are out.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import permutations
from typing import Literal

import numpy as np

from .. import limits
from ..arrays import Floats, frozen
from ..combos import CLASS_SIZES, COMBO_CLASS
from ..equity import Z_95, Estimate, preflop
from ..equity.sampling import DEFAULT_SEED
from ..errors import InputError, quote
from ..notation import as_range
from ..ranges import RANDOM, Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .checks import mean_hand

DEFAULT_SAMPLES = 1_000_000

BlindsGo = Literal["pot", "fee"]

# Standard errors are by batch means, over this many independent parts of the sample.
_PARTS = 32
_CHUNK_DEALS = 8_192
# The measured peak of memory, for each pair of a number of callers and a number of winners.
_BYTES_PER_OUTCOME = 270_000


@dataclass(frozen=True, kw_only=True)
class Stakes:
    """What a player puts in to play, and the blinds, which fall on each seat equally often.

    With `blinds="pot"` a blind is part of its owner's stake; a folded one goes to the winners,
    or back if nobody plays. With `"fee"` it is paid on top, and nobody wins it.
    """

    stake: float = 1.0
    small_blind: float = 0.0
    big_blind: float = 0.0
    blinds: BlindsGo = "pot"

    def __post_init__(self) -> None:
        limits.ALL_IN_STAKE.check(self.stake)
        limits.ALL_IN_BLIND.check(self.small_blind)
        limits.ALL_IN_BLIND.check(self.big_blind)
        if self.blinds not in ("pot", "fee"):
            raise InputError(f"Blinds go to the `pot` or are a `fee`, not {quote(self.blinds)}.")
        if self.small_blind > self.big_blind:
            raise InputError(
                f"The small blind of {self.small_blind:g} is above the big blind of "
                f"{self.big_blind:g}."
            )
        if self.big_blind > self.stake:
            raise InputError(
                f"The big blind of {self.big_blind:g} is above the stake of {self.stake:g}."
            )

    def payoffs(self, players: int) -> tuple[Floats, Floats]:
        """Return the hero's result on playing and on folding, by seating, callers and winners.

        A seating says who has the blinds, and all are equally likely. The hero is player 0, and
        the callers come next.
        """
        small, big = np.array(list(permutations(range(players), 2))).T[:, :, None, None]
        callers, winners = np.ogrid[:players, : players + 1]
        share = np.where(winners > 0, 1 / np.maximum(winners, 1), 0)
        own = self.small_blind * (small == 0) + self.big_blind * (big == 0)
        showdown = self.stake * (share * (callers + 1) - 1)
        if self.blinds == "fee":
            return showdown - own, np.zeros_like(showdown) - own
        dead = self.small_blind * (small > callers) + self.big_blind * (big > callers)
        return showdown + share * dead, np.zeros_like(showdown) - own * (callers > 0)


@dataclass(frozen=True, eq=False)
class Field:
    """Each hand's outcome chances at a table whose other players share one strategy.

    `chances[hand, k, w]` is the chance that k opponents play and that the hand, if played, is one
    of w winners (0 for a loss). The sampling covariance of a hand's chances is the sum of the
    outer products of its `deviations`. When exact, `seed` is None.
    """

    chances: Floats
    deviations: Floats
    deals: int = 0
    seed: int | None = None

    @property
    def players(self) -> int:
        """The number of players, the hero included."""
        return int(self.chances.shape[1])

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return self.seed is None

    @property
    def called(self) -> Floats:
        """Each hand's chance that at least one opponent plays."""
        called: Floats = 1 - self.chances[:, 0].sum(axis=1)
        return called

    def mean(self, payoff: Floats) -> tuple[Floats, Floats]:
        """Return each hand's mean of a payoff by callers and winners, and its standard error."""
        spread = np.einsum("rhkw,kw->rh", self.deviations, payoff)
        # Rule of three: with no hits in n deals, the 95% bound is 3/n.
        floor = 0 if self.exact else np.ptp(payoff) * 3 / self.deals / Z_95
        errors = np.maximum(np.sqrt((spread**2).sum(axis=0)), floor)
        return np.einsum("hkw,kw->h", self.chances, payoff), errors


@dataclass(frozen=True, eq=False)
class Game:
    """A field and the stakes. Results are in the stake's money."""

    field: Field
    stakes: Stakes = Stakes()

    @cached_property
    def _means(self) -> tuple[tuple[Floats, Floats], tuple[Floats, Floats]]:
        play, fold = (payoff.mean(axis=0) for payoff in self.stakes.payoffs(self.field.players))
        return self.field.mean(play - fold), self.field.mean(fold)

    @property
    def evs(self) -> Floats:
        """What playing each hand gains over folding it. Without blinds, folding is worth 0."""
        return self._means[0][0]

    @property
    def stderrs(self) -> Floats:
        """The standard errors of `evs`."""
        return self._means[0][1]

    @property
    def called_evs(self) -> Floats:
        """Each hand's EV per unit staked given that an opponent plays, with no blinds."""
        called = self.field.called
        return Game(self.field).evs / np.where(called > 1e-12, called, np.inf)

    @property
    def folding(self) -> Estimate:
        """The mean result per deal of folding everything, which is the blinds' cost."""
        return mean_hand(*self._means[1])

    @property
    def best_reply(self) -> Range:
        """The hands that gain by being played."""
        return Range.from_classes(self.evs > 1e-12 * self.stakes.stake)

    def value(self, hero: Range | str) -> Estimate:
        """Return a strategy's mean result per deal. Its standard error is an upper bound."""
        plays, folding = as_range(hero).class_weights, self.folding
        playing = mean_hand(plays * self.evs, plays * self.stderrs)
        return Estimate(playing.value + folding.value, playing.stderr + folding.stderr)

    def blinds_cost(self, hero: Range | str) -> float:
        """Return what the blinds take from a strategy's mean result per deal."""
        free = Game(self.field, Stakes(stake=self.stakes.stake))
        return free.value(hero).value - self.value(hero).value

    def reply_gain(self, hero: Range | str) -> Estimate:
        """Return what the best reply earns per deal beyond a strategy."""
        change = self.best_reply.class_weights - as_range(hero).class_weights
        return mean_hand(change * self.evs, np.abs(change) * self.stderrs)

    def results(self, hero: Range | str) -> tuple[Floats, Floats]:
        """Return every result that one deal can have for a strategy, and its chance."""
        plays = strategy(hero)
        payoffs = np.array(self.stakes.payoffs(self.field.players))
        choices = np.array([plays, 1 - plays]) * CLASS_SIZES / 1326
        chances = np.einsum("ch,hkw->ckw", choices, self.field.chances)[:, None]
        amounts, which = np.unique(payoffs.round(12).ravel(), return_inverse=True)
        totals = np.bincount(which, np.broadcast_to(chances, payoffs.shape).ravel())
        return amounts[totals > 0], totals[totals > 0] / totals.sum()


def share_kept(before: Game, after: Game) -> tuple[Floats, Floats]:
    """Return each hand's EV in one game over its EV in another, and the standard errors of that.

    A hand whose first EV cannot be told from 0 has NaN.
    """
    known = np.abs(before.evs) > Z_95 * before.stderrs + 1e-12
    base = np.where(known, before.evs, np.nan)
    kept = after.evs / base
    return kept, np.hypot(after.stderrs, kept * before.stderrs) / np.abs(base)


def relative_change(before: Game, after: Game) -> Floats:
    """Return each hand's change in EV over the size of its first EV: above 0 if it does better.

    A loss that triples is −2, although `share_kept` is 3. NaN is as for `share_kept`.
    """
    change: Floats = (share_kept(before, after)[0] - 1) * np.sign(before.evs)
    return change


def strategy(hands: Range | str) -> Floats:
    """Return the chance of playing each class. A strategy must play something."""
    plays = as_range(hands).class_weights
    if not plays.any():
        raise InputError("The strategy is empty: it plays no hand. Add some hands.")
    return plays


def field(
    players: int,
    opponents: Range | str = RANDOM,
    *,
    samples: int = DEFAULT_SAMPLES,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[Field]], object] | None = None,
) -> Field:
    """Return each hand's outcomes when every opponent plays `opponents` and folds the rest.

    It is exact heads-up, and from the shipped tables if the opponents play everything. Otherwise
    `samples` deals are shared among all 169 hands.

    >>> round(float(Game(field(2)).evs[0]), 3)
    0.704
    """
    limits.PLAYERS.check(players)
    limits.SAMPLES.check(samples)
    limits.SEED.check(seed)
    plays, job = strategy(opponents), Job(threads, progress)
    if np.all(plays == 1):
        return _nobody_folds(players)
    if players == 2:
        return RESULTS.get(("field", plays.tobytes()), lambda: _heads_up(plays), job)
    key = ("field", plays.tobytes(), players, samples, seed)
    memory = _BYTES_PER_OUTCOME * players * (players + 1)
    return RESULTS.get(key, lambda: _sample(players, plays, samples, seed, job), job, memory=memory)


@cache
def _nobody_folds(players: int) -> Field:
    grid = preflop.random_grid(players)
    chances = np.zeros((169, players, players + 1))
    deviations = np.zeros((players + 1, *chances.shape))
    chances[:, -1] = grid.outcomes.chances
    variances, axes = np.linalg.eigh(grid.outcomes.covariance)
    deviations[:, :, -1] = (axes * np.sqrt(np.maximum(variances, 0))[:, None]).transpose(2, 0, 1)
    return Field(frozen(chances), frozen(deviations), grid.deals, grid.seed)


def heads_up_chances(plays: Floats) -> Floats:
    """Return each hand's chances that one opponent plays, and it loses, wins or ties."""
    masses = preflop.heads_up(preflop.MODEL_COMBOS, plays[COMBO_CLASS])[preflop.MODEL_COMBOS]
    chances: Floats = np.maximum(masses, 0) / (preflop.BOARDS * 1225)
    return chances


def _heads_up(plays: Floats) -> Field:
    chances = np.zeros((169, 2, 3))
    chances[:, 1] = heads_up_chances(plays)
    chances[:, 0, 1] = np.maximum(1 - chances[:, 1].sum(axis=1), 0)
    return Field(frozen(chances), np.zeros((0, *chances.shape)))


def _sample(players: int, plays: Floats, samples: int, seed: int, job: Job[Field]) -> Field:
    from .callers import caller_tally

    tally = caller_tally(players, plays, seed)
    chunks = _PARTS * -(-samples // (_PARTS * _CHUNK_DEALS))
    ends = [samples * chunk // chunks for chunk in range(chunks + 1)]
    parts = np.zeros((_PARTS, 169, players, players + 1))
    tallies = job.map(lambda chunk: tally(chunk, ends[chunk + 1] - ends[chunk]), range(chunks))
    for done, masses in enumerate(tallies, 1):
        parts[done % _PARTS] += masses
        if done % _PARTS:
            job.report(done / chunks)
            continue
        sizes = parts.sum(axis=(2, 3), keepdims=True)
        chances = parts.sum(axis=0) / sizes.sum(axis=0)
        deviations = (parts - sizes * chances) / sizes.sum(axis=0) * np.sqrt(_PARTS / (_PARTS - 1))
        result = Field(frozen(chances), frozen(deviations), ends[done], seed)
        job.report(done / chunks, result)
    return result
