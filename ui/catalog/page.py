"""What the menu, the home page and the tests know of a page."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Page:
    """One page. Its script is `pages/<route>.py`.

    `examples` gives each example's inputs in a link's grammar. The first is the page's defaults.
    """

    route: str
    group: str
    title: str
    icon: str
    summary: str
    examples: Mapping[str, Mapping[str, str]]

    @property
    def script(self) -> str:
        """The script's path from the project's root."""
        return f"pages/{self.route}.py"
