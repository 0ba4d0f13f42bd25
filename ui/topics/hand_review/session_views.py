"""The review of every open hand: the mistakes, and the hero's statistics."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import numpy as np
import pandas as pd
import streamlit as st

from core import InputError, Progress, settings
from core.history import Hand
from core.review import STATS, Found, HandReview, Rate, Session, Tally, Terms, tally, tally_by
from core.review import habits as rates_of
from core.review import mistakes as costliest
from core.review.plays import WAITING
from core.runtime.memory import BUDGET, Holding
from ui.app import questions
from ui.app.frame import Frame
from ui.app.progress import TimeLimitError
from ui.link import state
from ui.plot import formats
from ui.widgets import fields, markup, show

from . import replay_words as words
from . import session_charts as charts
from . import verdict_links
from .hand_charts import table
from .histories import Opened, choose
from .stakes import Stakes, game

Split = Literal["all", "position", "depth"]

_SPLITS: dict[Split, str] = {"all": "All hands", "position": "Position", "depth": "Depth"}
_LOSSES: dict[Literal["street", "position", "kind"], str] = {
    "street": "street",
    "position": "position",
    "kind": "kind of spot",
}


class _Session(Session):
    """A session whose terms are the page's, with the closer looks that it has taken over."""

    def __init__(self, hands: Sequence[Hand], stakes: Stakes) -> None:
        super().__init__(hands)
        self.stakes, self._taken = stakes, dict[int, HandReview]()

    def terms(self, place: int) -> Terms:
        return self.stakes.terms(self.hands[place])

    def take(self, reviews: Mapping[int, HandReview]) -> None:
        """Keep each review that is new, if it was made on the same terms."""
        for place, review in reviews.items():
            try:
                is_alike = self.terms(place).of(review.hand) == review.terms
            except InputError:
                continue
            if is_alike and self._taken.get(place) is not review:
                self._taken[place] = review
                self.keep(place, review)


def _run(
    page: Frame, opened: Opened, stakes: Stakes, preview: Callable[[Session], object]
) -> tuple[Session, Frame]:
    """Return the session, as far as the user has let it get, and the page to show it on.

    `preview` draws it on the way. The details of an earlier answer are cleared meanwhile.
    """
    kept, private = opened.kept, state.current().private
    if "session" not in kept or kept["session"].stakes != stakes:
        kept["session"] = _Session(opened.history.hands, stakes)
    session: _Session = kept["session"]
    session.take(kept.get("closer", {}))
    banner, details = page.above.empty(), page.details
    if not session.is_done and not kept.get("is paused"):
        details = details.empty()
        holding, news = private.setdefault("solver", Holding()), object()
        pause = partial(kept.update, {"is paused": True})
        try:
            with page.watch(lambda _: preview(session), "Reviewing the hands…", pause) as watch:

                def listen(step: Progress[Any]) -> None:
                    watch(Progress(step.fraction, news, step.place))

                for _ in session.run(holding=holding, progress=listen):
                    news = object()
            BUDGET.let_go(holding)
        except TimeLimitError:
            kept.update({"is paused": True, "is late": True})
    if not session.is_done:
        why = f"This server pauses work after {settings.PAGE_SECONDS:,} s" * kept.get("is late", 0)
        with banner.container(horizontal=True, vertical_alignment="center"):
            text = f"{why or 'Stopped'}, with {session.fraction:.0%} of the decisions reviewed."
            st.markdown(f":orange[{text}]", width="content")
            resume = partial(kept.update, {"is paused": False, "is late": False})
            fields.button("Go on", resume, type="primary", icon=":material/play_arrow:")
    return session, replace(page, details=details.container())


def _in_chips(hands: Sequence[Hand], stakes: Stakes) -> str:
    """Say which tournaments have no prizes."""
    events = {game(hand) for hand in hands if not hand.is_cash}
    bare = sum(not stakes.games.get(event) for event in events)
    if not bare:
        return ""
    if len(events) == 1:
        return "No prizes are given, so the tournament is judged in chips."
    return f"Judged in chips, for want of prizes: {bare} of {len(events)} tournaments."


def _answer(total: Tally, note: str) -> str:
    waiting = total.reasons.get(WAITING, 0)
    text = f"The review judged **{total.judged:,} of {formats.count(total.decisions, 'decision')}**"
    text += " so far." if waiting else f" ({total.coverage:.0%})."
    if total.mistakes:
        text += f" **{formats.count(total.mistakes, 'mistake')} cost {words.cost(total.loss_bb)}**"
    elif total.judged:
        text += " None of those is a mistake"
    if total.judged:
        verb = "is" if total.close == 1 else "are"
        text += f", and {total.close:,} {verb} too close to call." if total.close else "."
    hint = "Click a bar to see its hand. " if total.mistakes and not waiting else ""
    return f"{text} {markup.aside(hint + note)}" if hint or note else text


def _open(opened: Opened, place: int, index: int) -> None:
    choose(opened, place, view="hand")
    state.current().edit("step", str(index + 1))


def mistakes(page: Frame, opened: Opened, stakes: Stakes) -> None:
    """Show how much was judged, the mistakes by cost, and where the loss is."""
    hands = opened.history.hands
    note = _in_chips(hands, stakes)
    if watched := sum(hand.hero is None for hand in hands):
        note = f"{note} Left out: {formats.count(watched, 'hand')} without a hero.".strip()

    def present(session: Session, *, preview: bool = True) -> tuple[list[Found], Tally]:
        total = tally(found := session.found)
        page.present(
            _answer(total, note),
            {"mistakes": charts.mistakes(hands, costliest(found), total, note)},
            preview=preview,
            on_click=lambda point: _open(opened, *map(int, point.split(":"))),
        )
        return found, total

    session, page = _run(page, opened, stakes, present)
    found, total = present(session, preview=False)
    with page.details:
        if total.mistakes:
            questions.drill(
                "Drill my mistakes", lambda: verdict_links.drill(hands, costliest(found))
            )
        if total.reasons:
            show.heading(f"Not judged: {formats.count(total.decisions - total.judged, 'decision')}")
            reasons = (f"- **{n:,}:** {markup.safe(why)}" for why, n in total.reasons.items())
            st.markdown("\n".join(reasons))
        if total.mistakes:
            show.heading("Where the loss is")
            drawn = {
                f"loss-by-{by}": charts.losses(tally_by(found, by), label, total)
                for by, label in _LOSSES.items()
            }
            kinds = drawn.pop("loss-by-kind")
            show.row(drawn)
            show.chart(kinds, "loss-by-kind")
        if found:
            _decisions(opened, found)
    with page.explanation():
        words.explain(None)


def _decisions(opened: Opened, found: Sequence[Found]) -> None:
    ranked = sorted(found, key=lambda one: (-one.play.loss_bb, -(one.play.cost_bb or 0)))
    rows = []
    for place, play in ranked:
        hand, verdict = opened.history.hands[place], play.judgement
        rows.append(
            {
                "Hand": place + 1,
                "Cards": words.cards(hand).replace("\u00a0", " "),
                "Street": play.street,
                "Position": play.position,
                "Played": words.action(play.played, play.total_bb),
                "Best": words.option(verdict.best) if verdict else None,
                "Grade": words.GRADES[play.grade],
                "Cost in bb": verdict.cost_bb if verdict else np.nan,
                "Error in bb": verdict.error_bb if verdict else np.nan,
                "Spot": play.kind,
                "Model or reason": verdict.model if verdict else play.reason,
                "Site's number": hand.number or None,
            }
        )
    places = [(place, play.index) for place, play in ranked]  # A callback outlives the hands.
    show.heading("Every decision, by cost")
    st.caption("Tick a row to see its hand. What you solve or edit there counts here too.")
    styles = {"Cost in bb": "%.2f", "Error in bb": "%.2f"}
    show.table(
        pd.DataFrame(rows),
        "decisions",
        styles,
        on_pick=lambda row: _open(opened, *places[row]),
        widths=dict.fromkeys(("Played", "Best", "Grade"), 115),
    )


def read_split() -> tuple[Split, str]:
    """Read how the statistics are split, and then which of them is drawn."""
    by = fields.choice("by", "Split by", _SPLITS, "all")
    return by, "" if by == "all" else fields.choice("stat", "Statistic", STATS, "vpip", menu=True)


def _rate(name: str, rate: Rate) -> str:
    low, high = rate.interval
    text = f"**{STATS[name]} is {rate.share:.0%}** ({low:.0%} to {high:.0%})"
    if rate.equilibrium is None:
        return text
    return f"{text}, against {rate.equilibrium:.0%} at equilibrium"


def statistics(page: Frame, opened: Opened, stakes: Stakes, by: Split, stat: str) -> None:
    """Show how often the hero enters, raises, steals and bets, beside the equilibrium."""
    hands = opened.history.hands

    def present(session: Session, *, preview: bool = True) -> dict[str, dict[str, Rate]]:
        found = session.found
        whole, count = rates_of(hands, found).get("all", {}), len({one.place for one in found})
        groups = {"all": whole} if by == "all" else rates_of(hands, found, by)
        named = [name for name in ([stat] if stat else ["vpip", "pfr"]) if name in whole]
        if not named:
            text = f"**The hero had no chance for {STATS.get(stat, 'any statistic')}** here."
            page.present(text, {"table": table(opened.hand)}, preview=preview)
            return groups
        rows, title = whole, "Your habits, beside the equilibrium"
        if stat:
            rows = {name: rates[stat] for name, rates in groups.items() if stat in rates}
            title = f"{STATS[stat]} by {by}"
        said = ". ".join(_rate(name, whole[name]) for name in named)
        text = f"Over {formats.count(count, 'hand')} with a decision, {said}."
        aside = markup.aside("Margins are 95%, and few hands say little.")
        page.present(
            f"{text} {aside}", {"rates": charts.rates(rows, title, count)}, preview=preview
        )
        return groups

    session, page = _run(page, opened, stakes, present)
    groups = present(session, preview=False)
    rows = [
        {
            **({} if by == "all" else {by.capitalize(): group}),
            "Statistic": STATS[name],
            "Times": rate.times,
            "Chances": rate.chances,
            "You %": 100 * rate.share,
            "From %": 100 * rate.interval[0],
            "To %": 100 * rate.interval[1],
            "Equilibrium %": np.nan if rate.equilibrium is None else 100 * rate.equilibrium,
            "Judged": rate.judged,
        }
        for group, rates in groups.items()
        for name, rate in rates.items()
    ]
    if rows:
        with page.details:
            show.heading("Every statistic")
            styles = dict.fromkeys(("You %", "From %", "To %", "Equilibrium %"), "%.1f")
            show.table(pd.DataFrame(rows), "statistics", styles)
    with page.explanation():
        st.markdown(
            "- **VPIP** is any call or raise before the flop, and **PFR** any raise.\n"
            "- **3-bet** is a raise against just one raise.\n"
            "- **Steal** is a raise when first in from the cutoff, the button or the small blind, "
            "and **fold to steal** a blind's fold against one.\n"
            "- **C-bet** is a bet on the flop by the last raiser. It has an equilibrium only on "
            "flops that you have solved.\n\n"
            "A margin is the 95% Wilson interval. The equilibrium's rate is its mean frequency "
            "with your cards, over the chances that were judged, so both have the luck of the deal."
        )
