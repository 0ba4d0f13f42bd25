"""What Holdem Lab answers, and where."""

import streamlit as st

from ui.app import frame
from ui.topics.home import PAGE, views
from ui.widgets import fields

frame.enter(PAGE)

st.title("Holdem Lab", anchor=False)
st.container(key="answer").markdown(
    "The mathematics of Texas hold'em. Every number is exact or comes with its margin, every view "
    "is a link, and every chart is ready to post."
)
with st.container(key="views"):
    view = fields.view(PAGE.views)
frame.write_address()

match view:
    case "topics":
        views.tasks()
        views.topics()
    case "examples":
        views.examples()
    case "glossary":
        views.glossary()
