"""The pages, with their routes and worked examples, one module for each group of the menu."""

from . import odds, starting_hands, tournaments

PAGES = {page.route: page for group in (starting_hands, odds, tournaments) for page in group.PAGES}
GROUPS = {
    group: [page for page in PAGES.values() if page.group == group]
    for group in dict.fromkeys(page.group for page in PAGES.values())
}
