"""The tables of the pot-odds page."""

from functools import cache

import pandas as pd

from core import format_cards
from core.odds import RealOuts, hit_chance, rule_of_thumb
from ui.widgets import show
from ui.widgets.show import Columns

from .charts import TABLE_OUTS


def outs_table() -> None:
    """Show the chances of 1 to 21 outs, beside the rule of 2 and 4 and its errors."""
    percents = _outs_percents()
    formats = {
        title: "%+.2f" if "error" in title else "%.0f" if "Rule" in title else "%.2f"
        for title in percents
    }
    show.table({"Outs": TABLE_OUTS, **percents}, "outs", formats)


@cache
def _outs_percents() -> Columns:
    rows = pd.DataFrame(
        {
            "Turn %": hit_chance(outs, "turn"),
            "River %": hit_chance(outs, "river"),
            "Either %": hit_chance(outs),
            "Rule of 2 %": rule_of_thumb(outs, "turn"),
            "Its error (turn)": rule_of_thumb(outs, "turn") - hit_chance(outs, "turn"),
            "Rule of 4 %": rule_of_thumb(outs),
            "Its error (either)": rule_of_thumb(outs) - hit_chance(outs),
        }
        for outs in TABLE_OUTS
    )
    return {str(title): 100 * column.to_numpy() for title, column in rows.items()}


def runner_runners(found: RealOuts) -> None:
    """List the runner-runners, if there are any."""
    rows = pd.DataFrame(
        {
            "Turn and river": group.name,
            "Pairs": len(group.cards),
            "Chance %": 100 * group.chance,
            "Cards": " ".join(map(format_cards, group.cards)),
        }
        for group in found.runner_runners
    )
    if found.runner_runners:
        show.table(rows, "runner-runners", {"Chance %": "%.3f"})
