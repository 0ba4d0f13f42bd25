"""How to divide the prizes at a final table."""

import streamlit as st

from core import limits
from core.tournament import compare_deals
from core.tournament.deals import dealing_stacks, offer_from_percentages, prizes_to_divide
from ui.app import frame, sharing
from ui.app.example_tables import THREE_STACKS
from ui.topics.deals import PAGE, form
from ui.topics.deals.charts import side_by_side
from ui.topics.deals.views import table
from ui.topics.deals.words import answer, explain, warn
from ui.widgets import inputs, lists, show
from ui.widgets.fields import checking
from ui.widgets.tournament import seat, tournament
from ui.widgets.tournament_words import model_limits

page = frame.start(PAGE)

with page.inputs:
    question = st.container()
    spot = tournament(THREE_STACKS, tables=False)
    with question:
        form.refuse_other_tables()
    offer = lists.amounts(
        "offer",
        "An offer to compare (optional)",
        "",
        lists.SHARES,
        example="400, 320, 280",
        help="An amount or a percentage for each player, by name or in the order of the stacks.",
        optional=True,
    )
    one, two = st.columns(2, wrap=False)
    with one:
        left_help = "It comes out of first prize, and goes to whoever wins."
        left = inputs.number("left", "Left to play for", 0, limits.LEFT_TO_PLAY, left_help)
    with two:
        skill_help = (
            "An assumption about the chosen player: at 10 they do as well as a stack 10% larger, "
            "and at −10 as a stack 10% smaller."
        )
        edge = inputs.percent("skill", "Assumed skill edge", 0, limits.SKILL, skill_help)
    with checking("offer"):
        offer = offer and lists.for_players("offer", offer, spot.listed, "offered amounts")
    with checking("stacks"):
        dealing_stacks(spot.stacks)
    for name, kept in (("payouts", 0.0), ("left", left)):
        with checking(name):
            pool = prizes_to_divide(spot.payouts.amounts, max(len(spot.stacks), 2), kept).sum()
with question:
    player = seat("player", "Player", spot.labels)
page.inputs_done()

edges = [edge if place == player else 0 for place in range(len(spot.stacks))] if edge else None
with inputs.blame("offer"), page.watch(label="Valuing the stacks…") as watch:
    amounts = offer.amounts if offer else None
    if offer and offer.unit == "%" and spot.payouts.unit != "%":
        amounts = tuple(offer_from_percentages(offer.amounts, pool))
    deals = compare_deals(
        spot.stacks, spot.prizes, left=left, edges=edges, offer=amounts, progress=watch
    )

page.answer.markdown(answer(spot, deals, player))
with page.chart.container():
    skill = f"Assumed skill edge: {100 * edge:+g}% for {spot.labels[player]}." if edge else ""
    show.chart(side_by_side(spot, deals, skill), "deals")
    warn(spot, deals)

with page.details:
    show.heading("Every share")
    table(spot, deals)
    sharing.carry_table("icm", "See how ICM values these stacks")
    show.heading()
    explain(spot, deals, player)
    model_limits()
