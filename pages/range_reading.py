"""What an opening raise says, by Bayes' rule, and which hands can 3-bet it."""

import streamlit as st

from core import limits, parse_range
from core.combos import CLASS_NAMES
from core.odds import Bluff, RangeReading, continuing_share, pocket_chance
from ui.app import frame, sharing
from ui.topics.range_reading import PAGE, charts, words
from ui.widgets import inputs, show
from ui.widgets.show import Columns
from ui.widgets.showdown import showdown_link


def read_spot() -> tuple[RangeReading, Bluff]:
    """Read the ranges and the sizes, which are the last inputs."""
    with page.inputs:
        opens = inputs.hand_range("opens", "Opponent opens", "77+,AJ+,KQ,ATs,KJs,QJs")
        continues = inputs.hand_range("continues", "And goes on against a 3-bet with", "JJ+,AK")
        bet = inputs.number("open-to", "The open, in bb", 3.5, limits.BET)
        raise_to = inputs.number("raise-to", "Your 3-bet, in bb", 12, limits.BET)
        blinds = inputs.number("blinds", "Others' blinds and antes, in bb", 1.5, limits.BLINDS)
    page.inputs_done()
    with inputs.blame("continues"):
        reading = RangeReading(opens, continues)
    with inputs.blame("raise-to"):
        return reading, Bluff(pot=blinds, bet=bet, raise_to=raise_to)


def show_bayes() -> None:
    """Go from the prior to the posterior."""
    reading, bluff = read_spot()
    prior, likelihood, posterior = charts.bayes_grids(reading)
    page.present(words.answer(reading, bluff), {"posterior": posterior})
    for column, figure, name in zip(
        page.details.columns(2), (prior, likelihood), ("prior", "likelihood"), strict=True
    ):
        with column:
            show.chart(figure, name, in_row_of=2)
    with page.explanation():
        words.explain_bayes(reading, bluff)
        st.caption("New to Bayes' rule? Start with the pocket puzzle, above the answer.")


def show_share() -> None:
    """Vary the opening range."""
    with page.inputs:
        premiums = inputs.percents(
            "strong", "Curves for these shares going on", "3,2", limits.RANGE_PERCENT
        )
    reading, bluff = read_spot()
    page.present(
        words.share(reading, bluff), {"continuing-share": charts.shares(reading, bluff, premiums)}
    )
    with page.explanation():
        words.explain_share(reading, bluff)
        strong = {"Your range goes on %": reading.prior} | {
            f"Top {100 * p:g}% go on %": p for p in premiums
        }
        columns = {
            title: [
                100 * continuing_share(opens=size / 100, continues=share) for size in range(3, 31)
            ]
            for title, share in strong.items()
        }
        rows: Columns = {"Opens %": range(3, 31), **columns}
        show.table(rows, "continuing-share", dict.fromkeys(columns, "%.2f"))


def show_three_bets() -> None:
    """Price the 3-bet with every hand."""
    with page.inputs:
        hand = inputs.hand("Your hand (or click a cell)", "A5s")
        realised = inputs.percent(
            "realised", "Equity that you get to use", 1, limits.CHANCE_PERCENT
        )
    reading, bluff = read_spot()
    bets = reading.three_bets(bluff, realised=realised)
    figure = charts.three_bet_evs(reading, bluff, bets, hand, realised)
    page.present(
        words.three_bet(bets, hand, realised),
        {"3-bet-ev": figure},
        on_click=inputs.choose_hand,
    )
    with page.explanation():
        words.explain_three_bet(bluff, bets, hand, realised)
        columns = {
            "EV in bb": bets.evs,
            "Folds %": 100 * bets.folds,
            "Equity when called %": 100 * bets.equities,
        }
        rows = show.best_first({"Hand": CLASS_NAMES, **columns}, bets.evs)
        show.table(rows, "3-bet-ev", dict.fromkeys(columns, "%.2f"))
        spot = showdown_link([parse_range(hand), reading.continues], ())
        sharing.carry("equity", f"Open {hand} against the callers in the equity calculator", spot)


def show_pockets() -> None:
    """Search pockets for a card."""
    with page.inputs:
        prior = (
            inputs.slider("prior", "How sure you are at first, %", 80, limits.CHANCE_PERCENT, 1)
            / 100
        )
        count = int(inputs.slider("pockets", "Pockets", 2, limits.POCKETS, 1))
        empty = int(inputs.slider("empty", "Pockets found empty", 1, limits.EMPTY_POCKETS, 1))
    page.inputs_done()
    with inputs.blame("empty"):
        puzzle = (prior, count, empty, pocket_chance(prior=prior, pockets=count, empty=empty))
    page.present(words.pockets(*puzzle), {"pockets": charts.pockets(*puzzle)})
    with page.explanation():
        words.explain_pockets(*puzzle)


page = frame.start(PAGE)
match page.view:
    case "bayes":
        show_bayes()
    case "share":
        show_share()
    case "ev":
        show_three_bets()
    case "pockets":
        show_pockets()
