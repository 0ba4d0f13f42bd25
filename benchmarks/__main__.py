"""Print the benchmark as a Markdown table. Arguments pick parts, such as `engine`."""

import sys

from . import (
    dashboard,
    engine,
    experiments,
    hands,
    icm,
    memory,
    postflop,
    preflop,
    push_fold,
    review,
    variance,
)
from .measure import Row

_PARTS = {
    "engine": engine.rows,
    "experiments": experiments.rows,
    "icm": icm.rows,
    "push_fold": push_fold.rows,
    "preflop": preflop.rows,
    "postflop": postflop.rows,
    "variance": variance.rows,
    "hands": hands.rows,
    "review": review.first_pass,
    "review_growth": review.growth,
    "dashboard": dashboard.rows,
    "memory": memory.rows,
}
_WIDTHS = (44, 12, 22, 20, 20)


def _show(row: Row) -> None:
    cells = (text.ljust(width) for text, width in zip(row, _WIDTHS, strict=True))
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(_PARTS):
        sys.exit(f"No part is named {unknown.pop()}. Choose from {', '.join(_PARTS)}.")
    _show(Row("Job", "Holdem Lab", "Peer", "Ratio", "Target"))
    _show(Row(*("-" * width for width in _WIDTHS)))
    for part in sys.argv[1:] or _PARTS:
        for row in _PARTS[part]():
            _show(row)
