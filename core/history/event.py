"""The first public name of `core.review.event`, kept for programs that import it."""

from ..review.event import Event

__all__ = ["Event"]
