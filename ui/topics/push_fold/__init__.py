"""Equilibrium shoves and calls, from heads-up to a full table."""

from ui.app.example_tables import FINAL_TABLE
from ui.app.menu import Group, Page

_SIT_AND_GO = {"stacks": "20,12,9,6", "payouts": "500,300,200", "ante": "0.1"}


PAGE = Page(
    route="push_fold",
    group=Group.EQUILIBRIA,
    place=10,
    title="Push/fold",
    icon=":material/style:",
    summary="Equilibrium shoves and calls for 2 to 10 seats, for chips, prizes or bounties.",
    views={
        "ranges": "Ranges",
        "hands": "Hands",
        "table": "Table",
        "compare": "Compare",
        "chart": "Heads-up chart",
        "value": "Heads-up value",
    },
    inputs="future-hands against depth",
    table="seats",
    table_inputs="node hand lock reply cards seed",
    examples={
        "Heads-up, 10 bb": {},
        "The classic chart": {"view": "chart"},
        "Sit-and-go bubble": _SIT_AND_GO,
        "Satellite": {"stacks": "12,3,8,15,6,20", "payouts": "1,1,1,1,1", "ante": "0.1"},
        "Final table": {
            "stacks": "25,8,14,5,19,11,20,7,12",
            "payouts": FINAL_TABLE["payouts"],
            "bb-ante": "1",
        },
        "Winner takes all": {"stacks": "10,7,13", "payouts": "300"},
        "Chips beside ICM": _SIT_AND_GO | {"view": "compare", "node": "BB:CO"},
        "Knockout": {
            "view": "compare",
            "stacks": "6,14,18",
            "payouts": "200,120,80",
            "bounties": "100,100,100",
            "node": "BB:BTN",
            "against": "bounties",
        },
        "Against a tight caller": {"view": "hands", "lock": "BB:SB=55+,A9+,KQ", "hand": "72o"},
    },
)
