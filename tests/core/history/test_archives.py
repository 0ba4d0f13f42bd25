import json
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, limits
from core.history import read_files, read_hands
from tests.core.history.hands import DEAD_BUTTON, one, zipped
from tests.support.cash_hands import GG_CASH, IPOKER_XML, SUMMARY


def test_an_archive_loads_what_it_can_and_names_the_rest():
    members = {
        "May/": "",
        "May/cash.txt": GG_CASH.encode("utf-16"),
        "__MACOSX/May/._cash.txt": bytes(99),
        "inner.zip": zipped({"a.txt": DEAD_BUTTON}),
        "omaha.txt": GG_CASH.replace("Hold'em No Limit", "PLO"),
        "other.txt": GG_CASH.replace("Poker Hand #RC13", "Some Room Hand #1313"),
        "cut.txt": GG_CASH[:500],
        "session.xml": IPOKER_XML,
    }
    hands, skipped = read_hands(zipped(members), file="export.zip")
    assert hands == (one(GG_CASH), one(IPOKER_XML))
    reasons = ["inside an archive", "another game", "unknown site", "cut short"]
    for entry, name, reason in zip(skipped, list(members)[3:7], reasons, strict=True):
        assert entry.file == f"export.zip/{name}"
        assert reason in entry.reason


def test_a_damaged_member_costs_only_itself():
    data = zipped({"a.txt": GG_CASH, "b.txt": DEAD_BUTTON}, zipfile.ZIP_STORED)
    hands, (skipped,) = read_hands(data.replace(b"Qs Qd", b"Qs Qh"))
    assert (hands, skipped.file) == ((one(DEAD_BUTTON),), "a.txt")
    assert "damaged" in skipped.reason


def locked():
    data = bytearray(zipped({"a.txt": GG_CASH}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: zipped({"a.txt": GG_CASH})[:-30], "damaged or cut short"),
        (lambda: zipped({}), "archive is empty"),
        (locked, "password"),
        (lambda: zipped({"a.txt": GG_CASH}, zipfile.ZIP_BZIP2), "unusual method"),
        (lambda: zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "document"),
        (lambda: zipped(dict.fromkeys("abc", bytes(limits.HISTORY_BYTES // 2))), "Unpacked"),
        (lambda: zipped(dict.fromkeys(map(str, range(1001)), "")), "limit of 1,000"),
    ],
)
def test_a_bad_archive_is_skipped_and_the_others_load(make, reason):
    hands, (skipped,) = read_files([("bad.zip", make()), ("good.txt", GG_CASH)])
    assert len(hands) == 1
    assert reason in skipped.reason


@given(st.integers(0, 9999), st.binary(min_size=1, max_size=4))
def test_any_damage_gives_the_right_hands_or_a_message(at, junk):
    data = zipped({"a.txt": GG_CASH, "b.txt": DEAD_BUTTON})
    at = -at % 160 if at % 2 else len(data) - 1 - at % 160  # The headers are at both ends.
    with suppress(InputError):
        hands = read_hands(data[:at] + junk + data[at + len(junk) :]).hands
        assert set(hands) <= {one(GG_CASH), one(DEAD_BUTTON)}


def test_summaries_give_each_event_its_prizes():
    other = SUMMARY.replace("#6", "#8").replace("13.00", "12.00").replace("7.00", "8.00")
    finishers = [{"player_name": "Ann", "finish_position": 1, "prize": 30, "ticket_value": 0}]
    wpn = {"tournament_number": "T#9", "tournament_finishes_and_winnings": finishers}
    history = read_files(
        [("a", SUMMARY + DEAD_BUTTON + other), ("b.ots", json.dumps(wpn, indent=1))]
    )
    assert history == ((one(DEAD_BUTTON),), ())
    prizes = {event: paid.amounts for event, paid in history.prizes.items()}
    assert prizes == {history.hands[0].tournament: (13, 7), "8": (12, 8), "9": (30,)}


def test_a_summary_may_be_longer_than_a_hand():
    places = "".join(f"{place}: p{place} (Peru), $2.00\n" for place in range(1, 1201))
    history = read_hands(f"{DEAD_BUTTON}PokerStars Tournament #6, No Limit Hold'em\n{places}")
    assert history.prizes["6"].amounts == (2,) * 1200


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SUMMARY.replace("$13.00 (65%)", "still playing"), "still playing"),
        (SUMMARY.partition("  2:")[0], "only one player's prize"),
        ("Winamax Poker - Tournament summary : Soir(6)\nYou won 7€", "only its owner's result"),
    ],
)
def test_a_summary_without_every_prize_gives_none(text, reason):
    history = read_files([("a", text), ("b", DEAD_BUTTON)])
    assert not history.prizes
    assert [reason in entry.reason for entry in history.skipped] == [True]


def test_summaries_alone_are_no_history():
    with pytest.raises(InputError, match="summary, which holds no hands"):
        read_hands(SUMMARY)
