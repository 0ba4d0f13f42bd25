import pytest
from streamlit.delta_generator import DeltaGenerator

from tests.support.app import errors, inputs, open_page, words


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("icm", "5,000 chips are worth 383.93"),
        ("icm?view=curve&player=3&payouts=50%25,30%25,20%25&pool=1000", "worth 288.57"),
        ("icm?view=swing", "by +28.45, and losing them by −29.64"),
        ("icm?stacks=5000,5000,0&player=3&view=curve", "worth 200.00"),
        ("icm?stacks=9000&view=curve", "worth 500.00"),
        ("icm?stacks=10,10&players-left=40&average=10&spread=0&view=swing&chips=10", "by −25.00"),
        ("bubble", "needs 70.0% equity to call, against 46.0% for chips. QQ has 71.1% and calls"),
        ("bubble?payouts=1,1,1&range=random&hand=AA", "calls: a call is worth +0.0034"),
        ("bubble?view=ranges", "QQ+ for money (18 combos), and with 212 combos for chips"),
        ("bubble?view=width&hand=32o", "32o folds at every width"),
        ("bubble?stacks=UTG:2000,BTN:1000,SB:4500,BB:2500", "BB needs 70.0% equity"),
        ("bubble?stacks=4500,2500&other-stacks=2000,1000", "needs 70.0% equity"),
        ("bubble?stacks=22.5bb,12.5bb,10bb,5bb", "needs 70.0% equity"),
        ("bubble?payouts=1,1,1,1&view=factors", "No prize money is at stake"),
        ("bubble?payouts=1,1,1,1&view=ranges", "calls with no hand for money"),
        ("deals", "gets 383.93 of 1,000.00. A chip chop pays 500.00, which is 116.07 more"),
        ("deals?offer=60%25,25%25,15%25", "Offer pays Player 1 more than first prize, 500.00"),
        ("deals?stacks=6,3,1", "Chip chop pays Player 3 less than the guaranteed 200.00"),
    ],
)
def test_answers(link, text):
    app = open_page(link)
    assert not errors(app)
    assert text in words(app)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("icm?stacks=5000,-300&player=2", "`-300` is negative"),
        ("icm?stacks=5,000,3,000&view=swing", "`000`"),
        ("icm?stacks=0,0", "Every stack is zero"),
        ("icm?payouts=70%25,40%25&pool=5", "add up to 110"),
        ("icm?players-left=20001&average=5", "20,000"),
        ("icm?players-left=50", "both the players left and the average"),
        ("icm?view=swing&chips=2001", "At most 2,000"),
        ("bubble?stacks=" + ",".join(["900"] * 11), "10 seats at most"),
        ("bubble?small-blind=300", "above the big blind"),
        ("bubble?shover=2&caller=2", "different players"),
        ("deals?offer=400,300,200", "100.00 less than"),
        ("deals?left=250", "at most the 200.00"),
    ],
)
def test_refusals(link, cause):
    app = open_page(link)
    (message,) = errors(app)
    assert cause in message
    assert not app.warning
    assert not app.get("plotly_chart")


def test_an_unclear_paste_is_kept_and_one_click_settles_it():
    app = open_page("icm?player=3")
    app.text_area("icm-stacks").set_value("Ann 7.125\nBob 300").run()
    assert "could be 7125" in errors(app)[0]
    assert app.text_area("icm-stacks").value == "Ann 7.125\nBob 300"
    app.button("icm-stacks-Dots mark thousands").click().run()
    assert not errors(app)
    assert inputs(app)["stacks"] == "Ann:7125,Bob:300"


def test_a_guess_is_pointed_out():
    app = open_page("deals")
    app.text_area("deals-payouts").set_value('{"prizes": {"1": 500, "3": 200}}').run()
    assert "leaves out place 2" in app.info[0].value
    assert inputs(app)["payouts"] == "500,500,200"


def test_ten_thousand_players_show_progress(monkeypatch):
    # A quick machine finishes before the bar is due, so here it is due at once.
    monkeypatch.setattr("ui.progress._QUIET_SECONDS", 0)
    monkeypatch.setattr("ui.progress._BAR_SECONDS", 0)
    bars = []
    monkeypatch.setattr(DeltaGenerator, "progress", lambda _, *bar: bars.append(bar))
    app = open_page(f"icm?payouts={','.join(['100'] * 1500)}&players-left=10000&average=4321")
    assert not errors(app)
    shares = [share for share, label in bars if label == "Valuing 10,000 stacks…"]
    assert any(0 < share < 1 for share in shares)
