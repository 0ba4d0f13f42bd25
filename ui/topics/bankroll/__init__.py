"""What a strategy or a win rate does to a bankroll."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="bankroll",
    group=Group.STUDY,
    place=30,
    title="Bankroll",
    icon=":material/savings:",
    summary="What a strategy or a win rate does to a bankroll: gain, swings and risk of ruin.",
    inputs="source players hero hero-range opponents opponents-range stake small-blind big-blind "
    "blinds win-rate sd bankroll deals risk paths samples seed",
    examples={
        "Five players": {},
        "Against selective players": {"opponents": "selective"},
        "5 bb/100 in cash games": {"source": "typed"},
    },
)
