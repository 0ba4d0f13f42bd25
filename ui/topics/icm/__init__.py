"""What each stack is worth in prize money."""

from ui.app.example_tables import FINAL_TABLE, MONEY_BUBBLE
from ui.app.menu import Group, Page

PAGE = Page(
    route="icm",
    group=Group.TOURNAMENTS,
    place=10,
    title="ICM",
    heading="ICM: what a stack is worth",
    icon=":material/trophy:",
    summary="What each stack is worth in prize money, exactly, for up to 20,000 players.",
    views={
        "values": "Values",
        "curve": "Value curve",
        "swing": "Win or lose chips",
        "future": "Future hands",
    },
    inputs="future-hands",
    table="field",
    table_inputs="player opponent chips",
    examples={
        "Three players": {},
        "Two prizes": {"payouts": "70,30"},
        "Win or lose 1,000": {"view": "swing"},
        "Final table": FINAL_TABLE,
        "160 left, 150 paid": MONEY_BUBBLE,
        "The blinds to come": {
            "view": "future",
            "stacks": "4500,2500,2000,1000",
            "player": "4",
            "sb-seat": "3",
            "big-blind": "400",
        },
    },
)
