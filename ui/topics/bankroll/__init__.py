"""What tournaments, cash games or a strategy do to a bankroll."""

from ui.app.menu import Group, Page

from .units import WAITING

MIXED_SCHEDULE = "300x 10+1 1000p 20%; 100x 50+5 180p 10%; 600x 5+0.5 9p 5% pays 50%/30%/20%"

PAGE = Page(
    route="bankroll",
    group=Group.STUDY,
    place=30,
    title="Bankroll and variance",
    icon=":material/savings:",
    summary="A variance calculator for tournaments and cash games: swings, ruin and bankroll.",
    views={
        "deals": "A strategy or a win rate",
        "tournaments": "Tournament variance",
        "cash": "Cash game variance",
    },
    inputs="source players hero hero-range opponents opponents-range stake small-blind big-blind "
    "blinds win-rate sd bankroll deals risk paths samples seed "
    f"rows buy-in fee entrants roi count payouts schedule hands runs {WAITING}",
    examples={
        "Five players": {},
        "1,000-player tournaments": {"view": "tournaments"},
        "A mixed schedule": {"view": "tournaments", "rows": "many", "bankroll": "5000"},
        "Cash game downswings": {"view": "cash"},
        "Against selective players": {"opponents": "selective"},
        "5 bb/100 in cash games": {"source": "typed"},
    },
)
