"""Words that the tournament pages share."""

import re

import streamlit as st

from core.errors import quote
from ui.plot.tournament import ShownTournament

from . import markup, show


def who(spot: ShownTournament, player: int) -> str:
    """Return a player's name as Markdown. Any but the plainest stands in a code span."""
    label = spot.labels[player]
    return (
        label if re.fullmatch(r"[^\W\d_][^\W_]*( [^\W_]+)*", label) else markup.safe(quote(label))
    )


def model_limits() -> None:
    """Say what ICM leaves out, and what an average is not."""
    show.heading("What the model leaves out")
    st.markdown(
        "Plain ICM knows only the stacks and the prizes. It ignores skill, position and the blinds "
        "to come, and so tends to underrate a big stack that can put pressure on the rest. "
        "“Exact” means exact within this model.\n\n"
        "A value is an average over very many tournaments. Any one result will be far from it, and "
        "good decisions can lose for a long time. Play only with money that you can afford to "
        "lose, and seek help if stopping is hard."
    )
