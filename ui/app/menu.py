"""The pages and their groups. A page is found by its script, so nothing here lists them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).resolve().parents[2]


class Group(Enum):
    """The groups of the menu, in order."""

    STARTING_HANDS = "Starting hands"
    ODDS = "Odds, bluffs and Bayes"
    TOURNAMENTS = "Tournaments"
    EQUILIBRIA = "Nash equilibria"
    STUDY = "Study"
    NOTEBOOK = "Notebook game"


@dataclass(frozen=True, kw_only=True)
class Page:
    """What the menu, the frame and the tests know of the page `pages/<route>.py`."""

    route: str
    # Its group and its place there. The home page has neither.
    group: Group | None = None
    place: int = 0
    title: str
    # Stands above the page, if it is not the title.
    heading: str = ""
    icon: str = ""
    summary: str = ""
    # The label of each value of the input `view`. The first is the default.
    views: Mapping[str, str] = field(default_factory=dict)
    # The label of each view that stands in a second row. The first of them stands for them all in
    # the main row, under its label in `views`.
    subviews: Mapping[str, str] = field(default_factory=dict)
    # The view that opens if it is not the first.
    default_view: str = ""
    # The names of its other inputs, in all views, with spaces between.
    inputs: str = ""
    # A tournament page takes the shared table: a field of any size, or the seats of one table with
    # their blinds. Its `table_inputs`, such as a chosen player, go wherever the table goes.
    table: Literal["field", "seats"] | None = None
    table_inputs: str = ""
    # Each example's inputs, in a link's grammar. The first is the page's defaults.
    examples: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def script(self) -> str:
        """The script's path from the project's root."""
        return f"pages/{self.route}.py"


@cache
def pages() -> dict[str, Page]:
    """Return every page by its route."""
    routes = sorted(script.stem for script in (ROOT / "pages").glob("[a-z]*.py"))
    return {route: import_module(f"ui.topics.{route}").PAGE for route in routes}


def groups() -> dict[Group, list[Page]]:
    """Return the pages of each group, in the menu's order."""
    ordered = sorted(pages().values(), key=lambda page: page.place)
    return {group: [page for page in ordered if page.group is group] for group in Group}
