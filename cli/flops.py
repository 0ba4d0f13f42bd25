"""The command `flops`: two ranges on every flop."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from core import format_cards
from core.arrays import Flags
from core.equity import TEXTURES, Flops, by_flop

from .commands import Report, range_notes
from .tables import Alignment, table

_COLUMNS = ("Stands for", "Chance", "Equity 1", "Two pair+ 1", "Two pair+ 2")


def add_flags(parser: ArgumentParser, text: Callable[[str], str]) -> None:
    """Add the command's arguments. `text` reads one that may be `@file`."""
    parser.add_argument("oop", metavar="RANGE", type=text, help="the range whose equity is given")
    parser.add_argument("ip", metavar="RANGE", type=text, help="the other range")
    for feature, values in TEXTURES.items():
        only = f"only these flops, with commas between: {', '.join(values)}"
        parser.add_argument(f"--{feature}", type=text, default="", metavar="KEYS", help=only)
    parser.add_argument("--each", action="store_true", help="list each flop, not their textures")
    parser.add_argument("--threads", type=int, help="default: every core")


def show(options: Namespace) -> Report:
    """Play two ranges against each other on every flop."""
    flops = by_flop([options.oop, options.ip], threads=options.threads)
    chosen = flops.where(**{name: _keys(name, getattr(options, name)) for name in TEXTURES})
    whole, notes = _summary(flops, chosen), range_notes([options.oop, options.ip])
    listed, groups = list(_each(flops, chosen)), list(_groups(flops, chosen))
    named = (
        [(flop["board"], flop) for flop in sorted(listed, key=lambda flop: -flop["equity"])]
        if options.each
        else [(TEXTURES[group["feature"]][group["value"]], group) for group in groups]
    )
    columns: dict[str, Alignment] = {"Flops": "left"}
    columns |= dict.fromkeys(_COLUMNS, "right")
    lines = [
        table(columns, [_row(*row) for row in (*named, ("All", whole))]),
        f"Exact, over {len(listed):,} distinct flops. 1 is the first range and 2 the second.",
    ]
    data = whole | {"flops": listed, "groups": groups, "notes": notes}
    return Report(data, "\n".join([*lines, *notes]))


def _keys(feature: str, text: str) -> list[str]:
    keys = text.replace(",", " ").replace("-", "_").split()
    return [key.upper().replace("10", "T") if feature == "high" else key.lower() for key in keys]


def _summary(flops: Flops, chosen: Flags) -> dict[str, Any]:
    return {
        "weight": int(flops.weights[chosen].sum()),
        "chance": min(float(flops.chances[chosen].sum()), 1.0),
        "equity": float(flops.mean(flops.equities[0], chosen)),
        "hits": {name: flops.mean(shares, chosen).tolist() for name, shares in flops.hits.items()},
    }


def _groups(flops: Flops, chosen: Flags) -> Iterator[dict[str, Any]]:
    for feature, values in TEXTURES.items():
        for value in values:
            if (group := chosen & flops.where(**{feature: value})).any():
                yield {"feature": feature, "value": value} | _summary(flops, group)


def _each(flops: Flops, chosen: Flags) -> Iterator[dict[str, Any]]:
    keys = {feature: list(values) for feature, values in TEXTURES.items()}
    for flop in np.flatnonzero(chosen):
        yield {
            "board": format_cards(flops.boards[flop]),
            "weight": int(flops.weights[flop]),
            "chance": float(flops.chances[flop]),
            "equity": float(flops.equities[0, flop]),
            **{feature: keys[feature][places[flop]] for feature, places in flops.textures.items()},
            "hits": {name: shares[:, flop].tolist() for name, shares in flops.hits.items()},
        }


def _row(name: str, result: dict[str, Any]) -> list[str]:
    shares = (f"{share:.2%}" for share in (result["equity"], *result["hits"]["strong"]))
    return [name, f"{result['weight']:,}", f"{result['chance']:.3%}", *shares]
