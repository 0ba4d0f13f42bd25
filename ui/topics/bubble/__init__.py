"""Which hands can call an all-in when prize money is at stake."""

from ui.app.example_tables import FINAL_TABLE, MONEY_BUBBLE
from ui.app.menu import Group, Page

# The first example.
STACKS = "4500,2500,2000,1000"
BIG_BLIND = 200
RANGE = "22+,A2+,K9+,QT+,JT"


PAGE = Page(
    route="bubble",
    group=Group.TOURNAMENTS,
    place=20,
    title="Bubble calls",
    icon=":material/bubble_chart:",
    summary="The equity that a call needs when busting costs money, and the hands that have it.",
    views={
        "equity": "Equity needed",
        "ranges": "Calling ranges",
        "width": "Shove width",
        "factors": "Bubble factors",
    },
    table="seats",
    table_inputs="shover caller hand range",
    examples={
        "Four-handed bubble": {},
        "Satellite": {"payouts": "1,1,1", "range": "random", "hand": "AA"},
        "Final-table factors": FINAL_TABLE
        | {"view": "factors", "small-blind": "25000", "big-blind": "50000", "bb-ante": "50000"},
        "Money bubble": MONEY_BUBBLE
        | {"small-blind": "2000", "big-blind": "4000", "bb-ante": "4000", "hand": "AQo"},
        "A bounty to win": {
            "shover": "4",
            "caller": "2",
            "hand": "J9s",
            "bounties": "100,100,100,100",
        },
    },
)
