"""Counting hands, fair odds, and the forms of a chance."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="probabilities",
    group=Group.ODDS,
    place=20,
    title="Probabilities",
    icon=":material/casino:",
    summary="Count hands, find the fair odds of a bet, and convert between chances and odds.",
    views={"bet": "A bet on the cards", "hands": "Starting hands", "convert": "Chances and odds"},
    inputs="deck cards wanted lay win range dead hands form value to",
    examples={
        "Red jacks": {},
        "Any pair": {"view": "hands"},
        "Aces": {"view": "hands", "range": "AA"},
        "Odds to a chance": {"view": "convert"},
    },
)
