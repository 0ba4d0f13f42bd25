"""The views of the range-reading page."""

from collections.abc import Sequence

import streamlit as st

from core import parse_range
from core.combos import CLASS_NAMES
from core.odds import Bluff, RangeReading, continuing_share, pocket_chance
from ui.app import sharing
from ui.app.frame import Frame
from ui.widgets import inputs, show
from ui.widgets.show import Columns
from ui.widgets.showdown import showdown_link

from . import charts, words

_OPEN_PERCENTS = range(3, 31)


def bayes(page: Frame, reading: RangeReading, bluff: Bluff) -> None:
    """Go from the prior to the posterior."""
    grids = charts.bayes_grids(reading)
    page.present(words.answer(reading, bluff), {"posterior": next(grids)})
    with page.details:
        show.row(dict(zip(["prior", "likelihood"], grids, strict=True)))
    with page.explanation():
        words.explain_bayes(reading, bluff)
        st.caption("New to Bayes' rule? Start with the pocket puzzle, above the answer.")


def share(page: Frame, reading: RangeReading, bluff: Bluff, premiums: Sequence[float]) -> None:
    """Vary the opening range. `premiums` are other shares of hands that go on."""
    figure = charts.shares(reading, bluff, premiums)
    page.present(words.share(reading, bluff), {"continuing-share": figure})
    strong = {"Your range goes on %": reading.prior}
    strong |= {f"Top {100 * premium:g}% go on %": premium for premium in premiums}
    columns = {
        title: [100 * continuing_share(opens=size / 100, continues=part) for size in _OPEN_PERCENTS]
        for title, part in strong.items()
    }
    rows: Columns = {"Opens %": _OPEN_PERCENTS, **columns}
    with page.explanation():
        words.explain_share(reading, bluff)
        show.table(rows, "continuing-share", dict.fromkeys(columns, "%.2f"))


def three_bets(
    page: Frame, reading: RangeReading, bluff: Bluff, hand: str, realised: float
) -> None:
    """Price the 3-bet with every hand."""
    bets = reading.three_bets(bluff, realised=realised)
    figures = {"3-bet-ev": charts.three_bet_evs(reading, bluff, bets, hand, realised)}
    page.present(words.three_bet(bets, hand, realised), figures, on_click=inputs.choose_hand)
    columns = {
        "EV in bb": bets.evs,
        "Folds %": 100 * bets.folds,
        "Equity when called %": 100 * bets.equities,
    }
    with page.explanation():
        words.explain_three_bet(bluff, bets, hand, realised)
        rows = show.best_first({"Hand": CLASS_NAMES, **columns}, bets.evs)
        show.table(rows, "3-bet-ev", dict.fromkeys(columns, "%.2f"))
        spot = showdown_link([parse_range(hand), reading.continues], ())
        sharing.carry("equity", f"Open {hand} against the callers in the equity calculator", spot)


def pockets(page: Frame, prior: float, count: int, empty: int) -> None:
    """Search pockets for a card."""
    with inputs.blame("empty"):
        puzzle = (prior, count, empty, pocket_chance(prior=prior, pockets=count, empty=empty))
    page.present(words.pockets(*puzzle), {"pockets": charts.pockets(prior, count, empty)})
    with page.explanation():
        words.explain_pockets(*puzzle)
