"""The pages, with their routes and worked examples, one module for each group of the menu."""

from . import experiments, hand_review, odds, starting_hands, tournaments, trainer

_MODULES = (starting_hands, experiments, odds, tournaments, hand_review, trainer)
PAGES = {page.route: page for module in _MODULES for page in module.PAGES}
GROUPS = {
    group: [page for page in PAGES.values() if page.group == group]
    for group in dict.fromkeys(page.group for page in PAGES.values())
}
