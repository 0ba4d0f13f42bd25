"""What an opening raise says, by Bayes' rule, and which hands can 3-bet it."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="range_reading",
    group=Group.ODDS,
    place=50,
    title="Range reading",
    icon=":material/psychology:",
    summary="What an open says by Bayes' rule, and which hands can 3-bet it.",
    views={
        "bayes": "Bayes",
        "share": "Opening width",
        "ev": "3-bet by hand",
        "pockets": "Pocket puzzle",
    },
    inputs="opens continues open-to raise-to blinds strong hand realised prior pockets empty",
    examples={
        "The 3-bet": {},
        "Without KQo": {"opens": "77+,AJ+,ATs,KJs+,QJs"},
        "Wider opens": {"view": "share"},
        "Hands to 3-bet": {"view": "ev"},
        "The pocket puzzle": {"view": "pockets"},
    },
)
