"""The first public name of `core.review.survey`, kept for programs that import it."""

from ..review.survey import Results, Survey, results

__all__ = ["Results", "Survey", "results"]
