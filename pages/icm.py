"""What each stack is worth in prize money."""

import streamlit as st

from core import InputError, limits
from core.tournament import icm
from ui.app import frame
from ui.app.example_tables import THREE_STACKS
from ui.topics.icm import PAGE, future, views
from ui.topics.icm.charts import shares
from ui.topics.icm.words import answer, explain
from ui.widgets import inputs, show
from ui.widgets.fields import checking
from ui.widgets.tournament import seat, tournament
from ui.widgets.tournament_words import model_limits

page = frame.start(PAGE)

with page.inputs:
    question = st.container(gap="xsmall")
    spot = tournament(THREE_STACKS)
with question:
    player = seat("player", "Player", spot.labels)
    if page.view == "swing":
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
    if page.view == "future":
        ahead = future.question(spot)
page.inputs_done()

with page.watch(label=f"Valuing {len(spot.field):,} stacks…") as watch:
    values = icm(spot.field, spot.prizes, progress=watch)
match page.view:
    case "values":
        page.present(answer(spot, values, player), {"icm-shares": shares(spot, values, player)})
    case "curve":
        views.curve(page, spot, values, player)
    case "swing":
        views.swings(page, spot, values, player, opponent, chips)
    case "future":
        future.answer(page, ahead, player)

with page.details:
    chances = views.places(page, spot, values, player)
    views.onward(spot)
    show.heading()
    explain(spot, values, player, chances)
    model_limits()
