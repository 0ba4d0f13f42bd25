"""The pages about tournaments."""

from .page import Page

PAGES: list[Page] = []
