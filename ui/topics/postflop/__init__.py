"""The equilibrium of the betting after the flop."""

from ui.app.menu import Group, Page
from ui.widgets.postflop_links import pot_link

PAGE = Page(
    route="postflop",
    group=Group.EQUILIBRIA,
    place=30,
    title="Postflop",
    icon=":material/account_tree:",
    summary="Which hands bet, bluff, call and fold on a flop, a turn or a river.",
    views={
        "strategy": "Strategy",
        "values": "EV and equity",
        "kinds": "Kinds of hand",
        "cards": "Next card",
        "textbook": "Textbook",
        "sizes": "Bet sizes",
    },
    inputs="oop ip board pot stack ip-stack unit bets raises ip-bets ip-raises all-in-below target "
    "rake rake-cap payouts other-stacks lock line hand player measure",
    examples={
        "River": {},
        "Turn, 3-bet pot": {**pot_link("SB 3-bets, BTN calls"), "unit": "bb", "board": "Ks9h4h2c"},
        "Flop, 4-bet pot": {
            **pot_link("BTN 4-bets, SB calls"),
            "unit": "bb",
            "board": "Ks9h4h",
            "line": "check",
        },
        "Nuts or air": {
            "oop": "AA,33",
            "ip": "QQ",
            "board": "Ks9h4h2c7d",
            "pot": "100",
            "stack": "100",
            "bets": "allin",
            "line": "allin",
            "view": "textbook",
        },
        "Against a calling station": {
            "bets": "none",
            "ip-bets": "75",
            "lock": "check,bet75,fold=none for 22+,A2+,KT,K8-K6,K2,QT,Q8-Q6,Q2,JT,J8-J6,"
            "T2+,82+,72+,62+",
            "line": "check",
        },
    },
)
