"""The first public name of `core.review.calls`, kept for programs that import it."""

from ..review.calls import Price, price_call

__all__ = ["Price", "price_call"]
