"""Stacks and prizes in a link: `5000,3000`, `Ann:5000,Bob:3000`, `50%,30%` or `12bb,8bb`."""

import csv
import io
import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby

from core import InputError
from core.amounts import Amounts
from core.amounts.entries import check_count
from core.amounts.reading import Unit, clean_name
from core.amounts.sheets import TOTAL
from core.errors import quote

from . import grammar

_ITEM = re.compile(r"(?:(?P<name>.*):)?(?P<number>-?[0-9]{1,18}(?:\.[0-9]{1,20})?)(?P<unit>%|bb|)")
_UNITS: dict[str, Unit] = {"": "", "%": "%", "bb": "bb"}
_LONGEST_ROW = 12
_MOST_REREAD = 100


def write_list(listed: Amounts) -> str:
    """Return a list as it stands in a link. In a name, `%2C` is a comma and `%25` a percent sign.

    >>> write_list(Amounts((5000.0, 7.125), ("Lee, A", "Bo")))
    'Lee%2C A:5000,Bo:7.125'
    """
    items = [grammar.write_number(amount) + listed.unit for amount in listed.amounts]
    for seat, name in enumerate(listed.names):
        items[seat] = f"{name.replace('%', '%25').replace(',', '%2C')}:{items[seat]}"
    return ",".join(items)


def read_list(value: str) -> Amounts:
    """Undo `write_list`, and refuse anything else."""
    items = value.split(",")
    check_count(len(items), "amounts")
    amounts, names, units = [], [], set()
    for item in items:
        match = _ITEM.fullmatch(item.strip())
        if match is None or re.match("0[0-9]", match["number"]):
            raise InputError(
                f"The link has {quote(item)}, which is not a finite number as links write them: "
                "digits with a decimal dot, and a comma only between amounts."
            )
        if match["number"].startswith("-"):
            raise InputError(f"The amount {quote(item)} is negative.")
        amounts.append(float(match["number"]))
        names.append(clean_name((match["name"] or "").replace("%2C", ",").replace("%25", "%")))
        units.add(match["unit"])
    if len(units) > 1:
        raise InputError("The link's amounts have different units. Give them all the same one.")
    return Amounts(tuple(amounts), tuple(names) if any(names) else (), _UNITS[units.pop()])


def field_text(listed: Amounts, reread: Callable[[str], Amounts], kind: str) -> str:
    """Return a text to edit, which `reread` takes for the same stacks, bounties or payouts.

    >>> from core.amounts import read_payouts
    >>> field_text(Amounts((9.0, *[2.5] * 20)), read_payouts, "payouts")
    '1: 9\\n2-21: 2.5'
    """
    numbers = [grammar.number_text(grammar.write_number(amount)) for amount in listed.amounts]
    numbers = [number + listed.unit for number in numbers]
    if listed.names and kind != "payouts":
        rows = list(zip(listed.names, numbers, strict=True))
        *plainer, surest = _named_texts(rows, kind)
        if len(rows) > _MOST_REREAD:
            return surest if any(map(TOTAL.match, listed.names)) else plainer[-1]
        for text in plainer:
            with suppress(InputError):
                if reread(text) == listed:
                    return text
        return surest
    if kind != "payouts" or len(numbers) <= _LONGEST_ROW:
        return ", ".join(numbers)
    lines, first = [], 1
    for number, run in groupby(numbers):
        last = first + len(list(run)) - 1
        lines.append(f"{first}{f'-{last}' * (last > first)}: {number}")
        first = last + 1
    return "\n".join(lines)


def _named_texts(rows: list[tuple[str, str]], kind: str) -> tuple[str, str, str]:
    """Write names and amounts as lines, as a sheet and as JSON, where a player may be `Total`."""
    lines = "\n".join(f"{name}: {number}" for name, number in rows)
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=";", lineterminator="\n").writerows(
        [("Player", kind.capitalize()), *rows]
    )
    pairs = (f'{json.dumps(name, ensure_ascii=False)}: "{number}"' for name, number in rows)
    return lines, sheet.getvalue(), f'{{"{kind}": {{\n' + ",\n".join(pairs) + "\n}}"
