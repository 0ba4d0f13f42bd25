"""Amounts of chips and money as people write them."""

from .single import parse_amount

__all__ = ["parse_amount"]
