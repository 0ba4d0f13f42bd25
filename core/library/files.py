"""The library's file. `docs/library.md` gives the format, which is promised."""

import json
from typing import Any

from .. import limits
from ..amounts import Amounts
from ..errors import InputError, quote
from ..text_files import decode
from .items import Item, NamedPayouts, NamedRange, check_count
from .model import Library

FORMAT = "holdem-lab-library"
VERSION = 1


def format_library(library: Library) -> str:
    """Return the text of a library's file, with a line for each item."""

    def lines(items: tuple[Item, ...]) -> str:
        records = (json.dumps(record_of(item), ensure_ascii=False) for item in items)
        return ",".join(f"\n    {record}" for record in records)

    return (
        f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n'
        f'  "ranges": [{lines(library.ranges)}\n  ],\n'
        f'  "payouts": [{lines(library.payouts)}\n  ]\n}}\n'
    )


def parse_library(source: str | bytes) -> Library:
    """Read a library's file, whole or not at all."""
    check_size(len(source))
    saved = parse_json(source if isinstance(source, str) else decode(source))
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise InputError("This is not a library that Holdem Lab saved.")
    check_version(saved)
    lists = {kind: saved.get(kind) for kind in ("ranges", "payouts")}
    records = []
    for kind, listed in lists.items():
        if not isinstance(listed, list):
            raise InputError(f"The library is damaged: it lacks its list of {kind}.")
        records += [(kind, number, record) for number, record in enumerate(listed, 1)]
    check_count(len(records))
    return Library().merge([_checked_item(*each) for each in records]).library


def check_size(size: int, what: str = "The file has") -> None:
    """Refuse more bytes than the limit, before they are read."""
    if size > limits.LIBRARY_FILE_BYTES:
        raise InputError(
            f"{what} more than the limit of {limits.LIBRARY_FILE_BYTES // 10**6} MB for a library."
        )


def parse_json(text: str) -> Any:
    """Return a text's JSON, with every number as a float."""
    try:
        return json.loads(text.lstrip("\ufeff"), parse_int=float)
    except json.JSONDecodeError as error:
        raise InputError(
            f"It is damaged or cut short, or is no library: line {error.lineno:,} is not JSON."
        ) from None
    except RecursionError:
        return None


def check_version(saved: dict[str, Any]) -> None:
    """Refuse what a later release wrote, or what has no version."""
    version = saved.get("version")
    if not isinstance(version, float) or not version >= 1:
        raise InputError("It is damaged: it lacks its version.")
    if version != VERSION:
        raise InputError(
            f"It has version {version:g}, and this Holdem Lab reads version {VERSION}. Update "
            "Holdem Lab to open it."
        )


def record_of(item: Item) -> dict[str, Any]:
    """Return an item as JSON holds it."""
    if isinstance(item, NamedRange):
        return {"folder": item.folder, "name": item.name, "range": item.text}
    return {"name": item.name, "unit": item.payouts.unit, "prizes": item.payouts.amounts}


def item_of(kind: str, record: object) -> Item:
    """Undo `record_of`, for the kind `ranges` or `payouts`. A range's text is not parsed."""
    match kind, record:
        case "ranges", {"folder": list(folder), "name": str(name), "range": str(text)}:
            if all(isinstance(each, str) for each in folder):
                return NamedRange(name, text, tuple(folder))
        case "payouts", {"name": str(name), "unit": "" | "%" as unit, "prizes": list(prizes)}:
            if all(isinstance(each, float) for each in prizes):
                return NamedPayouts(name, Amounts(tuple(prizes), unit="%" if unit else ""))
    raise InputError("A part of it is missing, or is of the wrong type.")


def _checked_item(kind: str, number: int, record: object) -> Item:
    try:
        item = item_of(kind, record)
        if isinstance(item, NamedRange):
            return NamedRange.of(item.name, item.text, item.folder)
    except InputError as error:
        given = record.get("name") if isinstance(record, dict) else None
        name = f", {quote(given)}" if given else ""
        raise InputError(
            f"The library is damaged at number {number:,} of its {kind}{name}. {error}"
        ) from None
    return item
