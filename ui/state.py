"""The inputs of the page being shown, kept in step with the address bar.

Streamlit can bind widgets to the address itself, but it turns a bad value into the default
without a word and writes labels, not values. So the texts live here, and widgets only show them.
"""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError
from ui import links

# What sites and Streamlit add to a link that passes through them.
_FOREIGN = ("utm_", "fbclid", "gclid", "igshid", "mc_", "embed")
_UNSET = object()

# Keys of the session: whether the inputs are newer than the address, and which widgets the
# browser had when it asked for this run.
EDITED, IN_BROWSER = "edited", "in_browser"


class Given(NamedTuple):
    """One input's text: in a link's grammar, or as typed. `fault` says why it cannot be used."""

    text: str
    typed: bool = False
    fault: str = ""


@dataclass
class Inputs:
    """One page's inputs in one browser tab. They last while the reader visits other pages."""

    route: str
    given: dict[str, Given] = field(default_factory=dict)
    # What the last link, file or example brought, and the part that no widget has asked for.
    loaded: dict[str, Given] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)
    # What other views held when the Back button was pressed. The address does not cover them.
    hidden: dict[str, Given] = field(default_factory=dict)
    # The values of the last answer in each view.
    answered: dict[str, str] = field(default_factory=dict)
    # The defaults of the inputs in each folded group.
    sections: dict[str, dict[str, str]] = field(default_factory=dict)
    # The label that each choice last had in the browser.
    labels: dict[str, str] = field(default_factory=dict)
    # The keys of the widgets that the browser has, from the last run that read every input.
    drawn: set[str] = field(default_factory=set)
    # Filled in afresh by each run, as the widgets are drawn.
    drawing: set[str] = field(default_factory=set)
    values: dict[str, str] = field(default_factory=dict)
    defaults: dict[str, str] = field(default_factory=dict)
    slots: dict[str, tuple[str, DeltaGenerator]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    # The closed group whose inputs are being read. They get no widgets.
    folded: DeltaGenerator | None = None

    def load(self, values: Mapping[str, str | Given]) -> None:
        """Replace every input. Those that `values` leaves out go back to their defaults."""
        self.given = {
            name: value if isinstance(value, Given) else Given(value)
            for name, value in values.items()
        }
        self.loaded, self.unread = dict(self.given), set(values)
        mark_edited()

    def edit(self, name: str, given: Given) -> None:
        """Change one input, from a widget's callback."""
        self.given[name] = given
        mark_edited()

    def read(self, name: str, default: str) -> Given:
        """Return an input's text, and make it a part of this run's link."""
        given = self.given.get(name, Given(default))
        self.defaults[name], self.values[name] = default, given.text
        self.unread.discard(name)
        return given

    def keep_slot(self, name: str, label: str) -> DeltaGenerator:
        """Return a place under the widget just drawn, for messages about its input."""
        slot = st.empty() if self.folded is None else self.folded
        self.slots[name] = (label, slot)
        return slot

    def key(self, name: str) -> str:
        """Return the widget key for a name."""
        return f"{self.route}-{name}"

    def shown(self, name: str, value: Any) -> str:
        """Return a widget's key, after making sure that the widget will show `value`."""
        key = self.key(name)
        self.drawing.add(key)
        # Setting it on every run would wipe out what the reader is typing just then. But a widget
        # that comes back needs it: after `st.stop`, the server keeps values that the browser drops.
        if key not in self.drawn or st.session_state.get(key, _UNSET) != value:
            st.session_state[key] = value
        return key


# Each run has a context of its own. This is much quicker to read than the session's state.
_SHOWN = ContextVar[Inputs | None]("shown", default=None)


def mark_edited() -> None:
    """Note that the inputs are newer than the address that came with this run."""
    st.session_state[EDITED] = True


def of_page(route: str) -> Inputs:
    """Return a page's inputs."""
    inputs: Inputs = st.session_state.setdefault("inputs", {}).setdefault(route, Inputs(route))
    return inputs


def current() -> Inputs:
    """Return the inputs of the page being shown."""
    return _SHOWN.get() or of_page(st.session_state["route"])


def begin(route: str) -> None:
    """Start a run: take in the address if it is new, as after a link or the Back button."""
    inputs = of_page(route)
    _SHOWN.set(inputs)
    address = {
        name: st.query_params.get_all(name)
        for name in st.query_params
        if not name.startswith(_FOREIGN)
    }
    if st.session_state.get("route") != route:
        is_new = bool(address)  # The menu leads to a bare address, and to the last inputs.
        inputs.drawn = set()
    else:
        is_new = not st.session_state.get(EDITED) and address != st.session_state.get("address")
    if is_new:
        hidden = {name: given for name, given in inputs.given.items() if name not in inputs.values}
        inputs.load({name: _from_address(values) for name, values in address.items()})
        inputs.hidden = hidden if st.session_state.get("route") == route else {}
    st.session_state.update(route=route, address=address)
    inputs.values, inputs.defaults, inputs.slots, inputs.faults = {}, {}, {}, []
    # A run that was cut short may have drawn widgets that never arrived.
    inputs.drawn = inputs.drawn & st.session_state.pop(IN_BROWSER, inputs.drawn)
    inputs.drawing = set()


def _from_address(values: list[str]) -> Given:
    if len(set(values)) > 1:
        return Given(values[0], fault="The link gives this input twice, with different values.")
    try:
        return Given(links.unpack(values[0]))
    except InputError as error:
        return Given(values[0], fault=str(error))


def write_address() -> None:
    """Put the inputs that differ from their defaults into the address bar."""
    inputs, address = current(), st.session_state["address"]
    wanted = {
        name: text
        for name, text in inputs.values.items()
        if text != inputs.defaults[name] or name in address
    }
    # An address that was only just read stays as it is: rewriting it adds a step to the
    # browser's history, from which Back could never get out.
    as_read = {name: _from_address(values) for name, values in address.items()}
    if as_read != inputs.given:
        packed = {name: links.pack(text) for name, text in wanted.items()}
        packed = packed if links.fits(links.query_string(wanted)) else {}
        if (written := {name: [text] for name, text in packed.items()}) != address:
            st.query_params.from_dict(packed)
            st.session_state["address"] = written
    kept = {name: given for name, given in inputs.hidden.items() if name not in inputs.values}
    inputs.given, inputs.hidden = kept | inputs.given, {}
    st.session_state[EDITED] = False
