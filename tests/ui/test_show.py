import numpy as np
import pandas as pd
import pytest

from ui.widgets import markup, show


def csv_lines(columns):
    return show.to_csv(markup.disarmed(pd.DataFrame(columns))).decode("utf-8-sig").splitlines()


@pytest.mark.parametrize("kind", [list, tuple, np.array])
def test_neither_the_grid_nor_the_file_holds_a_formula(kind):
    columns = {"=name": kind(["=1+1", " @x", "-2", "a;=b; -c"]), "ev": [-1.5, 2, 3, 4]}
    disarmed = ["'=1+1", "' @x", "'-2", "a;'=b; -c"]
    shown = markup.disarmed(pd.DataFrame(columns))
    assert shown.to_dict("list") == {"'=name": disarmed, "ev": [-1.5, 2, 3, 4]}
    assert csv_lines(columns) == ["'=name,ev", "'=1+1,-1.5", "' @x,2", "'-2,3", "a;'=b; -c,4"]


def test_the_file_is_marked_as_utf_8_and_has_ten_digits_and_blanks():
    columns = {"± (95%)": [1 / 3, np.nan], "Line": [None, 12], "Note": ["a, b", None]}
    assert show.to_csv(pd.DataFrame(columns)).startswith(b"\xef\xbb\xbf\xc2\xb1")
    assert csv_lines(columns) == ["± (95%),Line,Note", '0.3333333333,,"a, b"', ",12,"]


def test_hand_names_stay_text_and_a_table_without_rows_keeps_its_titles():
    assert csv_lines({"Hand": ("22", "007")}) == ["Hand", "22", "007"]
    assert csv_lines({"Hand": [], "Cost": []}) == ["Hand,Cost"]


def test_ranking_keeps_ties_in_order_and_puts_missing_scores_last():
    rows = show.best_first({"Hand": ("AA", "KK", "QQ", "JJ")}, np.array([np.nan, 1, 2, 1]))
    assert list(rows["Hand"]) == ["QQ", "KK", "JJ", "AA"]
