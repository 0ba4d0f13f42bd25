"""The views of the all-in game with folding, and of its rules of thumb."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import streamlit as st
from plotly.graph_objects import Figure

from core import Range, format_range
from core.equity import Z_95, Grid, grid
from core.games.all_in import Field, Game, Stakes, field, share_kept
from core.games.rules_of_thumb import (
    SumRule,
    best_rule,
    score_rule,
    shortcut_ev,
    some_rival_stronger,
)
from ui.app import sharing
from ui.app.frame import Frame
from ui.link import grammar, state
from ui.plot.games import Matchup, style
from ui.widgets import inputs, show
from ui.widgets.inputs import choose_hand
from ui.widgets.show import Column

from . import charts, words

_SIZES = range(2, 11)


@cache
def _grids() -> Mapping[int, Grid]:
    """Return the grids against random hands, by the number of players."""
    return {size: grid(size) for size in _SIZES}


@cache
def _best_rules() -> Mapping[int, tuple[SumRule, float]]:
    """Return the best rule and its accuracy, by the number of players."""
    rules = {size: best_rule(table) for size, table in _grids().items()}
    return {size: (rule, score_rule(rule, _grids()[size]).accuracy) for size, rule in rules.items()}


def _top(view: str, tables: Sequence[Matchup], hand: str) -> tuple[str, dict[str, Figure]]:
    """Return the answer and the figures for the matchups that are ready."""
    if view == "kept" and len(tables) == 2:
        figure = charts.kept_grid(tables[0], tables[1], hand)
        return words.hand_answer(tables, hand), {"ev-kept": figure}
    if view == "reply":
        answer, name = words.reply_answer(tables), "best-reply"
        tables = [replace(each, hero=each.game.best_reply) for each in tables]
        titles = [f"the best reply to {style(each.opponents)}" for each in tables]
    else:
        answer, name = words.hand_answer(tables, hand), "ev"
        titles = [f"{style(each.hero)} against {style(each.opponents)}" for each in tables]
    titles = [f"{letter}: {title}" for letter, title in zip("AB", titles, strict=False)]
    figures = charts.ev_grids(tables, titles, hand)
    return answer, {f"{name}-{key}": figure for key, figure in zip("ab", figures, strict=False)}


def matchups(
    page: Frame,
    players: int,
    strategies: Sequence[tuple[Range, Range]],
    stakes: Stakes,
    hand: str,
    *,
    samples: int,
    seed: int,
) -> None:
    """Show two pairs of strategies: their EV grids, the EV kept, or the best replies."""
    tables: list[Matchup] = []

    def with_next(met: Field) -> list[Matchup]:
        return [*tables, Matchup(*strategies[len(tables)], Game(met, stakes))]

    def preview(rough: Field) -> None:
        page.present(*_top(page.view, with_next(rough), hand), preview=True)

    for _, opponents in strategies:
        with page.watch(preview) as watch:
            tables = with_next(
                field(players, opponents, samples=samples, seed=seed, progress=watch)
            )
    page.present(*_top(page.view, tables, hand), on_click=choose_hand)

    columns: dict[str, tuple[Column, str]] = {}
    for letter, each in zip("AB", tables, strict=True):
        columns[f"{letter}: played %"] = (100 * each.hero.class_weights, "%.0f")
        columns[f"{letter}: EV"] = (each.game.evs, "%+.3f")
        columns[f"{letter}: ± (95%)"] = (Z_95 * each.game.stderrs, "%.4f")
    columns["B in % of A"] = (100 * share_kept(tables[0].game, tables[1].game)[0], "%.1f")
    with page.details:
        show.heading("What each strategy earns per deal")
        _summary(tables)
        if page.view == "reply":
            for letter, each in zip("AB", tables, strict=True):
                st.caption(f"The best reply in {letter}, to paste elsewhere:")
                st.code(format_range(each.game.best_reply), language=None, wrap_lines=True)
        show.heading()
        words.explain_matchups(tables, hand)
        _carry_to_bankroll()
        show.hand_table(columns, "strategies")


def _summary(tables: Sequence[Matchup]) -> None:
    rows = []
    for letter, each in zip("AB", tables, strict=True):
        game, reply = each.game, each.game.best_reply
        value, gain = game.value(each.hero), game.reply_gain(each.hero)
        best = game.value(reply)
        rows.append({
            "Table": letter,
            "Your combos": each.hero.combos,
            "Their combos": each.opponents.combos,
            "Your EV": value.value,
            "Best reply's combos": reply.combos,
            "Best reply's EV": best.value,
            "Its gain": gain.value,
            "Widest ± (95%)": Z_95 * max(value.stderr, best.stderr, gain.stderr),
        })  # fmt: skip
    forms = dict.fromkeys(["Your EV", "Best reply's EV", "Its gain"], "%+.4f")
    # Rounding keeps an EV of 0 from showing as a tiny number in the file.
    show.table(pd.DataFrame(rows).round(12), "strategy-values", forms | {"Widest ± (95%)": "%.4f"})


def _carry_to_bankroll() -> None:
    values = state.current().values
    shared = ("players", "small-blind", "big-blind", "blinds", "samples", "seed")
    for letter, suffix in (("A", ""), ("B", "2")):
        spot = {name: values[name] for name in shared}
        for seat in ("hero", "opponents"):
            spot[seat] = values[seat + suffix]
            if spot[seat] == "range":
                spot[f"{seat}-range"] = values[f"{seat}{suffix}-range"]
        sharing.carry("bankroll", f"Follow a bankroll at table {letter}", spot)


def sum_rule(page: Frame, rule: SumRule, players: int) -> None:
    """Show a sum rule over the EV grid, and the best thresholds for each table."""
    grids, (best, _) = _grids(), _best_rules()[players]
    figures = {f"sum-rule-{players}-players": charts.rule_grid(rule, grids[players])}
    page.present(words.rule_answer(rule, best, grids[players]), figures)

    def adopt() -> None:
        for name, threshold in vars(best).items():
            inputs.set_choice(name.replace("_", "-"), grammar.write_number(threshold))

    with page.inputs:
        label = f"Use the best thresholds for {players} players"
        inputs.button(label, adopt, disabled=rule == best)
    scores = {size: score_rule(rule, table) for size, table in grids.items()}
    rows = pd.DataFrame(
        {
            "Players": size,
            "Suited above": each.suited,
            "Offsuit above": each.offsuit,
            "Pairs": "none" if each.lowest_pair > 14 else f"from {charts.pair(each.lowest_pair)}",
            "Accuracy %": 100 * accuracy,
            "Your accuracy %": 100 * scores[size].accuracy,
            "In doubt %": 100 * scores[size].doubt,
        }
        for size, (each, accuracy) in _best_rules().items()
    )
    with page.details:
        show.heading("The best thresholds for each table")
        show.table(rows, "best-thresholds", dict.fromkeys(rows.columns[4:], "%.1f"))
        st.caption("A combo is in doubt when its sampled EV is within its 95% margin of 0.")
        show.heading()
        words.explain_rule(rule, grids[players])
        if rule.plays.any():
            spot = {
                "players": str(players),
                "hero": "range",
                "hero-range": format_range(rule.range),
            }
            sharing.carry("bankroll", "Follow a bankroll that plays this rule", spot)
        columns: dict[str, tuple[Column, str]] = {
            "EV": (grids[players].values("ev"), "%+.3f"),
            "± (95%)": (Z_95 * grids[players].stderrs("ev"), "%.4f"),
            "The rule": (np.where(rule.plays, "plays", "folds"), ""),
        }
        show.hand_table(columns, "sum-rule")


def shortcuts(page: Frame, hand: str, players: int, each: float) -> None:
    """Show the one-line EV and the chance of a stronger rival, beside the true values."""
    grids = _grids()
    figures = {
        f"{hand}-shortcut": charts.shortcut_curve(hand, grids, players),
        "stronger-rival": charts.stronger_curves(each, players),
    }
    page.present(words.shortcut_answer(hand, grids[players], each), figures)
    results = {size: table.only(hand).players[0] for size, table in grids.items()}
    rows = pd.DataFrame(
        {
            "Players": size,
            "Sole wins %": 100 * result.win,
            "Shortcut EV": shortcut_ev(players=size, sole_win=result.win),
            "True EV": result.ev,
            "± (95%)": Z_95 * grids[size].estimate(hand, "ev").stderr,
            "Beaten %": 100 * result.loss,
            "If independent %": 100 * some_rival_stronger(players=size, each=results[2].loss),
        }
        for size, result in results.items()
    )
    forms = dict.fromkeys(rows.columns[1:], "%.2f")
    forms |= {"Shortcut EV": "%+.3f", "True EV": "%+.3f", "± (95%)": "%.4f"}
    with page.details:
        show.heading()
        words.explain_shortcuts(hand, grids, players, each)
        show.heading(f"{hand} at each table")
        show.table(rows, f"{hand}-shortcuts", forms)
