"""How often a bluff must work."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="fold_equity",
    group=Group.ODDS,
    place=40,
    title="Fold equity",
    icon=":material/theater_comedy:",
    summary="How often a bluff or a semi-bluff must work.",
    views={"curves": "Folds needed", "map": "EV map"},
    inputs="pot bet raise-to folds called equity hand callers board sizes",
    examples={
        "Raise to 1,700": {},
        "Half-pot bluff": {"bet": "0", "raise-to": "500", "folds": "40", "sizes": "0"},
        "Semi-bluff": {"called": "ranges", "folds": "30", "view": "map"},
    },
)
