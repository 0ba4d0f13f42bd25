"""How all 169 starting hands fare all-in."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="starting_hands",
    group=Group.STARTING_HANDS,
    place=10,
    title="Starting hands",
    icon=":material/grid_on:",
    summary="How all 169 hands fare all-in, at any table size and against any range.",
    views={"hands": "All hands", "sizes": "By table size"},
    inputs="measure hand compare players opponents board dead players2 opponents2 board2 dead2 "
    "layout scale error seed",
    examples={
        "Heads-up": {},
        "2 beside 5 players": {"measure": "won", "compare": "side", "scale": "fixed"},
        "EV at 6 players": {"players": "6", "measure": "ev", "scale": "fixed"},
        "Random beside a range": {
            "hand": "AJo",
            "compare": "side",
            "players2": "2",
            "opponents2": "22+,A2+,K9+,QT+,JT",
        },
        "JTs as the table grows": {"view": "sizes", "hand": "JTs", "measure": "ev"},
        "On a flop": {"hand": "T9s", "board": "Jh8h2c"},
    },
)
