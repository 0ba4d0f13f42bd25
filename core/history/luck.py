"""The first public name of `core.review.luck`, kept for programs that import it."""

from ..review.luck import AllIn, all_in

__all__ = ["AllIn", "all_in"]
