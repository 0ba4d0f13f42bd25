import pytest

from tests.support.app import errors, inputs, open_page, words


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("notebook_game", "75 hands (540 combos) and nothing on the rest: that earns +6.639"),
        ("notebook_game?view=rates&hand=22", "22 beats a random hand 49.39%"),
        ("notebook_game?view=compare&strategy=painted&range=random", "strategy scores −4.027"),
        ("notebook_game?view=compare&max-stake=1&rounds=1&range=AA", "Optimal play scores +0.067"),
        ("notebook_game?view=play&rounds=2&played=0,0", "The game is over"),
        ("hand_ranking", "king high, with a weight of 1205040301"),
        (
            "hand_ranking?cards=AsKsQsJsTs2c",
            "royal flush, with a weight of 13121110090000000000000000",
        ),
        ("hand_ranking?view=showdown&players=10", "Player 8 wins with a straight, five high"),
        ("hand_ranking?view=showdown&board=TsJsQsKhAc", "Players 1, 2 and 3 split the pot"),
        ("hand_ranking?view=showdown&players=2&board=Qh7h2h3hTs&p2=KhQc", "ace beats king"),
        ("hand_ranking?view=showdown&players=2&board=&p1=AhKh9h4h2h&p2=AsKs8s7s6s", "third card"),
        ("simulation?margin=0.01&cap=1000&measure=ev", "The cap stopped 169 hands"),
        ("simulation?players=10&margin-type=absolute&ev-margin=1", "against a reference of"),
        ("simulation?view=symmetry", "15.7 times less work"),
        ("simulation?view=zero_sum&players=3", "over all combos is 0.0000"),
        ("simulation?view=toy&deck=1000", "add up to 50,000% and the EVs to 0"),
        ("strategies", "+0.287 against 1 selective opponent: it keeps 40.7%"),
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
        ("bankroll", "That would promise +150.7 in place of +90.7"),
        ("bankroll?players=2&hero=all&deals=1&blinds=pot", "no bankroll is enough"),
        ("bankroll?source=typed", "start with 2,426.5"),
    ],
)
def test_answers(link, text):
    app = open_page(link)
    assert not errors(app)
    assert text in words(app)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("notebook_game?max-stake=0", "The largest stake must be a whole number from 1"),
        ("notebook_game?view=compare&range=AA:0.001", "The strategy is empty"),
        ("notebook_game?view=play&played=5,-1", "`-1`"),
        ("notebook_game?view=play&played=5,5&rounds=1", "2 stakes"),
        ("hand_ranking?cards=AhKh", "not 2"),
        ("hand_ranking?view=showdown&p2=AhQc", "`Ah` is used twice"),
        ("hand_ranking?view=showdown&p1=AhKdKh", "1 to 2 of their own, not 3"),
        ("hand_ranking?view=showdown&board=AdAd", "`Ad` is used twice"),
        ("simulation?cap=500", "before the first look"),
        ("simulation?view=toy&deck=1001", "from 2 to 1,000"),
        ("strategies?hero2=range&hero2-range=", "empty"),
        ("strategies?big-blind=2", "above the stake"),
        ("bankroll?stake=-1", "The stake must be"),
        ("bankroll?opponents=range&opponents-range=0%25", "holds no hand"),
        ("bankroll?deals=10000000", "paths or fewer"),
    ],
)
def test_refusals(link, cause):
    (message,) = errors(open_page(link))
    assert cause in message


def test_a_bad_stake_stays_in_its_field():
    app = open_page("bankroll")
    app.text_input("bankroll-stake").set_value("$0").run()
    assert app.text_input("bankroll-stake").value == "$0"
    assert "The stake must be" in errors(app)[0]


def test_a_game_in_progress_is_a_link():
    app = open_page("notebook_game?view=play")
    for button in ("stake-all", "stake-nothing"):
        app.button(button).click().run()
    app.slider[0].set_value(50).run()
    app.button("stake-chosen").click().run()
    assert inputs(app)["played"] == "99,0,50"
    assert words(app) == words(open_page("notebook_game?view=play&played=99,0,50"))
    next(button for button in app.button if button.label == "New game").click().run()
    assert (inputs(app)["played"], inputs(app)["seed"]) == ("", "2")


def test_the_best_thresholds_are_one_click_away():
    app = open_page("strategies?view=rule")
    next(button for button in app.button if "best thresholds" in button.label).click().run()
    assert "No thresholds do better" in words(app)
