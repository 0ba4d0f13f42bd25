"""The address bar, which holds every input that has been set on the page."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

import streamlit as st

from core import InputError

from . import grammar
from .state import Given, Inputs

# What sites and Streamlit add to a link that passes through them.
_FOREIGN = ("utm_", "fbclid", "gclid", "igshid", "mc_", "embed")
_MOST_IN_FLIGHT = 30

Parameters = Mapping[str, Given]


@dataclass
class Address:
    """What one browser tab's address is known to hold."""

    route: str = ""
    parameters: Parameters = field(default_factory=dict)
    # Set when the page's script reports Back, Forward, or a link to this same page.
    has_navigated: bool = False
    # The revision of the inputs with which the user came to this step of the browser's history.
    _revision: int = -1
    # Addresses that have been replaced, but that the browser may still have.
    _replaced: deque[Parameters] = field(default_factory=lambda: deque(maxlen=_MOST_IN_FLIGHT))
    _must_write: bool = False
    # Whether the last page's address may have reached the browser after it had come to this one.
    _was_overtaken: bool = False

    def take_in(self, inputs: Inputs, parameters: Parameters, *, has_acted: bool) -> None:
        """Load the address if the user has gone to it, as by a link or the Back button.

        A browser that is behind sends an old address. So one that comes with an action is passed
        over, and one that was just replaced waits for `has_navigated`: a browser that has lost
        its connection also reruns the page. The menu's bare address keeps the page's inputs.
        """
        is_arrival, differs = inputs.route != self.route, parameters != self.parameters
        has_navigated, self.has_navigated = self.has_navigated, False
        if is_arrival or has_navigated:
            is_new = bool(parameters) or not is_arrival
        elif differs and not has_acted and parameters in self._replaced:
            return
        else:
            is_new = differs and not has_acted
        if is_new and (is_arrival or parameters != _parameters(inputs)):
            inputs.load(parameters)
        if is_new or is_arrival:
            self._revision = inputs.revision
        self._must_write = differs and has_acted
        if is_arrival or is_new:
            self._was_overtaken = is_arrival and bool(self._replaced)
        if is_new or is_arrival or not differs:
            self._replaced.clear()
        elif self._replaced:
            self._replaced.append(self.parameters)
        self.route, self.parameters = inputs.route, parameters

    def write(self, inputs: Inputs) -> None:
        """Add a step to the browser's history, if the inputs have changed.

        An address that was only just read stays as it is. A step for it would undo every Back.
        """
        wanted = _parameters(inputs)
        if inputs.revision == self._revision or (
            wanted == self.parameters and not self._must_write
        ):
            return
        st.query_params.from_dict({name: grammar.pack(one.text) for name, one in wanted.items()})
        if st.context.locale is not None:  # Any other client runs no script to report Back.
            self._replaced.append(self.parameters)
        self.parameters, self._must_write = wanted, False

    def correction(self, inputs: Inputs) -> str | None:
        """Return the query for the browser to put in place without a step, if its own is wrong.

        That is so after the menu's bare address, or if the last page's address came too late.
        """
        wanted = _parameters(inputs)
        is_wrong = self._was_overtaken or (wanted and not self.parameters)
        if inputs.revision != self._revision or not is_wrong:
            return None
        return grammar.query_string({name: one.text for name, one in wanted.items()})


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
