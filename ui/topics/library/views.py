"""The arrangements of the library page."""

from functools import partial
from typing import Any

import streamlit as st

from core import Range, format_range
from core.amounts import Amounts
from core.combos import CLASS_NAMES
from core.library import compare_ranges
from ui.app import sharing
from ui.app.frame import Frame
from ui.link import state
from ui.widgets import fields, library, ranges, scripts, show

from . import charts, files, folders, history, words
from .form import Opened


def storage_notices() -> None:
    """Connect to the browser's storage, and say what is wrong with it."""
    tab = library.current()
    tab.connect()
    with st.container(key="storage-notices", gap="xsmall"):
        tab.warn("page")
        if tab.store.problems:
            st.warning(words.lines(tab.store.problems, 3))


def _as_text(hands: Range) -> None:
    st.code(format_range(hands).replace(",", ", "), language=None, wrap_lines=True)


def browse(page: Frame, opened: Opened) -> None:
    """Show a range, the pages that it can go to, and its folder."""
    hands, title = opened.hands, opened.title
    figure = charts.weights(hands, title, words.source((hands, title)))
    page.present(words.size(hands, title), {"range": figure})
    with page.details:
        if hands.combos:
            text = format_range(hands)
            with st.container(horizontal=True):
                sharing.carry(
                    "starting_hands", "Every hand against this range", {"opponents": text}
                )
                sharing.carry(
                    "equity", "Its equity against random hands", {"p1": text, "p2": "random"}
                )
        folders.panel(opened.shown)
    with page.explanation():
        words.explain_size(hands)


def edit(page: Frame, opened: Opened) -> None:
    """Show the large editor."""
    past = history.current()

    def apply(event: dict[str, Any]) -> None:
        past.catch_up()
        if "step" in event:
            past.step(event["step"])
        else:
            past.replace(past.hands.with_classes(event["cells"], event["weight"]))

    page.answer.markdown(words.size(opened.hands, ""))
    data = {
        "names": CLASS_NAMES,
        "weights": opened.hands.class_weights.round(6).tolist(),
        "isLarge": True,
        "canUndo": past.place > 0,
        "canRedo": past.place < len(past.steps) - 1,
    }
    with page.workspace():
        scripts.mount("paint_range", "large-editor", data, apply)
    with page.details:
        st.caption(
            "Drag to paint with the chosen weight. A stroke that starts on a hand of that weight "
            "erases. For single suits, type them into the field, as in `AhKh:0.5`."
        )
        _as_text(opened.hands)


def compare(page: Frame, first: tuple[Range, str], second: tuple[Range, str]) -> None:
    """Show how two ranges differ. Each comes with its name."""
    found = compare_ranges(first[0], second[0])
    figure = charts.difference(first[0], second[0], found, words.source(first, second))
    page.present(words.difference(found, first[1], second[1]), {"difference": figure})
    parts = {
        "Only in the first": found.only_first,
        "Only in the second": found.only_second,
        "In both": found.shared,
    }
    with page.details:
        for label, part in parts.items():
            if part.combos:
                with st.container(horizontal=True, vertical_alignment="center"):
                    st.markdown(f"**{label}**", width="content")
                    work = partial(_to_editor, first, part)
                    fields.button(
                        "Open in the editor",
                        work,
                        key=label,
                        type="tertiary",
                        icon=":material/brush:",
                    )
                _as_text(part)
    with page.explanation():
        words.explain_overlap(found)


def _to_editor(first: tuple[Range, str], part: Range) -> None:
    history.current().start(*first, part)
    ranges.put("range", part)
    state.current().edit("view", "edit")


def payouts(page: Frame, listed: Amounts, title: str) -> None:
    """Show a payout structure."""
    page.present(words.payouts(listed, title), {"payouts": charts.prizes(listed, title)})
    with page.details:
        st.caption("Every field for prizes loads your payout structures, by its Library button.")
        places = range(1, len(listed.amounts) + 1)
        column = "Prize, %" if listed.unit else "Prize"
        show.table({"Place": list(places), column: listed.amounts}, "payouts", {})


def exchange(page: Frame) -> None:
    """Show the library's size, its file and the imports."""
    page.answer.markdown(words.contents(library.current().mine))
    with page.workspace():
        files.panel()
