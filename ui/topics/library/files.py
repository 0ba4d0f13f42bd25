"""The library's file, and imports."""

import base64
from collections.abc import Mapping
from typing import Any, NamedTuple

import streamlit as st

from core import InputError, limits
from core.errors import quote
from core.library import import_files
from core.library.files import check_size
from ui.link import state
from ui.widgets import library, markup, scripts, show
from ui.widgets.library_menus import MINE

from . import words

_READ = """
| File | Becomes |
|---|---|
| A library saved from here | Its ranges and payouts, in their folders |
| A range as text, as PioSolver saves it | A range with the file's name |
| A PioSolver tree | A folder with both players' ranges |
| Equilab's `PreflopUserDefined.ini` | Its folders and ranges |
| A folder or a zip of these | A folder |
"""


class Outcome(NamedTuple):
    """What came of the last import."""

    summary: str = ""
    faults: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def take(event: Mapping[str, Any]) -> None:
    """Merge the files that `import_files.js` has sent into the library."""
    if "files" not in event:
        return
    try:
        outcome = _imported(event)
    except InputError as error:
        outcome = Outcome(faults=(f"Nothing was added. {error}",))
    state.current().private["imported"] = outcome


def _imported(event: Mapping[str, Any]) -> Outcome:
    tab = library.current()
    check_size(event["size"], "The files have" if event["count"] > 1 else "The file has")
    if event["count"] > limits.LIBRARY_ITEMS:
        raise InputError(f"That is more than the limit of {limits.LIBRARY_ITEMS:,} files.")
    files = [(path, base64.b64decode(text)) for path, text in event["files"] if text is not None]
    unread = (path for path, text in event["files"] if text is None)
    found = import_files(files)
    merge = tab.mine.merge(found.library)
    if merge.added or merge.renamed:
        tab.change(merge.library, merge.summary, is_news=False)
        tab.source, tab.folders[MINE] = MINE, ()
    faults = (
        *(f"{quote(path)}: The browser could not read it." for path in unread),
        *found.skipped,
    )
    return Outcome(merge.summary, faults, found.notes)


def panel() -> None:
    """Show the place to open files, what came of the last ones, and the button for the file."""
    mine = library.current().mine
    show.heading("Export")
    st.caption(
        "Clearing this browser's site data erases the library. The file is your backup, and takes "
        "the library to another device."
    )
    library.save_file("library", "Save my library as a file", mine, disabled=not mine)
    show.heading("Import")
    st.caption("Nothing is overwritten: where a name is taken, both ranges are kept.")
    data = {"mostBytes": limits.LIBRARY_FILE_BYTES, "mostFiles": limits.LIBRARY_ITEMS}
    scripts.mount("import_files", "import", data, take)
    outcome: Outcome = state.current().private.get("imported", Outcome())
    if outcome.summary:
        (st.info if outcome.faults else st.success)(markup.safe(outcome.summary))
    if outcome.faults:
        st.error(words.lines(outcome.faults))
    if outcome.notes:
        st.info(words.lines(outcome.notes))
    st.markdown(_READ)
