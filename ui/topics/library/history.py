"""The ranges that the page has shown, for undo and redo."""

from contextlib import suppress
from dataclasses import dataclass, field

from core import InputError, Range, parse_range
from core.library import NamedRange
from ui.link import state
from ui.widgets import ranges

_MOST_STEPS = 100


@dataclass
class History:
    """Each step is a range, its name, and the user's saved range that it was made from."""

    steps: list[tuple[Range, str, NamedRange | None]] = field(default_factory=list)
    place: int = -1

    @property
    def hands(self) -> Range:
        """The range of the present step."""
        return self.steps[self.place][0]

    @property
    def origin(self) -> NamedRange | None:
        """The user's saved range that the present one was made from."""
        return self.steps[self.place][2] if self.steps else None

    def note(self, hands: Range, title: str = "", saved: NamedRange | None = None) -> None:
        """Add a step, if this is not the present one. `saved` is the range in the library."""
        is_present = bool(self.steps) and self.steps[self.place][:2] == (hands, title)
        if not is_present:
            origin = None if title else self.origin
            self.steps = [*self.steps[: self.place + 1], (hands, title, origin)][-_MOST_STEPS:]
            self.place = len(self.steps) - 1
        if saved:
            self.steps[self.place] = (hands, title, saved)

    def start(self, hands: Range, title: str, new: Range) -> None:
        """Go from one range to a new one that is no edit of it."""
        self.note(hands, title)
        self.note(new)
        self.steps[self.place] = (new, "", None)

    def replace(self, hands: Range) -> None:
        """Make an edit."""
        if not self.steps or hands != self.hands:
            self.note(hands)
            ranges.put("range", hands)

    def catch_up(self) -> None:
        """Note a range that was typed, and applied by the very click that now edits it."""
        inputs = state.current()
        if "range" in inputs.given and inputs.given["range"].typed:
            with suppress(InputError):
                self.note(parse_range(inputs.link()["range"]))

    def step(self, by: int) -> None:
        """Undo with -1, or redo with 1."""
        if 0 <= self.place + by < len(self.steps):
            self.place += by
            hands, title, _ = self.steps[self.place]
            ranges.put("range", hands)
            if title:
                state.current().edit("range" + state.NAME_ENDING, title)


def current() -> History:
    """Return this tab's history."""
    history: History = state.current().private.setdefault("history", History())
    return history
