"""All that the server holds for one browser tab."""

from dataclasses import dataclass, field

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui.link.address import Address
from ui.link.edits import Edits
from ui.link.state import Inputs
from ui.widgets.library import TabLibrary

from . import menu
from .shared_table import SharedTable, table_names

_KEY = "session"


def _blank_inputs() -> dict[str, Inputs]:
    blank = {}
    for route, page in menu.pages().items():
        names = set(page.inputs.split())
        if page.views:
            names.add("view")
        blank[route] = Inputs(
            route, {*names, *table_names(route).values()} if page.table else names
        )
    return blank


@dataclass
class Session:
    """Each page's inputs by its route, and what keeps them in step with the browser."""

    inputs: dict[str, Inputs] = field(default_factory=_blank_inputs)
    edits: Edits = field(default_factory=Edits)
    address: Address = field(default_factory=Address)
    table: SharedTable = field(default_factory=SharedTable)
    library: TabLibrary = field(default_factory=TabLibrary)
    # The page whose link led to this one, and what to tell the user once about this one's inputs.
    came_from: str = ""
    notice: str = ""
    # Where this run's answer goes, and so also the message if there is none.
    answer: DeltaGenerator | None = None


def current() -> Session:
    """Return this tab's session, which starts at the first call."""
    if _KEY not in st.session_state:
        st.session_state[_KEY] = Session()
    session: Session = st.session_state[_KEY]
    return session
