import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.amounts import parse_amount
from ui.link import grammar


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1700", 1700),
        (" 1,700 ", 1700),
        ("1\u00a0700", 1700),
        ("1’700", 1700),
        ("1.700.000", 1_700_000),
        ("$1,234.50", 1234.5),
        ("1.234,50 €", 1234.5),
        ("3,5 BB", 3.5),
        ("0,125", 0.125),
        ("0.125", 0.125),
        (".5", 0.5),
        ("1.125k", 1125),
        ("2M", 2_000_000),
        ("5e-4", 0.0005),
        ("−$30", -30),
    ],
)
def test_amounts_as_people_write_them(text, value):
    assert parse_amount(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("7.125", "`7125` or `7.1250`"),
        ("nan", "`nan`"),
        ("1,2,3", "`1,2,3`"),
        ("50 20", "`50 20`"),
        ("1/2", "`1/2`"),
    ],
)
def test_unclear_amounts_are_refused(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        parse_amount(text)


@given(st.integers(0, 10**12), st.integers(0, 6))
def test_a_links_number_means_the_same_in_its_field(digits, decimals):
    number = digits / 10**decimals
    assert parse_amount(grammar.number_text(grammar.write_number(number))) == number
