"""The equilibrium of the betting after the flop."""

import streamlit as st

from core.combos import CLASS_NAMES
from core.notation import parse_class
from core.postflop import Solver, Status
from core.postflop.betting import PLAYERS
from ui.app import frame
from ui.topics.postflop import PAGE, form, homework, links, running, words
from ui.topics.postflop.charts import Measure
from ui.topics.postflop.shown import Shown
from ui.topics.postflop.views import MOST_MIXED, Focus, Views
from ui.widgets import inputs

HANDS = {MOST_MIXED: "The most mixed"} | {name: name for name in CLASS_NAMES}
SIDES = {"next": "Who acts", "oop": PLAYERS[0], "ip": PLAYERS[1]}
MEASURES: dict[Measure, str] = {"value": "EV", "equity": "Equity", "realised": "Realised"}


def read_focus() -> Focus:
    """Read what the view singles out."""
    if page.view == "cards":
        side = inputs.choice("player", "Whose EV", SIDES, "next")
        return Focus(player={"oop": 0, "ip": 1}.get(side))
    if page.view not in ("strategy", "values"):
        return Focus()
    hand = inputs.choice(
        "hand",
        "Hand (or click a cell)",
        HANDS,
        MOST_MIXED,
        menu=True,
        read=lambda text: text if text in HANDS else parse_class(text),
    )
    if page.view == "values":
        return Focus(hand, measure=inputs.choice("measure", "Show", MEASURES, "value"))
    return Focus(hand)


def views_of(solver: Solver, exploitability: float, *, preview: bool = False) -> Views:
    """Return the views of a solver's present strategies."""
    assert asked
    shown = Shown(asked.spot, asked.ranges, asked.unit, exploitability, asked.target)
    return Views(page, solver, asked.line, shown, focus, preview)


def show_rough(solver: Solver, status: Status) -> None:
    """Show the strategy while it sharpens."""
    views_of(solver, status.exploitability, preview=True).show()


page = frame.start(PAGE)

with page.inputs:
    focus = read_focus()
    asked = form.read()
page.inputs_done()
assert asked

with page.above:
    links.steps(asked)
decision = links.decision(asked)
with page.details:
    collecting = st.container()
    menus = decision.place()

if page.view == "sizes":
    running.sizes(page, asked)
elif solver := running.solver(page, asked, show_rough):
    views = views_of(solver, solver.exploitability)
    views.show()
    with collecting:
        homework.offer(views)
    with menus:
        views.lock_menus(decision)
    with page.details:
        links.onward(views)
    with page.explanation():
        words.explain(views.shown, views.node, views.classes, views.hand)
