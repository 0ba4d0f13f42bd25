"""Which hands can call an all-in when prize money is at stake."""

import re

import streamlit as st

from core import InputError, limits
from core.combos import CLASS_NAMES
from core.equity import grid
from core.notation import parse_class
from core.tournament import facing_shove
from core.tournament.changes import seated_stacks
from ui import inputs, layout, sharing, shell
from ui.catalog.tournaments import BUBBLE_BIG_BLIND, BUBBLE_RANGE, BUBBLE_STACKS
from ui.charts.bubble import Shove
from ui.explanations.bubble import explain, mistakes
from ui.explanations.tournament import model_limits
from ui.inputs.tournament import blinds, carried, checking, seat, tournament
from ui.views import bubble as views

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
    with checking("stacks"):
        if len(spot.stacks) > limits.SEATS.high:
            raise InputError(
                f"A table has {limits.SEATS.high} seats at most. Put the rest under "
                "“Players at other tables”."
            )
        seated_stacks(spot.stacks)
    names = spot.labels if len(spot.labels) <= limits.SEATS.high else []
    with st.container(border=True, gap="xsmall"):
        first = next((place for place, name in enumerate(names) if re.search(r"\bSB\b", name)), 0)
        sb_seat = seat("sb-seat", "Small blind's seat (the big blind is next)", names, first)
        forced = blinds(big=1 if spot.listed.unit == "bb" else BUBBLE_BIG_BLIND)
with question:
    left, right = st.columns(2, wrap=False)
    bb_seat = (sb_seat + 1) % max(len(names), 1)
    with left:
        shover = seat("shover", "Shover", names, sb_seat)
    with right:
        caller = seat("caller", "Caller", names, bb_seat if shover != bb_seat else sb_seat)
    classes = {name: name for name in CLASS_NAMES}
    hand = inputs.choice("hand", "Caller's hand", classes, "QQ", menu=True, read=parse_class)
    with checking("caller"):
        if shover == caller:
            raise InputError("The shover and the caller must be different players.")
    shoved = inputs.hand_range("range", "Shover's range", BUBBLE_RANGE)
    with checking("range"):
        if not shoved.combos:
            raise InputError("The shover's range is empty.")
page.inputs_done()

with inputs.blame("stacks"), page.watch(label="Valuing each outcome…") as watch:
    call = facing_shove(
        spot.stacks,
        spot.prizes,
        forced,
        shover=shover,
        caller=caller,
        sb_seat=sb_seat,
        others=spot.others,
        progress=watch,
    )
with inputs.blame("range"), page.watch() as watch:
    shove = Shove(spot, forced, sb_seat, call, shoved, grid(2, shoved, progress=watch), hand)
VIEWS[view][1](page, shove)

with page.details:
    views.measures(shove)
    st.subheader("Every seat, after each outcome", anchor=False)
    views.outcomes(shove)
    sharing.carry("icm", "See these stacks' places and values", carried())
    st.subheader("How it is worked out", anchor=False)
    explain(shove)
    st.subheader("Common mistakes", anchor=False)
    mistakes()
    st.subheader("Every hand", anchor=False)
    views.hands(shove)
    model_limits()
