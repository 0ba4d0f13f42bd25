"""The chances that two or three ranges meet and of each result, laid out for matrix products.

A reach is the chance of holding each class and playing it this way. The tables are push/fold's.
"""

from functools import cache, lru_cache

import numpy as np

from ..arrays import Floats, frozen
from ..tournament.push_fold.showdowns import (
    PRIOR,
    THREE_WAY_RESULTS,
    pair_chances,
    rival_chances,
    three_way,
)
from .game import Singles

FULL_RANK = 48


@cache
def pair_table(players: int, axis: int) -> Singles:
    """Return `[rival, result × hand]`, for the hand on an axis of a showdown of so many players."""
    results = pair_chances()[:: -1 if axis else 1] if players == 2 else rival_chances()[None]
    by_rival = (results / PRIOR).transpose(2, 0, 1).reshape(len(PRIOR), -1)
    return frozen(np.ascontiguousarray(by_rival, np.float32))


@cache
def basis(rank: int) -> Singles:
    """Return the three-way table's `[hand, rank]`."""
    return frozen(np.ascontiguousarray(three_way().basis[:, :rank], np.float32))


@lru_cache(maxsize=40)
def triple_table(players: int, axis: int, rank: int) -> Singles:
    """Do `pair_table` for three entrants, as `[rank × rank, result × rank]`."""
    core = three_way().cores[axis].reshape(FULL_RANK, FULL_RANK, -1, FULL_RANK)
    core = core[:rank, :rank, :, :rank]
    results = core[:, :, :THREE_WAY_RESULTS] if players == 3 else core[:, :, THREE_WAY_RESULTS:]
    results = results if players > 1 else results.sum(axis=2)
    return frozen(np.ascontiguousarray(results).reshape(rank * rank, -1))


def facing(rivals: list[Floats]) -> Floats:
    """Return, by the class held, the chance that up to two rivals come with their reach."""
    if len(rivals) < 2:
        return rival_chances() @ (rivals[0] / PRIOR) if rivals else np.ones(len(PRIOR))
    vectors = three_way().basis
    both = np.outer(rivals[0] @ vectors, rivals[1] @ vectors).ravel()
    chances: Floats = vectors @ (both @ triple_table(1, 0, FULL_RANK))
    return chances


def fold_factors(folds: Singles, entrants: Floats) -> Singles:
    """Return what an outsider's folds, as rows of reach, do to the reach of each earlier entrant.

    Behind one, it is the chance of the fold given that hand. Behind two, the chance is taken as the
    product of the two hands' effects, as in push/fold.
    """
    given = folds @ pair_table(1, 0)
    given /= folds.sum(axis=1, keepdims=True) ** ((entrants[:, None] - 1) / 2).astype(np.float32)
    return given
