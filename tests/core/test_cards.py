import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, format_cards, parse_cards
from core.cards import as_board, as_cards


@pytest.mark.parametrize(
    "text",
    [
        "ThJd2c",
        "th jd 2c",
        "10h, Jd, 2c",
        "[Th Jd 2c]",
        "10♥️ J♦️ 2♣️",
        "TH-JD-2C",
        "Тh Jd 2с",
        "\ufeffＴhJd2c\r\n",
    ],
)
def test_cards_as_people_type_them(text):
    assert format_cards(parse_cards(text)) == "ThJd2c"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AhAh", "`Ah` is used twice"),
        ("Ah Kx", "`Kx` is not a card"),
        ("AK", "`AK`"),
        ("1h", "`1h`"),
        ("Ah K", "`K`"),
    ],
)
def test_bad_cards_are_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_cards(text)


@pytest.mark.parametrize("text", ["Ah", "AhKh", "AhKhQhJhTh9h"])
def test_a_board_has_three_to_five_cards(text):
    with pytest.raises(InputError, match="3, 4 or 5 cards"):
        as_board(text)


@pytest.mark.parametrize("cards", [[52], [-1], [1.5], [3, 3]])
def test_card_numbers_are_checked(cards):
    with pytest.raises(InputError):
        as_cards(cards)


@given(st.lists(st.integers(0, 51), unique=True))
def test_written_cards_read_back(cards):
    assert list(parse_cards(format_cards(cards))) == cards
