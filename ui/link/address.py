"""The address bar, which holds every input that has been set on the page."""

from collections.abc import Mapping
from dataclasses import dataclass

import streamlit as st

from core import InputError

from . import grammar
from .state import Given, Inputs

# What sites and Streamlit add to a link that passes through them.
_FOREIGN = ("utm_", "fbclid", "gclid", "igshid", "mc_", "embed")

Parameters = Mapping[str, Given]


@dataclass
class Address:
    """What one browser tab's address is known to hold."""

    route: str = ""
    parameters: Parameters | None = None
    # The revision of the inputs with which the user came to this step of the browser's history.
    revision: int = -1
    # Whether a newer address than this run's may still be on its way to the browser.
    is_outdated: bool = False

    def take_in(self, inputs: Inputs, parameters: Parameters, *, has_acted: bool) -> None:
        """Load the address if it is new, as after a link or the Back button.

        The address that comes with an action is passed over: the browser may not yet have had the
        latest. The menu leads to a bare address, which keeps the page's inputs.
        """
        is_arrival = inputs.route != self.route
        is_new = bool(parameters) if is_arrival else not has_acted and parameters != self.parameters
        if is_new and (is_arrival or parameters != _parameters(inputs)):
            inputs.load(parameters)
        if is_new or is_arrival:
            self.revision = inputs.revision
        self.is_outdated = has_acted and parameters != self.parameters
        self.route, self.parameters = inputs.route, parameters

    def write(self, inputs: Inputs) -> None:
        """Add a step to the browser's history, if the inputs have changed.

        An address that was only just read stays as it is. A step for it would undo every Back.
        """
        wanted = _parameters(inputs)
        if inputs.revision != self.revision and (self.is_outdated or wanted != self.parameters):
            st.query_params.from_dict(
                {name: grammar.pack(one.text) for name, one in wanted.items()}
            )
            self.parameters = wanted

    def missing_query(self, inputs: Inputs) -> str:
        """Return what a bare address lacks, which the browser can fill in without a step."""
        if self.parameters:
            return ""
        return grammar.query_string({name: one.text for name, one in _parameters(inputs).items()})


def read() -> Parameters:
    """Return the parameters of the address that came with this run."""
    names = [name for name in st.query_params if not name.startswith(_FOREIGN)]
    return {name: _given(st.query_params.get_all(name)) for name in names}


def _given(values: list[str]) -> Given:
    if len(set(values)) > 1:
        return Given(values[0], fault="The link gives this input twice, with different values.")
    try:
        return Given(grammar.unpack(values[0]))
    except InputError as error:
        return Given(values[0], fault=str(error))


def _parameters(inputs: Inputs) -> Parameters:
    """Return the address for some inputs, which is bare if they are too long for a link."""
    link = inputs.link()
    if not grammar.fits(grammar.query_string(link)):
        return {}
    return {name: Given(text) for name, text in link.items()}
