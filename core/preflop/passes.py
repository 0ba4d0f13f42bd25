"""The kernels: reach going down a part's rows, and counterfactual values coming back up.

`game.py` describes the operations and the terms. Every row is 169 single floats.
"""

import numpy as np

from ..arrays import Floats, Ints
from ..runtime.kernels import inline, kernel
from .game import DECISION, FACTOR, Singles

# What `backward` does at a decision: learn from the strategy, value it, or reply best to the rest.
LEARN, VALUE, REPLY = range(3)
_HANDS = 169
# No action's reach is below this, so that no product is a slow denormal.
_LEAST_REACH = np.float32(1e-10)
_ZERO, _ONE, _TINY, _LOWEST = np.float32(0), np.float32(1), np.float32(1e-30), np.float32(-1e30)
# The most actions of a decision, with room for the rows of scratch that follow them.
_ACTIONS = 10
_TOTAL, _LEFT, _MEAN, _BEST, _FIXED = range(_ACTIONS, _ACTIONS + 5)


@inline
def _match(
    weights: Singles, start: int, count: int, locks: Singles, lock: int, out: Singles
) -> None:
    """Write the strategy among the free actions, and at `_LEFT` the share that locks leave it."""
    for hand in range(_HANDS):
        out[_TOTAL, hand], out[_LEFT, hand] = _ZERO, _ONE
    for action in range(count):
        for hand in range(_HANDS):
            out[action, hand] = max(weights[start + action, hand], _TINY)
        if lock >= 0:
            for hand in range(_HANDS):
                if locks[lock + action, hand] >= 0:
                    out[action, hand] = _ZERO
                    out[_LEFT, hand] = max(out[_LEFT, hand] - locks[lock + action, hand], _ZERO)
        for hand in range(_HANDS):
            out[_TOTAL, hand] += out[action, hand]
    for hand in range(_HANDS):
        out[_TOTAL, hand] = _ONE / max(out[_TOTAL, hand], _TINY)
    for action in range(count):
        for hand in range(_HANDS):
            # A share that is all but 0 would make denormals.
            share = out[action, hand] * out[_TOTAL, hand]
            out[action, hand] = share if share > _LEAST_REACH else _ZERO


@kernel
def forward(
    operations: Ints,
    inputs: Singles,
    factors: Singles,
    weights: Singles,
    locks: Singles,
    reach: Singles,
) -> None:
    """Fill one slot's rows of `reach`, playing each action in proportion to its positive weight."""
    shares = np.empty((_FIXED + 1, _HANDS), np.float32)
    for index in range(len(operations)):
        kind, parent, first, count, source, lock, _ = operations[index]
        if kind == DECISION:
            _match(weights, source, count, locks, lock, shares)
            for action in range(count):
                if lock >= 0:
                    for hand in range(_HANDS):
                        fixed = max(locks[lock + action, hand], _ZERO)
                        shares[action, hand] = fixed + shares[_LEFT, hand] * shares[action, hand]
                for hand in range(_HANDS):
                    shares[action, hand] *= reach[parent, hand]
                for hand in range(_HANDS):
                    reach[first + action, hand] = max(shares[action, hand], _LEAST_REACH)
        elif kind == FACTOR:
            for hand in range(_HANDS):
                shares[0, hand] = reach[parent, hand] * factors[source, hand]
            for hand in range(_HANDS):
                reach[first, hand] = shares[0, hand]
        else:
            for hand in range(_HANDS):
                reach[first, hand] = inputs[source, hand]


@kernel
def backward(
    operations: Ints,
    mode: int,
    factors: Singles,
    weights: Singles,
    locks: Singles,
    reach: Singles,
    values: Singles,
    outputs: Singles,
    kept: Singles,
    losses: Floats,
    regrets: Singles,
    discounts: Singles,
) -> None:
    """Add each row's `values` to its parent's, and those of the roots to `outputs`.

    To `LEARN`, `kept` is the average strategy, and `discounts` are for a positive regret, a
    negative one, the average, and the latest regret as a prediction of the next. To `VALUE`,
    `losses[node, 0]` gets what the best action there would gain over the strategy. To `REPLY`,
    `kept` gets each action's values.
    """
    shares = np.empty((_FIXED + 1, _HANDS), np.float32)
    positive, negative, past, optimism = discounts[0], discounts[1], discounts[2], discounts[3]
    for index in range(len(operations) - 1, -1, -1):
        kind, parent, first, count, source, lock, node = operations[index]
        if kind == FACTOR:
            for hand in range(_HANDS):
                shares[0, hand] = values[first, hand] * factors[source, hand]
            for hand in range(_HANDS):
                values[parent, hand] += shares[0, hand]
            continue
        if kind != DECISION:
            for hand in range(_HANDS):
                outputs[source, hand] += values[first, hand]
            continue

        _match(weights, source, count, locks, lock, shares)
        for hand in range(_HANDS):
            shares[_MEAN, hand], shares[_BEST, hand], shares[_FIXED, hand] = _ZERO, _LOWEST, _ZERO
        for action in range(count):
            for hand in range(_HANDS):
                shares[_MEAN, hand] += shares[action, hand] * values[first + action, hand]
            if mode != LEARN or lock >= 0:
                for hand in range(_HANDS):
                    fixed = locks[lock + action, hand] if lock >= 0 else -_ONE
                    value = values[first + action, hand]
                    shares[_FIXED, hand] += max(fixed, _ZERO) * value
                    shares[_BEST, hand] = max(shares[_BEST, hand], value if fixed < 0 else _LOWEST)
        if mode == LEARN:
            for action in range(count):
                row = source + action
                for hand in range(_HANDS):
                    latest = values[first + action, hand] - shares[_MEAN, hand]
                    regret = regrets[row, hand] + latest
                    regret *= positive if regret > 0 else negative
                    regrets[row, hand] = regret if abs(regret) > _TINY else _ZERO
                    weights[row, hand] = regret + optimism * latest
                for hand in range(_HANDS):
                    played = shares[action, hand] * reach[parent, hand]
                    kept[row, hand] = max(past * kept[row, hand] + played, _TINY)
        else:
            loss = 0.0
            for hand in range(_HANDS):
                gain = max(shares[_BEST, hand] - shares[_MEAN, hand], _ZERO)
                loss += gain * shares[_LEFT, hand] * reach[parent, hand]
                if mode == REPLY:
                    shares[_MEAN, hand] += gain
            if mode == VALUE:
                losses[node, 0] = loss
            else:
                for action in range(count):
                    for hand in range(_HANDS):
                        kept[source + action, hand] = values[first + action, hand]
        for hand in range(_HANDS):
            values[parent, hand] += shares[_FIXED, hand] + shares[_LEFT, hand] * shares[_MEAN, hand]


@kernel
def outer(vectors: Singles, rivals: Ints, out: Singles) -> None:
    """Write `out[n, i, j] = vectors[rivals[n, 0], i] × vectors[rivals[n, 1], j]`."""
    rank = vectors.shape[1]
    for term in range(len(rivals)):
        first, second = rivals[term, 0], rivals[term, 1]
        for i in range(rank):
            left = vectors[first, i]
            for j in range(rank):
                out[term, i, j] = left * vectors[second, j]


@inline
def _dot(sums: Singles, term: int, result: int, vectors: Singles, row: int) -> np.float32:
    total = _ZERO
    for i in range(vectors.shape[1]):
        total += sums[term, result, i] * vectors[row, i]
    return total


@kernel
def collect(
    terms: Ints,
    sums: Singles,
    payoffs: Floats,
    vectors: Singles,
    values: Singles,
    totals: Floats,
    is_adding: bool,
) -> None:
    """Add `sums[term, result]`, the results' chances over the rivals' rows, times their payoffs.

    A term is a node, its first row of payoffs, a row and a seat. That row's `values` get the seat's
    payoffs. If it `is_adding`, the node's `totals` get every column's, over the row's `vectors`.
    """
    for term in range(len(terms)):
        node, first, row, seat = terms[term]
        for result in range(sums.shape[1]):
            payoff = np.float32(payoffs[first + result, seat])
            for i in range(sums.shape[2]):
                values[row, i] += payoff * sums[term, result, i]
            if is_adding:
                chance = _dot(sums, term, result, vectors, row)
                for column in range(payoffs.shape[1]):
                    totals[node, column] += chance * payoffs[first + result, column]


@kernel
def accumulate(totals: Floats, parents: Ints, scales: Floats) -> None:
    """Add each node's totals to its parent's, times its scale. Parents come before children."""
    for node in range(len(parents) - 1, 0, -1):
        for column in range(totals.shape[1]):
            totals[parents[node], column] += scales[node] * totals[node, column]
