"""The review of one whole hand: a replayer, with a verdict at each decision of the hero."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from core import InputError
from core.errors import quote
from core.history import Hand, steps
from core.history.record import STREETS
from core.history.steps import Step
from core.postflop import Cost
from core.review import HandReview, Play, Terms, decisions, exact_cost, review_hand
from core.review.after_flop import FLOP_ON_REQUEST
from core.review.groups import Edits
from core.review.luck import all_in_players
from core.review.plays import unjudged
from core.runtime.memory import BUDGET, Holding
from ui.app import solving
from ui.app.frame import Frame
from ui.app.progress import TimeLimitError
from ui.link import state
from ui.widgets import fields, markup, show

from . import range_edits, stakes, verdict_links
from . import replay_charts as charts
from . import replay_words as words
from .histories import Opened

_MARKS = {
    "good": ":blue[:material/check_circle:]",
    "close": ":gray[:material/balance:]",
    "mistake": ":orange[:material/error:]",
    None: ":gray[:material/help:]",
}
# The inputs that ask for more work: each one's label, and its options with the default first.
_DEEPER = {
    "table": ("Before the flop", {"chart": "Nearest chart", "exact": "Exact table"}),
    "flop": ("On the flop", {"rule": "Equity only", "solved": "Solved"}),
}


@dataclass(frozen=True)
class Asked:
    """How a hand is to be reviewed. `step` counts from 0, and None leaves it to the review."""

    terms: Terms
    exact: bool
    flop: bool
    edits: Edits
    step: int | None


def read(opened: Opened) -> Asked:
    """Read the stakes, how far to solve, the range edits and the step."""
    hand, page, terms = opened.hand, state.current(), stakes.of_hand(opened)
    with fields.section("How far to solve"):
        table, flop = (
            fields.choice(name, label, options, next(iter(options)))
            for name, (label, options) in _DEEPER.items()
        )
    made, given = range_edits.read(hand), page.read("step", "")
    known = {str(place + 1): place for place in range(len(hand.actions) + 1)}
    with fields.checked("step", "Step", given):
        if given.text and given.text not in known:
            raise InputError(
                f"The link has {quote(given.text)} for `step`, but this hand's steps go from 1 to "
                f"{len(known)}."
            )
    if given.text and given.text not in known:
        fields.button("Go to the first decision", partial(page.edit, "step", None))
    return Asked(terms, table == "exact", flop == "solved", made, known.get(given.text))


def view(page: Frame, opened: Opened, asked: Asked) -> None:
    """Show the table at one step, and the verdict if the step is the hero's."""
    hand, taken = opened.hand, steps(opened.hand)
    with page.above:
        controls, waiting = st.container(), st.container()
    review = _reviewed(replace(page, above=waiting), opened, asked)
    place = _first_look(review) if asked.step is None else asked.step
    step, play, figures = _at(review, place)
    with controls:
        _controls(review, place)
    if play:
        page.present(words.play_answer(hand, play), figures)
    else:
        page.present(words.step_answer(hand, step) if step else words.end_answer(review), figures)
    with page.details:
        if play:
            _closer_look(review, play, asked, (opened.serial, opened.index))
            verdict_links.offer(review, play)
        range_edits.section(review, step.action.street if step else len(STREETS) - 1)
        _options(play)
        _action(review, taken)
        _all_in_views(hand)
    with page.explanation():
        words.explain(play)


def _at(review: HandReview, place: int) -> tuple[Step | None, Play | None, dict[str, Any]]:
    """Return a step, the hero's play there, and their figures. The end has no step."""
    step = next((one for one in steps(review.hand) if one.place == place), None)
    play = next((one for one in review.plays if one.index == place), None)
    figures: dict[str, Any] = {"table": charts.table(review.hand, step)}
    if play and play.judgement:
        figures["options"] = partial(charts.options, review, play, play.judgement)
    elif play and play.equities:
        figures["equities"] = partial(charts.equities, review, play)
    return step, play, figures


def _first_look(review: HandReview) -> int:
    """Return the costliest mistake, or else the hero's last verdict, or else the end."""
    plays = review.plays
    best = max(plays, key=lambda one: (one.loss_bb, bool(one.judgement), one.index), default=None)
    return best.index if best else len(review.hand.actions)


def _need(cost: Cost) -> solving.Need:
    return solving.Need(cost.bytes, cost.seconds)


def _is_long(cost: Cost | None) -> bool:
    return cost is not None and _need(cost).is_long


def _reviewed(page: Frame, opened: Opened, asked: Asked) -> HandReview:
    """Return the review. Long work that a link asks for waits for a click, as does stopped work."""
    hand, wanted = opened.hand, replace(asked, step=None)
    kept = opened.kept.get("review")
    if kept and kept[:2] == (opened.index, wanted):
        done: HandReview = kept[2]
        return done
    is_asked = state.current().private.get("asked") == (opened.serial, opened.index)
    cost = _exact_cost(hand, asked.terms) if asked.exact and not is_asked else None
    plan = replace(wanted, exact=asked.exact and not _is_long(cost), flop=asked.flop and is_asked)
    review = _solve(page, opened, plan)
    if review and plan.flop != asked.flop and not _is_long(review.flop_cost):
        plan = replace(plan, flop=True)
        review = _solve(page, opened, plan)
    if review is None:
        _go_on(page, opened, "The solve is stopped, so its verdicts are missing.")
        first = _solve(page, opened, replace(wanted, exact=False, flop=False))
        return first or HandReview(hand, asked.terms, tuple(unjudged(hand)))
    if plan != wanted:
        what, left = ("flop", review.flop_cost) if plan.exact == asked.exact else ("table", cost)
        assert left
        _go_on(page, opened, f"The {what} is not solved yet: that takes {_need(left)}.")
        return review
    opened.kept["review"] = opened.index, wanted, review
    if asked.exact or asked.flop or asked.edits or opened.index in opened.kept.get("closer", {}):
        opened.kept.setdefault("closer", {})[opened.index] = review
    return review


def _solve(page: Frame, opened: Opened, asked: Asked) -> HandReview | None:
    """Review the hand, unless the user or the time limit has stopped just this work."""
    hand, private = opened.hand, state.current().private
    holding, stopped = private.setdefault("solver", Holding()), private.setdefault("stopped", [])
    if (work := (opened.serial, opened.index, asked)) in stopped:
        return None
    index, _, earlier = opened.kept.get("review", (None, None, None))
    if index == opened.index:  # The last figures hold the page still under a slider.
        figures = _at(earlier, private.get("step", 0))[2]
        page.present("Judging the hand again…", figures, preview=True)
    else:
        first = next((one for one in steps(hand) if one.action.player == hand.hero), None)
        page.present("Judging each decision…", {"table": charts.table(hand, first)}, preview=True)
    try:
        with page.watch(label="Solving the hand…", on_stop=partial(stopped.append, work)) as watch:
            review = review_hand(
                hand,
                asked.terms,
                exact=asked.exact,
                flop=asked.flop,
                edits=asked.edits,
                holding=holding,
                progress=watch,
            )
    except TimeLimitError:
        stopped.append(work)
        return None
    if not stopped:  # A stopped solve goes on from where it was.
        BUDGET.let_go(holding)
    return review


def _exact_cost(hand: Hand, terms: Terms) -> Cost | None:
    try:
        return exact_cost(hand, terms)
    except InputError:  # The review gives this as the reason for having no verdict.
        return None


def _ask(hand: tuple[int, int], **values: str) -> None:
    page = state.current()
    page.private.update(asked=hand, stopped=[])
    for name, text in values.items():
        page.edit(name, text)


def _go_on(page: Frame, opened: Opened, text: str) -> None:
    with page.above, st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f":orange[{markup.safe(text)}]", width="content")
        ask = partial(_ask, (opened.serial, opened.index))
        fields.button("Go on", ask, type="primary", icon=":material/play_arrow:")


def _closer_look(review: HandReview, play: Play, asked: Asked, hand: tuple[int, int]) -> None:
    """Offer the solve that would improve on a verdict, or give one."""
    verdict, cost = play.judgement, None
    if verdict and verdict.source in ("chart", "rounded") and not asked.exact:
        what, values = "Solve the exact table", {"table": "exact"}
        text = "**This verdict is a chart's**, for equal stacks and rounded sizes."
        cost = _exact_cost(review.hand, review.terms)
    elif play.reason == FLOP_ON_REQUEST and not asked.flop:
        what, values, cost = "Solve the flop", {"flop": "solved"}, review.flop_cost
        text = "**The flop is not solved yet.**"
    if cost:
        with st.container(horizontal=True, vertical_alignment="center"):
            ask = partial(_ask, hand, step=str(play.index + 1), **values)
            fields.button(what, ask, icon=":material/play_arrow:")
            st.markdown(f"{text} The solve takes {_need(cost)}.")


def _go(place: int) -> None:
    page = state.current()
    page.private["step"] = place
    page.edit("step", str(place + 1))


def _jump(place: int) -> None:
    state.current().jumps += 1
    _go(place)


def _controls(review: HandReview, place: int) -> None:
    """Show the replayer's buttons, and one for each decision of the hero with its grade."""
    last, private = len(review.hand.actions), state.current().private
    private["step"] = place

    def move(by: int) -> None:  # From the latest step, so that quick clicks add up.
        _go(min(max(private["step"] + by, 0), last))

    moves = {"Start": -last, "Back": -1, "Next": 1, "End": last}
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(key="line-choices", horizontal=True, gap="xxsmall", width="content"):
            for label, by in moves.items():
                is_off = place == (0 if by < 0 else last)
                fields.button(label, partial(move, by), key=f"step-{label}", disabled=is_off)
        with st.container(key="line-steps", horizontal=True, gap="xxsmall", width="content"):
            for play in review.plays:
                label = f"{_MARKS[play.grade]} {play.street.capitalize()} {words.verb(play.played)}"
                if play.loss_bb:
                    label += f", {words.cost(play.loss_bb)}"
                fields.button(
                    label,
                    partial(_go, play.index),
                    key=f"play-{play.index}",
                    type="secondary" if play.index == place else "tertiary",
                    help=words.GRADES[play.grade],
                )


def _options(play: Play | None) -> None:
    if not play or not (verdict := play.judgement):
        return
    show.heading("The value of each action")
    options = verdict.options
    rows: show.Columns = {
        "Action": [words.option(one).capitalize() for one in options],
        "Played": ["Yes" if one.name == verdict.played else "" for one in options],
        "This hand %": [100 * one.frequency for one in options],
        "Whole range %": [100 * one.share for one in options],
        "Value in bb": [one.value_bb for one in options],
        "Cost in bb": [max(verdict.best.value_bb - one.value_bb, 0) for one in options],
    }
    styles = {"This hand %": "%.1f", "Whole range %": "%.1f"}
    show.table(rows, "options", styles | {"Value in bb": "%+.2f", "Cost in bb": "%.2f"})


def _action(review: HandReview, taken: list[Step]) -> None:
    hand, plays = review.hand, {play.index: play for play in review.plays}
    positions, rows = hand.positions, []
    for step in taken:
        player, play = step.action.player, plays.get(step.place)
        verdict = play.judgement if play else None
        rows.append(
            {
                "Street": STREETS[step.action.street],
                "Position": positions[player] + (" (hero)" if player == hand.hero else ""),
                **({"Player": hand.seats[player].name} if hand.site else {}),
                "Action": words.move(hand, step),
                "Pot in bb": step.pot / hand.big_blind,
                "Price %": 100 * step.price or np.nan,
                "Grade": words.GRADES[play.grade] if play else None,
                "Cost in bb": verdict.cost_bb if verdict else np.nan,
                "Model or reason": verdict.model if verdict else play.reason if play else None,
            }
        )
    if rows:
        show.heading("The action")
        st.caption("The pot and the price are before each action. Tick a row to go there.")
        styles = {"Pot in bb": "%.1f", "Price %": "%.1f", "Cost in bb": "%.2f"}
        widths = {"Action": 160, "Grade": 115}
        show.table(pd.DataFrame(rows), "action", styles, on_pick=_jump, widths=widths)


def _show_view(name: str) -> None:
    state.current().jumps += 1
    fields.set_choice("view", name)


def _all_in_views(hand: Hand) -> None:
    """Offer the other views that have an answer for this hand."""
    made = [] if hand.is_cash else decisions(hand)
    offered = (
        ("decision", "Judge it as push/fold", any(not one.obstacle for one in made)),
        ("call", "Price the call against your own range", any(one.facing for one in made)),
        ("showdown", "See the all-in's luck", bool(all_in_players(hand))),
    )
    with st.container(horizontal=True):
        for name, label, _ in (one for one in offered if one[2]):
            go = partial(_show_view, name)
            fields.button(label, go, type="tertiary", icon=":material/arrow_forward:")
