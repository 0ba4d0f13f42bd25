"""Deal random showdowns, a batch at a time.

A batch is a table of cards with one lane (column) per deal, and each step is a plain loop over
the lanes, so that it compiles to vector instructions. No such loop may read and write different
rows of one array: the compiler could not rule out an overlap, and would fall back to scalars.

Ranged seats are drawn independently, and the whole deal is rejected if two of them clash:
redrawing only the seat that clashed would be biased. Where that rejects too much, each seat
is drawn from what the earlier ones left, and the deal gets the weight that undoes this
(sequential importance sampling).
"""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..evaluator import hand_value
from ..kernels import inline
from .dealer import SUMS, Dealer

LANES = 512

_STEP = np.uint64(0x9E3779B97F4A7C15)


class Batch(NamedTuple):
    """`LANES` deals and their showdowns. Each array's last axis is the lane."""

    cards: Ints
    weights: Floats
    board_keys: Ints
    board_masks: Ints
    best: Ints  # The winning hand's value.
    winners: Ints  # One bit for each seat that holds it.
    # The rest is room to work in.
    codes: Ints
    bits: Ints
    tries: Ints
    used: Ints
    kept: Ints
    values: Ints


def make_batch(dealer: Dealer) -> Batch:
    """Return room for `deal` to work in, with the known cards in place."""
    cards = np.zeros((dealer.drawn_rows + len(dealer.known), LANES), np.uint8)
    cards[dealer.drawn_rows :] = dealer.known[:, None]
    return Batch(
        cards=cards,
        weights=np.ones(LANES),
        board_keys=np.zeros(LANES, np.int64),
        board_masks=np.zeros(LANES, np.int64),
        best=np.zeros(LANES, np.uint16),
        winners=np.zeros(LANES, np.uint16),
        codes=np.zeros_like(cards),
        bits=np.zeros(LANES, np.uint64),
        tries=np.zeros((len(dealer.sizes), LANES), np.uint16),
        used=np.zeros(LANES, np.int64),
        kept=np.zeros(LANES + 1, np.uint16),
        values=np.zeros(LANES, np.uint16),
    )


@inline
def _mix(counter: np.uint64) -> np.uint64:
    """SplitMix64 (Steele, Lea and Flood): lanes need not wait for each other's state."""
    bits = (counter ^ (counter >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inline
def _fill(state: Ints, bits: Ints, lanes: int) -> None:
    counter = state[0]
    for lane in range(lanes):
        counter += _STEP
        bits[lane] = _mix(counter)
    state[0] = counter


@inline
def _below(bits: np.uint64, bound: int) -> int:
    """Scale the low 32 bits to a number from 0 to `bound - 1`, evenly to 3 parts in 10^7."""
    return int((np.int64(bits) & 0xFFFF_FFFF) * (bound & 0xFFFF) >> 32)


@inline
def _draw_combo(aliases: Ints, size: int, bits: np.uint64) -> int:
    """Return two cards as `first << 8 | second`."""
    entry = aliases[_below(bits, size)]
    own = np.int64(bits >> np.uint64(33)) < entry >> 32
    return int(entry >> 16 * (not own) & 0x3F3F)


@inline
def _deal_by_rejection(dealer: Dealer, state: Ints, batch: Batch) -> None:
    cards, bits, used, kept = batch.cards, batch.bits, batch.used, batch.kept
    seats, filled = len(dealer.sizes), 0
    while filled < LANES:
        lanes = min(LANES, int((LANES - filled) / dealer.acceptance) + 16)
        for lane in range(LANES):
            used[lane] = 0
        for seat in range(seats):
            _fill(state, bits, lanes)
            aliases, size, tries = dealer.aliases[seat], dealer.sizes[seat], batch.tries[seat]
            for lane in range(lanes):
                tries[lane] = _draw_combo(aliases, size, bits[lane])
            for lane in range(lanes):
                hand = 1 << (tries[lane] >> 8 & 63) | 1 << (tries[lane] & 63)
                used[lane] = -1 if used[lane] & hand else used[lane] | hand
        count = 0
        for lane in range(lanes):
            kept[np.uint16(count)] = lane
            count += used[lane] >= 0  # No branch: the next lane overwrites a rejected one.
        count = min(count, LANES - filled)
        for seat in range(seats):
            first, second = cards[2 * seat, filled:], cards[2 * seat + 1, filled:]
            tries = batch.tries[seat]
            for lane in range(count):
                hand = tries[kept[lane]]
                first[lane], second[lane] = hand >> 8, hand & 63
        filled += count


@inline
def _deal_with_weights(dealer: Dealer, state: Ints, cards: Ints, weights: Floats) -> None:
    counter = state[0]
    for lane in range(LANES):
        used, weight = 0, 1.0
        for seat in range(len(dealer.sizes)):
            chances = dealer.chances[seat]
            left = chances[SUMS, SUMS]
            for row in range(2 * seat):
                left -= chances[SUMS, cards[row, lane]]
                for earlier in range(row):
                    left += chances[cards[row, lane], cards[earlier, lane]]
            if left == 0:  # A dead end counts for nothing, but must still be a legal deal.
                weight = 0.0
                for row in range(2 * len(dealer.sizes)):
                    cards[row, lane] = row
                break
            while True:
                counter += _STEP
                hand = _draw_combo(dealer.aliases[seat], dealer.sizes[seat], _mix(counter))
                first, second = hand >> 8, hand & 63
                if used & (1 << first | 1 << second) == 0:
                    break
            cards[2 * seat, lane], cards[2 * seat + 1, lane] = first, second
            used |= 1 << first | 1 << second
            weight *= left * dealer.ratios[seat, first, second]
        weights[lane] = weight
    state[0] = counter


@inline
def _deal_the_rest(dealer: Dealer, state: Ints, batch: Batch) -> None:
    """Fill the rows after the ranged seats, with no rejection and no branch.

    A card's code is its place among the cards that the earlier rows left (a Lehmer code), so
    random codes make a random deal. Turning codes into cards and back takes only byte
    comparisons between rows, which run on 32 lanes or more at once.
    """
    cards, codes, bits = batch.cards, batch.codes, batch.bits
    ranged_rows = 2 * len(dealer.sizes)
    # Codes are stored last row first. Undoing them walks back through the rows, and a walk
    # towards lower addresses fails the compiler's test for overlaps.
    last = dealer.drawn_rows - 1
    for row in range(ranged_rows):
        card, code = cards[row], codes[last - row]
        for lane in range(LANES):
            code[lane] = card[lane]
        for earlier in range(row):
            other = cards[earlier]
            for lane in range(LANES):
                code[lane] -= other[lane] < card[lane]
    for row in range(ranged_rows, dealer.drawn_rows):
        card, code, left = cards[row], codes[last - row], dealer.unseen - row
        if row % 2 == 0:  # 64 random bits serve two rows.
            _fill(state, bits, LANES)
        shift = np.uint64(row % 2 * 32)
        for lane in range(LANES):
            code[lane] = _below(bits[lane] >> shift, left)
        for lane in range(LANES):
            card[lane] = code[lane]
        for earlier in range(last - row + 1, last + 1):
            other = codes[earlier]
            for lane in range(LANES):
                card[lane] += card[lane] >= other[lane]


@inline
def _show_down(dealer: Dealer, batch: Batch) -> None:
    cards, keys, masks = batch.cards, dealer.keys, dealer.masks
    board, board_keys, board_masks = cards[dealer.board_row :], batch.board_keys, batch.board_masks
    values, best, winners = batch.values, batch.best, batch.winners
    for lane in range(LANES):
        key = mask = 0
        for row in range(5):
            key += keys[board[row, lane]]
            mask += masks[board[row, lane]]
        board_keys[lane], board_masks[lane] = key, mask
        best[lane] = 0
    for seat in range(len(dealer.seat_rows)):
        first, second = cards[dealer.seat_rows[seat]], cards[dealer.seat_rows[seat] + 1]
        for lane in range(LANES):
            key = board_keys[lane] + keys[first[lane]] + keys[second[lane]]
            mask = board_masks[lane] + masks[first[lane]] + masks[second[lane]]
            values[lane] = hand_value(key, mask)
        bit = np.uint16(1 << seat)
        for lane in range(LANES):
            value, so_far = values[lane], best[lane]
            winners[lane] = winners[lane] * (value <= so_far) | bit * (value >= so_far)
            best[lane] = max(value, so_far)


@inline
def deal(dealer: Dealer, state: Ints, batch: Batch) -> None:
    """Fill the batch with new deals and their showdowns, and move the generator's state on."""
    if dealer.weighted:
        _deal_with_weights(dealer, state, batch.cards, batch.weights)
    elif len(dealer.sizes):
        _deal_by_rejection(dealer, state, batch)
    _deal_the_rest(dealer, state, batch)
    _show_down(dealer, batch)
