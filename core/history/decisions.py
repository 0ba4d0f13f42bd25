"""The first public name of `core.review.decisions`, kept for programs that import it."""

from ..review.decisions import Decision, decisions

__all__ = ["Decision", "decisions"]
