"""The inputs of the tournament and cash game views."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import fsum
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import limits
from core.variance import CashGame, Schedule, ScheduleRow
from core.variance.notation import read_prizes
from ui.link import state
from ui.widgets import inputs, lists, markup, numbers

from . import schedule_field

_ROWS = {"one": "One kind", "many": "A schedule"}
_BANKROLL = 1_100


@dataclass(frozen=True)
class Question:
    """What is played, with what bankroll and accepted risk, and how it is to be simulated."""

    play: Schedule | CashGame
    bankroll: float
    risk: float
    runs: int | None
    seed: int

    @property
    def options(self) -> Mapping[str, Any]:
        """The arguments that `simulate_variance` and `vary_edge` share."""
        return {"bankroll": self.bankroll, "runs": self.runs, "seed": self.seed}


def tournaments(wide_place: DeltaGenerator) -> Question | None:
    """Read one row, or a schedule whose table goes in `wide_place`. Returns None if it is bad."""
    default = "many" if "schedule" in state.current().given else "one"
    if inputs.choice("rows", "You play", _ROWS, default) == "many":
        return _question(schedule_field.read(wide_place), "Bankroll", _BANKROLL)
    row = _row()
    question = _question(Schedule([row]) if row else None, "Bankroll", _BANKROLL)
    inputs.button(
        "Add this tournament to a schedule",
        lambda: schedule_field.append(row) if row else None,
        icon=":material/add:",
        type="tertiary",
        disabled=row is None,
    )
    return question


def cash() -> Question | None:
    """Read a cash game."""
    left, right = st.columns(2, wrap=False)
    with left:
        meaning = "Big blinds won per 100 hands, after rake."
        rate = inputs.number("win-rate", "Win rate, bb/100", 5, limits.WIN_RATE_BB100, meaning)
    with right:
        meaning = "The standard deviation, in big blinds per 100 hands. A tracker reports it."
        sd = inputs.number("sd", "SD, bb/100", 90, limits.SD_BB100, meaning)
    hands = inputs.whole("hands", "Hands", 100_000, limits.CASH_HANDS)
    game = CashGame(win_rate_bb100=rate, sd_bb100=sd, count=hands)
    return _question(game, "Bankroll, bb", 2_000)


def _question(play: Schedule | CashGame | None, label: str, default: float) -> Question | None:
    left, right = st.columns(2, wrap=False)
    with left:
        bankroll = inputs.number("bankroll", label, default, limits.BANKROLL)
    with right:
        risk = inputs.percent("risk", "Accepted risk", 0.05, limits.RISK_PERCENT)
    with inputs.section("Precision"):
        meaning = "Left empty, it is 20,000, or fewer if that would take over a few seconds."
        runs = numbers.optional_number("runs", "Runs to simulate", limits.RUNS, help=meaning)
        seed = inputs.seed()
    if play is None:
        return None
    return Question(play, bankroll, risk, None if runs is None else int(runs), seed)


def _row() -> ScheduleRow | None:
    left, right = st.columns(2, wrap=False)
    with left:
        meaning = "The part of the price that goes to the prize pool: the 10 of 10+1."
        buy_in = inputs.number("buy-in", "Buy-in", 10, limits.BUY_IN, meaning)
    with right:
        fee = inputs.number("fee", "Fee (rake)", 1, limits.FEE)
    left, right = st.columns(2, wrap=False)
    with left:
        entrants = inputs.whole("entrants", "Players", 1_000, limits.ENTRANTS)
    with right:
        count = inputs.whole("count", "Tournaments", 200, limits.TOURNAMENTS)
    meaning = "Your expected profit, as a share of the buy-in and the fee together."
    roi = inputs.percent("roi", "ROI", 0.2, limits.ROI_PERCENT, meaning)
    pool = buy_in * entrants
    payouts = lists.amounts(
        "payouts",
        "Payouts (empty for typical ones)",
        "",
        replace(lists.PRIZES, read=partial(read_prizes, pool=pool)),
        example="50% 30% 20%",
        help="Money or percentages, first place first. A lobby's list can be pasted.",
        optional=True,
    )

    # The row is built up in steps, so that each fault stands beside the field that causes it.
    page = state.current()
    with inputs.checking("fee"):
        row = ScheduleRow(buy_in=buy_in, fee=fee, entrants=entrants, roi=-1, count=count)
    if payouts and not page.faults:
        with inputs.checking("payouts"):
            paid = fsum(payouts.amounts) * (pool / 100 if payouts.unit else 1)
            average_roi = min(paid / entrants / row.cost - 1, limits.ROI.high)
            row = replace(row, payouts=replace(payouts, notes=()), roi=average_roi)
    if not page.faults:
        with inputs.checking("roi"):
            row = replace(row, roi=roi)
    if page.faults:
        return None
    if not payouts:
        page.slots["payouts"][1].caption(f"Typical payouts: {schedule_field.paid(row)}.")
    elif row.notes:
        page.slots["payouts"][1].info(markup.safe(" ".join(row.notes)))
    return row
