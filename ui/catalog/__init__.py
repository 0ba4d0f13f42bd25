"""The pages, with their routes and worked examples, one module for each group of the menu."""

from . import odds, starting_hands

PAGES = {page.route: page for group in (starting_hands, odds) for page in group.PAGES}
