"""How many deals an estimate needs, and the checks that keep a simulation honest."""

from functools import partial

import streamlit as st

from core import limits
from core.equity import grid
from core.games.checks import cases_by_symmetry, toy_game
from core.games.stopping import StoppingRule
from ui.app import frame
from ui.topics.simulation import PAGE, views
from ui.topics.simulation.charts import MEASURES
from ui.widgets import games, inputs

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
    cap = inputs.whole("cap", "Cap on each hand's deals", usual.cap, limits.CAP)
    with inputs.section("Batches and the margin of EV"):
        size = inputs.whole(
            "batch-deals", "Deals in a batch", usual.batch_deals, limits.BATCH_DEALS
        )
        batches = inputs.whole("batches", "Batches between looks", usual.batches, limits.BATCHES)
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


page = frame.start(PAGE)

with page.inputs:
    if page.view in ("stopping", "outcomes", "zero_sum"):
        players = games.players()
    if page.view == "stopping":
        left, right = st.columns(2, wrap=False)
        with left:
            measure = inputs.choice("measure", "Measure", MEASURES, "won", menu=True)
        with right:
            hand = inputs.hand()
        make_rule, seed = read_rule(), inputs.seed()
    elif page.view == "outcomes":
        hand = inputs.hand("Hand")
    elif page.view == "toy":
        deck = inputs.whole("deck", "Cards in the deck", 4, limits.TOY_DECK)
page.inputs_done()

match page.view:
    case "stopping":
        with inputs.blame("cap"):
            rule = make_rule()
        views.stopping(page, players, rule, seed, hand, measure)
    case "outcomes":
        views.outcomes(page, grid(players), hand)
    case "symmetry":
        views.symmetry(page, cases_by_symmetry())
    case "zero_sum":
        views.zero_sum(page, grid(players))
    case "toy":
        views.toy(page, toy_game(deck))
