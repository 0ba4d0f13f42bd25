"""The hand review's views of a whole file."""

from collections.abc import Callable

import numpy as np
import pandas as pd
import streamlit as st

from core import settings
from core.history import History
from core.review.event import Event
from core.review.survey import Finding, Survey, results
from ui.app.frame import Frame
from ui.app.progress import TimeLimitError
from ui.plot import formats
from ui.widgets import fields, markup, show
from ui.widgets.show import Columns

from . import charts, words
from .charts import Review
from .hand_charts import action_words, table
from .histories import Opened, choose

_PREVIEW_ROWS = 30


def costs(
    page: Frame, opened: Opened, review: Review, event: Callable[[int], Event], key: object
) -> None:
    """Judge every push/fold decision, and list them by cost. `key` changes when `event` does."""
    hands, spot, kept = opened.history.hands, review.spot, opened.kept
    if kept.get("survey-key") != key:
        kept.update({"survey-key": key, "survey": Survey(hands), "stopped": False})
    survey: Survey = kept["survey"]
    with page.details:
        control, listing = st.empty(), st.empty()
    styles = {"Cost": f"%.{spot.digits}f", "All-in gains": f"%+.{spot.digits}f"}
    styles |= {"Chip gain in bb": "%+.2f", "Stack in bb": "%.1f"}

    def preview(_: int) -> None:
        page.answer.markdown(words.survey_answer(survey, spot))
        with page.chart:
            show.chart(charts.costs(survey, spot), "costs", preview=True)
        rows = _rows(survey, survey.ranked()[:_PREVIEW_ROWS])
        listing.dataframe(
            markup.disarmed(rows.round(spot.digits)), hide_index=True, placeholder="–"
        )

    if survey.waiting:
        stopped = kept["stopped"]
        with control:
            fields.button(
                f"Go on: {formats.count(len(survey.waiting), 'spot')} left"
                if stopped
                else "Stop solving",
                lambda: kept.update(stopped=not stopped, is_overdue=False),
                icon=":material/play_arrow:" if stopped else ":material/stop:",
                key="survey-control",
            )
        if stopped and kept.get("is_overdue"):
            page.above.info(
                f"This server pauses work after {settings.PAGE_SECONDS:,} s. The answer covers the "
                "spots solved so far, and **Go on**, under the chart, solves more."
            )
        if not stopped:
            try:
                with page.watch(preview, "Solving each spot…") as watch:
                    survey.solve(event, watch)
            except TimeLimitError:
                kept.update(stopped=True, is_overdue=True)
                st.rerun()
            control.empty()

    def turn(place: int) -> None:
        choose(opened, place, view="best")

    figure = charts.costs(survey, spot)
    page.present(
        words.survey_answer(survey, spot),
        {"costs": figure},
        on_click=lambda place: turn(int(place)),
    )
    ranked = survey.ranked()
    places = [finding.place for finding in ranked]  # A callback outlives the run, and the hands.
    with listing.container():
        st.subheader("Every preflop decision, by cost", anchor=False)
        st.caption(
            f"Tick a row to see its hand. Gains are of an all-in over a fold, in {spot.money_unit} "
            "and in chips. Every hand is valued with the same prizes and other tables."
        )
        show.table(
            _rows(survey, ranked), "decisions", styles, on_pick=lambda row: turn(places[row])
        )


def _rows(survey: Survey, findings: list[Finding]) -> pd.DataFrame:
    rows = []
    for place, decision, verdict, obstacle in findings:
        hand = survey.hands[place]
        hero = hand.seats[decision.action.player]
        if verdict and verdict.cost is None:
            obstacle = "The model prices only a fold and an all-in."
        elif verdict and hand.knockout and not verdict.has_bounties:
            obstacle = "Bounties are left out: the hand shows no amounts."
        rows.append(
            (
                place + 1,
                np.nan if not verdict or verdict.cost is None else verdict.cost,
                formats.cards(hero.cards).replace("\u00a0", " "),
                hand.positions[decision.action.player],
                hero.stack / hand.big_blind,
                action_words(decision.action),
                verdict and (charts.verb(decision) if verdict.money.gain > 0 else "fold"),
                verdict.money.gain if verdict else np.nan,
                verdict.chips.gain / hand.big_blind if verdict else np.nan,
                obstacle,
                hero.name,
                hand.number,
            )
        )
    titles = "Hand,Cost,Cards,Position,Stack in bb,Played,Best,All-in gains,Chip gain in bb,Note"
    return pd.DataFrame(rows, columns=[*titles.split(","), "Player", "Site's number"])


def luck(page: Frame, opened: Opened, is_cash: bool, in_bb: bool) -> None:
    """Show the chips or the money won against the all-in expectation."""
    hands, key = opened.history.hands, f"results, cash: {is_cash}"
    if key not in opened.kept:
        with page.watch(label="Counting each all-in…") as watch:
            opened.kept[key] = results(hands, cash=is_cash, progress=watch)
    found = opened.kept[key]
    if others := sum(hand.is_cash != is_cash for hand in hands):
        left_out = formats.count(others, "tournament hand" if is_cash else "cash hand")
        page.above.info(f"This leaves out {left_out}: money does not add to tournament chips.")
    if not len(found.places):
        page.present(
            "**No hand here has a hero**, so there is no result to follow.",
            {"table": table(opened.hand)},
        )
        return
    units = {words.unit_of(hands[place]) for place in found.places}
    if len(units) > 1 and not in_bb:
        page.above.info("These hands are in different currencies, so they count in big blinds.")
    size, unit = (found.big_blinds, "bb") if in_bb or len(units) > 1 else (1, units.pop())
    won, expected = found.won / size, found.expected / size
    figure = charts.luck(found.places, won, expected, unit)
    page.present(words.luck_answer(found, unit), {"all-in-expectation": figure})
    with page.details:
        st.subheader(f"Every hand, in {unit}", anchor=False)
        cards = [hands[place].seats[hands[place].hero or 0].cards for place in found.places]
        gains = {"Won": won, "Expected": expected, "Luck": won - expected}
        rows: Columns = {
            "Hand": found.places + 1,
            "Cards": list(map(formats.cards, cards)),
            **gains,
        }
        show.table(
            rows,
            "results",
            dict.fromkeys(gains, "%+,.2f" if is_cash else "%+,.1f"),
            on_pick=lambda row: choose(opened, int(found.places[row]), view="hand"),
        )
    with page.explanation():
        words.explain_luck()


def skipped(history: History) -> None:
    """List what could not be read."""
    if history.skipped:
        st.subheader("Skipped", anchor=False)
        rows = [
            (entry.reason, entry.file, entry.line or None, entry.number)
            for entry in history.skipped
        ]
        show.table(
            pd.DataFrame(rows, columns=["Reason", "File", "Line", "Site's number"]),
            "skipped",
            {"Line": "%d"},
        )
