"""The equity calculator in words."""

from collections.abc import Mapping

import numpy as np
import streamlit as st

from core import format_range
from core.cards import card_name
from core.combos import CLASS_NAMES
from core.equity import EquityResult, FinalHands, RangeEquity
from ui.plot import formats
from ui.widgets import markup, show

from .charts import CATEGORIES, Table

_COUNTABLE = ("Pair", "Straight", "Flush", "Full house", "Straight flush")


def _aside(result: formats.Method, stderr: float) -> str:
    return markup.aside(formats.accuracy([result], stderr, qualifier=""))


def _player(table: Table, seat: int) -> str:
    return f"**P{seat + 1}** ({markup.safe(table.name(seat, 24))})"


def overall(table: Table, result: EquityResult, seat: int = 0) -> str:
    """Return the sentence for one seat's equity."""
    player, seats = result.players[seat], len(table.ranges)
    rivals = table.name(1 - seat, 24) if seats == 2 else f"{seats - 1} others"
    return (
        f"{_player(table, seat)} has **{formats.percent(player.equity, 2)} equity** against "
        f"{markup.safe(rivals + table.street())}: it wins {formats.percent(player.win, 2)} and "
        f"ties {formats.percent(player.tie, 2)}. {_aside(result, player.stderr)}"
    )


def one_hand(table: Table, seat: int, result: RangeEquity, hand: str) -> str:
    """Return the sentence for one class within a range."""
    cell = CLASS_NAMES.index(hand)
    if np.isnan(result.class_equities[cell]):
        return f"{_player(table, seat)} never holds **{hand}** here. Click another cell."
    return (
        f"With **{hand}**, P{seat + 1} has **{formats.percent(result.class_equities[cell])} "
        f"equity**{table.street()}; the whole range has {formats.percent(result.equity)}. "
        + _aside(result, result.class_stderrs[cell])
    )


def next_card(table: Table, seat: int, now: float, after: Mapping[int, EquityResult]) -> str:
    """Return the sentence for the best and the worst next card."""
    values = {card: result.values()[seat] for card, result in after.items()}
    best, worst = (pick(reversed(values), key=values.__getitem__) for pick in (max, min))
    helping = sum(value > now + 1e-12 for value in values.values())
    widest = max(result.stderrs()[seat] for result in after.values())
    return (
        f"**{helping} of {len(values)} cards** raise the equity of {_player(table, seat)} from "
        f"{formats.percent(now)}: at best to **{formats.percent(values[best])}** "
        f"({card_name(best)}). The worst leaves {formats.percent(values[worst])} "
        f"({card_name(worst)}). {markup.aside(formats.accuracy(list(after.values()), widest))}"
    )


def filtered(seat: int, *, kept: float, combos: float, result: EquityResult) -> str:
    """Return the sentence for a range and its filter."""
    player = result.players[seat]
    equity = f"**{formats.percent(player.equity)} equity**. {_aside(result, player.stderr)}"
    if kept == combos:
        size = f"**{formats.amount(combos)} {'combo' if combos == 1 else 'combos'}**"
        return (
            f"**P{seat + 1}** has {size} here, with {equity} Click a bar to keep only those hands."
        )
    size = f"**{formats.amount(kept)} of {formats.amount(combos)} combos** ({kept / combos:.1%})"
    return f"**P{seat + 1}** keeps {size}, which have {equity}"


def final(table: Table, seat: int, result: FinalHands) -> str:
    """Return the sentence for a seat's likeliest final hand."""
    chances = result.chances[seat]
    likeliest = int(chances.argmax())
    article = "a " if CATEGORIES[likeliest] in _COUNTABLE else ""
    return (
        f"{_player(table, seat)} most often ends with {article}**{CATEGORIES[likeliest].lower()}** "
        f"({formats.percent(chances[likeliest])}), and has a straight or better "
        f"**{formats.percent(chances[4:].sum())}** of the time. "
        + markup.aside(formats.accuracy([result], result.stderrs[seat].max()))
    )


def forum_text(table: Table, result: EquityResult) -> str:
    """Return the result as plain text in columns."""
    lines = [
        f"Hold'em, all-in{table.street()}".replace("\u00a0", " "),
        "      Equity      Win      Tie",
    ]
    for seat, (player, hands) in enumerate(zip(result.players, table.ranges, strict=True), 1):
        numbers = f"{player.equity:9.2%}{player.win:9.2%}{player.tie:9.2%}"
        lines.append(f"{f'P{seat}':3}{numbers}   {format_range(hands)}")
    accuracy = formats.accuracy([result], result.stderrs().max())
    counted = f" {formats.count(result.deals, 'deal')}." if result.exact else ""
    return "\n".join([*lines, f"{accuracy}{counted} Made with Holdem Lab."])


def explain(result: EquityResult, seat: int) -> None:
    """Show how equity follows from wins and ties."""
    player = result.players[seat]
    st.markdown(
        "Everybody sees all five board cards, and the best hands share the pot. A **win** takes it "
        "alone and a **tie** splits it; **equity** is the mean share. Each way to deal the ranges "
        f"counts by its weights, and no card is used twice. For P{seat + 1}:"
    )
    show.formulas(
        [
            r"\text{equity}",
            r"\text{wins} + \text{share of ties}",
            f"{player.win:.4f} + {player.from_ties:.4f} = {player.equity:.4f}",
        ]
    )
    st.markdown(
        f"**A common mistake** is to read the wins ({player.win:.2%}) as the equity, or to add all "
        f"the ties to them ({player.won:.2%})."
    )
