import base64
import gc
import gzip
import re

import pytest

from benchmarks.made_hands import play, stars_text
from core import Progress, limits, settings
from core.amounts import Amounts
from core.history import Hand, format_hand, parse_hand, read_hands
from core.review import Event, Survey, survey
from core.review.verdicts import judge
from core.runtime.memory import BUDGET
from tests.core.history.hands import DEAD_BUTTON, NAMES, zipped
from tests.support.app import (
    PAGES,
    answer,
    assert_answer,
    assert_refusal,
    enter,
    errors,
    go_to_view,
    inputs,
    link_to,
    open_page,
    page_links,
    page_state,
    press,
    widget,
    words,
)
from tests.support.cash_hands import GG_CASH
from tests.support.histories import gg_text, ipoker_xml
from ui.link import grammar
from ui.plot.tournament import ShownTournament
from ui.topics.hand_review.samples import KNOCKOUT, SAMPLE
from ui.topics.hand_review.words import survey_answer


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("hand_review", "Calling with Ah Jd in the BB cost 20.72"),
        ("hand_review?payouts=1000", "was right"),
        (
            "hand_review?view=call",
            "needs 69.6% equity, against 45.0% for chips. Ah Jd has 63.6% and folds",
        ),
        ("hand_review?view=showdown", "2,012 chips above expectation"),
        ("hand_review?view=costs", "In the 9 decisions judged, 4 mistakes"),
        ("hand_review?view=costs", "can judge 9 of 10 decisions"),
        ("hand_review", "in chips, a call gains +4.67 bb. A question sent from here scores"),
        ("hand_review?view=luck", "after 4 all-in showdowns"),
        (f"hand_review?hand={SAMPLE[5]}", "cannot judge this hand. BTN raises to 2 bb"),
        (f"hand_review?hand={KNOCKOUT}", "without bounties. It adds"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("hand_review?bounties=5,5", "there are 2 for 4 players"),
        ("hand_review?bounties=5,5,-5,5", "negative"),
        ("hand_review?bounties=5,5,5,5&payouts=60%25,40%25", "prize pool"),
        (f"hand_review?hand={SAMPLE[0][:-20]}", "cut short"),
        ("hand_review?view=call&range=", "empty"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def paste(text, query=""):
    app = open_page(f"hand_review?{query}")
    enter(app, "paste", text)
    assert not app.exception
    return app


def test_a_pasted_hand_shows_names_but_its_link_has_none_and_opens_the_same_answer():
    app = paste(DEAD_BUTTON.replace("Ann", "=Ann").replace("Cy", "![Cy](x)"))
    assert "'=Ann" in set(app.dataframe[-1].value["Player"])
    go_to_view(app, "decision")
    assert "'=Ann" in set(app.dataframe[-1].value["Player"])
    query = grammar.query_string(inputs(app))
    assert not any(name in str([inputs(app), page_links(app)]) for name in ("Ann", "Cy", "Di"))
    assert inputs(app)["bounties"] == "2,3.5,2,1002.25"
    answers = [words(one).splitlines()[0] for one in (app, open_page(f"hand_review?{query}"))]
    assert answers[0] == answers[1]
    assert "Ks Kd" in answers[0]


def test_a_bad_paste_is_kept_with_its_cause_until_it_is_cleared():
    app = paste(text := DEAD_BUTTON.replace("Hold'em No", "Omaha Pot"))
    assert "another game" in errors(app)[0]
    assert widget(app, "paste").value == text
    assert not errors(enter(app, "paste", ""))


@pytest.mark.parametrize("view", ["decision", "call"])
def test_a_cash_hand_has_no_push_fold_verdict(view):
    app = open_page(f"hand_review?view={view}&hand={format_hand(read_hands(GG_CASH).hands[0])}")
    assert "push/fold model is for tournaments" in words(app)
    assert "the result was +2.10 USD" in words(app)
    assert list(app.dataframe[-1].value["Pot"])[-1] == 11.8


def test_cash_hands_are_listed_without_a_cost_and_add_nothing_to_the_results():
    app = go_to_view(paste(GG_CASH + DEAD_BUTTON), "costs")
    assert sum("cash game" in note for note in app.dataframe[0].value["Note"]) == 1
    enter(app, "view", "luck")
    assert "Over 1 hand the result is +80 chips" in words(app)
    assert "leaves out 1 cash hand" in words(app)
    assert "Over 1 hand the result is +2.10 USD" in words(enter(app, "game", "cash"))


def upload(app, name, data):
    """Play the browser's part: offer a file, and send it when the server asks."""
    files, packed = page_state(app).private["sources"].files, gzip.compress(data)
    offer = {"id": name, "name": name, "size": len(data), "packed": len(packed)}
    for event in (
        {"offer": [offer], "isRestored": False},
        {"contents": {name: base64.b64encode(packed).decode()}},
    ):
        files._apply(event)
        assert not app.run().exception


def test_archives_and_xml_open_and_count_by_their_unpacked_size(monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_BYTES", 2**20)
    app = open_page("hand_review")
    upload(app, "session.xml", ipoker_xml(play(3)).encode())
    upload(app, "first.zip", zipped({"a.txt": GG_CASH + " " * 600_000}))
    assert "2 hands read from iPoker, GGPoker" in words(app)
    assert page_state(app).private["sources"].holding.size > 2 * 600_000
    upload(app, "second.zip", zipped({"a.txt": DEAD_BUTTON + " " * 600_000}))
    assert "2 hands read" in words(app)
    assert "Unpacked, the open files have more than the limit of 1 MB" in words(app)


def test_a_bounty_event_without_amounts_asks_for_them_and_forgets_them_with_the_hand():
    bare = KNOCKOUT.replace("bounties:1:60,2:110,3:40,4:85,5:40,6:55_", "")
    app = open_page(f"hand_review?hand={bare}")
    assert "shows no amounts" in words(app)
    assert "Bounties are left out" in words(app)
    enter(app, "bounties", "$60 $110 $40 $85 $40 $55")
    assert words(app) == words(open_page(f"hand_review?hand={KNOCKOUT}"))
    enter(app, "paste", gg_text(play(3), "Bounty Brawl"))
    go_to_view(app, "decision")
    assert "shows no amounts" in words(app)
    assert not errors(app)


def test_many_hands_open_on_their_list_with_what_was_skipped():
    texts = [stars_text(play(seed, NAMES[:3])) for seed in range(12)]
    app = paste("".join(texts) + texts[0][:400])
    assert inputs(app)["view"] == "mistakes"
    assert "12 hands read from PokerStars" in words(app)
    assert "cut short" in app.dataframe[-1].value["Reason"][0]
    enter(app, "hand-menu", 7)
    assert inputs(app)["hand"] == format_hand(read_hands(texts[7]).hands[0])


def test_the_list_values_a_hand_as_its_own_page_does_with_other_tables():
    field = "players-left=6&average=3000&other-stacks=900"
    rows = open_page(f"hand_review?view=costs&{field}").dataframe[0].value
    gain = rows.set_index("Hand")["All-in gains"][9]
    assert f"{abs(gain):.2f} in money" in words(open_page(f"hand_review?hand={SAMPLE[8]}&{field}"))


@pytest.mark.parametrize("view", PAGES["hand_review"].views)
def test_every_view_answers_a_hand_without_a_hero(view):
    hand = SAMPLE[0].replace("hero:2_", "")
    assert parse_hand(hand).hero is None
    app = open_page(f"hand_review?view={view}&hand={hand}")
    assert not errors(app)
    assert app.get("plotly_chart")


@pytest.mark.parametrize("hand", [SAMPLE[0], KNOCKOUT])
def test_other_pages_open_on_the_same_spot(hand):
    app = open_page(f"hand_review?view=call&range=22+,A2+&hand={hand}")
    needed, held = re.findall(r"needs (\S+) equity.* has (\S+) and", words(app))[0]
    pages = {link.split("?")[0]: words(open_page(link)) for link in page_links(app).values()}
    assert f"needs {needed} equity" in pages["bubble"]
    exact = re.findall(r"has (\S+)% equity", pages["equity"])[0]
    assert float(exact) == pytest.approx(float(held[:-1]), abs=0.055)
    assert "no input named" not in "".join(pages.values())

    app = open_page(f"hand_review?hand={hand}")
    (gain,) = re.findall(r"is worth (\S+) in money", words(app))
    assert gain in words(open_page(link_to(app, "push_fold")))


def test_typed_bounties_stay_with_their_hand_and_count_in_the_list():
    def gains():
        return go_to_view(app, "costs").dataframe[0].value.set_index("Hand")["All-in gains"]

    app = open_page("hand_review?view=costs")
    plain = gains()
    app = open_page("hand_review?bounties=900,10,10,900")
    enter(app, "hand-menu", 1)
    assert not inputs(app)["bounties"]
    typed = gains()
    assert (typed[1] != plain[1], typed[9] == plain[9]) == (True, True)
    enter(app, "hand-menu", 0)
    assert inputs(app)["bounties"] == "900,10,10,900"


def test_the_users_hands_and_prizes_come_back_after_an_example():
    app = paste(DEAD_BUTTON, "payouts=70,20,10")
    own = inputs(app)
    enter(app, "example", "Bounty")
    assert inputs(app)["payouts"] != own["payouts"]
    assert inputs(press(app, "Back to your 1 hand")) == own


def test_hands_that_made_way_for_others_are_read_again():
    app = paste("".join(stars_text(play(seed, NAMES[:3])) for seed in range(7001, 7004)))
    own, holding = inputs(app), page_state(app).private["sources"].holding
    number = holding.kept["history"].hands[-1].number
    BUDGET.let_go(holding)
    gc.collect()
    assert not any(type(one) is Hand and one.number == number for one in gc.get_objects())
    assert inputs(app.run()) == own
    assert "3 hands read" in words(app)


def test_the_time_limit_pauses_the_list_and_keeps_its_answer(monkeypatch):
    def stop_after_two(*spot, progress):
        if len(judged) == 2:
            monkeypatch.setattr(settings, "PAGE_SECONDS", 0)
            progress(Progress(0.5))
        judged.append(spot)
        return judge(*spot, progress=progress)

    judged = []
    with monkeypatch.context() as patch:
        patch.setattr(survey, "judge", stop_after_two)
        app = open_page("hand_review?view=costs")
    assert (errors(app), "So far" in words(app), "pauses work" in words(app)) == ([], True, True)
    assert app.get("plotly_chart")
    monkeypatch.undo()
    assert answer(press(app, "Go on")) == answer(open_page("hand_review?view=costs"))


def test_no_mistake_is_not_stressed_while_decisions_go_unjudged():
    hands = [parse_hand(text) for text in SAMPLE]
    survey = Survey(hands)
    survey.solve(lambda _: Event((500, 300, 200)))
    survey.findings = [one for one in survey.findings if not (one.verdict and one.verdict.cost)]
    text = survey_answer(survey, ShownTournament(Amounts((1, 1)), Amounts((500,))))
    assert "**5 of 6 decisions**" in text
    assert "there is no mistake" in text


def test_a_sent_question_names_its_unit():
    app = press(open_page(link_to(open_page("hand_review"), "trainer")), "Fold")
    assert "bb in prize money, not in chips" in words(app)
