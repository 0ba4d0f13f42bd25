"""Deal random showdowns, a batch at a time.

A batch is a table of cards with one lane (column) per deal, and each step is a plain loop over
the lanes, so that it compiles to vector instructions. No such loop may read and write different
rows of one array, nor stand directly inside a loop that walks rows backwards: the compiler could
not rule out an overlap, and would fall back to scalars.

Groups of ranged seats are drawn independently, and the whole deal is rejected if two clash:
redrawing only the one that clashed would be biased. Where that rejects too much, each seat
is drawn from what the earlier ones left, and the deal gets the weight that undoes this
(sequential importance sampling).
"""

from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints
from ...evaluator import hand_value
from ...runtime.kernels import Routine, call_routine, count_bits, inline
from .dealer import Dealer
from .proposals import Groups, Slots

LANES = 512

_HALF = np.uint64(32)
_STEP = np.uint64(0x9E3779B97F4A7C15)


class Batch(NamedTuple):
    """`LANES` deals and their showdowns. Each array's last axis is the lane."""

    cards: Ints
    weights: Floats
    board_keys: Ints
    board_masks: Ints
    best: Ints  # The winning hand's value.
    winners: Ints  # One bit for each seat that holds it.
    # The rest is scratch space.
    flat_cards: Ints
    codes: Ints
    bits: Ints
    fractions: Ints  # The same memory as `bits`, 32 at a time.
    tries: Ints
    open_slots: Ints
    sets: Ints
    places: Ints
    picks: Ints
    kept: Ints
    values: Ints
    routine: int = 0  # The address of `_deal`.


def make_batch(dealer: Dealer) -> Batch:
    """Return the buffers for `deal`, with the known cards in place."""
    cards = np.zeros((dealer.drawn_rows + len(dealer.known), LANES), np.uint8)
    cards[dealer.drawn_rows :] = dealer.known[:, None]
    bits = np.zeros(LANES, np.uint64)
    batch = Batch(
        cards=cards,
        weights=np.ones(LANES),
        board_keys=np.zeros(LANES, np.int64),
        board_masks=np.zeros(LANES, np.int64),
        best=np.zeros(LANES, np.uint16),
        winners=np.zeros(LANES, np.uint16),
        flat_cards=cards.reshape(-1),
        codes=np.zeros_like(cards),
        bits=bits,
        fractions=bits.view(np.uint32),
        tries=np.zeros((len(dealer.groups.even), LANES), np.uint16),
        open_slots=np.zeros((np.diff(dealer.slots.starts).max(initial=0), LANES), np.int64),
        sets=np.zeros(LANES, np.int64),
        places=np.zeros(LANES, np.int64),
        picks=np.zeros(LANES, np.int64),
        kept=np.arange(LANES, dtype=np.uint16),
        values=np.zeros(LANES, np.uint16),
    )
    return batch._replace(routine=_deal.address(dealer, np.zeros(1, np.uint64), batch))


@inline
def _mix(counter: np.uint64) -> np.uint64:
    """SplitMix64 (Steele, Lea and Flood): lanes need not wait for each other's state."""
    bits = (counter ^ (counter >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inline
def _fill(state: Ints, bits: Ints, fractions: int) -> None:
    """Refill the first `fractions` of the batch's random 32-bit numbers."""
    counter = state[0]
    for lane in range((fractions + 1) >> 1):
        counter += _STEP
        bits[lane] = _mix(counter)
    state[0] = counter


@inline
def _scaled(fraction: np.uint32, bound: int) -> np.uint64:
    """Return a number below `bound` in the high 32 bits, and a new fraction in the low 32."""
    return np.uint64(fraction) * np.uint64(bound & 0xFFFF)


@inline
def _try_group(groups: Groups, group: int, lanes: int, state: Ints, batch: Batch) -> None:
    """Draw a way to deal one group in each of the first `lanes`."""
    fractions, tries = batch.fractions, batch.tries[group]
    start, size = groups.starts[group], groups.starts[group + 1] - groups.starts[group]
    _fill(state, batch.bits, lanes if groups.even[group] else 2 * lanes)
    for lane in range(lanes):
        tries[lane] = _scaled(fractions[lane], size) >> _HALF
    if not groups.even[group]:
        thresholds, aliases = groups.thresholds[start:], groups.aliases[start:]
        coins = fractions[lanes:]
        for lane in range(lanes):
            own = tries[lane]
            moves = coins[lane] >= thresholds[own]
            tries[lane] = (
                own ^ (own ^ aliases[own]) * moves
            )  # A branch would often be mispredicted.


@inline
def _keep_fitting(groups: Groups, lanes: int, batch: Batch) -> int:
    """List in `kept` the lanes whose groups share no card, and return how many there are."""
    used, kept, cards = batch.sets, batch.kept, groups.rows[-1]
    for lane in range(lanes):
        used[lane] = 0
    for group in range(len(groups.even)):
        sets, tries = groups.sets[groups.starts[group] :], batch.tries[group]
        for lane in range(lanes):
            used[lane] |= sets[tries[lane]]
    count = np.uint64(0)
    for lane in range(lanes):
        kept[count] = lane  # No branch: the next lane overwrites a rejected one.
        count += np.uint64(count_bits(used[lane]) == cards)
    return np.int64(count)  # type: ignore[return-value]


@inline
def _deal_by_rejection(groups: Groups, acceptance: float, state: Ints, batch: Batch) -> None:
    kept, picks = batch.kept, batch.picks
    filled = 0
    while filled < LANES:
        lanes = min(LANES, int((LANES - filled) / acceptance) + 32)
        for group in range(len(groups.even)):
            _try_group(groups, group, lanes, state, batch)
        # A lone group has no clash, and `kept` starts with every lane.
        fitting = lanes if len(groups.even) == 1 else _keep_fitting(groups, lanes, batch)
        accepted = min(fitting, LANES - filled)
        for group in range(len(groups.even)):
            tries, ways = batch.tries[group], groups.cards[groups.starts[group] :]
            for lane in range(accepted):
                picks[lane] = ways[tries[kept[lane]]]
            for row in range(groups.rows[group], groups.rows[group + 1]):
                card, shift = batch.cards[row, filled:], 8 * (row - groups.rows[group])
                for lane in range(accepted):
                    card[lane] = picks[lane] >> shift
        filled += accepted


@inline
def _nth_bit(bits: int, place: int) -> int:
    """Return where the set bit is that has `place` others below it, by bisection."""
    position = 0
    for halving in range(6):
        width = 32 >> halving
        below = count_bits(bits >> position & (1 << width) - 1)
        is_above = place >= below
        position, place = position + width * is_above, place - below * is_above
    return position


@inline
def _open_slots(slots: Slots, seat: int, batch: Batch) -> None:
    """Find the seat's slots that hold no card of an earlier seat, and count them in `places`."""
    counts = batch.places
    for lane in range(LANES):
        counts[lane] = 0
    for word in range(slots.starts[seat], slots.starts[seat + 1]):
        still_open, holding = batch.open_slots[word - slots.starts[seat]], slots.holding[word]
        if not slots.repeats[seat]:  # Otherwise only the last seat's cards are new.
            filled = slots.filled[word]
            for lane in range(LANES):
                still_open[lane] = filled
        for earlier in range(seat - 1 if slots.repeats[seat] else 0, seat):
            first, second = batch.cards[2 * earlier], batch.cards[2 * earlier + 1]
            for lane in range(LANES):
                still_open[lane] &= ~(holding[first[lane]] | holding[second[lane]])
        for lane in range(LANES):
            counts[lane] += count_bits(still_open[lane])


@inline
def _pick_slots(words: int, batch: Batch) -> None:
    """Put in `picks` the open slot that has `places` others before it."""
    places, picks, chosen = batch.places, batch.picks, batch.sets
    for lane in range(LANES):
        picks[lane] = 0
    first = batch.open_slots[0]
    for lane in range(LANES):
        chosen[lane] = first[lane]
    for word in range(1, words):
        following = batch.open_slots[word]
        for lane in range(LANES):
            passed = count_bits(chosen[lane])
            moves = -np.int64(places[lane] >= passed)  # All ones or none.
            places[lane] -= passed & moves
            picks[lane] += 64 & moves
            chosen[lane] ^= (chosen[lane] ^ following[lane]) & moves
    for lane in range(LANES):
        picks[lane] += _nth_bit(chosen[lane], places[lane])


@inline
def _deal_with_weights(slots: Slots, state: Ints, batch: Batch) -> None:
    """Give each seat one of its open slots. The more it had to choose from, the more weight."""
    weights, fractions = batch.weights, batch.fractions
    places, picks = batch.places, batch.picks
    for lane in range(LANES):
        weights[lane] = 1
    for seat in range(len(slots.repeats)):
        _open_slots(slots, seat, batch)
        _fill(state, batch.bits, LANES)
        for lane in range(LANES):
            weights[lane] *= np.int32(places[lane])
            places[lane] = _scaled(fractions[lane], places[lane]) >> _HALF
        _pick_slots(slots.starts[seat + 1] - slots.starts[seat], batch)
        hands, shares = (
            slots.cards[64 * slots.starts[seat] :],
            slots.shares[64 * slots.starts[seat] :],
        )
        first, second = batch.cards[2 * seat], batch.cards[2 * seat + 1]
        for lane in range(LANES):
            slot = np.uint64(picks[lane])
            weights[lane] *= shares[slot]
            hand = hands[slot]
            first[lane], second[lane] = hand & 63, hand >> 8
    # A dead end counts for nothing, but must still be a legal deal.
    for lane in range(LANES):
        if weights[lane] == 0:
            for row in range(2 * len(slots.repeats)):
                batch.cards[row, lane] = row


@inline
def _deal_the_rest(dealer: Dealer, state: Ints, batch: Batch) -> None:
    """Fill the rows after the ranged seats, with no rejection and no branch.

    A card's code is its place among the cards that the earlier rows left (a Lehmer code), so
    random codes make a random deal. Turning codes into cards and back takes only byte
    comparisons between rows, which run on 32 lanes or more at once.
    """
    cards, codes, fractions = batch.cards, batch.codes, batch.fractions
    ranged_rows = dealer.ranged_rows
    for row in range(ranged_rows):
        card, code = cards[row], codes[row]
        for lane in range(LANES):
            code[lane] = card[lane]
        for earlier in range(row):
            other = cards[earlier]
            for lane in range(LANES):
                code[lane] -= other[lane] < card[lane]
    for row in range(ranged_rows, dealer.drawn_rows):
        card, code, left = cards[row], codes[row], dealer.unseen - row
        if row % 2 == 0:  # 32 random bits serve two rows, evenly to 6 parts in 10^7.
            _fill(state, batch.bits, LANES)
        for lane in range(LANES):
            scaled = _scaled(fractions[lane], left)
            code[lane], fractions[lane] = scaled >> _HALF, scaled
        for lane in range(LANES):
            card[lane] = code[lane]
    # Put each row's card back, the last first; the later cards at or above it move up one place.
    for row in range(dealer.drawn_rows - 2, -1, -1):
        code = codes[row]
        for later in range(max(row + 1, ranged_rows), dealer.drawn_rows):
            card = cards[later]
            for lane in range(LANES):
                card[lane] += card[lane] >= code[lane]


@inline
def _show_down(dealer: Dealer, batch: Batch) -> None:
    cards, keys, masks = batch.cards, dealer.keys, dealer.masks
    # In a flat view the rows are a known distance apart, which frees four registers.
    board = batch.flat_cards[dealer.board_row * LANES :]
    board_keys, board_masks = batch.board_keys, batch.board_masks
    values, best, winners = batch.values, batch.best, batch.winners
    for lane in range(LANES):
        key = mask = 0
        for row in range(5):
            card = board[row * LANES + lane]
            key += keys[card]
            mask += masks[card]
        board_keys[lane], board_masks[lane] = key, mask
    for lane in range(LANES):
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


@Routine
def _deal(dealer: Dealer, state: Ints, batch: Batch) -> None:
    if dealer.weighted:
        _deal_with_weights(dealer.slots, state, batch)
    elif dealer.ranged_rows:
        _deal_by_rejection(dealer.groups, dealer.acceptance, state, batch)
    _deal_the_rest(dealer, state, batch)
    _show_down(dealer, batch)


@inline
def deal(dealer: Dealer, state: Ints, batch: Batch) -> None:
    """Fill the batch with new deals and their showdowns, and move the generator's state on."""
    call_routine(batch.routine, (dealer, state, batch))
