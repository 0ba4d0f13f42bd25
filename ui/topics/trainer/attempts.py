"""A user's way through each paper. Their browser keeps it, as `docs/links.md` describes."""

import json
from dataclasses import dataclass, field

from cachetools import LRUCache

from core import limits
from core.drills import Mark, first_guesses, next_question
from ui.link import state
from ui.widgets import storage

FIRST_PERCENT = 50
# In place of a question's number.
SCORE = 0

_VERSION = 2
_MOST_IN_MEMORY = 50
_MOST_GUESSES = 2_000

# A question's number, and a choice's index or an equity. In a choice of two, 0 is the fold.
Guess = tuple[int, float]


@dataclass
class Attempt:
    """Every guess at one paper, in order. `is_repeat` asks the question that is showing again."""

    showing: int = 1
    is_repeat: bool = False
    slider: int = FIRST_PERCENT
    history: list[Guess] = field(default_factory=list)
    marks: dict[Guess, Mark] = field(default_factory=dict)
    # Why some questions cannot be marked. They are left out of the score.
    void: dict[int, str] = field(default_factory=dict)
    # The guesses before "Start again", for an undo.
    cleared: list[Guess] = field(default_factory=list)

    @property
    def guess(self) -> float | None:
        """The last guess at the question that is showing, or None while it is being asked."""
        return None if self.is_repeat else dict(self.history).get(self.showing)

    def take(self, number: int, guess: float) -> None:
        """Note a guess, unless its question is no longer being asked, as after a double click."""
        if number == self.showing and self.guess is None:
            self.history.append((number, guess))
            self.is_repeat, self.slider = False, FIRST_PERCENT

    def turn_to(self, number: int, *, again: bool = False) -> None:
        """Show a question, with its answer if it has been guessed and is not asked `again`."""
        self.showing, self.is_repeat = number, again and number in dict(self.history)

    def counted(self, length: int) -> dict[int, float]:
        """Return the first guess at each of so many questions."""
        return first_guesses(guess for guess in self.history if guess[0] <= length)

    def counted_marks(self, length: int) -> dict[int, Mark]:
        """Return the marks of `counted`."""
        return {guess[0]: self.marks[guess] for guess in self.counted(length).items()}

    def following(self, length: int) -> int:
        """Return the question to ask next, or `SCORE`. A lone question does not come back."""
        given = [(one[0], self.marks[one].right) for one in self.history if one[0] <= length]
        given = [(number, True) for number in self.void] + given
        number, seen = next_question(length, given) if length > 1 else None, dict(given)
        if number and number not in seen:  # Somebody who has jumped ahead goes on from there.
            later = (one for one in range(self.showing + 1, length + 1) if one not in seen)
            return next(later, number)
        return number or SCORE

    def start_again(self) -> None:
        """Forget every guess."""
        self.cleared, self.history, self.void = self.history, [], {}
        self.turn_to(1)

    def undo(self) -> None:
        """Bring back the guesses that `start_again` forgot."""
        self.history, self.cleared = self.cleared, []

    def stored(self) -> str:
        """Return the text for the browser to keep, which is empty until there is a guess."""
        if not self.history:
            return ""
        place = {"showing": self.showing, "repeat": self.is_repeat}
        return json.dumps({"version": _VERSION, **place, "guesses": self.history[:_MOST_GUESSES]})

    def restore(self, text: str) -> None:
        """Take in what `stored` returns or once returned, and pass over anything else."""
        try:
            stored = json.loads(text)
            showing, version = int(stored["showing"]), stored["version"]
            pairs = stored["guesses"].items() if version == 1 else stored["guesses"]
            history = [(int(number), float(guess)) for number, guess in pairs][:_MOST_GUESSES]
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            return
        is_valid = all(
            1 <= number <= limits.QUESTIONS.high and 0 <= guess <= (1 if version == 1 else 100)
            for number, guess in history
        )
        if version in (1, _VERSION) and is_valid and showing >= 0:
            # The stored guesses came first, and their answers have been seen.
            self.history = history + [one for one in self.history if one not in history]
            self.turn_to(showing, again=stored.get("repeat") is True)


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
