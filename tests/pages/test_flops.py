from urllib.parse import parse_qsl

import pytest

from core.equity import equity
from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    enter,
    go_to,
    inputs,
    link_to,
    open_page,
    page_links,
    press,
)

RANGES = ["TT+,AK", "22+,98s"]
SPOT = "flops?oop=TT%2B,AK&ip=22%2B,98s"


def percent(board=""):
    return f"{equity(RANGES, board=board).players[0].equity:.1%}"


def test_the_mean_and_one_flop_are_the_calculators():
    assert_answer(SPOT, f"Over all flops, OOP's equity is {percent()}", "leaves 1,755")
    assert_answer(
        f"{SPOT}&view=flops&board=4d9dKc", f"On 4d 9d Kc, OOP's equity is {percent('4d9dKc')}"
    )


def test_the_table_has_the_flops_that_pass_the_filters_from_the_highest_down():
    app = open_page(f"{SPOT}&view=flops&high=A,T&suits=monotone&player=ip")
    rows = app.dataframe[0].value
    assert (len(rows), set(rows["High card"])) == (66 + 28, {"A-high", "T-high"})
    assert rows["IP equity %"].round(9).is_monotonic_decreasing
    best = rows["Flop"][0]
    assert rows["OOP equity %"][0] / 100 == pytest.approx(equity(RANGES, board=best).values()[0])
    assert f"board={best}" in link_to(app, "equity")
    assert len(press(app, "Show all flops").dataframe[0].value) == 1755


def test_groups_add_up():
    rows = open_page(f"{SPOT}&rows=pairing").dataframe[0].value.set_index("Flops")
    assert list(rows["Stands for"][["all", "trips", "paired two-tone"]]) == [22_100, 52, 1872]
    parts = rows.loc[["rainbow", "two-tone", "monotone"]]
    mean = parts["Chance %"] @ parts["OOP equity %"] / 100
    assert mean == pytest.approx(rows["OOP equity %"]["all"])


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("view=hits&board=Ks7h2d", "OOP has two pair or better 100.0% of the time and IP 0.0%"),
        ("measure=set&player=lead&view=flops&board=Ks7h2d", "lead in sets is +100.0 points"),
        ("measure=flush&suits=rainbow", "Over rainbow flops, OOP's share of flushes is 0.0%. :"),
        ("high=2&rows=suits", "Over 2-high flops, OOP's equity"),
        ("high=2&view=flops", "Over 2-high flops, OOP's equity"),
        ("view=hits&board=2s2h2d", "two pair or better 100.0% of the time and IP 100.0%"),
    ],
)
def test_answers(query, text):
    assert_answer(f"flops?oop=KK&ip=QQ&{query}", text)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("oop=AhAs&ip=AhKh", "`Ah` is used twice"),
        ("oop=KK&ip=QQ&pairing=paired&suits=monotone", "No flop"),
        ("oop=KK&ip=QQ&board=KsKhKd", "`KsKhKd` cannot come"),
        ("board=Ks9h4h2c", "A flop has 3 cards"),
        ("suits=wet", "`wet`"),
        ("pot=0", "The pot"),
    ],
)
def test_refusals(query, cause):
    assert_refusal(f"flops?{query}", cause)


def test_the_solver_gets_the_ranges_the_flop_and_the_money():
    app = open_page(f"{SPOT}&board=Ks9h4h&pot=21&stack=90&unit=bb")
    carried = dict(parse_qsl(page_links(app)["Solve Ks\u00a09h\u00a04h"].partition("?")[2]))
    assert carried == {
        name: inputs(app)[name] for name in ("oop", "ip", "board", "pot", "stack", "unit")
    }
    assert "Solve Ks\u00a09h\u00a04h, with an example's stack" in page_links(
        enter(app, "stack", "")
    )


def test_the_calculator_offers_two_ranges_before_the_flop():
    app = open_page("equity?p1=TT%2B,AK&p2=22%2B,98s")
    assert percent() in answer(go_to(app, link_to(app, "flops")))
    for query in ("board=Ks9h4h", "p3=JJ"):
        links = page_links(open_page(f"equity?{query}")).values()
        assert not any(link.startswith("flops") for link in links)
