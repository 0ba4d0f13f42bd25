"""A list of open files, which stay in the browser until the server has room to read them.

Streamlit's uploader takes any file at once, and keeps its bytes until some time after the session
has expired. Here a file first states its size, and the server keeps only what it makes of it.
"""

import base64
import secrets
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core import InputError, limits
from core.errors import quote

from . import scripts

_NAME_CHARACTERS = 200


class File(NamedTuple):
    """A file in the browser: its bytes as they are, and `packed` by gzip."""

    name: str
    size: int
    packed: int


@dataclass(eq=False)
class OpenFiles:
    """One tab's files by their ids, of at most `limit` bytes in all."""

    limit: int
    files: dict[str, File] = field(default_factory=dict)
    # The files that the user has just chosen, and why the last ones were turned away.
    new: set[str] = field(default_factory=set)
    refusal: str = ""
    _wanted: set[str] = field(default_factory=set)
    _requests: int = 0
    _arrived: dict[str, str] = field(default_factory=dict)
    _tab: str = field(default_factory=secrets.token_hex)

    def show(self, name: str, notes: Mapping[str, str], *, if_lost: str) -> None:
        """Draw the list, with a note by each id. The browser says `if_lost` after a reload."""
        used, limit = sum(file.size for file in self.files.values()) / 2**20, self.limit // 2**20
        data = {
            "files": [
                {"id": key, "name": file.name, "note": notes.get(key, "reading…")}
                for key, file in self.files.items()
            ],
            "hint": f"{max(used, 0.1):.1f} of {limit} MB"
            if used
            else f"or drop them here, {limit} MB in all",
            "limit": self.limit,
            "wanted": sorted(self._wanted),
            "request": self._requests,
            "tab": self._tab,
            "ifLost": if_lost,
        }
        scripts.mount("open_files", name, data, self._apply)

    def ask_for(self, keys: Iterable[str]) -> bool:
        """Have the next `show` ask for these files. Tell whether that is news."""
        if not (missing := set(keys) - self._arrived.keys() - self._wanted):
            return False
        self._wanted |= missing
        self._requests += 1
        return True

    def has_arrived(self, key: str) -> bool:
        """Whether a file is ready to be read."""
        return key in self._arrived

    def read(self, key: str) -> bytes | InputError:
        """Return a file that has arrived. It stays until `forget`, in case the run is cut short."""
        size = self.files[key].size
        try:
            packed = base64.b64decode(self._arrived[key])
            data = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(packed, size + 1)
        except (ValueError, zlib.error):
            data = b""
        return data if len(data) == size else InputError("The browser could not read it.")

    def forget(self, key: str) -> None:
        """Let a file's bytes go. It stays in the list."""
        self._arrived.pop(key, None)
        self._wanted.discard(key)

    def remove(self, key: str) -> None:
        """Take a file off the list."""
        self.forget(key)
        self.files.pop(key, None)
        self.new.discard(key)

    def _apply(self, event: Mapping[str, Any]) -> None:
        if "offer" in event or "remove" in event:
            self.refusal = ""
        for key in event.get("remove", ()):
            self.remove(key)
        for key, text in event.get("contents", {}).items():
            if key in self._wanted:
                self._wanted.remove(key)
                self._arrived[key] = text
        refusals = []
        for offer in event.get("offer", ()):
            file = File(offer["name"][:_NAME_CHARACTERS], offer["size"], offer["packed"])
            if refusal := self._obstacle(file):
                refusals.append(refusal)
                continue
            self.files[offer["id"]] = file
            if not event["isRestored"]:
                self.new.add(offer["id"])
        if refusals:
            more = f" {len(refusals):,} files were left out." if len(refusals) > 1 else ""
            self.refusal = refusals[0] + more

    def _obstacle(self, file: File) -> str:
        name, limit = quote(file.name), f"the limit of {self.limit // 2**20} MB"
        if file in self.files.values():
            return f"{name} is open already."
        if file.size > self.limit:
            return f"{name} has more than {limit}. Split it."
        if file.size + sum(other.size for other in self.files.values()) > self.limit:
            return f"With {name}, the files would have more than {limit}. Remove some first."
        if len(self.files) >= (most := limits.HISTORY_FILES):
            return f"With {name}, there would be more than {most:,} files. Remove some first."
        return ""
