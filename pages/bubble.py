"""Which hands can call an all-in when prize money is at stake."""

import streamlit as st

from core import InputError
from core.equity import grid
from ui.app import frame
from ui.topics.bubble import BIG_BLIND, PAGE, RANGE, STACKS, views
from ui.topics.bubble.charts import Shove
from ui.topics.bubble.words import explain, mistakes
from ui.widgets import inputs, show
from ui.widgets.tournament import (
    blinds,
    seat,
    seated,
    small_blind_seat,
    tournament,
    with_bounties,
)
from ui.widgets.tournament_words import model_limits

page = frame.start(PAGE)

with page.inputs:
    question = st.container(gap="xsmall")
    spot = tournament(STACKS)
    names = seated(spot)
    with st.container(border=True, gap="xsmall"):
        sb_seat = small_blind_seat(names)
        forced = blinds(big=1 if spot.listed.unit == "bb" else BIG_BLIND)
    spot = with_bounties(spot)
with question:
    left, right = st.columns(2, wrap=False)
    bb_seat = (sb_seat + 1) % max(len(names), 1)
    with left:
        shover = seat("shover", "Shover", names, sb_seat)
    with right:
        caller = seat("caller", "Caller", names, bb_seat if shover != bb_seat else sb_seat)
    hand = inputs.hand("Caller's hand", "QQ")
    with inputs.checking("caller"):
        if shover == caller:
            raise InputError("The shover and the caller must be different players.")
    shoved = inputs.hand_range("range", "Shover's range", RANGE)
    with inputs.checking("range"):
        if not shoved.combos:
            raise InputError("The shover's range is empty.")
page.inputs_done()

with inputs.blame("stacks"), page.watch(label="Valuing each outcome…") as watch:
    call = views.valued(spot, forced, sb_seat, (shover, caller), watch)
with inputs.blame("range"), page.watch() as watch:
    shove = Shove(spot, forced, sb_seat, call, shoved, grid(2, shoved, progress=watch), hand)
match page.view:
    case "equity":
        views.equity(page, shove)
    case "ranges":
        views.ranges(page, shove)
    case "width":
        views.width(page, shove)
    case "factors":
        views.factors(page, shove)

with page.details:
    views.measures(shove)
    show.heading("Every seat, after each outcome")
    views.outcomes(shove)
    if spot.bounties:
        views.bounty(page, shove)
    views.onward(shove)
    show.heading()
    explain(shove)
    show.heading("Common mistakes")
    st.markdown(mistakes())
    show.heading("Every hand")
    views.hands(shove)
    model_limits()
