"""How many deals an estimate needs, and the checks that keep a simulation honest."""

from functools import partial

import streamlit as st

from core import limits
from core.equity import grid
from core.games.checks import cases_by_symmetry, toy_game
from core.games.stopping import StoppingRule
from ui import inputs, layout, shell
from ui.charts.simulation import MEASURES
from ui.inputs import games
from ui.views import simulation as views

VIEWS = {
    "stopping": "Stopping rule",
    "outcomes": "Four outcomes",
    "symmetry": "Suit symmetry",
    "zero_sum": "Zero sum",
    "toy": "Toy game",
}
KINDS = {"relative": "A share of the rate", "absolute": "Percentage points"}


def read_rule() -> partial[StoppingRule]:
    """Read the stopping rule, whose parts are checked together when the result is called."""
    usual = StoppingRule()
    left, right = st.columns(2, wrap=False)
    with left:
        level = inputs.percent(
            "confidence", "Confidence", usual.confidence, limits.CONFIDENCE_PERCENT
        )
    with right:
        margin = inputs.percent("margin", "Margin", usual.margin, limits.MARGIN_PERCENT)
    kind = inputs.choice("margin-type", "The margin is", KINDS, "relative")
    cap = games.whole("cap", "Cap on each hand's deals", usual.cap, limits.CAP)
    with inputs.section("Batches and the margin of EV"):
        size = games.whole("batch-deals", "Deals in a batch", usual.batch_deals, limits.BATCH_DEALS)
        batches = games.whole("batches", "Batches between looks", usual.batches, limits.BATCHES)
        ev = inputs.number("ev-margin", "Margin of EV", usual.ev_margin, limits.EV_MARGIN)
    return partial(
        StoppingRule,
        confidence=level,
        margin=margin,
        relative=kind == "relative",
        ev_margin=ev,
        batch_deals=size,
        batches=batches,
        cap=cap,
    )


shell.ensure()
page = layout.frame("simulation", "Simulation")
with page.views:
    view = inputs.view(VIEWS)

with page.inputs:
    if view in ("stopping", "outcomes", "zero_sum"):
        players = games.players()
    if view == "stopping":
        left, right = st.columns(2, wrap=False)
        with left:
            measure = inputs.choice("measure", "Measure", MEASURES, "won", menu=True)
        with right:
            hand = inputs.hand()
        make_rule, seed = read_rule(), games.seed()
    elif view == "outcomes":
        hand = inputs.hand("Hand")
    elif view == "toy":
        deck = games.whole("deck", "Cards in the deck", 4, limits.TOY_DECK)
page.inputs_done()
page.reuse_answer()

if view == "stopping":
    with inputs.blame("cap"):
        rule = make_rule()
    views.stopping(page, players, rule, seed, hand, measure)
elif view == "outcomes":
    views.outcomes(page, grid(players), hand)
elif view == "symmetry":
    views.symmetry(page, cases_by_symmetry())
elif view == "zero_sum":
    views.zero_sum(page, grid(players))
else:
    views.toy(page, toy_game(deck))
