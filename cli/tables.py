"""The one look of the commands' tables."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

Alignment = Literal["left", "right"]


def table(columns: Mapping[str, Alignment], rows: Iterable[Sequence[str]]) -> str:
    """Return rows of formatted cells as aligned text, under their columns' titles."""
    from tabulate import tabulate  # It is slow to import, and not every command has a table.

    # Without `disable_numparse`, a player called 007 would be shown as 7.
    return tabulate(rows, list(columns), "plain", colalign=columns.values(), disable_numparse=True)
