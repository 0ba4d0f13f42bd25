"""What folding changes in the all-in game, from rules of thumb to equilibria."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="strategies",
    group=Group.STARTING_HANDS,
    place=30,
    title="Strategies",
    icon=":material/strategy:",
    summary="What folding changes: selective opponents, the sum rule, best replies and equilibria.",
    views={
        "grids": "EV grids",
        "kept": "EV kept",
        "reply": "Best reply",
        "rule": "Sum rule",
        "shortcut": "Shortcuts",
        "rounds": "Two rounds",
        "ante": "Ante",
    },
    inputs="players hero hero-range opponents opponents-range hero2 hero2-range opponents2 "
    "opponents2-range hand small-blind big-blind blinds samples seed suited offsuit "
    "lowest-pair stronger forced boards ante",
    examples={
        "Naive beside selective": {},
        "Five players": {"players": "5"},
        "Both selective": {"hero2": "selective"},
        "Reply with blinds": {"view": "reply", "small-blind": "0.05", "big-blind": "0.1"},
        "Sum rule, 5 players": {"view": "rule", "players": "5"},
        "Shortcut, 5 players": {"view": "shortcut", "players": "5"},
        "Two rounds, 10 + 10": {"view": "rounds"},
        "Ante of 10%": {"view": "ante"},
    },
)
