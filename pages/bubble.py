"""Which hands can call an all-in when prize money is at stake."""

import streamlit as st

from core import InputError
from core.equity import grid
from ui import inputs, layout, sharing, shell
from ui.catalog.tournaments import BUBBLE_BIG_BLIND, BUBBLE_RANGE, BUBBLE_STACKS
from ui.charts.bubble import Shove
from ui.explanations.bubble import explain, mistakes
from ui.explanations.tournament import model_limits
from ui.inputs.tournament import (
    blinds,
    carried,
    checking,
    seat,
    seated,
    small_blind_seat,
    tournament,
    with_bounties,
)
from ui.views import bubble as views
from ui.views import onward

VIEWS = {
    "equity": ("Equity needed", views.equity),
    "ranges": ("Calling ranges", views.ranges),
    "width": ("Shove width", views.width),
    "factors": ("Bubble factors", views.factors),
}

shell.ensure()
page = layout.frame("bubble", "Bubble calls")

with page.views:
    view = inputs.view({name: label for name, (label, _) in VIEWS.items()})
with page.inputs:
    question = st.container(gap="xsmall")
    spot = tournament(BUBBLE_STACKS)
    names = seated(spot)
    with st.container(border=True, gap="xsmall"):
        sb_seat = small_blind_seat(names)
        forced = blinds(big=1 if spot.listed.unit == "bb" else BUBBLE_BIG_BLIND)
    spot = with_bounties(spot)
with question:
    left, right = st.columns(2, wrap=False)
    bb_seat = (sb_seat + 1) % max(len(names), 1)
    with left:
        shover = seat("shover", "Shover", names, sb_seat)
    with right:
        caller = seat("caller", "Caller", names, bb_seat if shover != bb_seat else sb_seat)
    hand = inputs.hand("Caller's hand", "QQ")
    with checking("caller"):
        if shover == caller:
            raise InputError("The shover and the caller must be different players.")
    shoved = inputs.hand_range("range", "Shover's range", BUBBLE_RANGE)
    with checking("range"):
        if not shoved.combos:
            raise InputError("The shover's range is empty.")
page.inputs_done()
page.reuse_answer()

with inputs.blame("stacks"), page.watch(label="Valuing each outcome…") as watch:
    call = views.valued(spot, forced, sb_seat, (shover, caller), watch)
with inputs.blame("range"), page.watch() as watch:
    shove = Shove(spot, forced, sb_seat, call, shoved, grid(2, shoved, progress=watch), hand)
VIEWS[view][1](page, shove)
page.answer_done()

with page.details:
    views.measures(shove)
    st.subheader("Every seat, after each outcome", anchor=False)
    views.outcomes(shove)
    if spot.bounties:
        views.bounty(page, shove)
    sharing.carry("icm", "See these stacks' places and values", carried())
    onward.to_push_fold(spot, forced, sb_seat, call=(shover, caller), hand=hand)
    st.subheader("How it is worked out", anchor=False)
    explain(shove)
    st.subheader("Common mistakes", anchor=False)
    st.markdown(mistakes())
    st.subheader("Every hand", anchor=False)
    views.hands(shove)
    model_limits()
