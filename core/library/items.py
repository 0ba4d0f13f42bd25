"""What a library holds: named ranges, folders of them, and named payouts."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .. import limits
from ..amounts import Amounts
from ..amounts.checks import checked_payouts
from ..errors import InputError, quote
from ..notation import as_range, format_range, parse_range
from ..ranges import Range
from ..tournament.checks import as_payouts

Path = tuple[str, ...]
# Emoji and Persian words have these inside.
_JOINERS = "\u200c\u200d"


def one_line(name: str) -> str:
    """Return a name with single spaces, composed accents and no control characters."""
    if not name.isprintable():
        name = "".join(char if char.isprintable() or char in _JOINERS else " " for char in name)
    return unicodedata.normalize("NFC", " ".join(name.split()).strip(f" {_JOINERS}"))


def checked_name(name: str) -> str:
    """Return a name on one line, or say why it cannot be one. Any markup in it is just text."""
    name = one_line(name)
    if not name:
        raise InputError("A name cannot be empty.")
    if len(name) > limits.LIBRARY_NAME:
        raise InputError(
            f"The name {quote(name)} has {len(name):,} characters; the limit is "
            f"{limits.LIBRARY_NAME}."
        )
    return name


def checked_folder(folder: Sequence[str] | str) -> Path:
    """Return the names of nested folders, outermost first. A text is one folder's name."""
    if isinstance(folder, str):
        folder = [folder] if folder.strip() else []
    if len(folder) > limits.FOLDER_DEPTH:
        raise InputError(f"Folders can be at most {limits.FOLDER_DEPTH} deep.")
    return tuple(map(checked_name, folder))


def label_of(path: Sequence[str]) -> str:
    """Return a path as it is shown: `Cash / Opens / BTN`."""
    return " / ".join(path)


@dataclass(frozen=True)
class NamedRange:
    """A range's shortest `text`, under a name in a folder. Make one with `of`.

    The text is parsed only when `range` is read, so that a large library loads quickly.

    >>> opens = NamedRange.of("BTN", "qq, kk, aa", ["Cash", "Opens"])
    >>> opens.label, opens.text, opens.range.combos
    ('Cash / Opens / BTN', 'QQ+', 18.0)
    """

    name: str
    text: str
    folder: Path = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_name(self.name))
        object.__setattr__(self, "folder", checked_folder(self.folder))

    @classmethod
    def of(cls, name: str, hands: Range | str, folder: Sequence[str] = ()) -> "NamedRange":
        """Name a range, or a text in any notation."""
        weights = as_range(hands).weights
        kept = Range(weights * (weights >= limits.SMALLEST_WEIGHT))
        if not kept.held.size:
            raise InputError("The range is empty, so there is nothing to save.")
        return cls(name, format_range(kept), checked_folder(folder))

    @property
    def range(self) -> Range:
        """The hands."""
        return parse_range(self.text)

    @property
    def path(self) -> Path:
        """The folders and the name, which together identify it in a library."""
        return (*self.folder, self.name)

    @property
    def label(self) -> str:
        """The path as it is shown."""
        return label_of(self.path)


@dataclass(frozen=True)
class NamedPayouts:
    """Prizes in money or in percent, from first place down, under a name."""

    name: str
    payouts: Amounts

    def __post_init__(self) -> None:
        paid = tuple(as_payouts(self.payouts.amounts).tolist())
        object.__setattr__(self, "name", checked_name(self.name))
        object.__setattr__(self, "payouts", checked_payouts(Amounts(paid, unit=self.payouts.unit)))

    @property
    def path(self) -> Path:
        """The name alone, since payouts have no folders."""
        return (self.name,)

    @property
    def label(self) -> str:
        """The name."""
        return self.name


Item = NamedRange | NamedPayouts


@dataclass(frozen=True)
class Folder:
    """One folder apart from its library. Each range's `folder` is its place within this one."""

    name: str
    ranges: Sequence[NamedRange]

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_name(self.name))
        object.__setattr__(self, "ranges", tuple(self.ranges))
        if not self.ranges:
            raise InputError(f"The folder {quote(self.name)} has no ranges.")
        check_count(len(self.ranges))
        path, times = Counter(each.path for each in self.ranges).most_common(1)[0]
        if times > 1:
            raise InputError(f"The folder has two ranges named {quote(label_of(path))}.")

    def placed(self, parent: Sequence[str] = ()) -> tuple[NamedRange, ...]:
        """Return the ranges as a library holds them, with this folder in `parent`."""
        top = (*checked_folder(parent), self.name)
        return tuple(replace(each, folder=(*top, *each.folder)) for each in self.ranges)


def check_count(items: int) -> None:
    """Refuse more ranges and payouts than a library holds."""
    if items > limits.LIBRARY_ITEMS:
        raise InputError(
            f"That makes {items:,} ranges and payouts, and a library holds "
            f"{limits.LIBRARY_ITEMS:,}."
        )
