"""What each command prints, as a table and as JSON."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict
from textwrap import shorten
from typing import Any, NamedTuple

import numpy as np

from core import format_range, parse_range, read_range
from core.combos import GRID_RANKS
from core.equity import Z_95, EquityResult, Grid, equity, grid

from .tables import Alignment, table


class Report(NamedTuple):
    """One answer in both of its forms."""

    data: dict[str, Any]
    text: str


Command = Callable[[Namespace], Report]


def show_range(options: Namespace) -> Report:
    """Count a range and write it back."""
    reading = read_range(" ".join(options.text))
    hands, text = reading.range, format_range(reading.range)
    lines = [text, f"Combos: {hands.combos:,.10g} ({hands.share:.2%} of all hands)", *reading.notes]
    data = {"combos": hands.combos, "text": text, "notes": reading.notes}
    return Report(data, "\n".join(lines))


def show_equity(options: Namespace) -> Report:
    """Play hands and ranges against each other."""
    result = equity(options.players, exact=options.exact, deals=options.deals, **_shared(options))
    names = [_short(format_range(parse_range(text))) for text in options.players]
    columns: dict[str, Alignment] = {"Player": "left"}
    columns |= dict.fromkeys(["Equity", "Win", "Tie"], "right")
    rows = [
        [name, *(f"{chance:.3%}" for chance in (player.equity, player.win, player.tie))]
        for name, player in zip(names, result.players, strict=True)
    ]
    if not result.exact:
        columns["95% margin"] = "right"
        for row, player in zip(rows, result.players, strict=True):
            row.append(f"{Z_95 * player.stderr:.3%}")
    lines = [table(columns, rows)]
    lines.append(f"Exact, over {result.deals:,} deals." if result.exact else _sampled(result))
    notes = range_notes(options.players)
    data = _method(result) | {"players": list(map(asdict, result.players)), "notes": notes}
    return Report(data, "\n".join([*lines, *notes]))


def show_grid(options: Namespace) -> Report:
    """Play each starting hand against a table."""
    result = grid(options.players, options.opponents, **_shared(options))
    rows = [
        [rank, *("-" if np.isnan(cell) else f"{cell:.1f}" for cell in row)]
        for rank, row in zip(GRID_RANKS, 100 * result.values().reshape(13, 13), strict=True)
    ]
    lines = [
        f"Equity in %, {result.players} players. Suited hands are above the diagonal.",
        table(dict.fromkeys(["", *GRID_RANKS], "right"), rows),
    ]
    margin = 100 * Z_95 * np.nanmax(result.stderrs())
    lines.append(
        "Exact." if result.exact else f"{_sampled(result)} 95% margins up to {margin:.3f}."
    )
    notes = range_notes([options.opponents])
    hands = {name: asdict(hand) for name, hand in result.hands.items()}
    return Report(_method(result) | {"hands": hands, "notes": notes}, "\n".join([*lines, *notes]))


def _shared(options: Namespace) -> dict[str, Any]:
    return {name: getattr(options, name) for name in ("board", "dead", "error", "seed", "threads")}


def _method(result: EquityResult | Grid) -> dict[str, Any]:
    return {"exact": result.exact, "deals": result.deals, "seed": result.seed}


def _sampled(result: EquityResult | Grid) -> str:
    return f"Sampled: {result.deals:,} deals, seed {result.seed}."


def range_notes(texts: list[str]) -> list[str]:
    """Return the remarks on how some ranges were read, each once."""
    return list(dict.fromkeys(note for text in texts for note in read_range(text).notes))


def _short(text: str) -> str:
    return shorten(text.replace(",", ", "), 40, placeholder=" ...")
