"""Drills and homework: sit them, set them, and mark a group's results."""

import streamlit as st

from ui.app import frame
from ui.topics.trainer import PAGE, form, results, setting, views

page = frame.start(PAGE)

with page.inputs:
    match page.view:
        case "set":
            setting.read()
        case "results":
            chat = results.read_chat()
            make_paper = form.read()
        case _:
            make_paper = form.read()
            st.caption(
                "**Copy link** sets your group the same questions, with none of your guesses. "
                "To drill your own mistakes, start from **Hand review**, and for a folder of "
                "charts, from **Library**."
            )
page.inputs_done()

paper = None if page.view == "set" else make_paper()
if page.view == "results":
    results.offer_own(page, paper)
if page.view == "set":
    setting.arrange(page)
elif paper is None:
    page.answer.markdown(
        "Follow the homework's link, or open its file with **Open a homework file**. "
        "To make your own, choose **Set homework**."
    )
elif page.view == "results":
    results.mark(page, paper, chat)
else:
    views.sit(page, paper)
