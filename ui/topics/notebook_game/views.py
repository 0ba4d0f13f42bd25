"""The views of the notebook game, apart from playing it."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pandas as pd

from core import Range
from core.arrays import Floats
from core.combos import CLASS_SIZES
from core.equity import Z_95, grid
from core.games import notebook
from core.games.experiment import Experiment, run_experiment
from core.games.notebook import Rules
from ui.app import sharing
from ui.app.frame import Frame
from ui.widgets import show
from ui.widgets.inputs import choose_hand
from ui.widgets.show import Column

from . import charts, words

_GAMES = 20


def _strategies(rules: Rules) -> dict[str, Floats]:
    return {
        "optimal": notebook.optimal(rules),
        "proportional": notebook.proportional(rules),
        "maximum": notebook.maximum(rules),
    }


def _rates() -> Mapping[str, tuple[Column, str]]:
    return {
        f"{measure.capitalize()} %": (100 * grid(2).values(measure), "%.2f")
        for measure in ("win", "tie", "equity")
    }


def optimal_stakes(page: Frame, rules: Rules, hand: str) -> None:
    """Show the best stakes, and what the game is worth under each tie rule."""
    figures = {"optimal-stakes": charts.stake_grid(rules, hand)}
    page.present(words.optimal_answer(rules), figures, on_click=choose_hand)
    rows = []
    for ties, name in charts.TIES.items():
        variant = replace(rules, ties=ties)
        stakes = _strategies(variant)
        staked = stakes["optimal"] > 0
        values = {charts.STRATEGIES[key]: notebook.value(variant, stakes[key]) for key in stakes}
        counts = {"Hands staked": staked.sum(), "Combos staked": CLASS_SIZES[staked].sum()}
        rows.append({"Rule": name.capitalize(), **values, **counts})
    with page.details:
        show.heading("The value of a round under each tie rule")
        show.table(pd.DataFrame(rows), "tie-rules", dict.fromkeys(values, "%+.3f"))
        show.heading()
        words.explain_stakes(rules, hand)
        show.chart(charts.score_line(rules, hand), f"{hand}-score-by-stake")
        own = {"Score per unit": (rules.edges, "%+.4f"), "Stake": (notebook.optimal(rules), "%d")}
        show.hand_table({**_rates(), **own}, "notebook-stakes")


def win_rates(page: Frame, hand: str) -> None:
    """Show the two tables of win rates."""
    figures = {f"win-rates-{part}": charts.win_table(part, hand) for part in ("suited", "offsuit")}
    page.present(words.rates_answer(hand), figures, on_click=choose_hand)
    with page.details:
        show.heading()
        words.explain_rates(hand)
        values = {"view": "sizes", "hand": hand, "measure": "win"}
        sharing.carry("starting_hands", f"See {hand} at larger tables", values)
        show.hand_table(_rates(), "win-rates")


def compare(page: Frame, rules: Rules, painted: Floats, chosen: str, seed: int) -> None:
    """Show four strategies beside each other, and one of them closely."""
    stakes = _strategies(rules) | {"painted": painted}
    yours = Range.from_classes(painted / rules.max_stake)
    values = {key: notebook.value(rules, each) for key, each in stakes.items()}
    with page.watch(label="Adding up the rounds…") as watch:
        totals = {key: notebook.totals(rules, each, progress=watch) for key, each in stakes.items()}
    paths = {key: notebook.paths(rules, stakes[key], count=_GAMES, seed=seed) for key in stakes}
    figures = {
        "final-totals": charts.finishes(rules, totals, yours),
        "same-cards": charts.same_cards(rules, paths, seed, yours),
    }
    page.present(words.compare_answer(values, chosen, totals[chosen]), figures)
    rows = pd.DataFrame(
        {
            "Strategy": charts.STRATEGIES[key],
            "Value per round": values[key],
            "Mean total": total.mean,
            "SD of total": total.sd,
            "Above 0, %": 100 * total.above(0),
            "5th percentile": total.quantile(0.05),
            "95th percentile": total.quantile(0.95),
        }
        for key, total in totals.items()
    )
    with page.details:
        forms = {"Value per round": "%+.3f", "Mean total": "%+.1f"}
        show.table(rows, "strategies", forms | dict.fromkeys(["SD of total", "Above 0, %"], "%.1f"))
        games = charts.many_games(rules, chosen, paths[chosen], totals[chosen].mean, seed, yours)
        spread = charts.distribution(rules, chosen, totals[chosen], yours)
        show.row({f"{chosen}-total": spread, f"{chosen}-games": games})
        show.heading()
        words.explain_compare(rules, chosen, totals[chosen])
        show.hand_table({charts.STRATEGIES[key]: (stakes[key], "%.4g") for key in stakes}, "stakes")


def experiment(page: Frame, deals: int, seed: int) -> None:
    """Sample the win rates, and show where the noise misleads."""

    def draw(result: Experiment, *, preview: bool = True) -> None:
        figures = {"sampled-win-rates": charts.experiment_grid(result)}
        page.present(words.experiment_answer(result), figures, preview=preview)

    with page.watch(draw, "Dealing every hand…") as watch:
        result = run_experiment(deals, seed=seed, progress=watch)
    draw(result, preview=False)
    with page.details:
        show.heading()
        words.explain_experiment(result)
        sharing.carry("simulation", "Let a rule decide when to stop dealing", {"measure": "win"})
        columns: dict[str, tuple[Column, str]] = {
            "Sampled win %": (100 * result.rates, "%.2f"),
            "± (95%)": (100 * Z_95 * result.stderrs, "%.2f"),
            "Exact win %": (100 * notebook.win_rates(), "%.2f"),
            "Wrong side": (np.where(result.misplaced, "yes", ""), ""),
        }
        show.hand_table(columns, "experiment")
