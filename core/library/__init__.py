"""Named ranges and payouts, and their stored forms. See `docs/library.md`."""

from .difference import Difference, compare_ranges
from .files import format_library, parse_library
from .imports import Imported, import_files
from .items import Folder, NamedPayouts, NamedRange
from .links import format_folder, parse_folder
from .model import Library, Merge
from .starter import starter_library
from .store import Store, Write

__all__ = [
    "Difference",
    "Folder",
    "Imported",
    "Library",
    "Merge",
    "NamedPayouts",
    "NamedRange",
    "Store",
    "Write",
    "compare_ranges",
    "format_folder",
    "format_library",
    "import_files",
    "parse_folder",
    "parse_library",
    "starter_library",
]
