import pytest

from tests.support.app import errors, open_inputs, open_page, page_links, widget
from ui.link.grammar import query_string
from ui.topics.home.ways_in import PATHS, TASKS


def test_the_tasks_come_first_and_open_without_a_fault():
    links = list(page_links(open_page("home")).values())[: len(TASKS)]
    routes = [link.partition("?")[0] for link in links]
    assert routes == ["hand_review", "preflop", "postflop", "trainer"]
    assert [errors(open_inputs(link)) for link in links] == [[]] * len(TASKS)


@pytest.mark.parametrize("group", PATHS)
def test_each_step_of_a_path_opens_its_worked_example(group):
    for step in PATHS[group]:
        app = open_inputs(f"{step.route}?{query_string(step.link)}")
        assert widget(app, "example").value == step.example
