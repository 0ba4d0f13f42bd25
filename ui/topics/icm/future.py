"""The ICM page's look at the hands to come."""

from dataclasses import dataclass

import streamlit as st

from core import InputError, limits
from core.tournament import Blinds, acting_turns, seat_positions
from core.tournament.push_fold import Table, look_ahead
from core.tournament.push_fold.table import check_future_hands
from ui.app.frame import Frame
from ui.plot import formats
from ui.plot.tournament import THREE_WAY_ERROR, ShownTournament, blinds_text, depth_warning
from ui.widgets import inputs, markup, show
from ui.widgets.fields import checking
from ui.widgets.show import Columns
from ui.widgets.tournament import blinds, seated, small_blind_seat
from ui.widgets.tournament_words import who

from . import charts


@dataclass(frozen=True)
class Ahead:
    """A tournament, who posts what next, and how many hands to look ahead."""

    spot: ShownTournament
    blinds: Blinds
    sb_seat: int
    hands: int

    def table(self) -> Table:
        """Return the table in the order of acting."""
        return self.spot.table(self.blinds, self.sb_seat)


def question(spot: ShownTournament) -> Ahead:
    """Read `future-hands`, `sb-seat` and the blinds."""
    names = seated(spot)
    usual = 2 if len(names) <= min(limits.ICM_FUTURE_HANDS) else 1
    hands = inputs.number("future-hands", "Hands to look ahead", usual, limits.FUTURE_HANDS)
    sb_seat = small_blind_seat(names, max(len(names) - 2, 0))
    ahead = Ahead(spot, blinds(big=spot.likely_big_blind()), sb_seat, int(hands))
    with checking("big-blind"):
        ahead.table()
    with checking("future-hands"):
        check_future_hands(ahead.table(), ahead.hands, limits.ICM_FUTURE_HANDS)
        if not ahead.hands:
            raise InputError(
                "With 0 hands ahead the values are plain ICM's: see the view “Values”."
            )
    return ahead


def answer(page: Frame, ahead: Ahead, player: int) -> None:
    """Show each seat's value by depth. The shallower depths show while the last is played."""
    spot, table = ahead.spot, ahead.table()
    warning = depth_warning(table)
    for hands in range(min(ahead.hands, 2), ahead.hands + 1):
        with page.watch(label=f"Playing {formats.count(hands, 'hand')} ahead…") as watch:
            future = look_ahead(table, hands, progress=watch)
        values = future.values[:, acting_turns(table.seats, ahead.sb_seat)]
        accuracy = (
            f"The hands played are {future.exploitability[-1] / table.pool:.4%} of the pool from "
            "equilibrium."
        )
        if future.fallback[-1] > 1e-9:
            accuracy += (
                f" Plain ICM values {formats.small_percent(future.fallback[-1])} of outcomes."
            )
        big_blind = spot.labels[(ahead.sb_seat + 1) % table.seats]
        assumptions = (
            f"{spot.assumptions()} {blinds_text(ahead.blinds)}; {big_blind} has the big blind "
            "next. "
            "Each hand is push/fold at equilibrium."
        )
        if table.seats > 2:
            assumptions += f" {THREE_WAY_ERROR}"
        figure = charts.by_depth(spot, values, spot.labels, (assumptions, accuracy, warning))
        now, then = values[[0, -1], player]
        page.answer.markdown(
            f"Looking {formats.count(hands, 'hand')} ahead, {who(spot, player)} is worth "
            f"**{spot.money(then)}**: {spot.change(then - now)} from plain ICM's "
            f"{spot.money(now)}. "
            f"{markup.aside(accuracy)}"
        )
        with page.chart.container():
            show.chart(figure, "icm-future-hands", preview=hands < ahead.hands)
    titles = ["Plain ICM", *(f"{formats.count(depth + 1, 'hand')} ahead" for depth in range(hands))]
    seats = seat_positions(table.seats, ahead.sb_seat)
    rows: Columns = {
        "Player": spot.labels,
        "Next hand": seats,
        **dict(zip(titles, values, strict=True)),
    }
    with page.details:
        if warning:
            st.warning(warning)
        show.heading("Values by depth")
        show.table(rows, "icm-future-hands", dict.fromkeys(titles, f"%,.{spot.digits}f"))
        st.markdown(
            "Every way that a push/fold hand can end is valued by the hands after it, with the "
            "button moved on and the same blinds, and the last by ICM. A short stack loses the "
            "most just before its big blind. The values swing with the depth, as the blinds go "
            "round."
        )
