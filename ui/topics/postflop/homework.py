"""Collect a combo at a postflop decision for homework."""

from functools import partial

import streamlit as st

from core import InputError
from core.combos import CLASS_COMBOS, CLASS_NAMES, combo_name
from core.drills import PostflopQuestion
from ui.app import questions
from ui.link import state
from ui.widgets import fields

from .views import Views


def offer(views: Views) -> None:
    """Offer to add one of the chosen class's combos, if the line ends at a decision."""
    node, shown, private = views.node, views.shown, state.current().private
    cell = CLASS_COMBOS[CLASS_NAMES.index(views.hand)]
    held = [combo_name(int(one)) for one in cell[::-1] if node.chances[node.player or 0, one]]
    if len(node.actions) < 2 or not held:
        return
    hand = private["combo"] if private.get("combo") in held else held[0]

    def question() -> PostflopQuestion:
        if shown.warning():
            raise InputError("Let the solve finish first, so that the answer is sharp.")
        big_blind = 1 if shown.chip_unit == "bb" else None
        asked = PostflopQuestion(
            shown.spot, views.line, hand, big_blind=big_blind, target=shown.target
        )
        return asked.prepared(views.solver)

    with st.container(horizontal=True, gap="xsmall"):
        choose = partial(private.__setitem__, "combo")
        look = {"label_visibility": "collapsed", "width": 110}
        fields.action_menu("combo", "The combo to ask", held, hand, choose, **look)
        questions.collect(question)
