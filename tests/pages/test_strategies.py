import pytest

from tests.support.app import assert_answer, assert_refusal, open_page, press, words


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("strategies", "+0.287 against 1 selective opponent: it keeps 40.7%"),
        ("strategies?players=5&hand=T7o", "its loss grows to 323.5%"),
        ("strategies?hand=32o", "its loss falls to"),
        ("strategies?view=kept&hand=99", "it keeps 26.2%"),
        ("strategies?view=reply&hero2=selective", "plays 270 combos and earns +0.0140"),
        (
            "strategies?view=reply&players=10&opponents2=range&opponents2-range=AA&samples=10000",
            "Against 9 opponents playing AA",
        ),
        ("strategies?view=rule", "decides 87.6% of combos"),
        ("strategies?view=rule&suited=27&offsuit=27&lowest-pair=15", "0 combos"),
        ("strategies?view=shortcut&players=3&stronger=75", "a stronger hand in 93.8%"),
        ("strategies?view=ante&ante=0", "6 combos (0.5%) play"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("strategies?hero2=range&hero2-range=", "empty"),
        ("strategies?big-blind=2", "above the stake"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_the_best_thresholds_are_one_click_away():
    app = open_page("strategies?view=rule")
    press(app, "Use the best thresholds")
    assert "No thresholds do better" in words(app)
