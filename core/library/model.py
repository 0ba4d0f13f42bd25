"""A library, and its edits. A library never changes: each edit returns a new one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from .. import limits
from ..errors import InputError, quote
from .items import (
    Folder,
    Item,
    NamedPayouts,
    NamedRange,
    Path,
    check_count,
    checked_folder,
    label_of,
)

Key = tuple[type, Path]
# The most that JSON takes for one prize, with its comma and space.
_PRIZE_CHARACTERS = 24


def key_of(item: Item) -> Key:
    """Return what no two items of a library share."""
    return type(item), item.path


def numbered(name: str) -> Iterator[str]:
    """Yield `name (2)`, `name (3)` and so on, each within the limit."""
    for number in count(2):
        suffix = f" ({number})"
        yield name[: limits.LIBRARY_NAME - len(suffix)].rstrip() + suffix


def _natural(path: Path) -> list[tuple[str, str]]:
    """Return a sort key by which `20 bb` comes before `100 bb`, in any case."""
    return [(re.sub(r"\d+", lambda run: run[0].zfill(12), name.casefold()), name) for name in path]


def _contents(item: Item) -> object:
    return item.text if isinstance(item, NamedRange) else item.payouts


def _size(item: Item) -> int:
    """Return an item's characters. Names count, so that the fullest library's file still opens."""
    if isinstance(item, NamedRange):
        return len(item.label) + len(item.text)
    return len(item.label) + _PRIZE_CHARACTERS * len(item.payouts.amounts)


class Library:
    """Named ranges in folders, and named payouts. A folder lasts while it has a range.

    >>> library = Library().save(NamedRange.of("BTN", "22+", ["Cash", "Opens"]))
    >>> library.folders
    (('Cash',), ('Cash', 'Opens'))
    >>> library.move_folder(["Cash", "Opens"], ["RFI"]).ranges[0].label
    'RFI / BTN'
    """

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._items: dict[Key, Item] = {}
        for item in items:
            if key_of(item) in self._items:
                raise InputError(f"The name {quote(item.label)} is taken. Choose another.")
            self._items[key_of(item)] = item

    def __iter__(self) -> Iterator[Item]:
        return iter((*self.ranges, *self.payouts))

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Library) and self._items == other._items

    def __hash__(self) -> int:
        return hash(frozenset(self._items.values()))

    def __repr__(self) -> str:
        return f"<Library of {len(self.ranges)} ranges and {len(self.payouts)} payouts>"

    @cached_property
    def ranges(self) -> tuple[NamedRange, ...]:
        """The ranges, by folder and then by name."""
        found = (item for item in self._items.values() if isinstance(item, NamedRange))
        return tuple(sorted(found, key=lambda item: (_natural(item.folder), _natural(item.path))))

    @cached_property
    def payouts(self) -> tuple[NamedPayouts, ...]:
        """The payouts, by name."""
        found = (item for item in self._items.values() if isinstance(item, NamedPayouts))
        return tuple(sorted(found, key=lambda item: _natural(item.path)))

    @cached_property
    def folders(self) -> tuple[Path, ...]:
        """Every folder, each before those in it."""
        nested = (each.path[:end] for each in self.ranges for end in range(1, len(each.path)))
        return tuple(dict.fromkeys(nested))

    def find(self, path: Sequence[str]) -> NamedRange | None:
        """Return the range with these folders and this name, if there is one."""
        found = self._items.get((NamedRange, tuple(path)))
        return found if isinstance(found, NamedRange) else None

    def within(self, folder: Sequence[str]) -> tuple[NamedRange, ...]:
        """Return the ranges in a folder and in its subfolders."""
        top = checked_folder(folder)
        return tuple(each for each in self.ranges if each.folder[: len(top)] == top)

    def folder(self, path: Sequence[str]) -> Folder:
        """Return a folder with its subfolders, to send or to drill. The top is named `Library`."""
        path = checked_folder(path)
        ranges = [replace(each, folder=each.folder[len(path) :]) for each in self.within(path)]
        return Folder(path[-1] if path else "Library", ranges)

    def save(self, item: Item, *, overwrite: bool = False) -> "Library":
        """Add an item. A name that holds something else is refused, unless `overwrite` is set."""
        if overwrite or self._items.get(key_of(item)) == item:
            return self._edited([item], [item])
        return self._edited([], [item])

    def remove(self, *items: Item) -> "Library":
        """Take items out. For a folder, pass all that is `within` it."""
        return self._edited(items, [])

    def move(self, item: Item, name: str, folder: Sequence[str] | None = None) -> "Library":
        """Rename an item, and put a range in another folder if one is given."""
        moved = replace(item, name=name)
        if folder is not None and isinstance(moved, NamedRange):
            moved = replace(moved, folder=checked_folder(folder))
        return self._edited([item], [moved])

    def move_folder(self, old: Sequence[str], new: Sequence[str]) -> "Library":
        """Rename or move a folder. It may join another, if no range's name is in both."""
        old, new = checked_folder(old), checked_folder(new)
        if not (ranges := self.within(old)):
            raise InputError(f"There is no folder {quote(label_of(old))}.")
        moved = [replace(each, folder=(*new, *each.folder[len(old) :])) for each in ranges]
        return self._edited(ranges, moved)

    def merge(self, other: Iterable[Item] | Folder) -> "Merge":
        """Add a library, a folder or some items, and overwrite nothing.

        An item whose name holds something else comes in as `name (2)`. Merging the same items again
        adds nothing.
        """
        items, clashing = dict(self._items), []
        added: list[Item] = []
        renamed: list[Item] = []
        known: list[Item] = []
        # The clashes come last, so that a number never takes a name that another item has.
        for item in other.placed() if isinstance(other, Folder) else other:
            if key_of(item) not in items:
                items[key_of(item)] = item
                added.append(item)
            elif items[key_of(item)] == item:
                known.append(item)
            else:
                clashing.append(item)
        for item in clashing:
            kind, folder = type(item), item.path[:-1]
            for name in numbered(item.name):
                holder = items.get((kind, (*folder, name)))
                if holder is None or _contents(holder) == _contents(item):
                    break
            item = replace(item, name=name)
            (known if key_of(item) in items else renamed).append(item)
            items[key_of(item)] = item
        library = self._edited([], [*added, *renamed])
        return Merge(library, tuple(added), tuple(renamed), tuple(known))

    def _edited(self, old: Iterable[Item], new: Iterable[Item]) -> "Library":
        """Swap items. Only growth is checked: two tabs together may have passed a limit."""
        gone = set(map(key_of, old))
        edited = Library([*(item for key, item in self._items.items() if key not in gone), *new])
        if len(edited) > len(self):
            check_count(len(edited))
        if edited._characters > max(self._characters, limits.LIBRARY_CHARACTERS):
            raise InputError(
                f"That makes {edited._characters:,} characters of ranges and payouts, and a "
                f"library holds {limits.LIBRARY_CHARACTERS:,}."
            )
        return edited

    @cached_property
    def _characters(self) -> int:
        return sum(map(_size, self._items.values()))


@dataclass(frozen=True)
class Merge:
    """The merged `library`. Each item was `added`, `renamed` and added, or already `known`."""

    library: Library
    added: tuple[Item, ...]
    renamed: tuple[Item, ...]
    known: tuple[Item, ...]

    @property
    def summary(self) -> str:
        """What happened, in a few sentences."""
        new = (*self.added, *self.renamed)
        sentences = [f"Added {_counted(new)}." if new else "Nothing was added."]
        if self.renamed:
            sentences.append(
                f"Where a name was taken, both were kept: {_counted(self.renamed)} got a number, "
                f"as in {quote(self.renamed[0].name)}."
            )
        if self.known:
            sentences.append(f"The library already had {_counted(self.known)}.")
        return " ".join(sentences)


def _counted(items: Sequence[Item]) -> str:
    ranges = sum(isinstance(item, NamedRange) for item in items)
    counts = {"range": ranges, "payout structure": len(items) - ranges}
    return " and ".join(
        f"{number:,} {noun}{'' if number == 1 else 's'}"
        for noun, number in counts.items()
        if number
    )
