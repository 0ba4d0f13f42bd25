"""What holds for every page, with nothing to add for a new one."""

import pytest

from tests.support.app import PAGES, inputs, open_inputs, open_page, unfolded, widget, words
from ui.link import grammar

EXAMPLES = [(page.route, name) for page in PAGES.values() for name in page.examples]


@pytest.mark.parametrize(("route", "name"), EXAMPLES)
def test_examples_open_answered_and_their_full_links_give_the_same(route, name):
    app = open_page(f"{route}?{grammar.query_string(PAGES[route].examples[name])}")
    assert not app.error
    assert not app.warning
    assert app.get("plotly_chart")
    assert widget(app, "example").value == name
    assert words(open_page(f"{route}?{grammar.query_string(inputs(app))}")) == words(app)


@pytest.mark.parametrize("route", PAGES)
def test_a_page_has_the_same_link_with_its_groups_closed_and_open(route):
    closed = open_inputs(route)
    with unfolded():
        assert inputs(open_inputs(route)) == inputs(closed)


def test_a_closed_group_draws_no_field_and_one_that_a_link_has_set_opens():
    def groups(link):
        boxes = open_inputs(link).expander
        return {box.label: [one.value for one in box.text_input] for box in boxes if box.text_input}

    assert groups("push_fold") == {}
    assert groups("push_fold?seed=7") == {"Beyond the base model": ["0", "7"]}
