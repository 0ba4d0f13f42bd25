import random
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import Automation, Mode, NoLimitTexasHoldem

from core import InputError
from core.history import Entry, format_hand, parse_hand
from core.tournament import Blinds

BLINDS = Blinds(small=1, big=2)
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
AUTOMATIC = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def random_word(rng, turn):
    word = rng.choices(turn.words, [0.3 if one == "allin" else 1 for one in turn.words])[0]
    return f"{word}{turn.least + rng.randrange(2):g}" if word in ("bet", "raise") else word


@pytest.mark.parametrize("seed", range(40))
def test_turns_and_results_are_pokerkits(seed):
    rng = random.Random(seed)
    size, deck = rng.randint(2, 6), rng.sample(DECK, 52)
    stacks = tuple(rng.randint(5, 80) for _ in range(size))
    cards = [deck.pop() + deck.pop() for _ in stacks]
    # pokerkit starts from the small blind, or heads-up from the big blind.
    ours = [1, 0] if size == 2 else [(seat - 2) % size for seat in range(size)]
    entry = Entry(stacks, BLINDS, 0, cards[0])
    with warnings.catch_warnings(action="ignore"):
        peer = NoLimitTexasHoldem.create_state(
            AUTOMATIC, True, 0, (1, 2), 2, [stacks[n] for n in ours], size, mode=Mode.TOURNAMENT
        )
        for player in ours:
            peer.deal_hole(cards[player])
        while not entry.is_over:
            if turn := entry.turn:
                assert turn.player == ours[peer.actor_index]
                assert turn.table.pot == peer.total_pot_amount
                word = random_word(rng, turn)
                if word == "fold":
                    peer.fold()
                elif word in ("check", "call"):
                    peer.check_or_call()
                else:
                    total = turn.most if word == "allin" else float(word.lstrip("betrais"))
                    peer.complete_bet_or_raise_to(int(total))
            else:
                word = "".join(deck.pop() for _ in range(entry.cards_due))
                peer.burn_card("??")
                peer.deal_board(word)
            assert entry.then(word).undone() == entry
            entry = entry.then(word)
    hand = entry.hand(dict(list(enumerate(cards))[1:]))
    assert not peer.status
    # pokerkit gives an odd chip to one player.
    assert [hand.seats[n].net for n in ours] == pytest.approx(peer.payoffs, abs=0.99)
    assert parse_hand(format_hand(hand)) == hand


def test_a_raked_showdown_with_an_ante_and_a_hand_that_is_not_shown():
    blinds = Blinds(small=1, big=2, bb_ante=2)
    line = "Raise 6, fold, CALL, Ks 7d 2c, check, check, 3h, check, check, 9s, check, check"
    entry = Entry((100, 100, 100), blinds, 0, "4s5d", line, is_cash=True)
    assert entry.line.startswith("raise6,fold,call,Ks7d2c,check")
    assert [seat.net for seat in entry.hand(rake=1).seats] == [8, -1, -8]
    assert [seat.net for seat in entry.hand({2: "AhAd"}, rake=1).seats] == [-6, -1, 6]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check", "not an action of BTN, who has `fold`, `call`, `raiseN`, `allin`"),
        ("raise3", "between 4 and 100"),
        ("raise", "not an action"),
        ("fold,fold,check", "The hand is over"),
        ("call,call,check,check", "The flop comes next"),
        ("call,call,check,Ks7d", "The flop comes next"),
        ("call,call,check,As7d2c", "dealt twice"),
    ],
)
def test_an_illegal_line_is_refused(line, cause):
    with pytest.raises(InputError, match=cause):
        Entry((100, 100, 100), BLINDS, 0, "AsKd", line)


def test_a_hand_needs_its_end_and_a_winner():
    entry = Entry((100, 100, 100), BLINDS, 0, "AsKd", "fold,allin,call")
    with pytest.raises(InputError, match="not over"):
        entry.hand()
    with pytest.raises(InputError, match="Give the cards of SB or BB"):
        entry.then("2c3c4c,5d,9h").hand()


@given(st.data())
def test_any_legal_line_at_any_table_ends_in_a_hand_that_balances(data):
    amounts = st.sampled_from([0.3, 1, 1.5, 2, 2.25, 3, 7.77, 40])
    stacks = tuple(data.draw(st.lists(amounts, min_size=2, max_size=5)))
    antes = data.draw(st.sampled_from([{}, {"ante": 0.25}, {"bb_ante": 2}]))
    blinds = Blinds(small=data.draw(st.sampled_from([0, 1, 2])), big=2, **antes)
    deck = DECK[::3]
    cards = [deck.pop() + deck.pop() for _ in stacks]
    entry = Entry(stacks, blinds, 0, cards[0], is_cash=data.draw(st.booleans()))
    while not entry.is_over:
        if turn := entry.turn:
            word = data.draw(st.sampled_from(turn.words))
            entry = entry.then(f"{word}{turn.least:g}" if word in ("bet", "raise") else word)
        else:
            entry = entry.then("".join(deck.pop() for _ in range(entry.cards_due)))
    hand = entry.hand(dict(list(enumerate(cards))[1:]))
    assert sum(seat.net for seat in hand.seats) == pytest.approx(0, abs=1e-3)
    assert all(seat.net >= -seat.stack for seat in hand.seats)
