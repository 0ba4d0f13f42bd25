"""A reader who acts again before the last answer has arrived loses nothing."""

import json
import sys

import pytest
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.server import serve
from tests.support.helpers import DATA
from tests.support.tab import open_tab


@pytest.fixture(scope="module", params=["on", "off"])
def server(request):
    with serve(variables={"HOLDEM_LAB_SHORTCUTS": request.param}) as server:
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
    editor = tab.find("expandable", "Paint, slide or pick a preset")
    tab.change(editor, bool_value=True)
    slider = tab.find("slider")
    field = next(one for _, one in tab.parts("text_input") if typed(tab, one.label) == "AA")
    shown = []
    for percent in (5, 10, 20):
        tab.change(slider, double_array_value={"data": [percent]})
        shown.append(tab.values.pop(field.id))
        # The field is a step behind, and comes last in the request.
        tab.values[field.id] = [WidgetState(id=field.id, string_value="AA"), *shown][-2]
    assert len({one.string_value for one in shown}) == 3
    assert "AA" not in {one.string_value for one in shown}


def test_a_reader_can_choose_the_same_thing_again(tab):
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
    tab.rerun(is_back=True)
    assert typed(tab, "Player 1") == "99"


def test_a_newer_request_lets_a_callback_finish():
    command = [sys.executable, "-m", "streamlit", "run", str(DATA / "probe.py")]
    with serve(command) as server, open_tab(server) as tab, open_tab(server) as watcher:
        tab.open("?slow=1")
        field = tab.find("text_input")
        tab.values[field.id] = WidgetState(id=field.id, string_value="Ana")
        tab.ask()
        watcher.open("?report=1")
        while not json.loads(watcher.text()).get("called"):
            watcher.rerun()
        tab.rerun()
        assert tab.text() == "Typed: ['Ana']"
