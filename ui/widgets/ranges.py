"""The range input: text, presets, a top-percent slider and a grid to paint, all in step."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from core import Range, format_range, read_range, top_percent
from core.combos import CLASS_NAMES
from core.notation import Reading
from core.presets import PRESETS
from core.ranges import EMPTY
from core.ranking import RANKING_NAME
from ui.link import edits, grammar, state
from ui.plot import formats

from . import faces, fields, markup, numbers, scripts
from .picker import known_cards

_HELP = (
    "Type hands (`77+, AQs+, AKo`), weights (`AKs:0.5`) or a percentage (`15%`), or paste a range "
    "from Equilab, Flopzilla, PokerStove, PioSolver, GTO Wizard or HRC. Press Enter to apply it."
)
_MOST_NOTES = 3

Replace = Callable[[Range], None]


def hand_range(
    name: str,
    label: str,
    default: str = "random",
    *,
    unfolded: bool = False,
    optional: bool = False,
) -> Range:
    """Read a weighted range. `unfolded` shows the grid and the slider from the start.

    An `optional` range may be left blank, and is then empty.
    """
    inputs = state.current()
    reading = fields.text(
        name,
        label,
        default,
        parse=lambda text: (
            Reading(EMPTY, ()) if optional and not text.strip() else read_range(text)
        ),
        write=_write,
        from_link=grammar.range_text,
        placeholder="e.g. 77+, AQs+, AKo",
        help=_HELP,
    )
    hands = reading.range if reading else EMPTY
    if reading and hands.combos == len(hands.held) == 1:
        inputs.slots[name][1].html(faces.row(known_cards(hands)))
    elif reading and hands.combos:
        notes = [markup.safe(note) for note in reading.notes[:_MOST_NOTES]]
        inputs.slots[name][1].caption(" ".join([f"**{formats.combos(hands)}.**", *notes]))
    range_editor(
        name,
        hands,
        lambda new: inputs.edit(name, format_range(new)),
        unfolded=unfolded,
    )
    return hands


def range_editor(
    name: str,
    hands: Range,
    replace: Replace,
    *,
    unfolded: bool = False,
    label: str = "Paint, slide or pick a preset",
) -> None:
    """Offer to paint, slide or pick a range. `replace` gets the new one."""
    editor = fields.fold(
        f"{name}-editor",
        label,
        expanded=unfolded,
        icon=":material/brush:",
    )
    if editor.open:
        with editor:
            _paint(name, hands, replace)
            _slider(name, hands, replace)
            _presets(name, hands, replace)


def _write(reading: Reading) -> str:
    return format_range(reading.range)


def _paint(name: str, hands: Range, replace: Replace) -> None:
    def apply(stroke: dict[str, Any]) -> None:
        nonlocal hands
        hands = hands.with_classes(stroke["cells"], stroke["weight"])
        replace(hands)

    data = {"names": CLASS_NAMES, "weights": hands.class_weights.round(6).tolist()}
    scripts.mount("paint_range", f"{name}-paint", data, apply)


def _slider(name: str, hands: Range, replace: Replace) -> None:
    # The handle stays where it was dropped for as long as the range is the one it chose.
    dropped = edits.last_value(f"{name}-percent")
    stays = dropped is not None and top_percent(dropped) == hands
    percent = float(dropped) if stays else round(200 * hands.share) / 2
    st.slider(
        "Top hands",
        0.0,
        100.0,
        percent,
        step=0.5,
        format="%g%%",
        key=numbers.slider_key(f"{name}-percent", percent, lambda new: replace(top_percent(new))),
        help=f"Hands are ranked by {RANKING_NAME}.",
    )


def _presets(name: str, hands: Range, replace: Replace) -> None:
    matches = (preset for preset, its_hands in PRESETS.items() if its_hands == hands)
    fields.action_menu(
        f"{name}-preset",
        "Preset",
        list(PRESETS),
        next(matches, None),
        lambda preset: replace(PRESETS[preset]),
        placeholder="Choose…",
    )
