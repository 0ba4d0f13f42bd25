"""`Amounts`, and `UnclearError` for an ambiguous list."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..errors import InputError
from ..limits import NAME_CHARACTERS

Unit = Literal["", "%", "bb"]


@dataclass(frozen=True)
class Amounts:
    """A list of stacks or prizes, as read.

    names: one for each amount, or none at all.
    unit: `"%"` for percentages, `"bb"` for big blinds, else empty.
    notes: every guess that was made, and what was left out.
    """

    amounts: tuple[float, ...]
    names: tuple[str, ...] = ()
    unit: Unit = ""
    notes: tuple[str, ...] = ()

    @property
    def labels(self) -> list[str]:
        """A name for every player, no two alike."""
        names = self.names or [""] * len(self.amounts)
        labels = [name or f"Player {seat}" for seat, name in enumerate(names, 1)]
        if len(set(labels)) < len(labels):
            return [f"{seat}. {label}" for seat, label in enumerate(labels, 1)]
        return labels


class UnclearError(InputError):
    """A list that its writer must settle. `choices` has the likely readings, by a short label."""

    def __init__(self, message: str, choices: Mapping[str, Amounts] | None = None) -> None:
        super().__init__(message)
        self.choices = dict(choices or {})


def clean_name(name: str) -> str:
    """Return a player's name on one line, cut to the limit."""
    words = "".join(char if char.isprintable() else " " for char in name).split()
    return " ".join(words)[:NAME_CHARACTERS].strip()
