"""The pages, with their routes and worked examples, one module for each group of the menu."""

from . import starting_hands, tournaments

PAGES = {page.route: page for group in (starting_hands, tournaments) for page in group.PAGES}
