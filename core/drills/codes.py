"""A student's result code, such as `HL1-7K3Q-9XWD-2M4A-XB0E (Ann)`. See `docs/links.md`."""

import math
import unicodedata
from collections.abc import Mapping
from functools import cached_property

from .. import limits
from ..errors import InputError, quote
from .charts import ChartQuestion
from .decisions import PostflopQuestion, PreflopQuestion
from .equities import EquityQuestion
from .homework import Homework
from .marks import check_choice
from .seeded import AnyQuestion, SeededDrill
from .stream import Stream
from .texts import checked_text

Paper = SeededDrill | Homework

VERSION = 1
# Crockford's Base32, which has no letters that look like digits and does not mind the case.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_DRILL, _NAME, _CHECK = 4, 2, 4
# Without the version and the hyphens: for one question, and for 30 equities.
SHORTEST, LONGEST = _DRILL + _NAME + 1 + _CHECK, _DRILL + _NAME + 41 + _CHECK


def _written(number: int, digits: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(digits)))


def _hash(digits: int, *names: str) -> str:
    return _written(Stream("code", VERSION, *names).below(32**digits), digits)


def name_key(name: str) -> str:
    """Return what a chat leaves of a name: its letters and digits, without their case.

    >>> name_key("*O’Neil, Ann*")
    'oneilann'
    """
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).upper().casefold())
    kept = (char for char in text if unicodedata.category(char)[0] in "LMN")
    return "".join(char for char in kept if char not in "\ufe0e\ufe0f")


def _shown_name(name: str) -> str:
    """Return a name without emoji, which a chat may turn into words, and without parentheses."""
    text = checked_text(name, "The name", limits.NAME_CHARACTERS)
    text = text.translate(str.maketrans("()（）", "[][]", "\ufe0e\ufe0f"))
    kept = "".join(char for char in text if unicodedata.category(char) not in ("So", "Sk", "Cf"))
    if not name_key(kept):
        raise InputError(f"A name needs a letter or a digit, and {quote(name)} has none.")
    return " ".join(kept.split())


def is_whole(code: str) -> bool:
    """Tell whether a code's checksum holds."""
    return code[-_CHECK:] == _hash(_CHECK, "check", code[:-_CHECK])


def is_named(code: str, name: str) -> bool:
    """Tell whether a code was made for a name."""
    return code[_DRILL : _DRILL + _NAME] == _hash(_NAME, "name", name_key(name))


def _choices(asked: AnyQuestion) -> int:
    if isinstance(asked, PreflopQuestion | PostflopQuestion | ChartQuestion):
        return len(asked.actions)
    return 101 if isinstance(asked, EquityQuestion) else 2


class Codec:
    """Writes and reads the codes of one paper, without their version and hyphens."""

    def __init__(self, paper: Paper) -> None:
        self._paper, self._tag = paper, _hash(_DRILL, "drill", paper.key)

    @cached_property
    def questions(self) -> dict[int, AnyQuestion]:
        """The paper's questions, by number."""
        return {n: self._paper.question(n) for n in range(1, self._paper.length + 1)}

    @cached_property
    def _bases(self) -> dict[int, int]:
        """Each question is one digit: 0 for no guess, and then its choices."""
        return {number: _choices(asked) + 1 for number, asked in self.questions.items()}

    @cached_property
    def _digits(self) -> int:
        return math.ceil((math.prod(self._bases.values()) - 1).bit_length() / 5)

    def _mask(self, head: str) -> int:
        """Differs by student, so that equal guesses do not show in a chat."""
        return Stream("code", VERSION, "mask", head).below(32**self._digits)

    def write(self, name: str, guesses: Mapping[int, float]) -> str:
        """Return the code. A guess past the last question is left out."""
        packed = 0
        for number, base in reversed(self._bases.items()):
            packed *= base
            if number in guesses:
                guess = guesses[number]
                if isinstance(self.questions[number], EquityQuestion):
                    limits.CHANCE.check(guess)
                    guess = round(100 * guess)
                packed += 1 + check_choice(guess, base - 1)
        head = self._tag + _hash(_NAME, "name", name_key(name))
        code = head + _written(packed ^ self._mask(head), self._digits)
        return code + _hash(_CHECK, "check", code)

    def read(self, code: str) -> dict[int, float] | None:
        """Return the guesses of a whole code, or None if it is from another paper."""
        head, body = code[: _DRILL + _NAME], code[_DRILL + _NAME : -_CHECK]
        if not head.startswith(self._tag) or len(body) != self._digits:
            return None
        packed = sum(ALPHABET.index(char) << 5 * place for place, char in enumerate(body[::-1]))
        packed ^= self._mask(head)
        guesses: dict[int, float] = {}
        for number, base in self._bases.items():
            packed, digit = divmod(packed, base)
            if digit:
                is_percent = isinstance(self.questions[number], EquityQuestion)
                guesses[number] = (digit - 1) / 100 if is_percent else digit - 1
        return None if packed else guesses


def grouped(code: str) -> str:
    """Return a code as it is shown."""
    return "-".join(
        [f"HL{VERSION}", *(code[start : start + 4] for start in range(0, len(code), 4))]
    )


def result_code(paper: Paper, name: str, guesses: Mapping[int, float]) -> str:
    """Return the line that a student posts, for their first guesses by question number.

    An equity is kept to a whole percent.
    """
    shown = _shown_name(name)
    return f"{grouped(Codec(paper).write(shown, guesses))} ({shown})"
