"""The trainer."""

from .page import Page

PAGES = [
    Page(
        "trainer",
        "Study",
        "Trainer",
        ":material/quiz:",
        "Close decisions to drill, scored by the value lost. One link sets a whole group the same.",
        {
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
]
