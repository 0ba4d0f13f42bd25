"""The pages about starting hands."""

from .page import Page

PAGES = [
    Page(
        "starting_hands",
        "Starting hands",
        "Starting hands",
        ":material/grid_on:",
        "How all 169 hands fare all-in, at any table size and against any range.",
        {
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
    ),
]
