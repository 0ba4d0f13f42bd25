"""What the all-in decisions of a real tournament hand were worth."""

from ui.app.menu import Group, Page

from .samples import KNOCKOUT, THREE_WAY

PAGE = Page(
    route="hand_review",
    group=Group.STUDY,
    place=10,
    title="Hand review",
    icon=":material/history_edu:",
    summary="Paste a tournament hand, or open a whole file, and see what each all-in was worth.",
    views={
        "decision": "Decision",
        "call": "Call",
        "showdown": "Showdown",
        "costs": "All mistakes",
        "luck": "All results",
    },
    inputs="hand payouts pool other-stacks players-left average spread bounties knockout "
    "other-bounty decision range range2 range3 unit",
    examples={
        "A bubble call": {},
        "Set a range": {"view": "call", "range": "22+,A2+,K9+,QT+,JT"},
        "Bounty": {"hand": KNOCKOUT, "payouts": "600,400,280,200,150,110"},
        "Three-way": {"hand": THREE_WAY, "view": "showdown"},
        "Ten hands": {"view": "costs"},
    },
)
