"""Value a list's amounts together, and find the unit that they share.

One amount often cannot tell a decimal mark from a thousands separator. Its neighbours usually can.
"""

from collections.abc import Sequence
from decimal import Decimal

from ..errors import InputError, quote
from .figures import Figure
from .reading import Unit


class UnsettledError(InputError):
    """An amount whose separator could be either kind."""


def common_unit(figures: Sequence[Figure], notes: list[str]) -> Unit:
    """Return the unit of a whole list, or refuse a mixture."""
    examples = {figure.unit: figure for figure in reversed(figures)}
    currencies = [figure for figure in examples.values() if figure.is_money]
    if len(currencies) > 1:
        first, second = (quote(figure.text) for figure in currencies[:2])
        raise InputError(f"Two currencies are mixed: {first} and {second}. Use one.")
    if "%" in examples and all(not figure.unit for figure in figures[:-1]):
        if len(figures) > 1:
            notes.append("Only the last amount has a percent sign; all are read as percentages.")
        return "%"
    kinds: dict[Unit, str] = {"%": "Money and percentages", "bb": "Chips and big blinds"}
    for unit, mixture in kinds.items():
        if unit in examples and len(examples) > 1:
            other = next(figure for figure in figures if figure.unit != unit)
            raise InputError(
                f"{mixture} are mixed: {quote(other.text)} and {quote(examples[unit].text)}. "
                "Write them all in one way."
            )
        if unit in examples:
            return unit
    return ""


def evaluate(figures: Sequence[Figure], decimal: str, notes: list[str]) -> list[Decimal]:
    """Return the figures' values. `decimal` is the decimal mark, or empty if that is not known."""
    for figure in figures:
        if not figure.readings:
            raise InputError(f"{quote(figure.text)} is not a number.")
    clear = [figure for figure in figures if len(figure.readings) == 1]
    marks = {mark for figure in clear for mark in figure.readings}
    # Beside 12.5k, 7.125 is far likelier to be thousands than seven chips.
    plain_marks = {mark for figure in clear if abs(figure.factor) == 1 for mark in figure.readings}
    unclear = [figure for figure in figures if len(set(figure.readings.values())) > 1]
    separators = {_separator(figure) for figure in unclear if abs(figure.factor) == 1}
    has_money = any(figure.is_money for figure in figures)
    guesses: list[str] = []

    def choose(figure: Figure) -> Decimal:
        small, large = min(figure.readings.values()), max(figure.readings.values())
        if small == large:
            return small
        if mark := figure.mark or decimal:
            return figure.readings[mark]
        separator = _separator(figure)
        if abs(figure.factor) != 1 or figure.unit == "%":
            return small
        if len(separators) == 1:
            if marks and separator not in marks:
                return large
            if marks == plain_marks == {separator}:
                guesses.append(f"{quote(figure.text)} is read with decimals, like its neighbours.")
                return small
            if separator == "," and separator not in plain_marks and figure.unit != "bb":
                return large
            if has_money and not plain_marks:
                guesses.append(f"{quote(figure.text)} is read as {large}: money has two decimals.")
                return large
        raise UnsettledError(
            f"{quote(figure.text)} could be {large} or about {small:.0f}, and the rest of the list "
            f"does not settle it. Write `{large}` or `{small}0`."
        )

    values = [choose(figure) * figure.factor for figure in figures]
    notes += guesses[:1]
    return values


def _separator(figure: Figure) -> str:
    return "," if "," in figure.digits else "."
