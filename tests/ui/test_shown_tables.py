import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ui import markup, tables


def csv_lines(columns):
    return tables.to_csv(tables.to_arrow(columns)).decode("utf-8-sig").splitlines()


@pytest.mark.parametrize(
    ("column", "kind", "cells"),
    [
        (range(1, 3), pa.int64(), [1, 2]),
        ([7, None], pa.int64(), [7, None]),
        (np.array([0.5, np.nan]), pa.float64(), [0.5, None]),
        ([np.nan, np.nan], pa.float64(), [None, None]),
        (("22", "007"), pa.string(), ["22", "007"]),
        (np.array(["yes", ""]), pa.string(), ["yes", ""]),
        (["fold", None], pa.string(), ["fold", None]),
    ],
)
def test_a_column_keeps_its_kind_and_marks_what_is_missing(column, kind, cells):
    shown = tables.to_arrow({"a": column})["a"]
    assert (shown.type, shown.to_pylist()) == (kind, cells)


@pytest.mark.parametrize("kind", [list, tuple, np.array])
def test_neither_the_grid_nor_the_file_holds_a_formula(kind):
    columns = {"=name": kind(["=1+1", " @x", "-2", "a;=b; -c"]), "ev": [-1.5, 2, 3, 4]}
    disarmed = ["'=1+1", "' @x", "'-2", "a;'=b; -c"]
    assert tables.to_arrow(columns).to_pydict() == {"'=name": disarmed, "ev": [-1.5, 2, 3, 4]}
    assert csv_lines(columns) == ["'=name,ev", "'=1+1,-1.5", "' @x,2", "'-2,3", "a;'=b; -c,4"]


@given(st.lists(st.text('=+-@\t\r;" a', max_size=4) | st.none(), max_size=3))
def test_a_column_is_disarmed_as_its_cells_are(cells):
    assert markup.disarm_all(cells) == [markup.disarm(cell) for cell in cells]


def test_the_file_is_marked_as_utf_8_and_has_ten_digits_and_blanks():
    columns = {"± (95%)": [1 / 3, np.nan], "Line": [None, 12], "Note": ["a, b", None]}
    assert tables.to_csv(tables.to_arrow(columns)).startswith(b"\xef\xbb\xbf\xc2\xb1")
    assert csv_lines(columns) == ["± (95%),Line,Note", '0.3333333333,,"a, b"', ",12,"]


def test_a_table_without_rows_keeps_its_titles():
    assert csv_lines(tables.from_rows(["Hand", "Cost"], [])) == ["Hand,Cost"]


def test_ranking_keeps_ties_in_order_and_puts_missing_scores_last():
    rows = tables.ranked({"Hand": ("AA", "KK", "QQ", "JJ")}, np.array([np.nan, 1, 2, 1]))
    assert list(rows["Hand"]) == ["QQ", "KK", "JJ", "AA"]
