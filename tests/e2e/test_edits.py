"""A user who acts again before the last answer has arrived loses nothing."""

import pytest
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.server import serve
from core import parse_range, top_percent
from tests.support.app import PAGES
from tests.support.tab import open_tab


@pytest.fixture(scope="module")
def server():
    with serve() as server:
        yield server


@pytest.fixture
def tab(server):
    with open_tab(server) as tab:
        yield tab


def type_into(tab, label, text):
    tab.change(tab.find("text_input", label), string_value=text)


def typed(tab, label):
    return tab.values[tab.find("text_input", label).id].string_value


def choose(tab, label, place):
    group = tab.find("button_group", label)
    tab.change(group, string_array_value={"data": [group.options[place].content]})


def press(tab, label):
    tab.change(tab.find("button", label), trigger_value=True)


def test_the_example_that_is_still_marked_does_not_undo_an_edit(tab):
    tab.open("equity")
    with tab.behind():
        type_into(tab, "Player 1", "JJ")
    type_into(tab, "Player 2", "TT")
    assert tab.query == "p1=JJ&p2=TT"
    assert not tab.values[tab.find("button_group", "Examples").id].string_array_value.data


def test_fields_that_an_example_has_yet_to_fill_do_not_undo_it(tab, server):
    tab.open("equity")
    with tab.behind():
        choose(tab, "Examples", 1)
    type_into(tab, "Dead cards", "2d")
    with open_tab(server) as patient:
        patient.open("equity")
        choose(patient, "Examples", 1)
        type_into(patient, "Dead cards", "2d")
    assert tab.query == patient.query
    assert typed(tab, "Player 1") == typed(patient, "Player 1") != "AhKh"


def test_an_old_address_does_not_undo_an_edit(tab):
    tab.open("equity?p1=99")
    with tab.behind():
        type_into(tab, "Player 1", "JJ")
    tab.change(tab.find("expandable", "Precision"), bool_value=True)
    assert (tab.query, typed(tab, "Player 1")) == ("p1=JJ", "JJ")


def test_a_field_that_is_gone_does_not_come_back(tab):
    tab.open("equity?p3=22")
    with tab.behind():
        press(tab, "Remove the last")
    type_into(tab, "Player 1", "JJ")
    assert tab.query == "p1=JJ"


def test_a_field_that_never_arrived_is_filled_again(tab):
    tab.open("equity")
    with tab.behind():
        press(tab, "Add a player")
    type_into(tab, "Player 1", "JJ")
    assert typed(tab, "Player 3") == "random"


def test_a_field_that_trails_its_slider_does_not_hold_it_back(tab):
    tab.open("starting_hands?opponents=AA")
    slider = tab.find("slider")
    with tab.behind():
        for percent in (5, 10):
            tab.change(slider, double_array_value={"data": [percent]})
    tab.change(slider, double_array_value={"data": [20]})
    assert parse_range(typed(tab, "Opponents' range")) == top_percent(20)
    assert tab.find("slider").id == slider.id


def test_a_field_that_the_server_has_replaced_still_takes_an_edit(tab):
    tab.open("equity")
    with tab.behind():
        choose(tab, "Examples", 1)
    type_into(tab, "Player 1", "JJ")
    assert (typed(tab, "Player 1"), typed(tab, "Player 2")) == ("JJ", "AsQd")


def test_a_field_is_the_same_widget_while_the_user_edits_it(tab):
    tab.open("equity")
    field = tab.find("text_input", "Player 1")
    for text in ("jj", "no hand", "AK"):
        type_into(tab, "Player 1", text)
        assert tab.find("text_input", "Player 1").id == field.id


def test_a_user_can_choose_the_same_thing_again(tab):
    tab.open("equity")
    type_into(tab, "Player 1", "JJ")
    choose(tab, "Examples", 0)
    assert typed(tab, "Player 1") == "AhKh"


def test_a_button_can_be_pressed_twice(tab):
    tab.open("equity")
    press(tab, "Add a player")
    press(tab, "Add a player")
    assert tab.query == "p3=random&p4=random"


def test_back_wins_over_an_answer_that_is_on_its_way(tab):
    tab.open("equity")
    with tab.behind():
        type_into(tab, "Player 1", "JJ")
    tab.query = "p1=99"
    tab.rerun()
    assert typed(tab, "Player 1") == "99"


def test_no_action_is_lost_among_requests_that_interrupt_one_another(tab):
    tab.open("equity?error=0.01")
    add = WidgetState(id=tab.find("button", "Add a player").id, trigger_value=True)
    for label, text in (("Player 1", "JJ"), ("Player 2", "TT"), ("Dead cards", "2d")):
        field = tab.find("text_input", label)
        tab.values[field.id] = WidgetState(id=field.id, string_value=text)
        tab.ask(*([add] if label == "Player 2" else []))
    tab.wait_until(lambda: "dead=2d" in tab.query)
    assert set(tab.query.split("&")) == {"error=0.01", "p1=JJ", "p2=TT", "p3=random", "dead=2d"}


def actions(tab):
    """Yield each widget that reruns the page, with a new value for it."""
    for kind, part in tab.parts():
        if kind in ("text_input", "text_area"):
            yield part, {"string_value": "3.25"}
        elif kind == "selectbox" and len(part.options) > 1:
            yield part, {"string_value": part.options[part.default - 1]}
        elif kind == "button_group":
            other = part.options[0 if part.default and part.default[0] else 1]
            yield part, {"string_array_value": {"data": [other.content]}}
        elif kind == "slider":
            yield part, {"double_array_value": {"data": [part.default[0] - part.step]}}
        elif kind in ("expandable", "popover") and part.id:
            yield part, {"bool_value": not getattr(part, "expanded", False)}
        elif kind == "button" and not part.disabled:
            yield part, {"trigger_value": True}


@pytest.mark.parametrize("route", PAGES)
def test_every_widget_counts_as_an_action_so_an_old_address_beside_it_is_not_read(server, route):
    with open_tab(server) as tab:
        tab.open(route)
        count = len(list(actions(tab)))
    for place in range(count):
        with open_tab(server) as tab:
            tab.open(route)
            widget, value = list(actions(tab))[place]
            tab.query = "outdated=1"
            tab.change(widget, **value)
            assert "outdated" not in tab.text(), widget


def test_a_browser_that_reruns_with_the_address_just_replaced_keeps_its_edit(tab):
    tab.locale = "en"
    tab.open("equity?p1=99")
    with tab.behind():
        type_into(tab, "Player 1", "JJ")
    tab.rerun()  # As after a lost connection.
    assert typed(tab, "Player 1") == "JJ"
