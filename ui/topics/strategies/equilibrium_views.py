"""The views of the two-round game and of the game with an ante."""

import streamlit as st

from core import format_range
from core.equity import Z_95
from core.games.ante import solve_ante
from core.games.two_round import RiverStrengths, TwoRoundSolution, river_strengths, solve_two_rounds
from ui.app.frame import Frame
from ui.widgets import show
from ui.widgets.inputs import choose_hand
from ui.widgets.show import Column

from . import equilibrium_charts as charts
from . import equilibrium_words as words

_CURVE_SPLITS = (0.0, 0.25, 0.5, 0.75, 1.0)
_CURVE_BOARDS = 2_000
_CURVE_ANTES = (0, 0.025, 0.05, 0.075, 0.1, 0.125, 0.15, 0.2, 0.25, 0.3, 0.35, 0.5, 1)


def two_rounds(page: Frame, forced: float, hand: str, boards: int | None, seed: int) -> None:
    """Show the two-round game at equilibrium, and against a player who never folds."""

    def draw(
        solution: TwoRoundSolution, strengths: RiverStrengths | None = None, *, preview: bool = True
    ) -> None:
        figures = charts.two_round_grids(solution, strengths, hand)
        named = dict(zip(["two-rounds-equilibrium", "two-rounds-no-folds"], figures, strict=False))
        answer = words.two_round_answer(solution, strengths, hand)
        page.present(answer, named, preview=preview, on_click=choose_hand)

    with page.watch(draw, "Solving board by board…") as watch:
        solution = solve_two_rounds(forced, boards=boards, seed=seed, progress=watch)
    page.answer.markdown(words.two_round_answer(solution, None, hand))
    with page.watch(label="Playing out every board…") as watch:
        strengths = river_strengths(progress=watch)
    draw(solution, strengths, preview=False)
    with page.details:
        curve = st.container()
        show.heading()
        words.explain_two_rounds(solution, strengths, hand)
        columns: dict[str, tuple[Column, str]] = {
            "Equilibrium EV": (solution.evs, "%+.3f"),
            "± (95%)": (Z_95 * solution.stderrs, "%.4f"),
            "EV if the rival never folds": (strengths.evs(forced), "%+.4f"),
            "Then stays %": (100 * strengths.stays(forced), "%.1f"),
        }
        show.hand_table(columns, "two-rounds")

    solutions = {forced: solution}
    for split in _CURVE_SPLITS:
        if split != forced:
            with page.watch(label="Solving other splits of the stake…") as watch:
                other = solve_two_rounds(split, boards=_CURVE_BOARDS, seed=seed, progress=watch)
            solutions[split] = other
    with curve:
        ordered = [solutions[split] for split in sorted(solutions)]
        show.chart(charts.split_curve(hand, strengths, ordered, forced), f"{hand}-by-split")


def with_ante(page: Frame, ante: float, hand: str) -> None:
    """Show the equilibrium of the game with an ante."""
    solution = solve_ante(ante)
    figures = dict(zip(["ante-plays", "ante-ev"], charts.ante_grids(solution, hand), strict=True))
    page.present(words.ante_answer(solution, hand), figures, on_click=choose_hand)
    with page.details:
        st.caption("The equilibrium range, to paste elsewhere:")
        st.code(format_range(solution.range), language=None, wrap_lines=True)
        show.heading()
        words.explain_ante(solution, hand)
        curve = charts.ante_curve([solve_ante(each) for each in _CURVE_ANTES], solution)
        show.chart(curve, "hands-by-ante")
        columns: dict[str, tuple[Column, str]] = {
            "Plays %": (100 * solution.plays, "%.1f"),
            "EV": (solution.evs, "%+.4f"),
            "Playing less folding": (solution.gains, "%+.4f"),
        }
        show.hand_table(columns, "ante")
