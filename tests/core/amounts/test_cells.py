import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.amounts import Amounts, UnclearError, read_bounties, read_cells, read_payouts, read_stacks

CELLS = ["3,000", "12.5k", "3.300", "950", "1.250.000", "2,5", "7.25", "$40", "9bb", "-5", "0"]


def outcome(read, *arguments):
    try:
        listed = read(*arguments)
    except UnclearError as error:
        return [choice.amounts for choice in error.choices.values()]
    except InputError as error:
        return str(error)
    return listed.amounts, listed.unit


@given(st.lists(st.sampled_from(CELLS), min_size=2, max_size=3))
def test_cells_read_as_the_pasted_column_does(cells):
    parsers = {"stacks": read_stacks, "bounties": read_bounties, "payouts": read_payouts}
    for kind, read in parsers.items():
        assert outcome(read_cells, cells, kind) == outcome(read, "\n".join(cells))


def test_a_cell_is_settled_by_the_others_or_asked_about():
    assert read_cells(["3.300", "1.250.000"], "stacks").amounts == (3300, 1_250_000)
    assert outcome(read_cells, ["3.300", "950"], "stacks") == [(3300, 950), (3.3, 950)]
    assert read_cells(["3.300", "950"], "stacks", decimal=",").amounts == (3300, 950)


def test_names_stay_as_typed_and_bare_cells_take_the_unit():
    listed = read_cells([" 12 bb", "", "8"], "stacks", names=["Total", "", "Ann 5"], unit="bb")
    assert listed == Amounts((12, 8), ("Total", "Ann 5"), "bb")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["500", "lots"], "row 2, `lots`"),
        (["500", "30 20"], "row 2, `30 20`"),
        (["500", ""], "stack of `Bob` is missing"),
    ],
)
def test_a_bad_cell_is_named(cells, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_cells(cells, "stacks", names=["Ann", "Bob"])
