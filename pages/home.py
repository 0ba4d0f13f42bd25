"""What Holdem Lab answers, and where."""

import streamlit as st

from core.equity import grid
from core.ranges import RANDOM
from ui import sharing, shell, show, state
from ui.catalog import GROUPS, PAGES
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

picture, contents = st.columns([2, 3], gap="medium")
with picture:
    scale = colour_scale([heads_up], "equity", fixed=False)
    figure = heatmap(Setting(2, RANDOM, (), ()), heads_up, "equity", scale=scale, hand="")
    show.chart(figure, "heads-up-equity")
    with st.container(gap=None):
        for label, values in list(PAGES["starting_hands"].examples.items())[1:]:
            sharing.carry("starting_hands", label, values, icon=":material/arrow_forward:")
    st.caption(
        "Every number is exact, or comes with its 95% margin. Every view is a link, and every "
        "chart saves as an image with its assumptions inside."
    )

columns = contents.columns(2, gap="xsmall")
for place, (group, pages) in enumerate(GROUPS.items()):
    with columns[2 * place // len(GROUPS)].container(border=True, gap="xxsmall"):
        st.markdown(f"**{group}**")
        for page in pages:
            st.page_link(page.script, label=page.title, icon=page.icon)
            st.caption(page.summary)
