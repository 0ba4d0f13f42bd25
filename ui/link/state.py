"""The inputs of each page in one browser tab.

An input is a text under a name, and all of a page's views share one set of them. Widgets only show
these texts, and the link is made from them. Streamlit could bind widgets to the address itself,
but it turns a bad value into the default without a word, and writes labels where we need values.
"""

from collections.abc import Collection, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from streamlit.delta_generator import DeltaGenerator

# A range's name is the input of the range's own name and this ending.
NAME_ENDING = "-name"


class Given(NamedTuple):
    """One input's text: in a link's grammar, or as typed. `fault` says why it cannot be used."""

    text: str
    typed: bool = False
    fault: str = ""


@dataclass
class Inputs:
    """One page's inputs, which last while the user visits other pages."""

    route: str
    names: Collection[str]
    # Every input that has been set, whichever view shows it.
    given: dict[str, Given] = field(default_factory=dict)
    # What the last link, file or example set, and its parameters that the page does not have.
    loaded: dict[str, Given] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    # The inputs that have been changed since then.
    edited: set[str] = field(default_factory=set)
    # The inputs that a click has since replaced all at once, until that is undone.
    replaced: dict[str, Given] = field(default_factory=dict)
    # Counts the changes, so that other code can tell whether there has been one.
    revision: int = 0
    # Counts the clicks that brought a new answer from far below it. Each scrolls to the top.
    jumps: int = 0
    # What the page keeps for this tab and out of the link, such as a drill's guesses.
    private: dict[str, Any] = field(default_factory=dict)

    # Each run fills these in as it reads the inputs of its view. `values` are in a link's grammar.
    values: dict[str, str] = field(default_factory=dict)
    defaults: dict[str, str] = field(default_factory=dict)
    slots: dict[str, tuple[str, DeltaGenerator]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    # The closed group whose inputs are being read. They get no widgets.
    folded: DeltaGenerator | None = None

    # For each input, the text that was last read and its form in a link.
    _parsed: dict[str, tuple[Given, str]] = field(default_factory=dict)

    def load(self, values: Mapping[str, str | Given], *, can_undo: bool = False) -> None:
        """Replace every input. Those that `values` leaves out go back to their defaults.

        A field whose value stays the same keeps its text as it was typed.
        """
        new = {name: Given(one) if isinstance(one, str) else one for name, one in values.items()}
        if can_undo:
            self.replaced = self.given
        same = {name for name, text in self.link().items() if new.get(name) == Given(text)}
        self.given = {
            name: self.given[name] if name in same and not self.given[name].fault else given
            for name, given in new.items()
            if name in self.names or name.removesuffix(NAME_ENDING) in self.names
        }
        self.loaded, self.unknown = dict(self.given), sorted(new.keys() - self.given.keys())
        self.edited = set()
        self.revision += 1

    def edit(self, name: str, value: str | Given | None) -> None:
        """Change one input. A string is in a link's grammar, and None restores the default.

        A range that is changed loses its name.
        """
        self.given.pop(name + NAME_ENDING, None)
        if value is None:
            self.given.pop(name, None)
        else:
            self.given[name] = Given(value) if isinstance(value, str) else value
        self.edited.add(name)
        self.revision += 1

    def undo(self) -> None:
        """Bring back the inputs that were replaced."""
        replaced, self.replaced = self.replaced, {}
        self.load(replaced)

    def begin_run(self) -> None:
        """Forget what the last run read."""
        self.values, self.defaults, self.slots, self.faults = {}, {}, {}, []

    def read(self, name: str, default: str) -> Given:
        """Return an input's text, and count it among this view's inputs."""
        if name not in self.names:
            raise KeyError(f"The page {self.route} does not list its input {name}.")
        given = self.given.get(name, Given(default))
        self.defaults[name], self.values[name] = default, given.text
        return given

    def end_reading(self) -> None:
        """Note how this view's inputs stand in a link, for when another view hides them."""
        for name in self.given.keys() & self.values.keys():
            self.note_parsed(name, self.values[name])

    def note_parsed(self, name: str, text: str) -> None:
        """Note how an input that has been set stands in a link."""
        self._parsed[name] = self.given[name], text

    def link(self) -> dict[str, str]:
        """Return every input that has been set, in a link's grammar."""
        linked = {}
        for name, given in self.given.items():
            parsed, text = self._parsed.get(name, (None, ""))
            linked[name] = text if parsed == given else given.text
        return linked

    def with_names(self, values: Mapping[str, str]) -> dict[str, str]:
        """Return inputs that were made from these, with each range's name if it is unchanged."""
        link, named = self.full_link(), dict(values)
        titles = {}
        for name, text in link.items():
            if text and (title := link.get(key := name + NAME_ENDING)):
                titles[text] = title
                if named.get(key) == title and named.get(name) != text:
                    del named[key]
        for name, text in values.items():
            if text in titles:
                named.setdefault(name + NAME_ENDING, titles[text])
        return named

    def full_link(self) -> dict[str, str]:
        """Return `link` with this view's defaults too, so that it holds all that is on screen."""
        return self.values | self.link()


# The page whose script is running, or whose widget's edit is being applied.
CURRENT = ContextVar[Inputs]("inputs")


def current() -> Inputs:
    """Return the inputs of the page being shown."""
    return CURRENT.get()
