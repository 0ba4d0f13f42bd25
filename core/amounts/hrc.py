"""JSON: what HoldemResources Calculator saves, open tournament summaries, and plain lists."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ..errors import InputError, quote
from . import figures
from .entries import Entry, Kind, check_count
from .ledger import Ledger
from .places import untied

_FINISHES = "tournament_finishes_and_winnings"


class _Number(str):
    """A number's own text, in which a dot can only be the decimal point."""


class _Object(list[tuple[str, Any]]):
    """An object's pairs in order, so that a repeated place is seen."""


def read_json(text: str, kind: Kind, ledger: Ledger) -> list[Entry]:
    """Return the stacks, the bounties or the payouts in a JSON text."""
    keys: tuple[str, ...] = ("prizes", "payouts", _FINISHES) if kind == "payouts" else (kind,)
    notes = ledger.guesses
    try:
        hooks: dict[str, Any] = dict.fromkeys(
            ["parse_float", "parse_int", "parse_constant"], _Number
        )
        data = json.loads(text, object_pairs_hook=_Object, **hooks)
        holders = list(_holders(data, keys))
        elsewhere = list(_holders(data, ("otherstacks",)))
    except json.JSONDecodeError as error:
        raise InputError(
            f"The text starts as JSON, but line {error.lineno} is damaged or cut short."
        ) from None
    except RecursionError:
        raise InputError("The JSON is nested too deeply.") from None
    holder = holders[0] if holders else {keys[0]: data}
    listed = next(holder[key] for key in keys if key in holder)
    if not holders and any(isinstance(_value(item), list) for item in listed):
        raise InputError(f"The JSON has no `{keys[0]}`.")
    if not isinstance(listed, list):
        raise InputError(f"The JSON's `{keys[0]}` is not a list of amounts.")
    if len(holders) > 1:
        name = quote(holder.get("name", "unnamed"))
        notes.append(f"The JSON has {len(holders)} structures. The first, {name}, is used.")
    if str(holder.get("bountyType") or "none").lower() != "none":
        notes.append("The structure has bounties, which are ignored: only prizes are counted.")
    if isinstance(pool := holder.get("prize_pool"), _Number):
        ledger.total = _figure(pool)
    if _FINISHES in holder and holder[_FINISHES] is listed:
        return _finishes(listed)
    check_count(len(listed), "paid places" if kind == "payouts" else "players")
    if isinstance(listed, _Object):
        if kind != "payouts":
            return [Entry(_figure(amount), name) for name, amount in listed]
        return _prizes(listed, notes)
    others = elsewhere[0]["otherstacks"] if elsewhere and kind == "stacks" else None
    if others and isinstance(others, list):
        notes.append(f"The {len(others):,} stacks at other tables are left out.")
    return [Entry(_figure(amount)) for amount in listed]


def _value(item: object) -> object:
    return item[1] if isinstance(item, tuple) else item


def _holders(data: object, keys: tuple[str, ...]) -> Iterator[dict[str, Any]]:
    """Yield every object, at any depth, that has one of the keys."""
    if isinstance(data, _Object) and any(key in keys for key, _ in data):
        yield dict(data)
    elif isinstance(data, list):
        for item in data:
            yield from _holders(_value(item), keys)


def _figure(amount: object) -> figures.Figure:
    figure = figures.whole(amount.strip()) if isinstance(amount, str) else None
    if figure is None:
        written = amount if isinstance(amount, str | list) else json.dumps(amount)
        raise InputError(f"The JSON has {quote(written)}, which is not a finite number.")
    return replace(figure, mark=".") if isinstance(amount, _Number) else figure


def _finishes(finishers: list[Any]) -> list[Entry]:
    """Return what a summary's finishers won, in cash or as a ticket."""
    entries = []
    for finisher in finishers:
        fields = dict(finisher) if isinstance(finisher, _Object) else {}
        place = _place(str(fields.get("finish_position")))
        won = [_figure(fields[key]) for key in ("prize", "ticket_value") if fields.get(key)]
        won = [figure for figure in won if any(figure.readings.values())]
        if len(won) > 1 and won[0].readings != won[1].readings:
            raise InputError(f"Place {place:,} won both cash and a ticket. Write the prizes out.")
        entries += [Entry(figure, places=(place, place)) for figure in won[:1]]
    if len(finishers) == 1 and entries and entries[0].places != (1, 1):
        raise InputError("The summary lists only one player's prize. Paste the lobby's payouts.")
    return untied(sorted(entries, key=lambda entry: entry.places or ()))


def _place(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"The JSON has {quote(text)} where a place should be.")
    return int(text)


def _prizes(pairs: _Object, notes: list[str]) -> list[Entry]:
    starts = sorted(
        ((_place(key), _figure(amount)) for key, amount in pairs), key=lambda pair: pair[0]
    )
    ends = [max(first, after - 1) for (first, _), (after, _) in pairwise(starts)]
    ends += [first for first, _ in starts[-1:]]
    gaps = [(first, last) for (first, _), last in zip(starts, ends, strict=True) if last > first]
    if gaps:
        more = sum(last - first for first, last in gaps) - 1
        notes.append(
            f"The JSON leaves out place {gaps[0][0] + 1}{f' and {more:,} more' if more else ''}. "
            "As a guess, a place that is left out pays the same as the place above it."
        )
    return [
        Entry(figure, places=(first, last))
        for (first, figure), last in zip(starts, ends, strict=True)
    ]
