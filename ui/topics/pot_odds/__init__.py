"""Whether a call pays, and which cards help."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="pot_odds",
    group=Group.ODDS,
    place=30,
    title="Pot odds and outs",
    icon=":material/balance:",
    summary="Whether a call pays, and which cards really help.",
    views={"call": "The call", "table": "Outs table", "real": "Real outs"},
    inputs="pot bet chance outs street equity hand board opponent",
    examples={
        "150 into 400": {},
        "Flush draw, all-in": {"pot": "1000", "bet": "600", "outs": "9", "street": "both"},
        "Eight outs": {"view": "table"},
        "Straight draw": {"view": "real"},
        "Flush draw v top pair": {
            "view": "real",
            "hand": "KhTh",
            "board": "Ah4c2h",
            "opponent": "AsQd",
        },
        "Runner-runner": {
            "view": "real",
            "hand": "9h9s",
            "board": "Ts2d6h",
            "opponent": "TdTc",
        },
    },
)
