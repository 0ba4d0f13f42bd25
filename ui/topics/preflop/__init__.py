"""The equilibrium before the flop, with raises, limps and calls."""

from ui.app.example_tables import FINAL_TABLE
from ui.app.menu import Group, Page

PAGE = Page(
    route="preflop",
    group=Group.EQUILIBRIA,
    place=20,
    title="Preflop",
    icon=":material/grid_on:",
    summary="Opens, limps, calls and re-raises for 2 to 10 seats, for chips, cash or prizes.",
    views={
        "strategy": "Strategy",
        "values": "EV",
        "sheet": "First-in sheet",
        "icm": "ICM and chips",
        "gain": "Over push/fold",
    },
    inputs="open reraise limps calls push-fold after-flop rake rake-cap target folds lock line",
    table="seats",
    table_inputs="hand",
    examples={
        "Button min-raise, 20 bb": {},
        "Final table": {
            "stacks": "38,12,25,8,19,30",
            "payouts": ",".join(FINAL_TABLE["payouts"].split(",")[:6]),
            "bb-ante": "1",
            "view": "icm",
        },
        "Heads-up, 25 bb": {"stacks": "25,25"},
        "Six-seat cash, 100 bb": {
            "stacks": "100,100,100,100,100,100",
            "rake": "5",
            "rake-cap": "3",
            "view": "sheet",
        },
    },
)
