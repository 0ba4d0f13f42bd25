"""The first public name of `core.review.verdicts`, kept for programs that import it."""

from ..review.verdicts import Verdict, judge

__all__ = ["Verdict", "judge"]
