"""The views of `hand_review` that judge whole hands."""

import re

import pytest

from benchmarks.made_hands import play, stars_text
from core import Progress, settings
from core.history import format_hand, parse_hand, read_hands
from core.review import Rake, Terms, review_hand
from core.review import session as sessions
from tests.core.history.hands import NAMES
from tests.pages.test_hand_review import paste, upload
from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    checked,
    enter,
    errors,
    go_to,
    go_to_view,
    inputs,
    link_of,
    link_to,
    open_page,
    page_state,
    press,
    widget,
    words,
)
from tests.support.cash_hands import GG_CASH, IPOKER, WINAMAX
from tests.support.histories import gg_text
from ui.app import solving
from ui.topics.hand_review import verdict_links
from ui.topics.hand_review.samples import CASH, KNOCKOUT, SAMPLE

HAND = f"hand_review?view=hand&hand={CASH[0]}"
SESSION = f"hand_review?view=mistakes&hand={CASH[0]}"
# Heads-up, with so little behind on the flop that it solves at once.
SHORT = (
    "hand_review?view=hand&hand=blinds:1,2_stacks:1:24,2:24_button:1_hero:1_cards:1:AsKd_"
    "board:Ks7d2c_preflop:1s1,2b2,1t4,2t14,1t14_flop:2t10,1f_won:2:28"
)


def table(app, column):
    return next(one.value for one in app.dataframe if column in one.value)


def click(app, key):
    return checked(app.button(key=key).click().run())


@pytest.mark.parametrize(
    ("link", "text"),
    [
        # 57 to call, into a pot that is then 201.
        (HAND, "Folding Kh Qh on the river was a mistake"),
        (HAND, "A call of 57 bb needs 28.4% equity"),
        (f"{HAND}&step=4", "This verdict is a chart's"),
        (f"{HAND}&step=5", "SB raises to 11 bb, with 4 bb in the pot"),
        (f"{HAND}&step=9", "on the flop has no verdict. A call of 8 bb needs 20.5% equity, and"),
        (f"{HAND}&step=14", "The hero lost 43 bb. The review judged 4 of 5 decisions"),
        (f"{HAND}&edits=river:5:100,0,0,0", "On the river it is narrowed by your weights"),
        ("hand_review?view=hand", "Calling Ah Jd before the flop was a mistake"),
        ("hand_review?view=hand&payouts=", "judged in chips"),
        (SESSION, "8: A flop is solved only on request"),
        (f"hand_review?view=stats&hand={CASH[0]}", "VPIP is 54% (35% to 72%)"),
        (f"hand_review?view=stats&by=position&stat=steal&hand={CASH[0]}", "Steal is 71%"),
        (f"hand_review?view=luck&hand={CASH[0]}", "0.39 USD above expectation after 2"),
        (f"hand_review?view=showdown&hand={CASH[7]}", "USD above expectation"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"{HAND}&step=15", "from 1 to 14"),
        (f"{HAND}&edits=river:9:1,1,1,1", "seat 9"),
        (f"{HAND}&edits=river", "not an edit"),
        ("hand_review?view=entry&line=check", "not an action of UTG"),
        ("hand_review?view=entry&cards=AsKd&board=As7d2c", "dealt twice"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_a_pasted_cash_hand_is_reviewed_at_once_and_its_link_gives_the_same_verdicts():
    app = paste(IPOKER)
    assert inputs(app)["view"] == "hand"
    own = table(app, "Grade")
    assert own["Cost in bb"].notna().any()
    assert own.drop(columns="Player").equals(table(open_page(link_of(app)), "Grade"))


def test_a_session_says_how_many_hands_have_no_hero():
    assert "Left out: 1 hand without a hero" in answer(paste(IPOKER + "\n\n" + WINAMAX))


def test_the_end_of_a_hand_names_a_cash_out():
    app = press(paste(GG_CASH), "End")
    assert "BTN cashed out" in app.get("plotly_chart")[0].proto.spec


@pytest.mark.parametrize(("cards", "is_said"), [("KhQh", False), ("7h3d", True)])
def test_a_verdict_says_when_the_heros_range_lacks_the_cards(cards, is_said):
    app = open_page(f"{HAND.replace('KhQh', cards)}&step=11")
    assert ("Trust this verdict less" in answer(app)) == is_said


def test_the_replayer_steps_and_hides_what_the_hero_could_not_see():
    def cards():
        return len(re.findall("[♣♦♥♠]|u266[0-7]", app.get("plotly_chart")[0].proto.spec))

    app = press(open_page(f"hand_review?view=hand&hand={CASH[7]}"), "Start")
    assert "UTG raises" in answer(app)
    assert "HJ folds" in answer(press(app, "Next"))
    assert (inputs(app)["step"], cards()) == ("2", 2)
    assert "won" in answer(press(app, "End"))
    assert cards() == 2 + 2 + 5


def test_a_range_without_bluffs_turns_the_verdict_and_counts_in_the_session():
    app = open_page(HAND)
    for group in ("marginal", "bluffs"):
        enter(app, f"weight-{group}", 0)
    assert re.fullmatch(r"river:5:\d+,\d+,0,0", inputs(app)["edits"])
    edited = table(app, "Grade")["Cost in bb"].iloc[-1]
    assert edited < table(open_page(HAND), "Grade")["Cost in bb"].iloc[-1] / 2
    assert answer(open_page(link_of(app))) == answer(app)
    rows = table(go_to_view(app, "mistakes"), "Spot")
    assert list(rows[rows["Street"] == "river"]["Cost in bb"]) == [edited]
    assert not inputs(press(go_to_view(app, "hand"), "Take this edit back"))["edits"]


def test_a_hands_exact_verdict_still_counts_after_another_file_is_opened():
    app = press(paste(tournament(11, 6)), "Solve the exact table")
    upload(app, "more.txt", tournament(12, 2).encode())
    rows = table(go_to_view(app, "mistakes"), "Spot")
    assert rows[rows["Hand"] == 2]["Model or reason"].iloc[0].startswith("Exact")


def test_the_exact_table_and_the_flop_are_solved_on_a_click():
    app = open_page(f"{SHORT}&step=1")
    assert "Nearest" in answer(app)
    assert "Exact table" in answer(press(app, "Solve the exact table"))
    assert "no verdict" in answer(click(app, "play-4"))
    assert "solver, from the flop" in answer(press(app, "Solve the flop"))
    assert answer(open_page(link_of(app))) == answer(app)


def test_a_links_long_solve_waits_for_a_click(monkeypatch):
    monkeypatch.setattr(solving, "_UNASKED_SECONDS", 0)
    app = open_page(f"{SHORT}&flop=solved&step=5")
    assert "no verdict" in answer(app)
    assert "solver, from the flop" in answer(press(app, "Go on"))


@pytest.mark.parametrize(
    "link",
    [
        f"{HAND}&step=7",
        f"{HAND}&step=11",
        f"{HAND}&edits=river:5:100,0,20,10",
        f"{SHORT}&step=3&table=exact",
        f"{SHORT}&step=5&flop=solved&payouts=60,40&other-stacks=30",
        f"hand_review?view=hand&hand={SAMPLE[5]}",
        f"hand_review?view=hand&hand={KNOCKOUT}&payouts=600,400,280&other-stacks=9000",
    ],
    ids=range(7),
)
def test_a_verdict_opens_in_its_solver_and_in_the_trainer_with_the_same_numbers(link, monkeypatch):
    offered, solved, real = [], [], (verdict_links.offer, solving.solved)
    monkeypatch.setattr(verdict_links, "offer", lambda *one: (offered.append(one), real[0](*one)))
    monkeypatch.setattr(solving, "solved", lambda *one: solved.append(real[1](*one)) or solved[-1])
    app = open_page(link)
    review, decision = offered[-1]
    verdict, asked = decision.judgement, verdict_links.question(review.hand, decision.judgement)
    shown = table(app, "Value in bb")

    go_to(app, link_to(app, "postflop" if verdict.source == "postflop" else "preflop"))
    assert not errors(app)
    assert inputs(app)["line"] == ",".join(verdict.line)
    rows = asked.outcomes(solved[-1])[asked._column]
    trainer = [(one.frequency, one.value) for one in asked.answer()]
    for frequencies, values in (rows.T[:2], zip(*trainer, strict=True)):
        assert list(shown["This hand %"] / 100) == pytest.approx(list(frequencies), abs=1e-4)
        assert list(shown["Value in bb"] * verdict.bb_worth) == pytest.approx(
            list(values), rel=1e-4, abs=1e-4
        )


def test_the_list_has_the_costs_of_each_hands_own_review():
    rows = table(open_page(SESSION), "Spot")
    wrong = rows[rows["Grade"] == "Mistake"]
    assert wrong["Cost in bb"].is_monotonic_decreasing
    assert len(wrong) > 1
    for number, cost in zip(wrong["Hand"], wrong["Cost in bb"], strict=True):
        review = review_hand(parse_hand(CASH[number - 1]), Terms(rake=Rake(0.05, 3)))
        assert max(one.loss_bb for one in review.plays) == pytest.approx(cost)


def test_a_cost_within_the_models_error_is_too_close_to_call():
    rows = table(open_page(SESSION), "Spot").dropna(subset="Cost in bb")
    is_within = rows["Cost in bb"] <= rows["Error in bb"]
    assert set(rows[is_within]["Grade"]) == {"Good", "Too close to call"}
    close = rows[rows["Grade"] == "Too close to call"].iloc[0]
    app = open_page(f"hand_review?view=hand&hand={CASH[close['Hand'] - 1]}")
    step = list(table(app, "Grade")["Grade"]).index("Too close to call")
    assert "within the model's error" in answer(click(app, f"play-{step}"))


def test_an_open_with_the_worst_hand_is_never_excused_in_silence():
    app = open_page("hand_review?view=entry&seat=1&cards=7s2d&line=raise6" + ",fold" * 5)
    said = answer(press(app, "Review this hand"))
    assert "mistake that cost" in said or "The equilibrium never does so" in said


def test_my_mistakes_open_as_a_drill():
    app = press(open_page(SESSION), "Drill my mistakes")
    go_to(app, link_to(app, "trainer"))
    assert "On the river you hold" in answer(app)
    assert press(app, "Call").text[0].value == "In the hand you chose: fold."
    review = table(open_page(HAND), "Value in bb")
    assert list(table(app, "Loses, bb")["Loses, bb"]) == pytest.approx(list(review["Cost in bb"]))


def test_a_verdict_of_either_kind_is_added_to_homework():
    app = press(open_page("hand_review"), "Add to homework")
    press(go_to_view(app, "hand"), "Add to homework")
    go_to(app, "trainer?view=set")
    assert "2 questions" in words(app)


def test_the_time_limit_pauses_a_session_and_keeps_its_answer(monkeypatch):
    def stop_after_five(hand, terms, decision, lookup, desk):
        if len(done) == 5:
            patch.setattr(settings, "PAGE_SECONDS", 0)
            desk.listen(Progress(0.5))
        done.append(hand)
        return judged(hand, terms, decision, lookup, desk)

    done, judged = [], sessions.judged
    with monkeypatch.context() as patch:
        patch.setattr(sessions, "judged", stop_after_five)
        app = open_page(SESSION)
    assert "5 of 40 decisions** so far" in answer(app)
    assert "pauses work" in words(app.run())
    assert answer(press(app, "Go on")) == answer(open_page(SESSION))


def tournament(number, seed):
    return re.sub(r"Tournament #\d+", f"Tournament #{number}", stars_text(play(seed, NAMES[:2])))


def test_each_tournament_keeps_its_own_prizes():
    texts = [tournament(11, 1), tournament(22, 2)]
    app = paste("".join(texts))
    assert "2 of 2 tournaments" in answer(app)
    enter(app, "payouts", "70 30")
    assert "1 of 2 tournaments" in answer(app)
    enter(app, "game-menu", 1)
    assert (inputs(app)["view"], inputs(app)["payouts"]) == ("mistakes", "")
    assert "1 of 2 tournaments" in answer(app)
    enter(app, "hand-menu", 0)
    assert (inputs(app)["view"], page_state(app).link()["payouts"]) == ("hand", "70,30")
    assert inputs(app)["hand"] == format_hand(read_hands(texts[0]).hands[0])


def test_tournaments_of_two_sites_with_one_number_do_not_share_their_prizes():
    other = re.sub(r"Tournament #\d+", "Tournament #11", gg_text(play(2, NAMES[:2])))
    app = enter(paste(tournament(11, 1) + other), "payouts", "70 30")
    assert "1 of 2 tournaments" in answer(app)


SUMMARY = """PokerStars Tournament #11, No Limit Hold'em
Buy-In: $4.50/$0.50 USD
2 players
Total Prize Pool: $9.00 USD
Tournament started 2024/03/01 20:00:00 ET

  1: Ann (Norway), $9.00 (100%)
  2: Bo (Peru),
"""


@pytest.mark.parametrize("order", [1, -1])
def test_a_summary_in_a_file_of_its_own_gives_the_prizes(order):
    app = open_page("hand_review")
    for name, text in [("hands.txt", tournament(11, 1)), ("summary.txt", SUMMARY)][::order]:
        upload(app, name, text.encode())
    assert not errors(app)
    assert page_state(app).link()["payouts"] == "9"
    assert "from the tournament's summary" in words(app)


def test_a_hand_is_entered_by_clicking_and_then_reviewed():
    app = open_page("hand_review?view=entry&stacks=24,24&game=tournament")
    assert "SB (you) is to act" in answer(app)
    press(app, "Raise 4")
    assert "between 6 and 24" in errors(enter(app, "size", "5"))[0]
    assert widget(app, "size").value == "5"
    assert "two cards, then the flop" in answer(press(enter(app, "size", "14"), "Call"))
    enter(app, "board", "Ks 7d 2c")
    assert "Give your two cards" in answer(press(press(app, "All-in"), "Fold"))
    enter(app, "cards", "As Kd")
    assert "Add the flop" in answer(enter(app, "board", ""))
    press(enter(app, "board", "Ks7d2c"), "Review this hand")
    assert inputs(app)["hand"] == inputs(open_page(SHORT))["hand"]
    assert inputs(app)["view"] == "hand"
    left = inputs(press(go_to_view(app, "entry"), "New hand"))
    assert [left[name] for name in ("stacks", "cards", "board", "line")] == ["24,24", "", "", ""]
