import pytest
from streamlit.delta_generator import DeltaGenerator

from tests.support.app import (
    assert_answer,
    assert_refusal,
    enter,
    errors,
    inputs,
    open_page,
    press,
    unfolded,
    widget,
)


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("icm?view=future&future-hands=1&player=3", "from plain ICM's 288.57"),
        ("icm", "5,000 chips are worth 383.93"),
        ("icm?view=curve&player=3&payouts=50%25,30%25,20%25&pool=1000", "worth 288.57"),
        ("icm?view=swing", "by +28.45, and losing them by −29.64"),
        ("icm?stacks=5000,5000,0&player=3&view=curve", "worth 200.00"),
        ("icm?stacks=9000&view=curve", "worth 500.00"),
        ("icm?stacks=10,10&players-left=40&average=10&spread=0&view=swing&chips=10", "by −25.00"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("icm?view=future&stacks=5,5,5,5,5&future-hands=2", "from 0 to 1"),
        ("icm?stacks=5000,-300&player=2", "`-300` is negative"),
        ("icm?stacks=5,000,3,000&view=swing", "`000`"),
        ("icm?stacks=0,0", "Every stack is zero"),
        ("icm?payouts=70%25,40%25&pool=5", "add up to 110"),
        ("icm?players-left=20001&average=5", "20,000"),
        ("icm?players-left=50", "both the players left and the average"),
        ("icm?view=swing&chips=2001", "At most 2,000"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_icm_lists_its_orders_and_its_places_only_when_asked():
    def table(link, column):
        assert not any(column in shown.value for shown in open_page(link).dataframe)
        with unfolded():
            return next(one.value for one in open_page(link).dataframe if column in one.value)

    orders = table("icm?stacks=5000,3000,2000", "Calculation")
    assert len(orders) == 6
    assert orders["Chance %"].max() == pytest.approx(100 * 5 / 10 * 3 / 5)
    level = f"icm?stacks={','.join(['100'] * 20)}&payouts={','.join(['5'] * 15)}"
    assert table(level, "Player 1 %")["Player 1 %"].tolist() == pytest.approx([100 / 20] * 15)


def test_an_unclear_paste_is_kept_and_one_click_settles_it():
    app = open_page("icm?player=3")
    enter(app, "stacks", "Ann 7.125\nBob 300")
    assert "could be 7125" in errors(app)[0]
    assert widget(app, "stacks").value == "Ann 7.125\nBob 300"
    press(app, "Dots mark thousands")
    assert not errors(app)
    assert inputs(app)["stacks"] == "Ann:7125,Bob:300"


def test_ten_thousand_players_show_progress(monkeypatch):
    # A quick machine finishes before the bar is due, so here it is due at once.
    monkeypatch.setattr("ui.app.progress._QUIET_SECONDS", 0)
    monkeypatch.setattr("ui.app.progress._BAR_SECONDS", 0)
    bars = []
    monkeypatch.setattr(DeltaGenerator, "progress", lambda _, *bar: bars.append(bar))
    app = open_page(f"icm?payouts={','.join(['100'] * 1500)}&players-left=10000&average=4321")
    assert not errors(app)
    shares = [share for share, label in bars if label == "Valuing 10,000 stacks…"]
    assert any(0 < share < 1 for share in shares)
