"""Amounts of chips and money as people write them. `docs/amounts.md` gives the forms."""

from .lists import read_bounties, read_payouts, read_stacks
from .reading import Amounts, UnclearError
from .single import parse_amount

__all__ = [
    "Amounts",
    "UnclearError",
    "parse_amount",
    "read_bounties",
    "read_payouts",
    "read_stacks",
]
