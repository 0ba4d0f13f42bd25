"""A site's tournament summary as a file: which event it is of, and that event's prizes."""

import re

from ..errors import InputError
from .lists import read_payouts
from .reading import Amounts, UnclearError

# The first line of a summary from PokerStars or GGPoker, Winamax or 888poker. WPN's is JSON.
SUMMARY_START = (
    r"(?:PokerStars )?Tournament #[0-9]+, (?!.* - Level)|Winamax Poker - Tournament summary"
    r"|\*{3,6} [^*]{1,40} Tournament Summary"
)

_NUMBER = re.compile(r'Tournament #([0-9]+), |"tournament_number": ?"(?:T#)?([0-9]+)"')
_OWN_RESULT = ("Winamax", "*")


def read_event(text: str) -> tuple[str, Amounts]:
    """Return the number of a summary's tournament and its prizes, or say why it gives none.

    >>> read_event("Tournament #7, Turbo\\n1: Ann (Peru), $6.50\\n2: Bo (Mali), $3.50")[1].amounts
    (6.5, 3.5)
    """
    if text.startswith(_OWN_RESULT):
        raise InputError("It lists only its owner's result. Paste the lobby's payouts.")
    if (number := _NUMBER.search(text)) is None:
        raise InputError("It does not give the tournament's number.")
    if not number[2] and not re.search(r"^[0-9]+(?:st|nd|rd|th)? ?: ", text, re.MULTILINE):
        raise InputError("It lists no finishers. Paste the lobby's payouts.")
    try:
        return number[1] or number[2], read_payouts(text)
    except UnclearError as error:
        raise InputError(str(error)) from None
