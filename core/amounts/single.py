"""Read one amount: `1,700`, `$12.50`, `1 234,5 €`, `12.5k`."""

import re
from decimal import Decimal

from .. import spelling
from ..errors import InputError, quote

CURRENCY = r"[$€£¥₽₹₴]|usd|eur|gbp|руб\.?|chips|bb|бб"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?:{CURRENCY})?\s?(?P<late_sign>-?)"
    rf"(?P<digits>[0-9.,](?:[0-9.,' ]{{0,40}}[0-9.])?)(?:e(?P<power>[-+]?[0-9]{{1,2}}))?"
    rf"\s?(?P<scale>[kкmм]?)\s?(?:{CURRENCY})?"
)
_SIGNS = str.maketrans("−–’", "--'")
SCALES = {"": 1, "k": 1000, "к": 1000, "m": 10**6, "м": 10**6}


def readings(digits: str) -> dict[str, Decimal]:
    """Return what digits with separators mean, for each decimal mark under which they are valid.

    >>> readings("1.234,5")
    {',': Decimal('1234.5')}
    >>> sorted(readings("7.125").values())
    [Decimal('7.125'), Decimal('7125')]
    """
    found = {}
    for point, group in (".,", ",."):
        whole = rf"[0-9]*|[1-9][0-9]{{0,2}}([{group}' ])[0-9]{{3}}(?:\1[0-9]{{3}})*"
        if re.fullmatch(rf"(?=.*[0-9])(?:{whole})(?:[{point}][0-9]*)?", digits):
            found[point] = Decimal(re.sub(f"[{group}' ]", "", digits).replace(point, "."))
    return found


def parse_amount(text: str) -> float:
    """Read one amount. With nothing else to go by, `1,700` is 1700 and `1.700` is asked about.

    >>> parse_amount("$1,700"), parse_amount("12,5k"), parse_amount("1 234,50 €")
    (1700.0, 12500.0, 1234.5)
    """
    typed = " ".join(spelling.visible(text).split())
    if not typed:
        raise InputError("The field is empty. Write a number.")
    match = _AMOUNT.fullmatch(typed.lower().translate(_SIGNS))
    found = readings(match["digits"]) if match else {}
    if match is None or not found:
        raise InputError(
            f"{quote(typed)} is not a number. Write it as in `1700`, `12.5` or `2.5k`."
        )
    values = sorted(set(found.values()))
    if len(values) == 1:
        value = values[0]
    elif match["scale"] or match["power"]:
        value = values[0]  # Nobody writes 1.250k for over a million.
    elif "," in match["digits"]:
        value = values[1]
    else:
        raise InputError(
            f"{quote(typed)} could be {values[1]} or about {values[0]:.0f}. "
            f"Write `{values[1]}` or `{values[0]}0`."
        )
    value = value.scaleb(int(match["power"] or 0)) * SCALES[match["scale"]]
    return float(-value if "-" in (match["sign"], match["late_sign"]) else value)
