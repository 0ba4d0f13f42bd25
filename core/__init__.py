"""The mathematics of Holdem Lab. `docs/api.md` lists what is public.

Importing it loads neither numba nor Streamlit.
"""

from .cards import format_cards, parse_cards
from .errors import InputError
from .notation import format_range, parse_range, read_range
from .ranges import Range
from .ranking import top_percent
from .runtime.pool import Progress

__all__ = [
    "InputError",
    "Progress",
    "Range",
    "format_cards",
    "format_range",
    "parse_cards",
    "parse_range",
    "read_range",
    "top_percent",
]
