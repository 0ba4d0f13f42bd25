"""The pages, with their routes and worked examples, one module for each group of the menu."""

from . import experiments, starting_hands

PAGES = {page.route: page for group in (starting_hands, experiments) for page in group.PAGES}
