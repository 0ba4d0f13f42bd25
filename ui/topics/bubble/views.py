"""The views and the tables of the bubble page."""

from dataclasses import replace

import numpy as np
import streamlit as st

from core import format_range
from core.combos import CLASS_NAMES, CLASS_SIZES
from core.tournament import Blinds, Call, acting_turns, bubble_factors, facing_shove, gain_by_width
from core.tournament.push_fold import node_name
from core.tournament.values import Listener
from ui.app import sharing
from ui.app.frame import Frame
from ui.link import state
from ui.plot import formats
from ui.plot.tournament import ShownTournament
from ui.widgets import bounty_words, show
from ui.widgets.inputs import choose_hand
from ui.widgets.show import Columns

from . import PAGE, charts, words
from .charts import Shove


def valued(
    spot: ShownTournament, blinds: Blinds, sb_seat: int, seats: tuple[int, int], progress: Listener
) -> Call:
    """Return the call of a shove. `seats` are the shover and the caller."""
    return facing_shove(
        spot.stacks,
        spot.prizes,
        blinds,
        shover=seats[0],
        caller=seats[1],
        sb_seat=sb_seat,
        others=spot.others,
        bounties=spot.bounties,
        progress=progress,
    )


def bounty(page: Frame, shove: Shove) -> None:
    """Show what the bounties do to the equity needed and to the calling range."""
    call, spot = shove.call, shove.spot
    with page.watch() as watch:
        seats = call.shover, call.caller
        plain = valued(replace(spot, bounties=None), shove.blinds, shove.sb_seat, seats, watch)
    show.heading("What the bounties change")
    st.markdown(bounty_words.effect(spot, shove.blinds, call, plain))
    with_them, without = (one.money.calling_range(shove.showdowns) for one in (call, plain))
    st.markdown(bounty_words.moved("The calling range", without, with_them, "without them"))
    st.caption(bounty_words.MODEL_NOTE)


def equity(page: Frame, shove: Shove) -> None:
    """Show every hand's equity against both thresholds."""
    figures = {"bubble-equities": charts.equities(shove)}
    page.present(words.answer(shove), figures, on_click=choose_hand)


def ranges(page: Frame, shove: Shove) -> None:
    """Show the calling range for money beside that for chips."""
    page.answer.markdown(words.ranges_answer(shove))
    with page.chart:
        columns = st.columns(2)
    for column, unit in zip(columns, ("money", "chips"), strict=True):
        stakes = shove.call.money if unit == "money" else shove.call.chips
        with column:
            figure = charts.gains(shove, money=unit == "money")
            show.chart(figure, f"bubble-calls-for-{unit}", on_click=choose_hand, in_row_of=2)
            if (calls := stakes.calling_range(shove.showdowns)).combos:
                st.code(format_range(calls), language=None, wrap_lines=True)


def width(page: Frame, shove: Shove) -> None:
    """Show how wide the shove must be for the chosen hand to change its answer."""
    widths = gain_by_width(shove.call.money, shove.hand)
    figures = {f"bubble-{shove.hand}-by-width": charts.widths(shove, widths)}
    page.present(words.width_answer(shove, widths), figures)


def factors(page: Frame, shove: Shove) -> None:
    """Show the bubble factor for every pair of seats."""
    spot = shove.spot
    with page.watch(label="Valuing every pair's all-in…") as watch:
        matrix = bubble_factors(
            spot.stacks, spot.prizes, others=spot.others, bounties=spot.bounties, progress=watch
        )
    figures = {"bubble-factors": charts.factors(spot, matrix)}
    page.present(words.factors_answer(shove, matrix), figures)
    columns = {f"v {label}": column for label, column in zip(spot.labels, matrix.T, strict=True)}
    with page.details:
        show.heading("Every pair's bubble factor")
        rows: Columns = {"Player": spot.labels, **columns}
        show.table(rows, "bubble-factors", dict.fromkeys(columns, "%.2f"))


def measures(shove: Shove) -> None:
    """Show the call's four figures."""
    call = shove.call
    money, premium = call.money.required_equity, call.risk_premium
    figures = {
        "Needed in money": "–" if np.isnan(money) else formats.percent(money, 2),
        "Needed in chips": formats.percent(call.chips.required_equity, 2),
        "Risk premium": "–" if np.isnan(money) else f"{formats.signed(100 * premium)} pt",
        "Call's bubble factor": charts.factor_text(call.bubble_factor),
    }
    with st.container(horizontal=True):
        for label, text in figures.items():
            st.metric(label, text, width=160)


def outcomes(shove: Shove) -> None:
    """Show every seat's value and stack after each outcome."""
    spot, call = shove.spot, shove.call
    roles = {call.shover: "Shover", call.caller: "Caller"}
    values = {name.capitalize(): row for name, row in call.values.items()}
    stacks = {f"Stack, {name}": row for name, row in call.stacks.items()}
    seats = [roles.get(seat, "Folded") for seat in range(len(spot.stacks))]
    for seat, position in shove.positions.items():
        seats[seat] += f", {position}"
    rows: Columns = {"Player": spot.labels, "Role": seats, **values, **stacks}
    st.caption(f"Values in {spot.money_unit} when the caller folds, wins, ties or loses.")
    styles = dict.fromkeys(values, f"%,.{spot.digits}f") | dict.fromkeys(stacks, "localized")
    show.table(rows, "bubble-outcomes", styles)


def hands(shove: Shove) -> None:
    """Show every hand's chances and gains, the best first."""
    call, showdowns = shove.call, shove.showdowns
    gains = call.money.gains(showdowns)
    rows: Columns = {
        "Hand": CLASS_NAMES,
        "Play": np.where(gains > 0, "Call", "Fold"),
        "Gain in money": gains,
        "Gain in chips": call.chips.gains(showdowns),
        "Equity %": 100 * showdowns.values(),
        "Win %": 100 * showdowns.values("win"),
        "Tie %": 100 * showdowns.values("tie"),
        "Combos": CLASS_SIZES,
    }
    styles = dict.fromkeys(["Equity %", "Win %", "Tie %"], "%.2f")
    signed = {"Gain in money": f"%+.{shove.spot.digits}f", "Gain in chips": "%+.2f"}
    show.table(show.best_first(rows, gains), "bubble-hands", {**styles, **signed})


def onward(shove: Shove) -> None:
    """Offer the table on the other pages. The call goes with it, and so comes back the same."""
    sharing.carry_table("icm", "See these stacks' places and values")
    values, seats = state.current().values, len(shove.spot.stacks)
    call: dict[str, str | None] = {name: values[name] for name in PAGE.table_inputs.split()}
    turns = acting_turns(seats, shove.sb_seat)
    shover, caller = turns[shove.call.shover], turns[shove.call.caller]
    # In the solver's game, a player who has folded cannot call a later shove.
    node = node_name(caller, [shover], seats) if shover < caller else None
    changes = call | {"node": node, "view": "hands" if node else None}
    sharing.carry_table("push_fold", "Solve every seat's shoves and calls", changes)
