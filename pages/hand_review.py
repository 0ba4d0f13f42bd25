"""What the all-in decisions of a real tournament hand were worth."""

from dataclasses import replace

import streamlit as st

from core.review import decisions
from ui.app import frame
from ui.topics.hand_review import PAGE, file_views, form, histories, views
from ui.widgets import inputs
from ui.widgets.tournament_words import model_limits

page = frame.start(PAGE)

with page.inputs:
    opened = histories.hands(page)
    question = st.container(gap="xsmall")
    review, made = form.review(opened), decisions(opened.hand)
with question:
    if page.view == "call":
        faced = form.faced(page, review, made)
    elif page.view == "luck":
        unit = inputs.choice("unit", "Count in", {"chips": "Chips", "bb": "Big blinds"}, "chips")
page.inputs_done()

# What follows the view is drawn first, since solving a file may take minutes.
with page.details:
    page = replace(page, details=st.container())
    file_views.skipped(opened.history)
    model_limits()

match page.view:
    case "decision" | "call" | "showdown" if opened.hand.is_cash:
        views.cash(page, review)
    case "decision":
        views.decision(page, review, made)
    case "call":
        views.call(page, review, made, faced)
    case "showdown":
        views.showdown(page, review, made)
    case "costs":
        file_views.costs(page, opened, review, *form.events(opened, review))
    case "luck":
        file_views.luck(page, opened, in_bb=unit == "bb")
