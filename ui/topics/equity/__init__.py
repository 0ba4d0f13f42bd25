"""Hands and ranges against each other."""

from ui.app.menu import Group, Page

_RANGES = {
    "p1": "22+,A2s+,KTs+,ATo+",
    "p2": "55+,KQ,A8s+,QJs-T9s,AJo+",
    "board": "Ks9h4h",
}


PAGE = Page(
    route="equity",
    group=Group.ODDS,
    place=10,
    title="Equity calculator",
    icon=":material/percent:",
    summary="Hands and ranges against each other, card by card, and how they hit the board.",
    views={
        "result": "Result",
        "hands": "By hand",
        "next": "Next card",
        "hits": "Board hits",
        "final": "Final hands",
    },
    inputs="board dead seat hand error seed p11 "
    + " ".join(f"p{n} keep{n} keep{n}-flop keep{n}-turn" for n in range(1, 11)),
    examples={
        "Overcards v a pair": {},
        "Flush draw": {"p1": "KhTh", "p2": "AsQd", "board": "Ah4c2h", "view": "next"},
        "Range v range": _RANGES | {"view": "hands"},
        "Narrow a range": _RANGES | {"view": "hits", "keep1": "set,overpair,top_pair,flush_draw"},
        "Three-way": {"p3": "JcTc", "view": "final"},
    },
)
