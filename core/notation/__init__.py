"""Ranges as text. `docs/ranges.md` describes the notation."""

from .reading import Reading, as_range, parse_class, parse_range, read_range
from .writing import format_range

__all__ = ["Reading", "as_range", "format_range", "parse_class", "parse_range", "read_range"]
