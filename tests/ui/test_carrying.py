"""A spot is the same after a change of view, a reload, and a trip to a related page and back."""

from itertools import permutations
from urllib.parse import parse_qsl, urlencode

import pytest

from tests.support.app import (
    PAGES,
    answer,
    enter,
    errors,
    go_to,
    inputs,
    link_of,
    link_to,
    open_inputs,
    open_page,
    page_links,
    page_state,
    press,
    widget,
    words,
)
from ui.link import grammar
from ui.topics.hand_review.samples import CASH

# With its first example, the spots that bring out all of a page's links.
SPOTS = {
    "starting_hands": ["players=3&hand=JTs&board=Jh8h2c"],
    "simulation": ["view=outcomes&players=3&hand=AKo"],
    "strategies": ["hero=range&hero-range=99%2B&small-blind=0.05&big-blind=0.1", "view=rule"],
    "bankroll": ["players=2&opponents=selective&stake=2&paths=200", "view=tournaments&runs=200"],
    "notebook_game": ["view=rates", "view=experiment&deals=10", "view=play&played=5"],
    "equity": ["view=hits&p1=22%2B&p2=55%2B,KQ&board=Ks9h4h&seat=2&keep2=set,top_pair"],
    "flops": ["view=flops&oop=AK&ip=QQ-22&high=K&board=Ks9h4h&pot=20&stack=10"],
    "probabilities": ["view=hands&range=AK&dead=As"],
    "pot_odds": ["pot=1000&bet=600&view=real&hand=KhTh&board=Ah4c2h&opponent=AsQd"],
    "fold_equity": ["called=ranges&pot=900"],
    "range_reading": ["view=ev"],
    "icm": ["view=future&future-hands=1&big-blind=400&sb-seat=3"],
    "push_fold": ["stacks=25,25"],
    "preflop": ["stacks=9,9&payouts=70,30&line=call,check"],
    "postflop": ["oop=8%25&ip=9%25&board=Ks9h4h2c&line=check,check,7d,bet75"],
    "hand_review": ["view=call&range=22%2B", "view=showdown", f"view=hand&hand={CASH[0]}"],
    "trainer": [
        f"drill={one}" for one in ("shove", "call", "outs", "equity", "preflop", "river", "chart")
    ],
    "library": ["range=QQ%2B&range-name=Nits", "folder=v1;Cash;UTG%3DTT%2B;end"],
}
TOURNAMENT_PAGES = [route for route, page in PAGES.items() if page.table]
TABLE = (
    "stacks=Ann:4500,Bob:2500,Cy:2000,Dee:1000&payouts=50%25,30%25,20%25&pool=900"
    "&big-blind=400&ante=50&sb-seat=2"
)


def address(app):
    return f"{page_state(app).route}?{urlencode(app.query_params)}"


@pytest.mark.parametrize("route", PAGES)
def test_every_link_to_another_page_arrives_whole_and_leads_back(route):
    for query in ["", *SPOTS.get(route, [])]:
        app = open_page(f"{route}?{query}")
        if route == "trainer":
            press(app, "Fold", "Guess", "Check", "Never")
        before, sentence = inputs(app), answer(app)
        for link in page_links(app).values():
            target, _, carried = link.partition("?")
            go_to(app, link)
            assert (errors(app), page_state(app).unknown) == ([], []), link
            assert {name for name, _ in parse_qsl(carried, True)} <= inputs(app).keys(), link
            back = page_links(app).get(f"Back to your spot in {PAGES[route].title}")
            go_to(app, f"{route}?{query}" if target == route else back)
            assert (inputs(app), answer(app)) == (before, sentence), link


@pytest.mark.parametrize("route", [route for route, page in PAGES.items() if page.views])
def test_the_link_of_every_view_holds_what_was_set_in_the_others(route):
    page, given = PAGES[route], {}
    for view in reversed(page.views):
        given |= page_state(open_inputs(f"{route}?view={view}")).values
    for view in page.views:
        app = open_inputs(f"{route}?{grammar.query_string(given | {'view': view})}")
        assert (errors(app), page_state(app).unknown) == ([], [])
        assert given.keys() <= inputs(app).keys()


def test_a_typed_value_stays_in_the_address_when_its_view_is_left():
    app = enter(enter(open_page("pot_odds"), "pot", "$1k"), "bet", "600")
    enter(app, "view", "real")
    assert app.query_params == {"pot": "1000", "bet": "600", "view": "real"}
    assert "27.3% equity" in answer(enter(open_page(address(app)), "view", "call"))


@pytest.mark.parametrize(
    "link",
    [
        "bubble?big-blind=400&ante=50&range=22%2B,A2s%2B,A8o%2B,KTs%2B,KQo&hand=JJ",
        "bubble?stacks=Ann:4500,Bob:2500,Cy:2000,Dee:1000&ante=25&shover=1&caller=3&hand=TT",
        f"bubble?{TABLE}&bounties=10,20,30,40&knockout=fixed&players-left=6&average=2500",
        f"icm?{TABLE}&player=3",
        f"deals?{TABLE}&player=2&offer=300,250,200,150&left=0",
        "push_fold?stacks=9,7,12&node=BB:SB&hand=K9o&lock=BTN%3DQQ%2B",
    ],
)
def test_a_table_comes_back_unchanged_by_the_pages_own_links_in_new_tabs(link):
    route, start = link.partition("?")[0], open_page(link)
    before, sentence = inputs(start), answer(start)
    targets = [one for one in page_links(start).values() if one.split("?")[0] in TOURNAMENT_PAGES]
    assert targets
    for target in targets:
        app = open_page(link_to(open_page(target), route))
        assert {name: inputs(app)[name] for name in before if name != "view"} == {
            name: text for name, text in before.items() if name != "view"
        }
        assert answer(enter(app, "view", before["view"]) if "view" in before else app) == sentence


def test_the_solver_seats_a_carried_table_by_its_small_blind():
    app = open_page(link_to(open_page(f"bubble?{TABLE}"), "push_fold"))
    seats = app.dataframe[0].value
    assert dict(zip(seats["Seat"], seats["Player"], strict=True)) == {
        "CO": "Dee",
        "BTN": "Ann",
        "SB": "Bob",
        "BB": "Cy",
    }
    assert inputs(app)["node"] == "BB:SB"
    assert inputs(enter(app, "big-blind", "600"))["small-blind"] == "300"


@pytest.mark.parametrize(("first", "second"), list(permutations(TOURNAMENT_PAGES, 2)))
def test_the_menu_takes_the_table_along(first, second):
    app = go_to(open_page(f"{first}?{TABLE}"), second)
    assert dict(parse_qsl(TABLE)).items() <= inputs(app).items()
    assert not errors(app)
    assert app.toast[0].value == f"This is your table from {PAGES[first].title}."
    enter(app, "pool", "1800")
    assert inputs(go_to(app, first))["pool"] == "1800"


def test_until_a_table_is_set_each_page_opens_on_its_own_example():
    app = go_to(open_page("icm?player=2"), "push_fold")
    assert (inputs(app)["stacks"], len(app.toast)) == ("10,10", 0)


def test_what_a_page_assumes_or_leaves_out_is_said():
    app = open_page("icm?stacks=" + ",".join(["2400"] * 12) + "&player=12")
    assumed = "with 9 of the players at one table and at an assumed big blind of 200"
    assert f"Solve push/fold, {assumed}" in page_links(app)
    assert assumed in go_to(app, "bubble").toast[0].value
    assert inputs(app)["other-stacks"] == "2400,2400,2400"
    deals = open_page(link_of(app).replace("bubble?view=equity&", "deals?"))
    assert "some are at other tables" in errors(deals)[0]
    assert "gets 83.3" in answer(press(deals, "Add them")).replace("*", "")
    assert "leaves out the table's bounties" in words(open_page("icm?bounties=1,2,3"))
    assert "the winner takes all the chips" in words(
        open_page(link_to(open_page("push_fold"), "icm"))
    )


def test_a_chosen_player_is_followed_through_an_edit_of_the_stacks():
    app = open_page("icm?stacks=Ann:5000,Bob:3000,Cy:2000&player=2")
    assert answer(enter(app, "stacks", "Bob 3000\nCy 2000")).startswith("Bob's")
    assert answer(enter(app, "stacks", "Cy 2000\nBob 3000")).startswith("Bob's")
    assert answer(enter(app, "stacks", "Cy 2000\nRob 3000")).startswith("Rob's")


def test_an_unnamed_player_is_followed_when_another_is_removed():
    app = enter(open_page("icm?stacks=5000,3000,2000,1000&player=2"), "stacks", "3000 2000 1000")
    assert "3,000 chips" in answer(app)


def test_a_table_typed_by_position_is_seated_the_same_on_the_way_back():
    app = enter(open_page("push_fold?view=hands"), "stacks", "SB 5, BB 20, BTN 12")
    sentence = answer(enter(app, "node", "BB:BTN"))
    go_to(app, link_to(app, "icm"))
    assert answer(go_to(app, page_links(app)["Back to your spot in Push/fold"])) == sentence


def test_a_seat_and_blinds_that_a_page_hides_give_way_to_a_new_table():
    app = go_to(enter(open_page("bubble?stacks=9,8,7,6&big-blind=1"), "range", "JJ+"), "icm")
    enter(app, "stacks", "CO 2000\nBTN 1200\nSB 800\nBB 1500")
    go_to(app, "bubble")
    assert [inputs(app)[name] for name in ("sb-seat", "big-blind", "range")] == ["3", "100", "JJ+"]


def test_a_value_typed_with_the_click_that_hides_its_field_is_in_the_links_grammar():
    app = open_page("pot_odds")
    widget(app, "pot").set_value("2k")
    assert inputs(enter(app, "view", "real"))["pot"] == "2000"
