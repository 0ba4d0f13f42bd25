"""What Holdem Lab answers, and where."""

import streamlit as st

from core.equity import grid
from core.ranges import RANDOM
from ui import sharing, shell, show, state
from ui.catalog import PAGES
from ui.charts.starting_hands import Setting, colour_scale, heatmap

shell.ensure()
state.begin("home")

st.title("Holdem Lab", anchor=False)
heads_up = grid(2)
best, worst = heads_up.hands["AA"], heads_up.hands["32o"]
st.container(key="answer").markdown(
    f"The mathematics of Texas hold'em. Against one random hand, aces take **{best.equity:.1%}** "
    f"of the pot, and the worst hand, 32o, still takes **{worst.equity:.1%}**."
)

picture, contents = st.columns([3, 2], gap="large")
with picture:
    scale = colour_scale([heads_up], "equity", fixed=False)
    figure = heatmap(Setting(2, RANDOM, (), ()), heads_up, "equity", scale=scale, hand="")
    show.chart(figure, "heads-up-equity")
with contents:
    for page in PAGES.values():
        with st.container(border=True, gap="xsmall"):
            st.page_link(page.script, label=f"**{page.title}**", icon=page.icon)
            st.caption(page.summary)
            for label, values in list(page.examples.items())[1:]:
                sharing.carry(page.route, label, values, icon=":material/arrow_forward:")
    st.markdown(
        "- **Every number** is exact, or comes with its 95% margin.\n"
        "- **Every view** is a link: press *Copy link* and send it to your group.\n"
        "- **Every chart** saves as PNG or SVG, with its assumptions inside."
    )
