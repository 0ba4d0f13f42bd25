"""Play push/fold hands from one deck, and score every class in every seat on each deal.

A seat's own cards go back, and one combo of each class takes their place where nobody else holds
its cards. The other seats make the same random choices whether this one folds or goes all-in
(common random numbers). A hand's `state` is the last node that went all-in.
"""

from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats, Ints
from ...cards import CARD_MASKS
from ...combos import CLASS_SIZES, COMBO_CARDS, COMBO_CLASS
from ...equity import preflop
from ...evaluator import CARD_KEYS, hand_value, suit_ranks
from ...runtime.kernels import inline, kernel
from .games import Games
from .showdowns import CLASSES
from .tree import RESULTS_BY_SIZE, tree

Singles = NDArray[np.float32]

_DECK_CARDS, _BOARD_CARDS = 52, 5
# Three hands' comparisons, each -1, 0 or 1, are the digits of a number in balanced ternary.
_COMPARISON_CODES, _ALL_TIED = 27, 13
# Hand values: that of an unused place among the all-in seats, and bounds on the real ones.
_NO_HAND, _BELOW_ALL, _ABOVE_ALL = -9, -2, 1 << 20
# A hand is below both rivals, level with the weaker, between, level with the stronger, or above.
_STANDINGS = 5
_SUIT_BITS = 16

# On each deal, two suits are drawn. A class's stand-in has its higher card in the first suit,
# and the other in the second unless it is suited.
_SUITS = np.array(list(permutations(range(4), 2)))
_HIGH, _LOW = COMBO_CARDS[preflop.MODEL_COMBOS].T // 4
_SECOND = 1 * (CLASS_SIZES != 4)
_CARDS = 4 * _HIGH + _SUITS[:, :1], 4 * _LOW + _SUITS[:, _SECOND]
_STAND_IN_MASKS, _STAND_IN_KEYS = (
    table[_CARDS[0]] + table[_CARDS[1]] for table in (CARD_MASKS, CARD_KEYS)
)
# The same cards within just those two suits: 32 bits fit twice as many classes in a vector.
_NEEDS = (1 << _HIGH | 1 << _LOW + _SUIT_BITS * _SECOND).astype(np.int32)
_CLASSES = np.zeros((_DECK_CARDS, _DECK_CARDS), np.int64)
_CLASSES[*COMBO_CARDS.T] = _CLASSES[*COMBO_CARDS.T[::-1]] = COMBO_CLASS


@cache
def _lookups(seats: int) -> tuple[Ints, Ints, Ints]:
    """Return `turns[state, seat]`, `all_in[state, place]` and `leaves[state, comparison code]`.

    A turn is a seat's node, or -1; the last row of `turns` is for nobody all-in. An unused place
    of `all_in` has the seat after the last, whose hand loses to all.
    """
    nodes = tree(seats).nodes
    index = {node: place for place, node in enumerate(nodes)}
    turns = [[index.get((*node, seat), -1) for seat in range(seats)] for node in (*nodes, ())]
    leaves, leaf = np.zeros((len(nodes), _COMPARISON_CODES), np.int64), 0
    for row, node in zip(leaves, nodes, strict=True):
        for result in RESULTS_BY_SIZE[len(node)]:
            a, b, c = (*result, 3, 3)[:3]
            row[_ALL_TIED + np.sign([b - a, c - a, c - b]) @ [9, 3, 1]] = leaf
            leaf += 1
    return np.array(turns), np.array([(*node, seats, seats)[:3] for node in nodes]), leaves


def deal(
    games: Games, strategy: Floats, deals: int, rng: np.random.Generator
) -> tuple[Singles, Floats]:
    """Return the summed gains and their counts, as `[2, node, hand]`, and each leaf's count."""
    seats = games.tree.seats
    draws = rng.random((deals, seats + 2 * seats + _BOARD_CARDS + 1), np.float32)
    sums, counts = totals = np.zeros((2, *strategy.shape[1:]), np.float32)
    leaves = np.zeros(games.payoffs.shape[1])
    payoffs = np.ascontiguousarray(games.payoffs[0], np.float32)
    _deal(draws, strategy[0].astype(np.float32), payoffs, *_lookups(seats), sums, counts, leaves)
    return totals, leaves


@inline
def _finish(
    state: int, first: int, turns: Ints, moves: Singles, classes: Ints, dice: Singles
) -> int:
    """Let the seats from `first` on act. Return the last node that went all-in."""
    for seat in range(first, len(classes)):
        node = turns[state, seat]
        if node >= 0 and dice[seat] < moves[node, classes[seat]]:
            state = node
    return state


@inline
def _leaf(state: int, all_in: Ints, leaves: Ints, values: Ints) -> int:
    """Return the leaf at which a hand ends, from its last state and `values[seat]`."""
    a, b, c = values[all_in[state, 0]], values[all_in[state, 1]], values[all_in[state, 2]]
    code = _ALL_TIED + 9 * np.sign(a - b) + 3 * np.sign(a - c) + np.sign(b - c)
    return leaves[state, code]  # type: ignore[no-any-return]


@kernel
def _deal(
    draws: Singles,
    moves: Singles,
    payoffs: Singles,
    turns: Ints,
    all_in: Ints,
    leaves: Ints,
    sums: Singles,
    counts: Singles,
    reached: Floats,
) -> None:
    """Play one hand for each row of `draws`, and add to `sums`, `counts` and `reached`.

    draws: `[deal, draw]`, uniform from 0 to 1: one for each seat's move, one for each hole card
        and board card (a partial Fisher-Yates shuffle), and one for the stand-ins' suits.
    moves: `[node, hand]`, the chance of going all-in.
    payoffs: `[leaf, seat]`.
    turns, all_in, leaves: from `_lookups`.
    sums, counts: `[node, hand]`.
    reached: `[leaf]`, the number of deals that end there.

    At each node that a deal reaches, and for each class whose stand-in the other cards leave free:

        sums[node, hand] += payoff if it goes all-in - payoff if it folds
        counts[node, hand] += 1
    """
    seats, deck = turns.shape[1], np.arange(_DECK_CARDS)
    classes, values = np.zeros(seats, np.int64), np.full(seats + 1, _NO_HAND, np.int64)
    stand_ins, pay = np.zeros(CLASSES, np.int32), np.zeros(_STANDINGS, np.float32)
    for row in draws:
        taken = 0
        for place in range(2 * seats + _BOARD_CARDS):
            pick = place + int(np.float64(row[seats + place]) * (_DECK_CARDS - place))
            deck[place], deck[pick] = deck[pick], deck[place]
            taken |= CARD_MASKS[deck[place]]
        key = board = 0
        for place in range(2 * seats, 2 * seats + _BOARD_CARDS):
            key, board = key + CARD_KEYS[deck[place]], board | CARD_MASKS[deck[place]]
        # Values are doubled, which leaves room for a hand between any two.
        for seat in range(seats):
            high, low = deck[2 * seat], deck[2 * seat + 1]
            held = board | CARD_MASKS[high] | CARD_MASKS[low]
            values[seat] = 2 * hand_value(key + CARD_KEYS[high] + CARD_KEYS[low], held)
            classes[seat] = _CLASSES[high, low]
        suits = int(np.float64(row[-1]) * len(_SUITS))
        first, second = _SUITS[suits, 0], _SUITS[suits, 1]
        for hand in range(CLASSES):
            held = board | _STAND_IN_MASKS[suits, hand]
            stand_ins[hand] = 2 * hand_value(key + _STAND_IN_KEYS[suits, hand], held)

        state = len(turns) - 1
        for seat in range(seats):
            node = turns[state, seat]
            if node < 0:
                break
            if seat < seats - 1 or state < len(turns) - 1:
                out = _finish(state, seat + 1, turns, moves, classes, row)
                fold = payoffs[_leaf(out, all_in, leaves, values), seat]
                end, own = _finish(node, seat + 1, turns, moves, classes, row), values[seat]
                weak, strong = _ABOVE_ALL, _BELOW_ALL
                for rival in all_in[end]:
                    if rival != seat and rival < seats:
                        weak, strong = min(weak, values[rival]), max(strong, values[rival])
                weak = min(weak, strong)
                # One value for each of the `_STANDINGS`.
                for place, value in enumerate((weak - 1, weak, weak + 1, strong, strong + 1)):
                    values[seat] = value
                    pay[place] = payoffs[_leaf(end, all_in, leaves, values), seat] - fold
                values[seat] = own
                others = taken ^ CARD_MASKS[deck[2 * seat]] ^ CARD_MASKS[deck[2 * seat + 1]]
                gone = suit_ranks(others, first) | suit_ranks(others, second) << _SUIT_BITS
                _score(stand_ins, gone, weak, strong, pay, sums[node], counts[node])
            if row[seat] < moves[node, classes[seat]]:
                state = node
        reached[_leaf(state, all_in, leaves, values)] += 1


@inline
def _score(
    values: Ints,
    gone: int,
    weak: int,
    strong: int,
    pay: Singles,
    sums: Singles,
    counts: Singles,
) -> None:
    """Add each class's gain, `pay[standing]`, unless one of its cards is among those `gone`.

    `values`, `sums` and `counts` are `[hand]`. `weak` and `strong` are the rivals' values. The
    loop has no branch, so that it is vectorised.
    """
    lose, tie_weak, between, tie_strong, win = pay[0], pay[1], pay[2], pay[3], pay[4]
    low, high, taken = np.int32(weak), np.int32(strong), np.int32(gone)
    for hand in range(CLASSES):
        value = values[hand]
        below = lose if value < low else tie_weak if value == low else between
        gain = win if value > high else tie_strong if value == high else below
        free = np.float32(np.int32(_NEEDS[hand] & taken) == 0)
        sums[hand] += free * gain
        counts[hand] += free
