"""What each decision of a real hand was worth, in one hand or in a whole session."""

from ui.app.menu import Group, Page

from .samples import CASH, KNOCKOUT, THREE_WAY

PAGE = Page(
    route="hand_review",
    group=Group.STUDY,
    place=10,
    title="Hand review",
    icon=":material/history_edu:",
    summary="Paste a hand, or open an evening's files, and see what each decision was worth.",
    views={
        "hand": "Whole hand",
        "mistakes": "Mistakes",
        "stats": "Statistics",
        "luck": "Results",
        "decision": "All-ins",
        "call": "Call",
        "showdown": "Showdown",
        "costs": "All push/fold mistakes",
        "entry": "Enter a hand",
    },
    subviews={
        "decision": "Push/fold",
        "call": "Call",
        "showdown": "Showdown",
        "costs": "All push/fold mistakes",
    },
    default_view="decision",
    inputs="hand payouts pool other-stacks players-left average spread bounties knockout "
    "other-bounty decision range range2 range3 unit rake rake-cap step table flop edits by stat "
    "game stacks small-blind big-blind ante bb-ante seat cards board line shown shown2 shown3",
    examples={
        "A bubble call": {},
        "A cash hand": {"view": "hand", "hand": CASH[0]},
        "A cash session": {"view": "mistakes", "hand": CASH[0]},
        "Set a range": {"view": "call", "range": "22+,A2+,K9+,QT+,JT"},
        "Bounty": {"hand": KNOCKOUT, "payouts": "600,400,280,200,150,110"},
        "Three-way": {"hand": THREE_WAY, "view": "showdown"},
        "Ten hands": {"view": "costs"},
    },
)
