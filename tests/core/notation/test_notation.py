import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, Range, format_range, limits, parse_range, read_range, top_percent
from core.combos import CLASS_NAMES
from core.notation import parse_class
from tests.naive.showdown import hand_class
from tests.support.helpers import as_dict, ranges


def classes(text):
    return {hand_class(hand) for hand in as_dict(parse_range(text))}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("JJ+", "JJ QQ KK AA"),
        ("88-66", "88 77 66"),
        ("66-88", "88 77 66"),
        ("44-", "44 33 22"),
        ("KTs+", "KTs KJs KQs"),
        ("QT+", "QTs QTo QJs QJo"),
        ("87s+", "87s"),
        ("K4o-K2o", "K4o K3o K2o"),
        ("K2-K4s", "K4s K3s K2s"),
        ("K4s-2s", "K4s K3s K2s"),
        ("J9s-86s", "J9s T8s 97s 86s"),
        ("4x", "43s 43o 42s 42o"),
        ("5xs", "54s 53s 52s"),
        ("2Ko", "K2o"),
        ("AQ suited, KJ offsuit", "AQs KJo"),
        ("jj + ; aqs.", "JJ QQ KK AA AQs"),
        ("1010, K10s, 109o", "TT KTs T9o"),
        ("АК, ТТ, КТо", "AKs AKo TT KTo"),
        ("QQ — TT\r\n55", "QQ JJ TT 55"),
        ("{ 77, AJs }", "77 AJs"),
        ('"QQ+"', "QQ KK AA"),
        ("[22]", "22"),
        ("AKs/AQs & 55 and 33", "AKs AQs 55 33"),
        ("KK+ (0.9%)", "AA KK"),
    ],
)
def test_tokens_hold_the_right_classes(text, expected):
    assert classes(text) == set(expected.split())
    sizes = (6 if len(name) == 2 else 4 if name[2] == "s" else 12 for name in expected.split())
    assert parse_range(text).combos == sum(sizes)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("KhAs", {"AsKh": 1}),
        ("Ah Kd", {"AhKd": 1}),
        ("J♠️10♠️", {"JsTs": 1}),
        ("AhQh+", {"AhQh": 1, "AhKh": 1}),
        ("[40]AsKh, 2d2c[/40], 9h8h", {"AsKh": 0.4, "2d2c": 0.4, "9h8h": 1}),
        ("[12,5]AsKh[/12,5]", {"AsKh": 0.125}),
        ("3d2d: 0,3h2h: 0.125,3s2s: 1.004,4s2s: 5e-3", {"3h2h": 0.125, "3s2s": 1, "4s2s": 0.005}),
        ("AsKh:33.3%, AsKd : 12,5 %, AsKc@40", {"AsKh": 0.333, "AsKd": 0.125, "AsKc": 0.4}),
        ("AsKs:0.2, AsKs:0.7", {"AsKs": 0.7}),
        ("AKs, AhKh:0, AdKd:0.5", {"AsKs": 1, "AcKc": 1, "AdKd": 0.5}),
    ],
)
def test_combos_and_weights(text, expected):
    assert as_dict(parse_range(text)) == expected


@pytest.mark.parametrize(
    ("text", "combos"),
    [
        ("{ random }", 1326),
        ("any two cards", 1326),
        ("100%", 1326),
        ("Kx+", 16 * (12 + 11)),
        ("22+ Ax K9o+", 78 + 192 + 48),
        ("AK, AKs, AhKh", 16),
        ("JJ-99:0.25,AQ", 4.5 + 16),
        ("AA:0, 55", 6),
        ("AA:1,55", 12),
        ("random, AA:0", 1320),
        ("*", 1326),
        ("{100:QQ+,AKs,50:JJ,AQs,25:77}", 18 + 4 + (6 + 4) / 2 + 6 / 4),
        ("KK+,50:99,75:88", 12 + 3 + 4.5),
        ("{75:22+}", 78 * 0.75),
        ("{12.5:AK}", 2),
        ("AA@100,QQ+@50", 6 + 6),
        ("KK+,AA@25", 12),
        ("KK+@50,AA@0", 3),
        ("AA:1,QQ+:0.5", 9),
    ],
)
def test_counts(text, combos):
    assert parse_range(text).combos == combos


def test_a_leading_percentage_is_a_label_only_if_it_fits():
    assert parse_range("20.4%, 22+ Ax") == parse_range("20% 22+ Ax") == parse_range("22+ Ax")
    assert parse_range("20,4% 22+ Ax") == parse_range("22+ Ax")
    assert parse_range("AK, 1%") == parse_range("KK+, AK") == parse_range("AK [100]1%[/100]")
    assert parse_range("5%, 32o").combos == top_percent(5).combos + 12


@pytest.mark.parametrize("label", ["18%", "20.0%", "21.5%", "25%", "28.3%"])
def test_a_label_that_is_a_little_off_adds_no_hands(label):
    hands = "22+ A2s+ A7o+ K9s+ KTo+ Q9s+ QJo JTs"
    reading = read_range(f"{label}, {hands}")
    assert reading.range == parse_range(hands)
    assert reading.notes == (f"`{label}` was read as a label. The hands make 21.9%.",)


@pytest.mark.parametrize(("share", "hands"), [(10, "22+"), (8, "T9s-54s, 66-22"), (50, "QQ+")])
def test_hands_after_a_percentage_that_they_do_not_fill_are_added(share, hands):
    both = np.maximum(top_percent(share).weights, parse_range(hands).weights)
    assert parse_range(f"{share}%, {hands}") == Range(both)


@given(st.floats(0.5, 100))
def test_top_percent_is_within_half_a_class(percent):
    assert abs(top_percent(percent).combos - 13.26 * percent) <= 6
    assert np.all(top_percent(percent).weights >= top_percent(percent / 2).weights)


def test_percentages_follow_the_three_handed_order():
    assert format_range(parse_range("top 2.3 %")) == "TT+"
    assert parse_range("5%-15%").combos == top_percent(15).combos - top_percent(5).combos
    assert parse_range("12,5%") == top_percent(12.5)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("98s+", "AKs-98s"),
        ("15%", "two random hands"),
        ("5.9% 22+", "label"),
        ("AA,KK:1e-9", "read as 0"),
        ("AA@100,QQ+@50", "`QQ+@50` gives some hands a second weight. The larger"),
        ("QQ+,AA:0.5", "`AA:0.5` gives some hands a second weight. The later"),
    ],
)
def test_doubtful_readings_get_a_note(text, note):
    assert note in " ".join(read_range(text).notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" , ", "empty"),
        ("KK:0", "no hand in it has a weight"),
        ("JJ+, AQx, 55", "`AQx` is not a hand"),
        ("QQs", "cannot be suited"),
        ("7d7d", "same card twice"),
        ("K9s-Q2s", "neither their top card"),
        ("K9s-K2o", "different suits"),
        ("KK:75", "`0.75` or `75%`"),
        ("99:75", "`0.75` or `75%`"),
        ("{150:AA}", "above 100%"),
        ("{100:AA,50:}", "no hand after it"),
        ("KK:150%", "above 100%"),
        ("KK:-1", "negative"),
        ("KK:", "no number"),
        ("KK:nan", "no number"),
        ("KK:0,5", "decimal comma"),
        ("AA,KK:0,75", "decimal comma"),
        ("AKs 50%", "`AKs:50%` or `AKs, 50%`"),
        ("KK+, AQs (25%)", "could be a weight"),
        ("KK:1/33", "no number"),
        ("KK@0.5", "could mean"),
        ("22,5%", "could be `22.5%` or `22, 5%`"),
        ("[25]KK", "never closed"),
        ("KK[/25]", "not open"),
        ("[25]KK[/50]", "not open"),
        ("[25]KK:0.5[/25]", "own weight"),
        ("101%", "above 100"),
        (":0.5", "does not follow a hand"),
        ("22+ -AA", "`22+ -AA`"),
        ("AA !KK", "`!KK`"),
        ("AKQ", "`AKQ`"),
        ("Ah", "`Ah`"),
        ("A" * (limits.TEXT_CHARACTERS + 1), "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_ranges_name_their_cause(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        parse_range(text)


@pytest.mark.parametrize(
    ("text", "shortest"),
    [
        ("AA,KK,QQ,JJ", "JJ+"),
        ("77,88,99", "99-77"),
        ("AKs,AKo", "AK"),
        ("A5s,A4s,A3s,A2s", "A5s-A2s"),
        ("Ax", "A2+"),
        ("A2s+,ATo+", "A2s+,ATo+"),
        ("T9s,98s,87s,76s,65s", "T9s-65s"),
        ("100%", "random"),
        ("AsKs,AhKh,AdKd,AcKc", "AKs"),
        ("[50]KK,QQ[/50],AA", "AA,KK-QQ:0.5"),
    ],
)
def test_shortest_form(text, shortest):
    assert format_range(parse_range(text)) == shortest


@given(ranges())
def test_written_ranges_read_back_and_hold_no_hand_twice(hands):
    text = format_range(hands)
    assert parse_range(text) == hands
    assert sum(len(parse_range(token).held) for token in text.split(",")) == len(hands.held)


@settings(max_examples=600)
@given(st.text("AKQT9210shdcox+-:.,%[]/@ e\n♠", max_size=14) | st.text(max_size=20))
def test_any_text_is_a_range_or_an_input_error(text):
    try:
        hands = parse_range(text)
    except InputError as error:
        message = str(error)
    else:
        message = ""
        assert parse_range(format_range(hands)) == hands
    assert "\n" not in message
    assert message.count("`") % 2 == 0


@given(
    st.lists(st.sampled_from(CLASS_NAMES), min_size=1),
    st.sampled_from([",", ", ", " ", ";", "\r\n", "\t"]),
)
def test_no_token_is_dropped(names, separator):
    assert classes(separator.join(names)) == set(names)
    with pytest.raises(InputError, match="`zz`"):
        parse_range(separator.join([*names, "zz", *names]))


def test_one_class():
    assert parse_class("kas") == "AKs"
    with pytest.raises(InputError, match="not one starting hand"):
        parse_class("AK")


@pytest.mark.parametrize("weights", [np.ones(169), np.full(1326, 2), np.full(1326, np.nan)])
def test_weights_are_checked(weights):
    with pytest.raises(InputError):
        Range(weights)
