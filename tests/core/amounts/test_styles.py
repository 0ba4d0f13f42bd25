"""A list in any style gives its amounts or a refusal, and nothing in it goes unmentioned."""

import re
from contextlib import suppress
from random import Random

import pytest

from core import InputError
from core.amounts import read_payouts, read_stacks
from tests.core.amounts.styles import prize_list, stack_list

KINDS = pytest.mark.parametrize(
    ("write", "read"), [(prize_list, read_payouts), (stack_list, read_stacks)]
)
LISTS = 1200


@KINDS
def test_the_right_amounts_or_a_refusal(write, read):
    accepted = 0
    for seed in range(LISTS):
        text, amounts = write(Random(seed))
        with suppress(InputError):
            assert list(read(text).amounts) == amounts, text
            accepted += 1
    # The rest have two columns that look alike, or several entries with ranks on one line.
    assert accepted > 0.8 * LISTS


@KINDS
@pytest.mark.parametrize("stray", ["zq", "4242"])
def test_a_stray_token_is_used_or_reported_or_refused(write, read, stray):
    checked = 0
    for seed in range(LISTS // 3):
        random = Random(seed)
        text, _ = write(random)
        gap = random.choice([*re.finditer(r"[ \n]|$", text)])
        text = f"{text[: gap.start()]} {stray}{text[gap.start() :]}"
        with suppress(InputError):
            listed = read(text)
            told = " ".join([*listed.names, *listed.notes, *map(str, listed.amounts)])
            # A long note is cut, and a table's other columns are named by their headings.
            if not re.search(r"…|and \d+ more|Columns left out", told):
                assert stray in told.replace(",", ""), text
                checked += 1
    assert checked > 20
