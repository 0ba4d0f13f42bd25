"""A chance in the forms that players and bookmakers use."""

import math
from typing import Literal, get_args

from .. import limits
from ..errors import InputError, quote

OddsForm = Literal["percent", "against", "one_in", "american"]
ODDS_FORMS: tuple[OddsForm, ...] = get_args(OddsForm)


def to_odds(chance: float, form: OddsForm = "against") -> float:
    """Return a chance in percent, as odds of x to 1 against, as 1 in x, or as American odds.

    1 in x is also the decimal odds. A chance of 0 gives infinite odds.

    >>> to_odds(0.2), to_odds(0.2, "one_in"), to_odds(0.8, "american")
    (4.0, 5.0, -400.0)
    """
    limits.CHANCE.check(chance)
    one_in = 1 / chance if chance else math.inf
    against = one_in - 1
    american = 100 * against if against >= 1 else -100 / against if against else -math.inf
    forms = {"percent": 100 * chance, "against": against, "one_in": one_in, "american": american}
    return forms[_checked(form)]


def from_odds(value: float, form: OddsForm = "against") -> float:
    """The inverse of `to_odds`.

    >>> from_odds(3), from_odds(-300, "american")
    (0.25, 0.75)
    """
    limits.ODDS.check(value)
    if _checked(form) == "percent":
        limits.CHANCE_PERCENT.check(value)
        return value / 100
    if form == "american":
        if abs(value) < 100:
            raise InputError(
                f"American odds are at least +100 or at most -100, not {quote(value)}."
            )
        return 100 / (100 + value) if value > 0 else value / (value - 100)
    if form == "against" and value < 0:
        raise InputError(f"Odds against cannot be negative, as {quote(value)} is.")
    if form == "one_in" and value < 1:
        raise InputError(f"In 1 in x, and in decimal odds, x is at least 1, not {quote(value)}.")
    return 1 / (value + 1) if form == "against" else 1 / value


def _checked(form: str) -> str:
    if form not in ODDS_FORMS:
        raise InputError(f"{quote(form)} is no form of odds. Choose from {', '.join(ODDS_FORMS)}.")
    return form
