"""The views of the simulation page."""

from collections.abc import Mapping

import numpy as np

from core.equity import Z_95, Grid, Measure, grid
from core.games.checks import ToyGame
from core.games.stopping import Simulation, StoppingRule, simulate
from ui.app import sharing
from ui.app.frame import Frame
from ui.plot.names import OUTCOMES
from ui.widgets import show
from ui.widgets.inputs import choose_hand
from ui.widgets.show import Column, Columns

from . import charts, words


def stopping(
    page: Frame, players: int, rule: StoppingRule, seed: int, hand: str, measure: Measure
) -> None:
    """Run the rule for every hand, and follow one of them."""
    truth = grid(players)

    def draw(result: Simulation, *, preview: bool = True) -> None:
        figures = {
            f"{hand}-{measure}-estimate": charts.convergence(result, truth, hand, measure),
            "deals-needed": charts.deals_grid(result, hand),
        }
        answer = words.stopping_answer(result, truth, hand, measure)
        page.present(answer, figures, preview=preview, on_click=choose_hand)

    with page.watch(draw, "Dealing until the margins are met…") as watch:
        result = simulate(players, rule, seed=seed, progress=watch)
    draw(result, preview=False)
    columns: dict[str, tuple[Column, str]] = {
        "Deals": (result.deals, "%,d"),
        "Stopped by": (np.where(result.capped, "cap", "margins"), ""),
    }
    for each, name in charts.MEASURES.items():
        factor, title = (1, name) if each == "ev" else (100, f"{name} %")
        columns[title] = (factor * result.values(each), "%.3f")
        columns[f"{name} ± ({charts.level(rule)})"] = (factor * result.margins(each), "%.3f")
    with page.details:
        show.heading()
        words.explain_stopping(result, truth, hand, measure)
        show.chart(charts.margins(result, hand), f"{hand}-margins")
        _carry(players, hand)
        show.hand_table(columns, "simulation")


def _carry(players: int, hand: str) -> None:
    values = {"players": str(players), "hand": hand}
    sharing.carry("starting_hands", "See the finished grid for this table", values)


def outcomes(page: Frame, table: Grid, hand: str) -> None:
    """Show the four ways in which a showdown ends."""
    figures = {f"{hand}-outcomes": charts.outcomes(table, hand)}
    page.present(words.outcomes_answer(table, hand), figures)
    with page.details:
        show.heading()
        words.explain_outcomes(table, hand)
        _carry(table.players, hand)
        rates = {f"{name} %": 100 * table.values(each) for each, name in OUTCOMES.items()}
        widest = np.max([table.stderrs(each) for each in OUTCOMES], axis=0)
        rates["Widest ± (95%)"] = 100 * Z_95 * widest
        show.hand_table({title: (rate, "%.3f") for title, rate in rates.items()}, "outcomes")


def symmetry(page: Frame, cases: Mapping[str, int]) -> None:
    """Show what suit symmetry saves."""
    page.present(words.symmetry_answer(cases), {"suit-symmetry": charts.symmetry(cases)})
    with page.details:
        show.heading()
        words.explain_symmetry(cases)


def zero_sum(page: Frame, table: Grid) -> None:
    """Show that the hands' EVs cancel."""
    page.present(words.zero_sum_answer(table), {"zero-sum": charts.zero_sum(table)})
    with page.details:
        show.heading()
        words.explain_zero_sum(table)
        margins = Z_95 * table.stderrs("ev")
        show.hand_table(
            {"EV": (table.values("ev"), "%+.4f"), "± (95%)": (margins, "%.4f")}, "zero-sum"
        )


def toy(page: Frame, game: ToyGame) -> None:
    """Show the one-card game."""
    page.present(words.toy_answer(game), {"toy-game": charts.toy(game)})
    cards = charts.toy_cards(len(game.evs))
    rows: Columns = {"Card": cards, "Win %": 100 * game.win_rates, "EV": game.evs}
    with page.details:
        show.table(rows, "toy-game", {"Win %": "%.2f", "EV": "%+.3f"})
        show.heading()
        words.explain_toy(game)
