"""Drills from a seed, and single spots sent as questions."""

from ui.app.menu import Group, Page
from ui.widgets.tournament import TABLE_INPUTS

PAGE = Page(
    route="trainer",
    group=Group.STUDY,
    place=20,
    title="Trainer",
    icon=":material/quiz:",
    summary="Close decisions to drill, scored by the value lost. "
    "One link sets a whole group the same.",
    inputs=f"drill questions seed {TABLE_INPUTS} node hand lock reply future-hands cards",
    examples={
        "Ten of all kinds": {},
        "Shove or fold": {"drill": "shove"},
        "ICM calls": {"drill": "call"},
        "Outs": {"drill": "outs"},
        "Equities": {"drill": "equity"},
        "A spot sent as a question": {
            "drill": "spot",
            "stacks": "10,20,30,23,12",
            "ante": "0.25",
            "payouts": "600,400,300,200,100",
            "node": "BB:BTN",
            "hand": "A9o",
        },
    },
)
