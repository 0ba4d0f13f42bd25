"""The second round of the two-round game, board by board.

The unit is one rival combo: a hand's gain from staying is `990 * forced`, plus the staying hands
that it beats, less those that beat it. One sweep over the sorted hands gives every gain.
"""

import numpy as np

from ..arrays import Floats, Ints
from ..combos import COMBO_CARDS, COMBO_CLASS, COMBO_MASKS
from ..equity.exact.sweep import PLACE, PLACE_BITS, level_end, sort_by_value
from ..evaluator import COMBO_KEYS, key_of
from ..runtime.kernels import inline, kernel

_HANDS = 1081
_RIVALS = 990
_CARDS = COMBO_CARDS.astype(np.uint8)
# The types that `sweep` sorts with, so that its compiled kernel serves here too.
_KEYS, _MASKS = COMBO_KEYS.copy(), COMBO_MASKS.copy()

# A board is solved when the hands' regrets add up to less than this: 1e-7 of a stake per deal.
_TOLERANCE = 0.1
_MOST_PASSES = 20
_STEPS = 20


def strength_counts(boards: Ints, counts: Floats) -> Floats:
    """Count combos by class and by wins less losses, from -990. Board i counts `counts[i]`."""
    return _strengths(boards, counts, _KEYS, _MASKS)


def equilibrium_sums(boards: Ints, counts: Floats, forced: float) -> Floats:
    """Solve each board. Return, by class, the sums of combos, EV, staying and regret."""
    return _equilibria(boards, counts, forced, _KEYS, _MASKS)


@inline
def _add(by_card: Floats, entry: int, weight: float) -> None:
    """Add a hand to the sums for its two cards, and to the total in the last place."""
    by_card[_CARDS[entry & PLACE, 0]] += weight
    by_card[_CARDS[entry & PLACE, 1]] += weight
    by_card[52] += weight


@inline
def _avoiding(by_card: Floats, entry: int) -> float:
    first, second = _CARDS[entry & PLACE, 0], _CARDS[entry & PLACE, 1]
    return by_card[52] - by_card[first] - by_card[second]  # type: ignore[no-any-return]


@kernel
def _net_wins(entries: Ints, count: int, stays: Floats, by_card: Floats, nets: Floats) -> None:
    """Fill `nets` with the staying hands that each hand beats, less those that beat it."""
    by_card[:] = 0
    for i in range(count):
        if stays[i]:
            _add(by_card, entries[i], -stays[i])
    start = 0
    while start < count:
        # A hand counts -1 above the sweep, 0 at its level and +1 below it.
        end = level_end(entries, start, count)
        for i in range(start, end):
            if stays[i]:
                _add(by_card, entries[i], stays[i])
        for i in range(start, end):
            nets[i] = _avoiding(by_card, entries[i])
        for i in range(start, end):
            if stays[i]:
                _add(by_card, entries[i], stays[i])
        start = end


@kernel
def _strengths(boards: Ints, counts: Floats, keys: Ints, masks: Ints) -> Floats:
    totals = np.zeros((169, 2 * _RIVALS + 1))
    entries, scratch = np.zeros(1326, np.uint32), np.zeros(1326 + 256, np.uint32)
    stays, nets, by_card = np.ones(_HANDS), np.zeros(_HANDS), np.zeros(53)
    for index in range(len(boards)):
        count = sort_by_value(boards[index], key_of(boards[index]), keys, masks, entries, scratch)
        _net_wins(entries, count, stays, by_card, nets)
        for i in range(count):
            totals[COMBO_CLASS[entries[i] & PLACE], int(nets[i]) + _RIVALS] += counts[index]
    return totals


@inline
def _first_guess(entries: Ints, bonus: float, stays: Floats, by_card: Floats) -> None:
    """From the best hand down, stay unless too many better hands do. That is nearly right."""
    for card in range(53):
        by_card[card] = 0
    end = _HANDS
    while end:
        start = end - 1
        while start and entries[start - 1] >> PLACE_BITS == entries[start] >> PLACE_BITS:
            start -= 1
        for i in range(start, end):
            stays[i] = _avoiding(by_card, entries[i]) <= bonus
        for i in range(start, end):
            if stays[i]:
                _add(by_card, entries[i], 1.0)
        end = start


@kernel
def _match_regrets(entries: Ints, stays: Floats, gains: Floats, steps: int) -> None:
    """Solve the game among some hands, with the others fixed. `gains` goes with `stays`.

    This is predictive regret matching+, which counts the latest regret twice. It leaves its last
    strategy and not its average, so the caller must check what regret is left.
    """
    count = len(entries)
    by_card, nets, fixed = np.zeros(53), np.zeros(count), np.zeros(count)
    to_stay, to_fold = np.zeros(count), np.zeros(count)
    _net_wins(entries, count, stays, by_card, nets)
    for i in range(count):
        fixed[i] = gains[i] - nets[i]
        to_stay[i], to_fold[i] = count * stays[i], count * (1 - stays[i])
    for _ in range(steps):
        for i in range(count):
            gain = fixed[i] + nets[i]
            staying, folding = gain * (1 - stays[i]), -gain * stays[i]
            to_stay[i], to_fold[i] = max(to_stay[i] + staying, 0), max(to_fold[i] + folding, 0)
            staying, folding = max(to_stay[i] + staying, 0), max(to_fold[i] + folding, 0)
            if staying + folding > 0:
                stays[i] = staying / (staying + folding)
        _net_wins(entries, count, stays, by_card, nets)


@kernel
def _equilibria(boards: Ints, counts: Floats, forced: float, keys: Ints, masks: Ints) -> Floats:
    """Each pass frees the hands that have a regret, and solves the game among the free ones."""
    sums, bonus = np.zeros((4, 169)), _RIVALS * forced
    entries, scratch = np.zeros(1326, np.uint32), np.zeros(1326 + 256, np.uint32)
    stays, nets, by_card = np.zeros(_HANDS), np.zeros(_HANDS), np.zeros(53)
    free, places = np.zeros(_HANDS, np.bool_), np.zeros(_HANDS, np.int64)
    free_entries = np.zeros(_HANDS, np.uint32)
    free_stays, free_gains = np.zeros(_HANDS), np.zeros(_HANDS)
    for index in range(len(boards)):
        count = sort_by_value(boards[index], key_of(boards[index]), keys, masks, entries, scratch)
        _first_guess(entries, bonus, stays, by_card)
        free[:] = False
        for attempt in range(_MOST_PASSES + 1):
            _net_wins(entries, count, stays, by_card, nets)
            regret, size = 0.0, 0
            for i in range(count):
                gain = bonus + nets[i]
                own = max(gain, 0) - stays[i] * gain
                regret += own
                free[i] |= own > 0
                if free[i]:
                    places[size], free_entries[size] = i, entries[i]
                    free_stays[size], free_gains[size] = stays[i], gain
                    size += 1
            if regret < _TOLERANCE or attempt == _MOST_PASSES:
                break
            steps = _STEPS * (attempt + 1)
            _match_regrets(free_entries[:size], free_stays[:size], free_gains[:size], steps)
            for i in range(size):
                stays[places[i]] = free_stays[i]
        for i in range(count):  # The last sweep has left every staying hand in `by_card`.
            cell, gain = COMBO_CLASS[entries[i] & PLACE], (bonus + nets[i]) / _RIVALS
            met = (_avoiding(by_card, entries[i]) + stays[i]) / _RIVALS
            sums[0, cell] += counts[index]
            sums[1, cell] += counts[index] * (stays[i] * gain - forced * met)
            sums[2, cell] += counts[index] * stays[i]
            sums[3, cell] += counts[index] * (max(gain, 0) - stays[i] * gain)
    return sums
