"""Ranges from other programs' files. `docs/library.md` describes what is read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .. import limits, spelling
from ..errors import InputError, quote
from ..history import archives
from ..notation import read_range
from ..ranges import Range
from ..text_files import decode
from . import files as library_files
from .items import Item, NamedRange, Path, check_count, label_of, one_line
from .model import Library

_EQUILAB_HEADING = re.compile(r"^\s*\[user-?defined\]", re.IGNORECASE | re.MULTILINE)
_EQUILAB_RANGE = re.compile(r"^[^\S\n]*+\.++[^{\n]*+\{", re.MULTILINE)
_PIO_TREE = re.compile(r"^#(?:Range([01])|PreflopRange(OOP|IP))#(.*)", re.MULTILINE)
_PIO_SEATS = {"0": "OOP", "1": "IP"}
_JSON = re.compile(r'\s*\{\s*"')
_WEIGHT = re.compile(r"[01](?:\.\d+)?|\d(?:\.\d+)?[eE]-\d{1,3}", re.ASCII)
# A file's type is a few letters, so that `BTN 2.5x` keeps its size.
_FILE_TYPE = re.compile(r"(?<=.)\.[a-z]{2,4}$", re.IGNORECASE)


@dataclass(frozen=True)
class Imported:
    """What some files held, ready for `Library.merge`.

    skipped: a message for each file or range that was left out.
    notes: remarks on what was read but could be meant another way.
    """

    library: Library
    skipped: tuple[str, ...]
    notes: tuple[str, ...]


def import_files(files: Iterable[tuple[str, str | bytes]]) -> Imported:
    """Read range files, Equilab's ranges, libraries and zips of them, each with its path.

    A path's directories become folders. A bad file is skipped, but too much in all is refused.

    >>> found = import_files([("Cash/BTN.txt", b"AA,KK:0.5"), ("Cash/notes.txt", b"Hello")])
    >>> [(each.label, each.text) for each in found.library], len(found.skipped)
    ([('Cash / BTN', 'AA,KK:0.5')], 1)
    """
    files = list(files)
    size = sum(max(len(source), archives.unpacked_size(source)) for _, source in files)
    library_files.check_size(size, "The files have" if len(files) > 1 else "The file has")
    members = [member for name, source in files for member in _members(name, source)]
    check_count(len(members))
    reader = _Reader()
    for path, source in members:
        try:
            reader.read(path, source)
        except InputError as error:
            reader.skip(path, error)
        check_count(len(reader.items) + len(reader.drafts))
    for path, text in reader.drafts:
        try:
            reader.add(path, text)
        except InputError as error:
            reader.skip(path, error)
    merge = Library().merge(reader.items)
    renamed = (f"Two have one name, so one is {quote(each.name)}." for each in merge.renamed)
    return Imported(merge.library, tuple(reader.skipped), (*reader.notes, *renamed))


def _parts(name: str) -> Path:
    return tuple(part for part in re.split(r"[/\\]", name) if part.strip(" ."))


def _members(name: str, source: str | bytes) -> Iterator[tuple[Path, archives.Source]]:
    """Yield a file, or a zip's members. A zip is a folder, unless all of it lies in one."""
    path = _parts(name) or ("Imported",)
    if archives.is_system_file("/".join(path)):
        return
    members = [(_parts(inner), each) for inner, each in archives.unpack("", source)]
    is_file = not members[0][0]
    has_top = len({inner[:1] for inner, _ in members}) == 1 and len(members[0][0]) > 1
    top = path if is_file else path[:-1] if has_top else _without_type(path)
    for inner, each in members:
        yield (*top, *inner), each


def _without_type(path: Path) -> Path:
    return (*path[:-1], _FILE_TYPE.sub("", path[-1]))


class _Reader:
    """Collects `drafts` of ranges first, so that too many are refused before any is parsed."""

    def __init__(self) -> None:
        self.drafts: list[tuple[Path, str]] = []
        self.items: list[Item] = []
        self.skipped: list[str] = []
        self.notes: list[str] = []

    def skip(self, path: Path, cause: InputError) -> None:
        self.skipped.append(f"{_where(path)}: {cause}")

    def read(self, path: Path, source: archives.Source) -> None:
        if isinstance(source, InputError):
            raise source
        text = source if isinstance(source, str) else decode(source)
        text = "\n".join(text.replace("\ufeff", "").rstrip("\x1a\0").splitlines())
        if _JSON.match(text) or f'"{library_files.FORMAT}"' in text:
            self.items += library_files.parse_library(text)
        elif _EQUILAB_HEADING.search(text) or _EQUILAB_RANGE.search(text):
            self._read_equilab(path, text)
        elif seats := _PIO_TREE.findall(text):
            folder = _without_type(path)
            self.drafts += [((*folder, seat or _PIO_SEATS[n]), hands) for n, seat, hands in seats]
        else:
            self.drafts.append((_without_type(path), text))

    def _read_equilab(self, path: Path, text: str) -> None:
        """Read a tree in which a line's dots give its depth, and a range stands in braces."""
        folders: list[tuple[int, str]] = []
        drafts: list[tuple[Path, str]] = []
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            if len(drafts) + len(self.skipped) > limits.LIBRARY_ITEMS:
                raise InputError(f"It has over {limits.LIBRARY_ITEMS:,} ranges, or bad lines.")
            name, brace, hands = line.lstrip(".").rpartition("{")
            depth = len(line) - len(line.lstrip("."))
            if not depth and not brace:  # A heading, or the tree's root.
                if line and (folders or drafts) and not line.startswith("["):
                    self.skip(path, InputError(f"Line {number:,} is no folder and no range."))
                continue
            folders = [folder for folder in folders if folder[0] < depth]
            if not brace:
                folders.append((depth, hands))
            elif hands.endswith("}"):
                drafts.append(((*path[:-1], *(each for _, each in folders), name), hands[:-1]))
            else:
                self.skip(path, InputError(f"Line {number:,} is cut short: it lacks its `}}`."))
        if not drafts:
            raise InputError("It has no ranges.")
        self.drafts += drafts

    def add(self, path: Path, text: str) -> None:
        hands, notes = _read_hands(text)
        names = [one_line(name) or "Unnamed" for name in path]
        if max(map(len, names)) > limits.LIBRARY_NAME:
            notes = (*notes, f"A name was cut to {limits.LIBRARY_NAME} characters.")
        *folder, name = (name[: limits.LIBRARY_NAME] for name in names)
        self.items.append(NamedRange.of(name, hands, folder))
        self.notes += [f"{_where(path)}: {note}" for note in notes]


def _where(path: Path) -> str:
    """Name a file or a range. The two are quoted apart, since a quote is cut short."""
    *folder, name = path
    return f"{quote(name)} in {quote(label_of(folder[-2:]))}" if folder else quote(name)


def _read_hands(text: str) -> tuple[Range, tuple[str, ...]]:
    """Read a range's notation, or PioSolver's list of weights, whose order is that of `Range`."""
    words = spelling.visible(text).split()
    if len(words) > 1 and all(map(_WEIGHT.fullmatch, words)):
        return Range([float(word) for word in words]), ()
    reading = read_range(text)
    return reading.range, reading.notes
