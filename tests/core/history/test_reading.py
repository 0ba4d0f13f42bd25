from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.made_hands import play, stars_text
from core import InputError, format_cards, limits
from core.history import read_files, read_hands
from tests.core.history.hands import DEAD_BUTTON, NAMES, one
from tests.support.histories import WRITERS, gg_text, party_text, winamax_text


def check(hand, played):
    assert [(seat.name, seat.stack) for seat in hand.seats] == list(
        zip(played.names, played.stacks, strict=True)
    )
    assert (hand.small_blind, hand.big_blind, hand.ante) == (
        played.big / 2,
        played.big,
        played.ante,
    )
    assert hand.ante_type == (
        "none" if not played.ante else "big_blind" if played.bb_ante else "each"
    )
    assert (hand.is_cash, hand.currency, hand.rake) == (False, "", 0)
    assert (hand.button, hand.hero) == (played.button + 1, played.hero)
    assert format_cards(hand.board) == "".join(played.board)
    for player, seat in enumerate(hand.seats):
        is_known = player == played.hero or (player in played.live and len(played.live) > 1)
        assert format_cards(seat.cards) == "".join(played.cards[player]) * is_known
        assert seat.won == played.won[player]
        assert seat.staked == played.paid[player] - played.returned[player]
    choices = [event for event in played.events if event[2] not in ("ante", "small", "big")]
    assert [(*action[:4], action.all_in) for action in hand.actions] == [
        (*event[:4], event[6]) for event in choices
    ]
    assert sum(pot for pot, _ in hand.pots) == sum(played.won)


@pytest.mark.parametrize("style", WRITERS)
def test_every_site_gives_back_the_hands_that_were_played(style):
    played = [
        play(
            seed,
            NAMES[: 2 + seed % 8] * (seed % 2),
            bb_ante=seed % 3 == 0,
            ante=25 * (seed % 5 > 0),
        )
        for seed in range(150)
    ]
    history = read_hands("".join(map(WRITERS[style], played)))
    assert not history.skipped
    for hand, truth in zip(history.hands, played, strict=True):
        assert hand.site == style.split()[0]
        check(hand, truth)


def test_dead_button_missing_small_blind_short_blind_and_a_player_who_waits():
    hand = one(DEAD_BUTTON)
    assert (hand.button, hand.sb_player, hand.big_blind, hand.ante) == (2, None, 100, 10)
    assert hand.positions == ["BTN", "Seat 3", "BB", "CO"]
    assert hand.order == [3, 0, 2]
    assert [seat.sitting_out for seat in hand.seats] == [False, False, False, True]
    assert (hand.knockout, hand.bounties) == ("progressive", (2, 3.5, 2, 1002.25))
    assert [seat.net for seat in hand.seats] == [80, 0, -70, -10]
    assert format_cards(hand.seats[2].cards) == "4h5h"


def test_bounty_events_are_known_without_amounts():
    hand = one(gg_text(play(1), "Bounty Brawl $10"))
    assert (hand.knockout, hand.bounties) == ("progressive", None)
    assert one(gg_text(play(1))).knockout == ""
    assert one(stars_text(play(1)).replace("$4.60+", "$3.60+$1+")).knockout == "fixed"
    assert set(one(winamax_text(play(1), ", 17,43€ bounty").encode("cp1252")).bounties) == {17.43}


@pytest.mark.parametrize("style", WRITERS)
def test_a_hand_cut_anywhere_is_skipped_or_right_and_its_neighbours_load(style):
    first, played, last = (play(seed) for seed in (11, 17, 13))
    before, text, after = map(WRITERS[style], (first, played, last))
    whole = one(text)
    for end in range(0, len(text), 7):
        hands = read_hands(f"{before}{text[:end]}\n{after}").hands
        assert (hands[0], hands[-1]) == (one(before), one(after))
        for hand in hands[1:-1]:
            assert [seat.net for seat in hand.seats] == [seat.net for seat in whole.seats]
            assert (hand.actions, hand.board) == (whole.actions, whole.board)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("collected 150", "collected 151", "do not balance"),
        ("Ann: calls 100", "Ann: calls 1000", "`Ann` puts in 1,000 with 890 left"),
        ("Di: folds\n", "", "`Di` neither calls nor folds"),
        ("Ann collected", "Di collected", "`Di` wins without"),
        ("Di: posts the ante 10\n", "", "`Di` posts no ante"),
        ("Ann collected 150 from pot", "", "cut short"),
        ("*** RIVER *** [2c 7d 9h Js] [3s]", "", "board cards are missing"),
        ("[3s]", "[Ks]", "`Ks` is dealt twice"),
        ("Ann [Ks Kd]", "Ann [Rp Rk]", "in English"),
        ("Hold'em No", "Omaha Pot", "another game"),
        ("Hold'em No Limit", "Hold'em Limit", "another game"),
        ("Tournament #6,", "", "does not give the pot and the rake"),
        ("PokerStars", "Other Room", "unknown site"),
        ("PokerStars Hand #5:", "", "cut short at its start"),
    ],
)
def test_a_bad_hand_is_skipped_with_its_reason(old, new, reason):
    bad = DEAD_BUTTON.replace(old, new).replace("Hand #5", "Hand #5555")
    history = read_hands(DEAD_BUTTON + bad + DEAD_BUTTON)
    assert history.hands == (one(DEAD_BUTTON),) * 2
    (skipped,) = history.skipped
    assert reason in skipped.reason
    with pytest.raises(InputError, match=reason):
        read_hands(bad)


@pytest.mark.parametrize("style", WRITERS)
def test_long_dashes_and_nul_after_each_line_change_nothing(style):
    text = WRITERS[style](play(7))
    assert one(text.replace(" - ", " – ")) == one(text)
    assert one(text.replace("\n", "\n\0").encode()) == one(text)


def test_seats_without_names_are_refused():
    with pytest.raises(InputError, match="players have no names"):
        read_hands(DEAD_BUTTON.replace("Ann (900 in chips, $2 bounty)", " (900 in chips)"))


def test_a_client_that_stopped_mid_line_loses_only_that_hand():
    history = read_hands(DEAD_BUTTON[: DEAD_BUTTON.index("7d 9h")] + DEAD_BUTTON)
    assert history.hands == (one(DEAD_BUTTON),)
    assert [entry.number for entry in history.skipped] == ["5"]


def test_a_partypoker_tournament_may_have_its_number_in_the_tables_name_alone():
    text = party_text(play(1)).replace("(MTT Tournament #77)", "(STT)").replace("(77)", "(78)")
    assert one(text).tournament == "78"


def test_a_sites_rounding_is_evened_out():
    played = next(hand for seed in range(99) if len((hand := play(seed)).live) > 1)
    back = max(played.won) + played.returned[played.won.index(max(played.won))]
    text = party_text(played)
    assert one(text.replace(f"collected {back},", f"collected {back + 1},")) == one(text)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        ("\ufeff \r\n", "empty"),
        (bytes(range(256)) * 9, "binary"),
        (bytes(99), "binary"),
        (b"PK\x03\x04" + bytes(99), "archive is damaged"),
        ("Dear diary", "unknown site"),
        ("PokerStars Tournament #6, No Limit Hold'em\nBuy-In: $5", "tournament summary"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_and_the_others_load(source, cause):
    with pytest.raises(InputError, match=cause):
        read_hands(source)
    history = read_files([("bad.txt", source), ("good.txt", DEAD_BUTTON)])
    assert (len(history.hands), history.skipped[0].file) == (1, "bad.txt")


def test_limits(monkeypatch):
    with pytest.raises(InputError, match="20 MB"):
        read_hands(b" " * (limits.HISTORY_BYTES + 1))
    monkeypatch.setattr(limits, "HISTORY_HANDS", 2)
    with pytest.raises(InputError, match="more hands than the limit of 2"):
        read_hands(DEAD_BUTTON * 3)


@given(
    st.sampled_from(list(WRITERS)), st.integers(0, 999), st.integers(0, 3000), st.binary(max_size=9)
)
def test_damage_gives_a_balanced_hand_or_a_message(style, seed, place, junk):
    data = WRITERS[style](play(seed)).encode()
    place %= len(data)
    with suppress(InputError):
        for hand in read_hands(data[:place] + junk + data[place + seed % 9 :]).hands:
            assert sum(seat.net for seat in hand.seats) == pytest.approx(0, abs=1e-3)
            assert all(-seat.stack <= seat.net for seat in hand.seats)
