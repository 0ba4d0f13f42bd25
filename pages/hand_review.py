"""What each decision of a real hand was worth, in one hand or in a whole session."""

from dataclasses import replace
from functools import partial

import streamlit as st

from core.review import decisions
from ui.app import frame
from ui.topics.hand_review import (
    PAGE,
    entry,
    file_views,
    form,
    histories,
    replay,
    session_views,
    stakes,
    views,
)
from ui.widgets.tournament_words import model_limits

page = frame.start(PAGE)
is_session = page.view in ("mistakes", "stats")
# What follows the view is drawn first, since solving a file may take minutes. Streamlit shows what
# a run has not replaced until it ends, so each part that a session lacks is a block to be emptied.
with page.details:
    details, foot = st.container(), st.empty()
page = replace(page, details=details if is_session else details.container())

with page.inputs:
    first = st.container(gap="xsmall")
    opened = histories.hands(page)
    of_all, of_hand = st.empty(), st.empty()
with (of_all if is_session else of_hand).container(gap="xsmall"):
    question = st.container(gap="xsmall")
    match page.view:
        case "hand":
            show = partial(replay.view, page, opened, replay.read(opened))
        case "mistakes":
            show = partial(session_views.mistakes, page, opened, stakes.of_all(opened))
        case "stats":
            split = session_views.read_split()
            show = partial(session_views.statistics, page, opened, stakes.of_all(opened), *split)
        case "entry":
            with first:
                show = partial(entry.view, page, entry.read())
        case "luck":
            show = partial(file_views.luck, page, opened, *form.results(opened))
            stakes.of_hand(opened)
        case _:
            review, made = form.review(opened), decisions(opened.hand)
            with question:
                faced = form.faced(page, review, made) if page.view == "call" else None
page.inputs_done()

if opened.history.skipped or page.view in PAGE.subviews:
    with foot.container():
        file_views.skipped(opened.history)
        if page.view in PAGE.subviews:
            model_limits()

match page.view:
    case "decision" | "call" if opened.hand.is_cash:
        views.cash(page, review)
    case "decision":
        views.decision(page, review, made)
    case "call":
        views.call(page, review, made, faced)
    case "showdown":
        views.showdown(page, review, made)
    case "costs":
        file_views.costs(page, opened, review, *form.events(opened, review))
    case _:
        show()
