"""A user's way through each paper. Their browser keeps it, as `docs/links.md` describes."""

import json
from dataclasses import dataclass, field

from cachetools import LRUCache

from core import limits
from core.drills import Mark
from ui.link import state
from ui.widgets import storage

FIRST_PERCENT = 50

_VERSION = 1
_MOST_IN_MEMORY = 50


@dataclass
class Attempt:
    """The guesses at one paper, by question. A guess is 1 to play, 0 to fold, or an equity."""

    showing: int = 1
    slider: int = FIRST_PERCENT
    guesses: dict[int, float] = field(default_factory=dict)
    marks: dict[int, Mark] = field(default_factory=dict)
    # The guesses before "Start again", for an undo.
    cleared: dict[int, float] = field(default_factory=dict)

    def start_again(self) -> None:
        """Forget every guess."""
        self.showing, self.cleared, self.guesses, self.marks = 1, self.guesses, {}, {}

    def undo(self) -> None:
        """Bring back the guesses that `start_again` forgot."""
        self.guesses, self.cleared, self.marks = self.cleared, {}, {}

    def stored(self) -> str:
        """Return the text for the browser to keep, which is empty until there is a guess."""
        if not self.guesses:
            return ""
        return json.dumps({"version": _VERSION, "showing": self.showing, "guesses": self.guesses})

    def restore(self, text: str) -> None:
        """Take in what `stored` returned, and pass over anything else."""
        try:
            stored = json.loads(text)
            showing, is_known = int(stored["showing"]), stored["version"] == _VERSION
            guesses = {int(number): float(guess) for number, guess in stored["guesses"].items()}
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
            return
        is_valid = all(
            1 <= number <= limits.QUESTIONS.high and 0 <= guess <= 1
            for number, guess in guesses.items()
        )
        if is_known and is_valid and showing >= 0:
            # The stored guesses came first, and their answers have been seen.
            self.showing, self.guesses, self.marks = showing, self.guesses | guesses, {}


def attempt_at(paper: str) -> Attempt:
    """Return this tab's attempt at the paper of that name."""
    private = state.current().private
    attempt: Attempt = private.setdefault("attempts", LRUCache(_MOST_IN_MEMORY)).setdefault(
        paper, Attempt()
    )
    return attempt


def keep(paper: str) -> None:
    """Have the browser keep the attempt at a paper, and give it back after a reload."""
    storage.keep_in_browser(
        paper, attempt_at(paper).stored(), lambda name, text: attempt_at(name).restore(text)
    )
