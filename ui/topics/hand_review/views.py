"""The hand review's views of one hand."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, replace
from functools import partial

import numpy as np
import pandas as pd
import streamlit as st

from core import InputError, Range, format_cards, format_range
from core.history import Hand, steps
from core.history.record import STREETS
from core.review import Decision, Verdict, all_in, judge, price_call
from ui.app.frame import Frame
from ui.widgets import bounty_words, inputs, markup, show
from ui.widgets.show import Columns

from . import charts, hand_links, words
from . import hand_charts as pictures
from .charts import Review


def decision(page: Frame, review: Review, made: list[Decision]) -> None:
    """Show the verdict on the hero's push/fold decision, or why there is none."""
    hand, obstacle, verdict = review.hand, "", None
    with page.watch(label="Solving the table…") as watch:
        try:
            verdict = judge(hand, made[0], review.event, progress=watch) if made else None
        except InputError as error:
            obstacle = str(error)
    if verdict is None:
        _without_answer(page, review, words.no_verdict(hand, made, obstacle), made)
        return
    figures = {
        "choices": charts.choices(review, made[0], verdict),
        "table": partial(pictures.table, hand),
    }
    page.present(words.verdict_answer(review, made[0], verdict), figures)
    with page.details:
        ranges = [Range.from_classes(weights) for weights in verdict.shoves]
        hand_links.offer(review, made[0], dict(zip(made[0].shoved, ranges, strict=True)), verdict)
        _choices(review, made[0], verdict)
        _bounties(page, review, made[0], verdict)
        the_hand(hand, made, is_drawn=True)
    with page.explanation():
        words.explain_verdict(review, made[0], verdict)


def _choices(review: Review, made: Decision, verdict: Verdict) -> None:
    show.heading("The value of each choice")
    verb, digits = charts.verb(made), review.spot.digits
    rows: Columns = {
        "Choice": ["Fold", verb.capitalize()],
        "Played": ["Yes" if made.choice == choice else "" for choice in ("fold", "all_in")],
        "Equilibrium %": [100 - 100 * verdict.frequency, 100 * verdict.frequency],
        "Chips": verdict.chips,
        "Money": verdict.money,
    }
    show.table(
        rows, "choices", {"Equilibrium %": "%.0f", "Chips": "%,.0f", "Money": f"%,.{digits}f"}
    )
    show.chart(charts.gains(review, made, verdict), "gains-by-hand")
    st.caption(f"The equilibrium {verb}s here, at least half the time, with:")
    st.code(
        format_range(Range.from_classes(verdict.weights >= 0.5)) or "no hand", None, wrap_lines=True
    )


def _bounties(page: Frame, review: Review, made: Decision, verdict: Verdict | None) -> None:
    bounties, spot = review.event.bounties, review.spot
    if bounties is None:
        return
    show.heading("The bounties")
    moved = ""
    if verdict:
        with suppress(InputError), page.watch(label="Solving without bounties…") as watch:
            plain = judge(review.hand, made, replace(review.event, bounties=None), progress=watch)
            subject = f"The equilibrium {charts.verb(made)}"
            moved = bounty_words.moved(
                subject, plain.strategy, verdict.strategy, "without bounties"
            )
            moved += f" Without them {verdict.hand} gains {spot.change(plain.money.gain)}.\n\n"
    st.markdown(moved + bounty_words.MODEL_NOTE)
    chips = spot.bounty_chips
    rows: Columns = {
        "Position": review.hand.positions,
        "Bounty": bounties.amounts,
        "Paid at once": bounties.cash_share * np.array(bounties.amounts),
        "Worth in chips": chips,
        "Worth in bb": chips / review.hand.big_blind,
    }
    styles = {"Bounty": "%,.2f", "Paid at once": "%,.2f", "Worth in chips": "%,.0f"}
    show.table(rows, "bounties", styles | {"Worth in bb": "%.1f"})


def call(
    page: Frame, review: Review, made: list[Decision], faced: tuple[Decision, list[Range]] | None
) -> None:
    """Show the equity that calling an all-in needs, and the equity held against the ranges."""
    if faced is None or (facing := faced[0].facing) is None:
        text = "**The hero faced no all-in before the flop**, so there is no call to price."
        _without_answer(page, review, words.NO_HERO if review.hand.hero is None else text, made)
        return
    chosen, ranges = faced
    if len(ranges) < len(facing.rivals):
        text = f"**A call is priced against {len(ranges)} players at most**, and here more are in."
        _without_answer(page, review, text, made)
        return
    with inputs.blame("range"), page.watch(label="Valuing each outcome…") as watch:
        price = price_call(review.hand, facing, review.event, ranges, progress=watch)
    figure = charts.thresholds(review, facing, ranges, price)
    page.present(words.call_answer(review, facing, price), {"call": figure})
    with page.details:
        hand_links.offer(review, chosen, dict(zip(facing.rivals, ranges, strict=True)), None)
        show.heading("The hero, after each outcome")
        rows: Columns = {
            "Outcome": ["Fold", "Call and win", "Call and tie", "Call and lose"],
            "Chance %": 100 * np.array([np.nan, price.win, price.tie, price.loss]),
            "Chips": astuple(price.chips),
            "Money": astuple(price.money),
        }
        styles = {"Chance %": "%.2f", "Chips": "%,.0f", "Money": f"%,.{review.spot.digits}f"}
        show.table(rows, "call-outcomes", styles)
        _bounties(page, review, chosen, None)
        the_hand(review.hand, made)
    with page.explanation():
        words.explain_call(review, facing, price)


def showdown(page: Frame, review: Review, made: list[Decision]) -> None:
    """Show an all-in's equity street by street, and its result against its expectation."""
    hand = review.hand
    if (shown := all_in(hand)) is None:
        text = "**This hand has no all-in showdown** with every player's cards shown."
        _without_answer(page, review, text, made)
        return
    page.present(words.showdown_answer(hand, shown), {"streets": pictures.streets(hand, shown)})
    seats = [hand.seats[player] for player in shown.players]
    equities = {
        f"{street} %": 100 * row for street, row in zip(STREETS, shown.equities, strict=True)
    }
    gains: Columns = {
        "Expected": shown.expected[shown.players],
        "Result": [seat.net for seat in seats],
    }
    with page.details:
        hand_links.showdown(hand, shown)
        show.heading(f"Equity, and {words.unit_of(hand)} won")
        names = [hand.positions[player] for player in shown.players]
        cards = [format_cards(seat.cards) for seat in seats]
        rows: Columns = {"Position": names, "Cards": cards, **equities, **gains}
        styles = dict.fromkeys(gains, "%+,.2f" if hand.currency else "%+,.0f")
        show.table(rows, "showdown", dict.fromkeys(equities, "%.2f") | styles)
        the_hand(hand, made)
    with page.explanation():
        words.explain_luck()


def cash(page: Frame, review: Review) -> None:
    """Show a cash hand, which has no push/fold verdict."""
    page.present(words.cash_answer(review.hand), {"table": pictures.table(review.hand)})
    with page.details:
        the_hand(review.hand, (), is_drawn=True)


def _without_answer(page: Frame, review: Review, text: str, made: list[Decision]) -> None:
    page.present(text, {"table": pictures.table(review.hand)})
    with page.details:
        hand_links.table_alone(review)
        the_hand(review.hand, made, is_drawn=True)


def the_hand(hand: Hand, made: Sequence[Decision], *, is_drawn: bool = False) -> None:
    """Show the table and the action, and what keeps any of the hero's decisions from a verdict."""
    if not is_drawn:
        show.chart(pictures.table(hand), "table")
    show.heading("The action")
    positions = hand.positions
    rows: list[tuple[object, ...]] = []
    for step in steps(hand):
        action, pot = step.action, round(step.pot + step.action.chips, 4)
        position, name = positions[action.player], hand.seats[action.player].name
        if action.player == hand.hero:
            position += " (hero)"
        rows.append(
            (
                len(rows) + 1,
                STREETS[action.street],
                position,
                name,
                pictures.action_words(action),
                pot,
            )
        )
    table = pd.DataFrame(rows, columns=["No.", "Street", "Position", "Player", "Action", "Pot"])
    if not hand.site:
        del table["Player"]
    show.table(table, "action", {"Pot": "localized"})
    unjudged = [
        f"- **{STREETS[one.action.street]}, {pictures.action_words(one.action)}.** "
        + markup.safe(one.obstacle)
        for one in made
        if one.obstacle
    ]
    if unjudged:
        st.markdown("\n".join(["The push/fold model cannot judge these decisions:\n", *unjudged]))
