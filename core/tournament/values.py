"""The Independent Chip Model of Malmuth and Harville: what stacks are worth in prize money.

A player wins with a chance equal to their share of the chips, and each later place is drawn in
the same way among those left. A player with no chips takes the lowest open place.
"""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Flags, Floats, frozen
from ..errors import InputError
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from . import race, subsets
from .checks import as_amounts, as_payouts, as_stacks, check_player, place_prizes

Listener = Callable[[Progress[Any]], object]

# A smaller field is recomputed about as fast as it is found in the cache.
_CACHED_PLAYERS = 50
_FIELDS_AT_ONCE = 512
# The measured peak of memory.
_BYTES_PER_PLAYER = 800


def icm(
    stacks: ArrayLike,
    payouts: ArrayLike,
    *,
    before: ArrayLike | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
) -> Floats:
    """Return each player's expected prize, to a relative error under 1e-11.

    `payouts` starts at first place; prizes beyond the number of players are already paid.
    Players with no chips rank by `before`, everybody's stacks at the start of the hand, and
    share their places' prizes where those are equal or not given.

    >>> icm([5000, 3000, 2000], [500, 300, 200]).round(2).tolist()
    [383.93, 327.5, 288.57]
    >>> icm([9000, 0, 0], [500, 300, 200], before=[4000, 2000, 3000]).tolist()
    [500.0, 200.0, 300.0]
    """
    chips, prizes, job = as_stacks(stacks), as_payouts(payouts), Job[Any](threads, progress)
    if before is None and chips.all():
        return _live_values(chips, prizes, job).copy()
    alive = chips > 0
    values = _busted_values(alive, _starting(before, len(chips)), prizes, len(chips))
    values[alive] = _live_values(chips[alive], prizes, job)
    return values


def place_chances(
    stacks: ArrayLike,
    *,
    players: Sequence[int] | None = None,
    places: int | None = None,
    before: ArrayLike | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
) -> Floats:
    """Return a row for each player, with the chance of each place from the first down.

    `players` picks up to 100 of them, counted from 0, and `places` keeps only the top places.

    >>> place_chances([5000, 3000, 2000])[0].round(4).tolist()
    [0.5, 0.3393, 0.1607]
    """
    chips, job = as_stacks(stacks), Job[Any](threads, progress)
    chosen = list(range(len(chips)) if players is None else players)
    limits.PLACED_PLAYERS.check(len(chosen))
    for player in chosen:
        check_player(player, len(chips))
    if places is not None:
        limits.PAID_PLACES.check(places)
    places = min(places or len(chips), len(chips))

    alive = chips > 0
    live, live_places = chips[alive], min(places, int(alive.sum()))
    wanted = np.unique(chosen)
    rows = (np.cumsum(alive) - 1)[wanted[alive[wanted]]]
    chances = np.zeros((len(wanted), places))
    if len(live) <= subsets.MOST_PLAYERS:
        chances[alive[wanted], :live_places] = subsets.place_chances(live, live_places)[rows]
    else:
        chances[alive[wanted], :live_places] = _cached(
            ("place_chances", live_places),
            [live, rows],
            lambda: race.place_chances(live, rows, live_places, job),
            job,
        )
    for group, shared in _busts(alive, _starting(before, len(chips)), len(chips)):
        chances[np.isin(wanted, group), shared] = 1 / len(group)
    return chances[np.searchsorted(wanted, chosen)]


def table_values(
    tables: ArrayLike,
    payouts: ArrayLike,
    *,
    others: ArrayLike = (),
    before: ArrayLike | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
) -> Floats:
    """Return `icm` for each row of `tables`: the ways that one table's chips may end up.

    `others` are the stacks at the other tables, which stay as they are; any that is zero went
    out earlier. A large field is counted once for all the rows. `before` has one stack a seat.

    >>> table_values([[50, 50], [100, 0]], [70, 30], others=[100]).round(2).tolist()
    [[27.5, 27.5], [50.0, 0.0]]
    """
    rows, prizes = as_amounts(tables, "stack", dimensions=2), as_payouts(payouts)
    rest, job = as_amounts(others, "stack"), Job[Any](threads, progress)
    seats, rest = rows.shape[1], rest[rest > 0]
    if seats != 1:
        limits.SEATS.check(seats)
    players = seats + len(rest)
    limits.FIELD.check(players)
    if len(rest) == 0 and not rows.any(axis=1).all():
        raise InputError("Every stack is zero. At least one player must have chips.")
    return seated_values(rows, _starting(before, seats), rest, prizes, job)


def seated_values(
    tables: Floats, before: Floats, others: Floats, prizes: Floats, job: Job[Any]
) -> Floats:
    """Do `table_values` unchecked. `before` may have a row for each table."""
    seats, players = tables.shape[1], tables.shape[1] + len(others)
    prizes = prizes[:players]
    # A busted seat shares the places between these two counts, taken from the last place up.
    out = tables == 0
    starts, rivals = before[..., :, None], before[..., None, :]
    lowest = ((rivals < starts) & out[:, None, :]).sum(axis=-1)
    highest = ((rivals <= starts) & out[:, None, :]).sum(axis=-1)
    paid = np.append(0, place_prizes(prizes, players)[::-1][:seats].cumsum())
    values: Floats = out * (paid[highest] - paid[lowest]) / np.maximum(highest - lowest, 1)
    if players <= subsets.MOST_PLAYERS:
        fields = np.hstack([tables, np.broadcast_to(others, (len(tables), len(others)))])
        for start in range(0, len(fields), _FIELDS_AT_ONCE):
            rows = slice(start, start + _FIELDS_AT_ONCE)
            chances = subsets.place_chances(fields[rows], len(prizes))[:, :seats]
            values[rows] += np.einsum("rsp,p->rs", chances, prizes)
    elif len(tables):
        values += _cached(
            ("table_values", seats),
            [tables, others, prizes],
            lambda: race.table_values(tables, others, prizes, job),
            job,
        )
    return values


def _live_values(stacks: Floats, prizes: Floats, job: Job[Any]) -> Floats:
    prizes = prizes[: len(stacks)]
    if len(stacks) <= subsets.MOST_PLAYERS:
        values: Floats = (subsets.place_chances(stacks, len(prizes)) * prizes).sum(axis=1)
        return values
    if len(stacks) < _CACHED_PLAYERS:
        return race.values(stacks, prizes, job)

    def compute() -> Floats:
        # Equal stacks sit in different places of the tree, and would differ in the last digit.
        _, first, kind = np.unique(stacks, return_index=True, return_inverse=True)
        return race.values(stacks, prizes, job)[first[kind]]

    return _cached(("icm",), [stacks, prizes], compute, job)


def _cached(
    key: tuple[object, ...], arrays: list[Any], compute: Callable[[], Floats], job: Job[Any]
) -> Floats:
    digests = [hashlib.sha256(array.tobytes()).hexdigest() for array in arrays]
    memory = _BYTES_PER_PLAYER * max(map(len, arrays))
    result: Floats = RESULTS.get((*key, *digests), lambda: frozen(compute()), job, memory=memory)
    return result


def _starting(before: ArrayLike | None, players: int) -> Floats:
    starting = np.zeros(players) if before is None else as_amounts(before, "starting stack")
    if len(starting) != players:
        raise InputError(f"There are {players:,} stacks but {len(starting):,} starting stacks.")
    return starting


def _busts(alive: Flags, starting: Floats, players: int) -> Iterator[tuple[list[int], slice]]:
    """Yield each group of busted players who tie, and the places that it shares, lowest first."""
    groups: dict[float, list[int]] = {}
    for player in np.flatnonzero(~alive).tolist():
        groups.setdefault(starting[player], []).append(player)
    for _, group in sorted(groups.items()):
        yield group, slice(players - len(group), players)
        players -= len(group)


def _busted_values(alive: Flags, starting: Floats, prizes: Floats, players: int) -> Floats:
    values, by_place = np.zeros(len(alive)), place_prizes(prizes, players)
    for group, shared in _busts(alive, starting, players):
        values[group] = by_place[shared].mean()
    return values
