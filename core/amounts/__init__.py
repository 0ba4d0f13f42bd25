"""Amounts of chips and money as people write them. `docs/amounts.md` gives the forms."""

from .lists import read_bounties, read_cells, read_payouts, read_stacks
from .matching import match_names, seat_by_position
from .reading import Amounts, UnclearError
from .single import parse_amount

__all__ = [
    "Amounts",
    "UnclearError",
    "match_names",
    "parse_amount",
    "read_bounties",
    "read_cells",
    "read_payouts",
    "read_stacks",
    "seat_by_position",
]
