"""What each stack is worth in prize money."""

import streamlit as st

from core import InputError, limits
from core.tournament import icm
from ui import inputs, layout, shell, show
from ui.catalog.tournaments import THREE_STACKS
from ui.charts.icm import shares
from ui.explanations.icm import answer, explain
from ui.explanations.tournament import model_limits
from ui.inputs.tournament import checking, seat, tournament
from ui.views import future, onward
from ui.views import icm as views

VIEWS = {
    "values": "Values",
    "curve": "Value curve",
    "swing": "Win or lose chips",
    "future": "Future hands",
}

shell.ensure()
page = layout.frame("icm", "ICM: what a stack is worth")

with page.views:
    view = inputs.view(VIEWS)
with page.inputs:
    question = st.container(gap="xsmall")
    spot = tournament(THREE_STACKS)
with question:
    player = seat("player", "Player", spot.labels)
    if view == "swing":
        last = len(spot.labels) - 1
        left, right = st.columns(2, wrap=False)
        with left:
            opponent = seat("opponent", "Against", spot.labels, last if player != last else 0)
        with right:
            shorter = min(spot.stacks[[player, opponent]]) if spot.labels else 0
            chips = inputs.number("chips", "Chips at stake", shorter / 2, limits.CHIPS)
        with checking("opponent"):
            if opponent == player:
                raise InputError("Choose two different players.")
    if view == "future":
        ahead = future.question(spot)
page.inputs_done()
page.reuse_answer()

with page.watch(label=f"Valuing {len(spot.field):,} stacks…") as watch:
    values = icm(spot.field, spot.prizes, progress=watch)
if view == "swing":
    views.swings(page, spot, values, player, opponent, chips)
elif view == "future":
    future.answer(page, ahead, player)
else:
    page.answer.markdown(answer(spot, values, player))
if view == "curve":
    views.curve(page, spot, values, player)
if view == "values":
    with page.chart:
        show.chart(shares(spot, values, player), "icm-shares")
page.answer_done()

with page.details:
    chances = views.places(page, spot, values, player)
    onward.from_icm(spot, player, (ahead.blinds, ahead.sb_seat) if view == "future" else None)
    st.subheader("How it is worked out", anchor=False)
    explain(spot, values, player, chances)
    model_limits()
