"""JSON: the structures and hands that HoldemResources Calculator saves, and plain lists."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ..errors import InputError, quote
from . import figures
from .entries import Entry, check_count


class _Number(str):
    """A number's own text, in which a dot can only be the decimal point."""


class _Object(list[tuple[str, Any]]):
    """An object's pairs in order, so that a repeated place is seen."""


def read_json(text: str, kind: str, notes: list[str]) -> list[Entry]:
    """Return the stacks, the bounties or the payouts in a JSON text."""
    keys = ("prizes", "payouts") if kind == "payouts" else (kind,)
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
    check_count(len(listed), "paid places" if kind == "payouts" else "players")
    if isinstance(listed, _Object):
        if kind != "payouts":
            return [Entry(_figure(amount), name) for name, amount in listed]
        return _prizes(listed, notes)
    if kind == "stacks" and elsewhere and isinstance(others := elsewhere[0]["otherstacks"], list):
        notes += [f"The {len(others):,} stacks at other tables are left out."] * bool(others)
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


def _prizes(pairs: _Object, notes: list[str]) -> list[Entry]:
    for key, _ in pairs:
        if not (key.isascii() and key.isdigit() and len(key) < 10):
            raise InputError(f"The JSON has {quote(key)} where a place should be.")
    starts = sorted(
        ((int(key), _figure(amount)) for key, amount in pairs), key=lambda pair: pair[0]
    )
    ends = [max(first, after - 1) for (first, _), (after, _) in pairwise(starts)]
    ends += [first for first, _ in starts[-1:]]
    gaps = [(first, last) for (first, _), last in zip(starts, ends, strict=True) if last > first]
    if gaps:
        more = sum(last - first for first, last in gaps) - 1
        notes.append(
            f"The JSON leaves out place {gaps[0][0] + 1}{f' and {more:,} more' * bool(more)}. "
            "As a guess, a place that is left out pays the same as the place above it."
        )
    return [
        Entry(figure, places=(first, last))
        for (first, figure), last in zip(starts, ends, strict=True)
    ]
