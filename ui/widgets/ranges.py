"""The range input: text, presets, a top-percent slider and a grid to paint, all in step."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import streamlit as st

from core import InputError, Range, format_range, read_range, top_percent
from core.combos import CLASS_NAMES
from core.errors import quote
from core.library import NamedRange
from core.library.items import checked_name
from core.notation import Reading
from core.presets import PRESETS
from core.ranges import EMPTY
from core.ranking import RANKING_NAME
from ui.link import edits, grammar, state
from ui.link.state import Given
from ui.plot import formats

from . import faces, fields, library_menus, markup, numbers, scripts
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
    hands, _ = range_field(name, label, default, optional=optional)
    replace = partial(put, name)
    range_editor(name, hands, replace, unfolded=unfolded, has_library=False)
    return hands


def range_field(
    name: str,
    label: str,
    default: str,
    *,
    default_title: str = "",
    optional: bool = False,
    has_library: bool = True,
) -> tuple[Range, str]:
    """Read a range's text, and return the range and its name from the library, if it has one."""
    inputs = state.current()
    corner = library_menus.corner(name) if has_library else None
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
        place=corner,
    )
    hands = reading.range if reading else EMPTY
    title, fault = _title(name, default_title)
    if title and hands.combos:
        formats.RANGE_NAMES.get().setdefault(hands, title)
    if reading and hands.combos == len(hands.held) == 1:
        inputs.slots[name][1].html(faces.row(known_cards(hands)))
    elif reading and hands.combos:
        notes = [quote(title) if title else fault, *reading.notes[:_MOST_NOTES]]
        words = [f"**{formats.combos(hands)}.**", *map(markup.safe, filter(None, notes))]
        inputs.slots[name][1].caption(" ".join(words))
    if corner:
        with corner:
            library_menus.for_range(name, hands, title, partial(put_named, name))
    return hands, title


def _title(name: str, default: str) -> tuple[str, str]:
    """Return a range's name, or why the link's cannot be one."""
    inputs, key = state.current(), name + state.NAME_ENDING
    given = inputs.given.get(key, Given("" if name in inputs.given else default))
    if default or given.text:
        inputs.defaults[key] = default
    if not given.text.strip():
        return "", ""
    try:
        title = "" if given.fault else checked_name(given.text)
    except InputError as error:
        title, given = "", given._replace(fault=str(error))
    inputs.values[key] = title or given.text
    return title, given.fault and f"Its name is left out. {given.fault}"


def put(name: str, hands: Range) -> None:
    """Replace a range, in answer to a click."""
    state.current().edit(name, format_range(hands))


def put_named(name: str, named: NamedRange) -> None:
    """Replace a range by one from the library, with its name."""
    state.current().edit(name, named.text)
    state.current().edit(name + state.NAME_ENDING, named.name)


def range_editor(
    name: str,
    hands: Range,
    replace: Replace,
    *,
    unfolded: bool = False,
    label: str = "Paint, slide or pick a preset",
    has_library: bool = True,
) -> None:
    """Offer to paint, slide or pick a range. `replace` gets the new one."""
    editor = fields.fold(
        f"{name}-editor",
        label,
        expanded=unfolded,
        icon=":material/brush:",
    )

    def take(named: NamedRange) -> None:
        with suppress(InputError):  # Only an entry that was edited in the storage can be bad.
            if named.range != hands:
                replace(named.range)

    if editor.open:
        with editor:
            _paint(name, hands, replace)
            shortcuts(name, hands, replace)
            if has_library:
                library_menus.for_range(name, hands, "", take, "Load or save in the library")


def shortcuts(name: str, hands: Range, replace: Replace) -> None:
    """Show the slider of top hands, and the presets."""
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
