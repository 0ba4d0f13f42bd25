"""The all-in game with folding, and its rules of thumb, in words."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
import streamlit as st

from core.combos import CLASS_NAMES, CLASS_SIZES
from core.equity import Grid
from core.games.all_in import Game, field, share_kept
from core.games.rules_of_thumb import (
    SELECTIVE,
    SumRule,
    score_rule,
    shortcut_ev,
    some_rival_stronger,
)
from ui.plot import formats
from ui.plot.formats import accuracy, percent, signed
from ui.plot.games import Matchup
from ui.widgets import show
from ui.widgets.markup import aside, safe

from .charts import thresholds


def hand_answer(tables: Sequence[Matchup], hand: str) -> str:
    """Return what one hand earns at each table that is ready."""
    cell = CLASS_NAMES.index(hand)
    evs = (f"**{signed(each.game.evs[cell], 3)}** against {safe(each.rivals())}" for each in tables)
    kept = ""
    if len(tables) == 2:
        share, error = (array[cell] for array in share_kept(tables[0].game, tables[1].game))
        margin = f" {formats.margin(error)} pt" if error > 0 else ""
        size = f"**{share:.1%}**{margin}"
        if share > 0 and tables[0].game.evs[cell] < 0:
            kept = f": its loss {'grows' if share > 1 else 'falls'} to {size} of what it was"
        elif share > 1:
            kept = f": its gain grows to {size} of what it was"
        elif share > 0:
            kept = f": it keeps {size} of its gain"
    over = ", over folding," if tables[0].game.stakes.big_blind else ""
    widest = max(each.game.stderrs[cell] for each in tables)
    return f"Playing **{hand}** earns{over} {', and '.join(evs)}{kept}. " + aside(
        accuracy([*(each.game.field for each in tables)], widest, points=False)
    )


def reply_answer(tables: Sequence[Matchup]) -> str:
    """Return the best reply at the last table."""
    table = tables[-1]
    game, reply = table.game, table.game.best_reply
    value, gain = game.value(reply), game.reply_gain(table.hero)
    return (
        f"Against {safe(table.rivals())}, the best reply plays **{reply.combos:,.0f} combos** and "
        f"earns **{signed(value.value, 4)}** a deal, **{gain.value:.4f}** more than your strategy. "
        + aside(accuracy([game.field], max(value.stderr, gain.stderr), points=False))
    )


def explain_matchups(tables: Sequence[Matchup], hand: str) -> None:
    """Show how a hand's EV at the last table follows from being called."""
    cell, game = CLASS_NAMES.index(hand), tables[-1].game
    called, ev = game.field.called[cell], Game(game.field).evs[cell]
    st.markdown(
        "Everybody decides at once, before the flop, to stake 1 or to fold. A **naive** player "
        "always stakes. A **selective** one stakes on any pair, on suited hands whose ranks add up "
        f"to more than {SELECTIVE.suited}, and on offsuit hands above {SELECTIVE.offsuit}.\n\n"
        "If all your opponents fold, you win no stake from them. So against players who fold, "
        "strong hands earn less, and the weakest lose less. The best reply plays just the hands "
        "that gain over folding, and its gain shows how far a strategy falls short. "
        f"For **{hand}** at table B:"
    )
    chains = [
        [
            r"\text{EV}",
            r"P(\text{called}) \times \text{EV if called}",
            rf"{called:.4f} \times {game.called_evs[cell]:.4f} = {ev:+.3f}",
        ]
    ]
    if game.stakes.big_blind:
        steps = f"{ev:.3f} {game.evs[cell] - ev:+.3f} = {game.evs[cell]:+.3f}"
        chains.append([r"\text{gain}", r"\text{EV} + \text{blinds won or saved}", steps])
    show.formulas(*chains)
    if game.stakes.big_blind:
        st.markdown(
            "You take each seat equally often, with the same strategy. Folding every hand would "
            f"cost {-game.folding.value:.4f} a deal in blinds."
        )
    st.markdown(_mistakes())


@cache
def _mistakes() -> str:
    selective, naive = Game(field(2, SELECTIVE.range)), Game(field(2))
    reply = selective.best_reply
    return (
        "**A common mistake** is to take two selective players for an equilibrium because they "
        f"break even. Heads-up and without blinds, a reply of {reply.combos:.0f} combos beats the "
        f"selective {SELECTIVE.range.combos:.0f} by {selective.value(reply).value:.3f} a deal. "
        "**Another** is to simulate with an evaluator that compares unpaired hands by their top "
        "card, or lets a straight hide a flush. That flatters weak hands: 32o against one naive "
        f"player is worth {signed(naive.evs[CLASS_NAMES.index('32o')], 3)}, and not the −0.32 "
        "that has been published."
    )


def rule_answer(rule: SumRule, best: SumRule, grid: Grid) -> str:
    """Return how accurate a rule is, and the best one."""
    score = score_rule(rule, grid)
    better = "No thresholds do better."
    if (most := score_rule(best, grid).accuracy) > score.accuracy:
        better = f"The best ({thresholds(best)}) reaches {percent(most)}."
    note = "Exact."
    if not grid.exact:
        sample = f"{formats.count(grid.deals, 'deal')}, seed {grid.seed}"
        note = f"{score.doubt:.1%} of combos are too close to call; {sample}."
    return (
        f"With {grid.players} players, this rule decides **{percent(score.accuracy)}** of combos "
        f"rightly. {better} {aside(note)}"
    )


def explain_rule(rule: SumRule, grid: Grid) -> None:
    """Show how a rule is scored."""
    score = score_rule(rule, grid)
    st.markdown(
        "Add your two ranks, with J as 11, Q as 12, K as 13 and A as 14. This rule plays "
        f"{thresholds(rule)}: {formats.combos(rule.range)}. It is right about a combo when it "
        "plays it at a profit or folds it at a loss, all-in against players who never fold."
    )
    right = CLASS_SIZES[~score.mistakes].sum()
    steps = rf"{right} / 1326 = {100 * score.accuracy:.1f}\%"
    show.formulas([r"\text{accuracy}", r"\text{right combos} / 1326", steps])
    st.markdown(
        f"The rule earns **{signed(score.ev, 4)}** a deal, where playing just the profitable "
        f"hands earns {signed(score.best_ev, 4)}. "
        + aside(accuracy([grid], float(np.mean(grid.stderrs("ev"))), points=False))
    )


def shortcut_answer(hand: str, grid: Grid, each: float) -> str:
    """Return the shortcut beside the true EV, and the chance of a stronger rival."""
    players, ev = grid.players, grid.estimate(hand, "ev")
    short = shortcut_ev(players=players, sole_win=grid.estimate(hand, "win").value)
    some = some_rival_stronger(players=players, each=each)
    return (
        f"With {players} players the shortcut gives **{hand}** an EV of **{signed(short, 3)}**, "
        f"for a true **{signed(ev.value, 3)}**. If each rival is stronger {percent(each)} of the "
        f"time, you meet a stronger hand in **{percent(some)}** of deals. "
        + aside(accuracy([grid], ev.stderr, points=False))
    )


def explain_shortcuts(hand: str, grids: Mapping[int, Grid], players: int, each: float) -> None:
    """Work out both shortcuts."""
    wins = {size: grids[size].estimate(hand, "win").value for size in {players, 3, 5}}
    short = shortcut_ev(players=players, sole_win=wins[players])
    some = some_rival_stronger(players=players, each=each)
    st.markdown(
        "The shortcut pays the whole pot for a sole win and nothing for a split, so it is always "
        "a little low. The second formula takes the rivals as independent. They share a board, "
        "so real hands are beaten less often than it says, as the table shows."
    )
    show.formulas(
        [
            r"\text{shortcut}",
            r"\text{players} \times \text{sole wins} - 1",
            rf"{players} \times {wins[players]:.4f} - 1 = {short:+.3f}",
        ],
        [
            r"\text{stronger}",
            r"1 - (1 - q)^{\text{players} - 1}",
            rf"1 - {1 - each:.4g}^{players - 1} = {some:.4f}",
        ],
    )
    wrong, right = (shortcut_ev(players=3, sole_win=wins[size]) for size in (5, 3))
    st.markdown(
        f"**A common mistake** is to reuse a win rate at a table of another size. {hand} wins "
        f"{wins[5]:.1%} of five-player pots alone, which would make its three-player EV "
        f"{signed(wrong, 3)}. The three-player rate is {wins[3]:.1%}, and gives {signed(right, 3)}."
    )
