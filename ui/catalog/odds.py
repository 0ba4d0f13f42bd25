"""The pages about odds, bluffs and Bayes' rule."""

from .page import Page

_GROUP = "Odds, bluffs and Bayes"
_RANGES = {
    "p1": "22+,A2s+,KTs+,ATo+",
    "p2": "55+,KQ,A8s+,QJs-T9s,AJo+",
    "board": "Ks9h4h",
}

PAGES = [
    Page(
        "equity",
        _GROUP,
        "Equity calculator",
        ":material/percent:",
        "Hands and ranges against each other, card by card, and how they hit the board.",
        {
            "Overcards v a pair": {},
            "Flush draw": {"p1": "KhTh", "p2": "AsQd", "board": "Ah4c2h", "view": "next"},
            "Range v range": _RANGES | {"view": "hands"},
            "Narrow a range": _RANGES
            | {"view": "hits", "keep1": "set,overpair,top_pair,flush_draw"},
            "Three-way": {"p3": "JcTc", "view": "final"},
        },
    ),
    Page(
        "probabilities",
        _GROUP,
        "Probabilities",
        ":material/casino:",
        "Count hands, find the fair odds of a bet, and convert between chances and odds.",
        {
            "Red jacks": {},
            "Any pair": {"view": "hands"},
            "Aces": {"view": "hands", "range": "AA"},
            "Odds to a chance": {"view": "convert"},
        },
    ),
    Page(
        "pot_odds",
        _GROUP,
        "Pot odds and outs",
        ":material/balance:",
        "Whether a call pays, and which cards really help.",
        {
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
    ),
    Page(
        "fold_equity",
        _GROUP,
        "Fold equity",
        ":material/theater_comedy:",
        "How often a bluff or a semi-bluff must work.",
        {
            "Raise to 1,700": {},
            "Half-pot bluff": {"bet": "0", "raise-to": "500", "folds": "40", "sizes": "0"},
            "Semi-bluff": {"called": "ranges", "folds": "30", "view": "map"},
        },
    ),
    Page(
        "range_reading",
        _GROUP,
        "Range reading",
        ":material/psychology:",
        "What an open says by Bayes' rule, and which hands can 3-bet it.",
        {
            "The 3-bet": {},
            "Without KQo": {"opens": "77+,AJ+,ATs,KJs+,QJs"},
            "Wider opens": {"view": "share"},
            "Hands to 3-bet": {"view": "ev"},
            "The pocket puzzle": {"view": "pockets"},
        },
    ),
]
