"""The tournament and cash game views: simulate, answer, and give the details."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import isfinite, nan

import numpy as np
import pandas as pd
import streamlit as st

from core.equity import Z_95, Estimate
from core.games.bankroll import QUANTILES
from core.variance import CashGame, Outlook, Schedule, ScheduleRow, simulate_variance, vary_edge
from core.variance.simulation import seconds_to_vary
from ui.app.frame import Frame
from ui.plot import formats
from ui.widgets import inputs, show

from . import swing_charts as charts
from . import swing_words as words
from .form import Question

_SECONDS_WITHOUT_ASKING = 10
_DOWNSWING_CHANCES = (0.9, 0.75, 0.5, 0.25, 0.1, 0.05, 0.01)
# The table of places has a row for those after each of these, up to the next.
_PLACE_BANDS = (0, 1, 2, 3, 9, 27, 100, 1_000)


def present(page: Frame, question: Question) -> None:
    """Show the answer and the fan as they are refined, and then the details."""
    play, risk = question.play, question.risk

    def draw(outlook: Outlook, *, preview: bool = True) -> None:
        page.present(words.answer(outlook, risk), {"profit": charts.fan(outlook)}, preview=preview)

    with inputs.blame("runs"), page.watch(draw, "Playing the runs…") as watch:
        outlook = simulate_variance(play, **question.options, progress=watch)
    draw(outlook, preview=False)
    with page.details:
        show.heading("Ahead or behind")
        st.markdown(words.spread(outlook))
        show.chart(charts.behind(outlook), "behind")
        _downswings(outlook)
        show.heading("Risk of ruin")
        st.markdown(words.ruin(outlook, risk))
        show.chart(charts.ruin_curve(outlook, risk), "risk-of-ruin")
        # This takes longest, so it is filled in last.
        other_edges = st.container()
        show.heading()
        if isinstance(play, CashGame):
            words.explain_cash(outlook, play)
        else:
            _explain(outlook, play, risk)
        _percentiles(outlook)
    with other_edges:
        _other_edges(page, question, outlook)


def _with_margins(
    title: str, short: str, estimates: Sequence[Estimate], factor: float = 1
) -> dict[str, list[float]]:
    """Return a column and, unless it is exact, one of its 95% margins."""
    columns = {title: [factor * each.value for each in estimates]}
    if any(each.stderr for each in estimates):
        margins = (factor * Z_95 * each.stderr for each in estimates)
        columns[f"± {short}".strip()] = [each if isfinite(each) else nan for each in margins]
    return columns


def _table(columns: Mapping[str, show.Column], name: str, whole: Sequence[str] = ()) -> None:
    """Show a table whose columns of large amounts have no decimals."""
    rows = pd.DataFrame(columns)
    largest = rows.select_dtypes("number").abs().max()
    forms = {
        str(title): "%,.0f" if size > 100 or title in whole else "%,.2f"
        for title, size in largest.items()
    }
    show.table(rows, name, forms)


def _downswings(outlook: Outlook) -> None:
    show.heading("Downswings")
    st.markdown(words.downswings(outlook))
    show.row(charts.downswings(outlook))
    depths, lengths = (
        [sampled.quantile(1 - chance) for chance in _DOWNSWING_CHANCES]
        for sampled in (outlook.depth, outlook.length)
    )
    chance, length = "Chance of worse, %", f"Length, {formats.plural(outlook.play.step)}"
    columns = {
        chance: [100 * each for each in _DOWNSWING_CHANCES],
        **_with_margins(f"Depth{words.unit_of(outlook)}", "depth", depths),
        **_with_margins(length, "length", lengths),
    }
    _table(columns, "downswings", whole=[chance, length, "± length"])


def _other_edges(page: Frame, question: Question, own: Outlook) -> None:
    play, risk, unit = question.play, question.risk, words.unit_of(own)
    name = "win rate" if isinstance(play, CashGame) else "ROI"
    show.heading(f"If your {name} is different")
    st.markdown(words.doubt(play))
    seconds = seconds_to_vary(play, own.runs)
    if seconds > _SECONDS_WITHOUT_ASKING and not inputs.button(
        f"Compare other {name}s (about {seconds:.0f} s, under 100 MB)"
    ):
        return
    with page.watch(label=f"Trying other {name}s…") as watch:
        varied = vary_edge(play, **question.options, progress=watch)
    show.row(charts.by_edge(own, varied, risk))
    depths = [each.depth.quantile(0.5) for each in varied]
    columns = {
        words.edge_title(play): [words.edge_of(each.play) for each in varied],
        f"Profit{unit}": [each.play.mean for each in varied],
        **_with_margins("Behind, %", "behind", [each.behind for each in varied], 100),
        **_with_margins("Ruin, %", "ruin", [each.ruin for each in varied], 100),
        **_with_margins(f"Needed{unit}", "needed", [each.needed(risk) for each in varied]),
        **_with_margins(f"Downswing{unit}", "depth", depths),
    }
    _table(columns, "by-edge")
    st.caption(
        f"“Needed” is the bankroll for a {formats.amount(100 * risk)}% risk, and “Downswing” the "
        "median of the deepest. ± is a 95% margin, and a column without one is exact."
    )


def _explain(outlook: Outlook, schedule: Schedule, risk: float) -> None:
    rows, normal = schedule.rows, schedule.normal
    place = int(np.argmax([row.count * row.sd**2 for row in rows]))
    words.explain_places(rows[place], place + 1 if len(rows) > 1 else None)
    _places(rows[place])
    st.markdown(words.normal_model(outlook))
    needed = outlook.needed(risk)
    chances = [
        Estimate(100 * one.value, 100 * one.stderr) for one in (outlook.ruin, outlook.behind)
    ]
    comparison: dict[str, show.Column] = {
        "Measure": ["Ruin, %", "Behind, %", "Bankroll needed"],
        **_with_margins("Simulated", "(95%)", [*chances, needed]),
        "Normal model": [
            100 * normal.ruin(outlook.bankroll),
            100 * normal.behind,
            normal.needed(risk),
        ],
    }
    show.table(comparison, "normal-model", dict.fromkeys(list(comparison)[1:], "%,.2f"))

    show.heading("Your schedule")
    columns: dict[str, show.Column] = {
        "Count": [row.count for row in rows],
        "Buy-in": [row.buy_in for row in rows],
        "Fee": [row.fee for row in rows],
        "Players": [row.entrants for row in rows],
        "ROI, %": [100 * row.roi for row in rows],
        "Paid": [len(row.prizes) for row in rows],
        "First prize": [row.prizes[0] for row in rows],
        "In the money, %": [100 * row.in_the_money for row in rows],
        "SD of one": [row.sd for row in rows],
    }
    counts = dict.fromkeys(["Count", "Players", "Paid"], "%,d")
    show.table(columns, "schedule", dict.fromkeys(columns, "%,.2f") | counts)


def _places(row: ScheduleRow) -> None:
    paid = len(row.prizes)
    bands = list(
        pairwise(sorted({*(end for end in _PLACE_BANDS if end < paid), paid, row.entrants}))
    )
    prizes = np.append(row.prizes, 0)
    chances = np.append(row.chances, 1 - row.in_the_money)
    columns = {
        "Place": [f"{a + 1:,} to {b:,}" if b > a + 1 else f"{b:,}" for a, b in bands],
        "Mean prize": [prizes[a:b].mean() for a, b in bands],
        "You, %": [100 * chances[a:b].sum() for a, b in bands],
        "Average player, %": [100 * (b - a) / row.entrants for a, b in bands],
    }
    forms = {"Mean prize": "%,.2f", "You, %": "%.3f", "Average player, %": "%.3f"}
    show.table(columns, "places", forms)


def _percentiles(outlook: Outlook) -> None:
    show.heading(f"Percentiles of the profit{words.unit_of(outlook)}")
    played = formats.plural(outlook.play.step).capitalize()
    columns: dict[str, show.Column] = {played: outlook.played}
    bands = zip(QUANTILES, outlook.quantiles, outlook.quantile_stderrs, strict=True)
    for share, values, stderrs in bands:
        title = f"{100 * share:g}%"
        columns |= _with_margins(title, f"of {title}", list(map(Estimate, values, stderrs)))
    _table(columns, "profit-percentiles", whole=[played])
