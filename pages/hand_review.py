"""What the all-in decisions of a real tournament hand were worth."""

from dataclasses import replace

import streamlit as st

from core.review.decisions import decisions
from ui import inputs, layout, shell
from ui.explanations.tournament import model_limits
from ui.inputs import histories
from ui.inputs import review as asking
from ui.views import hand_files as file_views
from ui.views import hand_review as hand_views

VIEWS = {
    "decision": "Decision",
    "call": "Call",
    "showdown": "Showdown",
    "costs": "All mistakes",
    "luck": "All results",
}

shell.ensure()
page = layout.frame("hand_review", "Hand review", private=histories.has_own())

with page.views:
    view = inputs.view(VIEWS)
with page.inputs:
    opened = histories.hands(page)
    question = st.container(gap="xsmall")
    review, made = asking.review(opened), decisions(opened.hand)
with question:
    if view == "call":
        faced = asking.faced(page, review, made)
    elif view == "luck":
        unit = inputs.choice("unit", "Count in", {"chips": "Chips", "bb": "Big blinds"}, "chips")
page.inputs_done()
if not histories.has_own():
    page.reuse_answer()

# What follows the view is drawn first, since solving a file may take minutes.
with page.details:
    page = replace(page, details=st.container())
    file_views.skipped(opened.history)
    model_limits()

if view == "decision":
    hand_views.decision(page, review, made)
elif view == "call":
    hand_views.call(page, review, made, faced)
elif view == "showdown":
    hand_views.showdown(page, review, made)
elif view == "costs":
    file_views.costs(page, opened, review, *asking.events(opened, review))
else:
    file_views.luck(page, opened, in_bb=unit == "bb")
