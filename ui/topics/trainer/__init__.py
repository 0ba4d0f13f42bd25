"""Drills and homework: sit them, set them, and mark a group's results."""

from ui.app.menu import Group, Page
from ui.widgets.tournament import TABLE_INPUTS

# Three spots with notes, one from each solver, as `homework_link` wrote them.
_HOMEWORK = (
    "hw1-eNqdU01r5DAM_SvGZ1OSzJSyuWWuPZUt9LCU4CTKjInHytoKSyn57ys583XY00IOli09vfekfGty5EHX-gNgUqU2"
    "-vcCiRyGpOtf3zrNSLoujfYuSNrhUP88cNbJhoHD1xfkICBlCIyTwoUUnUDN0fWgOhgxgvrCRXnESdntUaqf9Gqu-NUN"
    "P1qXoLo32O_v-I1KZ-u9mq2LDEGQFKFKAMqq0eOce-OoZkxOFDx22N0Qm9QMd8x3ZhMWSsyUjErI9C4cO7-MY1K9FZxP"
    "k3E2TyaXgeYlndoRvaCR7cRF7ka2nyStLExZcFnHwoaUn4S8rounZ751x-yqDcKi4IuuvZzXlSMeQRth9l-6Hq1PYPS4"
    "0BKhFREpV2CAdoB-umWwEUyrFM1XhhHEl3_yqwqTv_-nSOTCUapwhsDd7EKyDBHyDO8X3p1nRtd5b3puIIH0MQ8W1jwQ"
    "XgAGtiNBbDPvWp9xAEmMdtpISLLof1SJiS4yMRc1jdntOHISvL3xqUMb87qmH6f9qepfZGYPCvh4IeVC7sYC0pWTkfvW"
    "hbYDj3_EneqZeW4_BlPKlm7HG002r822ZgvJxiOQVBZFuX6ufwEVAxeW"
)

PAGE = Page(
    route="trainer",
    group=Group.STUDY,
    place=20,
    title="Trainer",
    icon=":material/quiz:",
    summary="Close decisions to drill, scored by the value lost. "
    "One link sets a whole group homework.",
    views={"practise": "Practise", "set": "Set homework", "results": "Group results"},
    inputs="drill questions seed chart range homework "
    f"{TABLE_INPUTS} node hand lock reply future-hands cards",
    examples={
        "Ten of all kinds": {},
        "Shove or fold": {"drill": "shove"},
        "ICM calls": {"drill": "call"},
        "Outs": {"drill": "outs"},
        "Equities": {"drill": "equity"},
        "Preflop": {"drill": "preflop"},
        "Rivers": {"drill": "river"},
        "A chart": {"drill": "chart"},
        "Homework": {"drill": "homework", "homework": _HOMEWORK},
        "A spot sent as a question": {
            "drill": "spot",
            "stacks": "10,20,30,23,12",
            "ante": "0.25",
            "payouts": "600,400,300,200,100",
            "node": "BB:BTN",
            "hand": "A9o",
        },
    },
)
