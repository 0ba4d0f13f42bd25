"""What each ending pays, as rows of one table.

An ending has a row for each result of its showdown. Where two players see a flop with chips behind,
the model moves a share of the pot from the one out of position to the one in position:

    shift = k (equity - 1/2) + a(hand in position) - b(hand out of position)

That share is taken as a chance of winning in the other's place, so its worth to every seat is the
shift times a *transfer*: the payoffs when the first wins, less those when the second does. The k
term is added to the results' rows, and the transfer gets a row of its own for the a and b terms.
With a third player, a transfer is the mean of that with the third hand last and with it first.
"""

from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats
from ..runtime.pool import Job
from ..tournament.pots import settle_many
from ..tournament.push_fold.table import worth_at
from ..tournament.push_fold.tree import RESULTS_BY_SIZE
from . import flop_model
from .spot import Spot
from .tree import State

# The columns after the seats': 1 for every result, 1 for a flop with betting, and its error.
CHANCE, FLOP, ERROR = -3, -2, -1
_EXTRA_COLUMNS = 3
_ROWS_AT_ONCE = 1_024


class Contest(NamedTuple):
    """Two players with chips behind on the flop, by their places among the ending's players."""

    in_position: int
    out_of_position: int
    stack_to_pot: float
    transfer_row: int


class Ending(NamedTuple):
    """The first of an ending's rows, and the contests that the flop model settles."""

    row: int
    contests: tuple[Contest, ...]


class Payoffs:
    """Collects the distinct endings, and then values them all at once."""

    def __init__(self, spot: Spot) -> None:
        self._spot, self._rows = spot, 0
        self._endings: dict[tuple[tuple[float, ...], tuple[int, ...]], Ending] = {}

    def reserve(self, rows: int = 1) -> int:
        """Return the first of some new rows, which are 0 unless an ending fills them."""
        self._rows += rows
        return self._rows - rows

    def ending(self, put: tuple[float, ...], players: tuple[int, ...]) -> Ending:
        """Return the rows of the ending in which `players` are left after these bets."""
        if len(players) == 1:  # A bet that nobody calls goes back, whatever its size.
            (winner,) = players
            put = (*put[:winner], min(put[winner], sorted(put)[-2]), *put[winner + 1 :])
        if (put, players) not in self._endings:
            row = self.reserve(len(RESULTS_BY_SIZE[len(players)]))
            self._endings[put, players] = Ending(row, self._contests(put, players))
        return self._endings[put, players]

    def _contests(self, put: tuple[float, ...], players: tuple[int, ...]) -> tuple[Contest, ...]:
        tree = self._spot.tree
        state = tree.root._replace(put=put)
        deep = [seat for seat in players if tree.behind(state, seat)]
        contests = []
        for first, last in combinations(sorted(deep, key=tree.flop_order), 2):
            depth = min(tree.behind(state, first), tree.behind(state, last)) / sum(
                [*put, *tree.dead]
            )
            ratio = min(float(f"{depth:.3g}"), flop_model.MAX_STACK_TO_POT)
            contests.append(
                Contest(players.index(last), players.index(first), ratio, self.reserve())
            )
        return tuple(contests)

    def table(self, job: Job[Any]) -> Floats:
        """Return `[row, column]`: each seat's change in worth in big blinds, and the rest."""
        spot, seats = self._spot, self._spot.table.seats
        rows, bets, ranks = self._results()
        table = np.zeros((self._rows, seats + _EXTRA_COLUMNS))
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            table[rows[part], :seats] = changes(spot, bets[part], ranks[part], job)
            job.report(job.latest.fraction)
        table[rows, CHANCE] = 1
        terms, errors = cache(flop_model.terms), cache(flop_model.error)
        for (_, players), (row, contests) in self._endings.items():
            if not contests:
                continue
            results = table[row : row + len(RESULTS_BY_SIZE[len(players)])]
            plain, error = results[:, :seats].copy(), 0.0
            for last, first, ratio, transfer_row in contests:
                weights, outcomes, whole = _transfer(len(players), last, first)
                pot = float(whole @ (plain[:, players[last]] - plain[:, players[first]])) / 2
                if spot.after_flop == "model":
                    table[transfer_row, :seats] = transfer = weights @ plain
                    results[:, :seats] += terms(ratio).k * outcomes * transfer
                error = max(error, pot * errors(ratio)[spot.after_flop != "model"])
            results[:, FLOP:] = 1, error
        return table

    def _results(self) -> tuple[Any, Floats, Floats]:
        """Return every result's row, with its bets and the ranks of its hands."""
        rows, bets, ranks = [], [], []
        for size, orders in RESULTS_BY_SIZE.items():
            found = [
                (*key, ending.row) for key, ending in self._endings.items() if len(key[1]) == size
            ]
            if found:
                puts, players, firsts = map(np.array, zip(*found, strict=True))
                shown = np.full((len(found), len(orders), puts.shape[1]), np.inf)
                np.put_along_axis(shown, players[:, None], np.array(orders), axis=2)
                rows.append((firsts[:, None] + np.arange(len(orders))).ravel())
                bets.append(puts.repeat(len(orders), axis=0))
                ranks.append(shown.reshape(-1, puts.shape[1]))
        return np.concatenate(rows), np.concatenate(bets), np.concatenate(ranks)


@cache
def _transfer(players: int, last: int, first: int) -> tuple[Floats, Floats, Floats]:
    """Return three things by result, for the hands at two places.

    They are its weight in their transfer, the equity of the `last` against the `first` less 1/2,
    and its weight in a transfer of the whole pot.
    """
    orders = np.array(RESULTS_BY_SIZE[players])
    wins = np.sign(orders[:, first] - orders[:, last])
    is_strict = orders.sum(axis=1) == players * (players - 1) // 2
    swaps = wins * (is_strict & (abs(orders[:, first] - orders[:, last]) == 1))
    whole = swaps * (orders[:, first] + orders[:, last] == 1)
    return swaps / (players - 1), wins[:, None] / 2, 1.0 * whole


def changes(spot: Spot, bets: Floats, ranks: Floats, job: Job[Any]) -> Floats:
    """Settle rows of bets in big blinds, and return each seat's change in worth, in the same.

    Rake comes out of every pot that is shown down or sees a flop, and the winners pay it in
    proportion to what they take.
    """
    table, big = spot.table, spot.table.blinds.big
    stacks, dead, bets = np.array(table.stacks), big * np.array(spot.tree.dead), big * bets
    after, shares = settle_many(stacks, bets, ranks, np.broadcast_to(dead, bets.shape))
    if spot.rake:
        matched = np.minimum(bets, np.sort(bets)[:, -2:-1]) + dead
        pots = matched.sum(axis=1, keepdims=True)
        rake = np.minimum(spot.rake * pots, np.inf if spot.rake_cap is None else spot.rake_cap)
        is_raked = np.isfinite(ranks).sum(axis=1, keepdims=True) > 1
        after -= is_raked * rake * (after - stacks + matched) / pots
    worth = worth_at(table).after(after, shares, stacks, job.part(0, 0))
    return (worth - spot.worth) / spot.big_blind_worth


def giving_up(spot: Spot, state: State) -> float:
    """Return the change in worth of the seat to act if the last to enter took the pot as it is."""
    ranks = np.full((1, spot.table.seats), np.inf)
    ranks[0, state.players[-1] if state.players else -1] = 0
    return float(changes(spot, np.array([state.put]), ranks, Job[Any]())[0, state.seat])
