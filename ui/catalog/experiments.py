"""The notebook game and the simulation experiments."""

from .page import Page

PAGES: list[Page] = []
