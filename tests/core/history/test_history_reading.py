import io
import json
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.made_hands import play, stars_text
from cli.main import run
from core import InputError, format_cards, limits
from core.history import format_hand, parse_hand, read_files, read_hands
from tests.support.histories import WRITERS, gg_text, party_text, winamax_text

NAMES = [
    "Bob",
    "Bob calls",
    "a: folds",
    "=1+1 (500)",
    "Zoë €",
    "Seat 2",
    "*** x [Ah]",
    "> Player",
    "0042",
]
DEAD_BUTTON = """\
PokerStars Hand #5: Tournament #6, $2+$2+$0.40 USD Hold'em No Limit - Level IV (50/100) - 2024/01/02
Table '6 1' 6-max Seat #2 is the button
Seat 1: Ann (900 in chips, $2 bounty)
Seat 3: Bo (700 in chips, $3.50 bounty) out of hand (moved from another table into small blind)
Seat 4: Cy (70 in chips, $2 bounty)
Seat 6: Di (2000 in chips, $1,002.25 bounty) is sitting out
Ann: posts the ante 10
Cy: posts the ante 10
Di: posts the ante 10
Cy: posts big blind 60 and is all-in
*** HOLE CARDS ***
Dealt to Ann [Ks Kd]
Di said, "Ann: folds"
Di: folds
Ann: calls 100
Uncalled bet (40) returned to Ann
*** FLOP *** [2c 7d 9h]
*** TURN *** [9h 2c 7d] [Js]
*** RIVER *** [2c 7d 9h Js] [3s]
*** SHOW DOWN ***
Ann: shows [Ks Kd] (a pair of Kings)
Cy: mucks hand
Ann collected 150 from pot
*** SUMMARY ***
Seat 4: Cy (big blind) mucked [4h 5h]
"""


def one(source):
    history = read_hands(source)
    assert not history.skipped
    (hand,) = history.hands
    return hand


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


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16") + b"\n",
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("\n", "\r\n").encode() + b"\0\0\x1a",
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \n\n\t"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "Was this bad?\n> " + text.replace("\n", "\n> "),
        lambda text: f"```{text}```",
    ],
)
def test_any_way_of_saving_gives_the_same_hand(save):
    text = stars_text(play(7, NAMES[:7]))
    assert one(save(text)) == one(text)


def test_joined_files_keep_their_hands_across_blocks():
    text = stars_text(play(7, NAMES)).replace("\n", "\r\n")
    assert read_hands(text.encode("utf-8-sig") * 200) == (200 * (one(text),), ())


@pytest.mark.parametrize("style", WRITERS)
def test_joined_files_of_two_encodings_are_never_misread(style):
    played = play(7, NAMES)
    text = WRITERS[style](played)
    history = read_hands((text.encode("utf-8-sig") + text.encode("cp1252")) * 2)
    skipped = 2 if "\u00a0" in text else 0  # UTF-8's no-break space garbles these amounts.
    won = [[seat.won for seat in hand.seats] for hand in history.hands]
    assert (won, len(history.skipped)) == ((4 - skipped) * [played.won], skipped)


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
        ("Tournament #6,", "", "cash game"),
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


def test_a_client_that_stopped_mid_line_loses_only_that_hand():
    history = read_hands(DEAD_BUTTON[: DEAD_BUTTON.index("7d 9h")] + DEAD_BUTTON)
    assert history.hands == (one(DEAD_BUTTON),)
    assert [entry.number for entry in history.skipped] == ["5"]


def test_a_sites_rounding_is_evened_out():
    played = next(hand for seed in range(99) if len((hand := play(seed)).live) > 1)
    back = max(played.won) + played.returned[played.won.index(max(played.won))]
    text = party_text(played)
    assert one(text.replace(f"collected {back},", f"collected {back + 1},")) == one(text)


def _archive():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("hands.txt", DEAD_BUTTON)
    return data.getvalue()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        ("\ufeff \r\n", "empty"),
        (bytes(range(256)) * 9, "binary"),
        (bytes(99), "binary"),
        (_archive(), "archive"),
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


@given(st.integers(0, 10**6), st.booleans())
def test_a_link_holds_the_whole_hand_and_no_name(seed, bb_ante):
    hand = one(winamax_text(play(seed, bb_ante=bb_ante), ", 2.25€ bounty"))
    line = format_hand(hand)
    assert "player" not in line
    named = zip(hand.seats, hand.positions, strict=True)
    seats = tuple(seat._replace(name=name) for seat, name in named)
    assert parse_hand(line) == replace(hand, site="", number="", tournament="", seats=seats)
    assert len(set(hand.positions)) == len(seats)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("won:1:150", "won:1:1500", "do not balance"),
        ("hero:1", "hero:9", "Seat 9 has no stack"),
        ("1:900", "1:9e2", "`1:9e2` under `stacks`"),
        ("button", "knob", "`knob:2`"),
    ],
)
def test_a_damaged_link_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_hand(format_hand(one(DEAD_BUTTON)).replace(old, new))


def test_the_command(tmp_path, capsys):
    good, bad = tmp_path / "good.txt", tmp_path / "bad.txt"
    good.write_text(DEAD_BUTTON, "utf-16")
    bad.write_text(DEAD_BUTTON[:600])
    assert run(["hands", str(good), str(bad), str(tmp_path / "absent.txt"), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    (hand,) = data["hands"]
    expected = {
        "site": "PokerStars",
        "small_blind": 50,
        "big_blind": 100,
        "ante": 10,
        "ante_type": "each",
        "button": 2,
        "hero": "Ann",
        "hero_cards": ["Ks", "Kd"],
        "board": ["2c", "7d", "9h", "Js", "3s"],
        "small_blind_posted": False,
    }
    assert {key: hand[key] for key in expected} == expected
    assert hand["seats"][0] == {"seat": 1, "name": "Ann", "stack": 900, "bounty": 2}
    assert ["cut short" in entry["reason"] for entry in data["skipped"]] == [True, False]

    assert run(["hands", str(good)]) == 0
    assert "+80" in capsys.readouterr().out
    assert run(["hands", str(bad)]) == 2
    assert capsys.readouterr().err.count("\n") == 1
