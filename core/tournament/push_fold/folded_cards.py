"""The game as dealt from one deck, in which folded cards stay out.

Folded hands are weak ones, so the cards left are stronger than the base model takes them to be.
Dealing measures by how much each hand's gain differs. A regression smooths that, and the base
model is solved again with it as an offset. Fresh deals then measure the result.
"""

from dataclasses import dataclass, replace
from math import comb
from typing import Any

import numpy as np

from ...arrays import Floats
from ...combos import CLASS_SIZES
from ...runtime.pool import Job
from .games import Games
from .play import Play, play
from .showdowns import CLASSES, COMBOS, PRIOR

# For each attempt, the chunks of deals in its rounds of fitting, and then in its measurement.
# The second attempt is for when the first leaves too much noise to show that the goal is met.
ATTEMPTS = (((20, 60), 120), ((320,), 600))
# Standard errors are by batch means, over this many equal groups of the deals.
_GROUPS = 20
# The ridge penalty: offsets shrink towards 0 as if this many more samples had shown none.
_PRIOR_SAMPLES = 3_000
_CHUNK_DEALS_PER_SEAT = 750
_LARGEST_GAIN = 5  # As a feature, in standard deviations of its node's gains.


def _chunk_deals(games: Games) -> int:
    """Return a chunk's size. More seats have more nodes, and so need more deals."""
    return _CHUNK_DEALS_PER_SEAT * max(games.tree.seats - 2, 2)


def _sample(
    games: Games, strategy: Floats, chunks: int, seed: int, job: Job[Any]
) -> tuple[Floats, Floats, Floats]:
    """Return summed gains and their counts, `[group, node, hand]`, and counts `[group, leaf]`.

    No two rounds have the same number of chunks, so each has random numbers of its own.
    """
    from .dealing import deal

    def work(chunk: int) -> tuple[Any, Floats]:
        return deal(
            games, strategy, _chunk_deals(games), np.random.default_rng([seed, chunks, chunk])
        )

    totals = np.zeros((_GROUPS, 2, *strategy.shape[1:]))
    leaves = np.zeros((_GROUPS, games.payoffs.shape[1]))
    for chunk, (sums, reached) in enumerate(job.map(work, range(chunks))):
        totals[chunk % _GROUPS] += sums
        leaves[chunk % _GROUPS] += reached
        job.report((chunk + 1) / chunks)
    return totals[:, 0], totals[:, 1], leaves


def _features() -> Floats:
    """Return `[hand, feature]`: a constant, the share of each rank, paired, and suited."""
    rows, columns = np.divmod(np.arange(CLASSES), 13)
    ranks = np.eye(13)[rows] + np.eye(13)[columns]
    return np.column_stack([np.ones(CLASSES), ranks / 2, CLASS_SIZES == 6, CLASS_SIZES == 4])


class Correction:
    """The differences between dealt gains and the base model's, gathered over rounds of deals."""

    def __init__(self, games: Games, seed: int) -> None:
        self._games, self._seed = games, seed
        self._excess, self._counts = np.zeros((2, *games.fixed.shape[1:]))

    def refit(self, strategy: Floats, chunks: int, job: Job[Any]) -> Games:
        """Deal more chunks with a strategy, and return the game with new offsets.

        Each node has a weighted ridge regression. With X = `features[hand, feature]`, the counts
        n, the closeness w and the summed excess e of dealt gains over the model's:

            offsets = X (Xᵀ diag(w n) X + _PRIOR_SAMPLES I)⁻¹ Xᵀ (w e)
        """
        sums, counts, _ = (
            part.sum(axis=0) for part in _sample(self._games, strategy, chunks, self._seed, job)
        )
        model = play(self._games, strategy).hand_gains[0]
        self._excess += sums - counts * model
        self._counts += counts

        # Only hands near the edge of a range can change sides, so they count the most.
        gains = model / (
            model.std(axis=1, keepdims=True) + 1e-12 * np.ptp(self._games.payoffs) + 1e-100
        )
        closeness = 1 / (1 + (2 * gains) ** 2)
        shared = np.broadcast_to(_features(), (len(model), *_features().shape))
        clipped = gains[..., None].clip(-_LARGEST_GAIN, _LARGEST_GAIN)
        features = np.concatenate([shared, clipped], axis=-1)
        across = features.transpose(0, 2, 1)
        normal = (across * (closeness * self._counts)[:, None]) @ features
        normal += _PRIOR_SAMPLES * np.eye(features.shape[-1])
        slopes = np.linalg.solve(normal, across @ (closeness * self._excess)[..., None])
        return replace(self._games, offsets=(features @ slopes)[None, ..., 0])


@dataclass(frozen=True, eq=False)
class Measured:
    """A strategy's results in the one-deck game. See `Dealt`."""

    play: Play
    deals: int
    stderr: float
    held_out: float
    held_out_stderr: float
    gain_stderrs: Floats
    value_stderrs: Floats


def measure(
    games: Games, strategy: Floats, payoffs: Floats, chunks: int, seed: int, job: Job[Any]
) -> Measured:
    """Play a strategy on held-out deals, which no fit has seen. No model smooths these figures."""
    deals, seats = chunks * _chunk_deals(games), games.tree.seats
    sums, counts, leaves = _sample(games, strategy, chunks, seed, job)
    # A stand-in's cards are free with the same chance in every seat.
    scale = PRIOR * COMBOS / comb(52 - 5 - 2 * (seats - 1), 2) / (deals / _GROUPS)
    gains, free = sums * scale, np.isnan(games.fixed[0])

    def scored(replies: Floats) -> Floats:
        by_group: Floats = (free * (replies - strategy[0]) * gains).sum(axis=(1, 2))
        return by_group

    halves = gains.reshape(2, _GROUPS // 2, *gains.shape[1:]).sum(axis=1)
    same = scored(1.0 * (halves.sum(axis=0) > 0))
    other = scored(
        np.repeat(np.where(halves == 0, strategy, halves > 0)[::-1], _GROUPS // 2, axis=0)
    )
    played = Play(
        leaves.sum(axis=0)[None] / deals,
        (counts * scale).mean(axis=0)[None],
        gains.mean(axis=0)[None],
    )
    seen = counts.sum(axis=0)
    errors = _stderr(sums - counts * played.hand_gains) * _GROUPS / np.maximum(seen, 1)
    # A hand that was hardly dealt at a node could gain or lose anything that is at stake.
    errors = np.maximum(errors, np.ptp(games.payoffs) / np.maximum(seen, 1))
    return Measured(
        play=played,
        deals=deals,
        stderr=float(_stderr(same)),
        held_out=float(other.mean()),
        held_out_stderr=float(_stderr(other)),
        gain_stderrs=errors,
        value_stderrs=_stderr(leaves @ payoffs[0] / (deals / _GROUPS)),
    )


def _stderr(by_group: Floats) -> Floats:
    errors: Floats = by_group.std(axis=0, ddof=1) / np.sqrt(_GROUPS)
    return errors
