"""The push/fold page's two views across heads-up depths."""

import numpy as np
import streamlit as st

from core import limits
from core.combos import CLASS_NAMES
from core.tournament.push_fold import by_depth
from core.tournament.push_fold.depths import GAP_BB
from ui.app.frame import Frame
from ui.plot import formats
from ui.widgets import inputs, markup, show
from ui.widgets.show import Columns
from ui.widgets.tournament import blinds

from . import depth_charts as charts
from . import form

_MOVES: tuple[charts.Move, ...] = ("shove", "call")


def run(page: Frame) -> None:
    """Read the inputs of the view `chart` or `value`, and show it."""
    with page.inputs:
        if page.view == "chart":
            hand = form.hand()
        else:
            depth = inputs.slider("depth", "Effective stack, bb", 10, limits.DEPTH_BB, 0.1)
        forced = blinds(big=1)
    page.inputs_done()
    with inputs.blame("big-blind"), page.watch(label="Solving every depth…") as watch:
        depths = by_depth(forced, progress=watch)
    accuracy = markup.aside(charts.accuracy(depths))

    if page.view == "chart":
        shoves, calls = (
            [charts.runs_text(runs) for runs in depths.stretches(move)] for move in _MOVES
        )
        cell = CLASS_NAMES.index(hand)
        page.answer.markdown(
            f"**{hand}** shoves **{shoves[cell]}**, and calls **{calls[cell]}**. {accuracy}"
        )
        figures = {f"heads-up-{m}s": charts.classic(depths, forced, m, hand) for m in _MOVES}
        with page.chart.container():
            show.row(figures, on_click=inputs.choose_hand)
        rows: Columns = {"Hand": CLASS_NAMES, "Shoves": shoves, "Calls": calls}
        styles = {}
        note = (
            "A hand counts where it makes the move at least half the time. A gap counts where the "
            f"move would lose more than {GAP_BB:g} bb. Gaps are real: weak suited hands fold while "
            "the big blind calls with nearly anything, and shove again once it folds more."
        )
    else:
        step = int(np.abs(depths.stacks - depth).argmin())
        page.present(
            (
                f"At {depths.stacks[step]:g} bb the small blind makes "
                f"**{formats.signed(depths.values[step], 4)} bb** a hand. {accuracy}"
            ),
            {"heads-up-value": charts.value(depths, forced, step)},
        )
        shares = {"Shoves %": 100 * depths.shares("shove"), "Calls %": 100 * depths.shares("call")}
        rows = {"Stack, bb": depths.stacks, "SB's value, bb": depths.values, **shares}
        styles = dict.fromkeys(shares, "%.1f") | {"SB's value, bb": "%+.5f"}
        note = (
            "The value is the small blind's stack after the hand, less its stack before posting. "
            "Where it is below 0, being held to shove or fold costs more than the position gains."
        )
    with page.details:
        st.markdown(note)
        show.table(rows, f"heads-up-{page.view}", styles)
