"""The notebook game in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import streamlit as st

from core.combos import CLASS_NAMES, CLASS_SIZES
from core.equity import HandResult, grid
from core.games import notebook
from core.games.experiment import Experiment, expected_misplaced
from core.games.notebook import Rules, Totals
from core.games.notebook_play import Round
from ui.plot import formats
from ui.plot.formats import signed
from ui.widgets import show
from ui.widgets.markup import aside

from .charts import STRATEGIES, TIES, experiment_accuracy

_EXACT = aside("Exact.")
_SUBJECTS = {
    "optimal": "Optimal play",
    "proportional": "Proportional play",
    "maximum": "Always staking the maximum",
    "painted": "Your strategy",
}
_MOST_NAMES = 8


def _heads_up(hand: str) -> HandResult:
    return grid(2).only(hand).players[0]


def optimal_answer(rules: Rules) -> str:
    """Return what the best strategy is, and what it earns."""
    stakes = notebook.optimal(rules)
    value, staked = notebook.value(rules, stakes), stakes > 0
    return (
        f"Stake {rules.max_stake} on the best **{staked.sum()} hands** "
        f"({CLASS_SIZES[staked].sum()} combos) and nothing on the rest: that earns "
        f"**{signed(value, 3)} a round**, or {signed(value * rules.rounds, 1)} in "
        f"{formats.count(rules.rounds, 'round')}. {_EXACT}"
    )


def explain_stakes(rules: Rules, hand: str) -> None:
    """Show why the best stake is all or nothing, with one hand's numbers."""
    result, edge = _heads_up(hand), rules.edges[CLASS_NAMES.index(hand)]
    tie = {"loss": "-", "nothing": r"+ 0 \times", "win": "+"}[rules.ties]
    st.markdown(
        "No points change hands, so your rival's stakes do not matter. A stake of C scores C × g "
        "on average, a straight line in C: stake the most when g is above 0, and nothing "
        f"otherwise. For **{hand}**, when {TIES[rules.ties]}:"
    )
    value = notebook.value(rules, notebook.optimal(rules))
    show.formulas(
        [
            "g",
            rf"\text{{win}} - \text{{loss}} {tie} \text{{tie}}",
            f"{result.win:.4f} - {result.loss:.4f} {tie} {result.tie:.4f}",
            f"{edge:+.4f}",
        ],
        [
            r"\text{value}",
            rf"{rules.max_stake} \times \textstyle\sum \text{{combos}} \times \max(g, 0) / 1326",
            f"{value:.3f}",
        ],
    )
    st.markdown(f"{_proportional_mistake(rules)}\n\n{_equity_mistake()}")


def _proportional_mistake(rules: Rules) -> str:
    stakes = notebook.proportional(rules)
    values = (
        f"{signed(notebook.value(replace(rules, ties=ties), stakes), 3)} when {name}"
        for ties, name in TIES.items()
    )
    return (
        "**A common mistake** is to say that staking in proportion to the win rate loses. It is "
        f"far from the best, but it gains under every tie rule: {', '.join(values)}."
    )


def _equity_mistake() -> str:
    hands = notebook.flattered_by_equity()
    return (
        "**A common mistake** is to call the win rate equity, which also counts half of the ties. "
        f"It matters here: {len(hands)} hands have an equity above 50% but win outright less than "
        f"half the time, so they are no bet when ties lose. They are {', '.join(hands)}."
    )


def rates_answer(hand: str) -> str:
    """Return a hand's three numbers."""
    result = _heads_up(hand)
    return (
        f"**{hand}** beats a random hand **{result.win:.2%}** of the time and ties "
        f"{result.tie:.2%}, for an equity of {result.equity:.2%}. {_EXACT}"
    )


def explain_rates(hand: str) -> None:
    """Show how the win rate and the equity differ."""
    result = _heads_up(hand)
    st.markdown(
        "Each rate counts all 1,225 hands that the rival can hold, on all 1,712,304 boards. Suits "
        "only matter by matching or not, so the 1,326 combos fall into 169 classes."
    )
    steps = f"{result.win:.4f} + {result.tie:.4f} / 2 = {result.equity:.4f}"
    show.formulas([r"\text{equity}", r"\text{win} + \text{tie} / 2", steps])
    st.markdown(_equity_mistake())


def compare_answer(values: Mapping[str, float], chosen: str, total: Totals) -> str:
    """Return one strategy's value, and then the others'."""
    others = (
        f"{STRATEGIES[key].lower()} {signed(values[key], 3)}" for key in values if key != chosen
    )
    return (
        f"{_SUBJECTS[chosen]} scores **{signed(values[chosen], 3)} a round**, and ends above 0 in "
        f"**{formats.percent(total.above(0))}** of games. The others, a round: "
        f"{', '.join(others)}. {_EXACT}"
    )


def explain_compare(rules: Rules, chosen: str, total: Totals) -> None:
    """Show how a game's total follows from one round's."""
    st.markdown(
        "Rounds are independent, so the total's distribution is one round's, convolved with "
        f"itself. Proportional play stakes {rules.max_stake} times the win rate: its value per "
        "round is for those stakes as they are, and its totals for the nearest whole stakes. "
        f"{_SUBJECTS[chosen]} has:"
    )
    mean, sd = total.mean / rules.rounds, total.sd / np.sqrt(rules.rounds)
    show.formulas(
        [r"\text{mean}", rf"{rules.rounds} \times {mean:.3f} = {total.mean:.1f}"],
        [r"\text{SD}", rf"\sqrt{{{rules.rounds}}} \times {sd:.2f} = {total.sd:.1f}"],
    )
    st.markdown(_proportional_mistake(rules))


def experiment_answer(result: Experiment) -> str:
    """Return which hands the sample misjudges."""
    wrong = [CLASS_NAMES[cell] for cell in np.flatnonzero(result.misplaced)]
    names = f": {', '.join(wrong)}" if 0 < len(wrong) <= _MOST_NAMES else ""
    return (
        f"This sample puts **{formats.count(len(wrong), 'hand')}** on the wrong side of "
        f"50%{names}. On average {expected_misplaced(result.deals):.1f} land there. "
        + aside(experiment_accuracy(result))
    )


def explain_experiment(result: Experiment) -> None:
    """Show how large the noise is, and what it costs."""
    rules = Rules()
    best = notebook.value(rules, notebook.optimal(rules))
    trusting = notebook.value(rules, result.stakes(rules.max_stake))
    st.markdown(
        f"Each hand is dealt {result.deals:,} times against a random hand, on a random board. The "
        "noise is largest at 50%, just where the stake is decided:"
    )
    error = result.stderrs.max()
    show.formulas([
        r"\text{standard error}",
        r"\sqrt{p(1-p)/n}",
        rf"\sqrt{{0.25/{result.deals}}} = {error:.4f}",
    ])  # fmt: skip
    st.markdown(
        "A hand that noise can misplace is one whose stake hardly matters. With ties lost and "
        f"stakes to {rules.max_stake}, trusting this sample earns **{trusting:.3f}** a round, "
        f"against {best:.3f} for the exact table."
    )


def play_answer(rules: Rules, rounds: Sequence[Round]) -> str:
    """Return the state of the game."""
    if not rounds:
        value = notebook.value(rules, notebook.optimal(rules))
        return (
            f"Optimal play expects **{signed(value * rules.rounds, 1)}** from "
            f"{formats.count(rules.rounds, 'round')}. Can you match it? {_EXACT}"
        )
    return (
        f"After {len(rounds):,} of {formats.count(rules.rounds, 'round')} you have "
        f"**{signed(sum(played.score for played in rounds), 0)}**; optimal play has "
        f"**{signed(sum(played.best_score for played in rounds), 0)}** on the same cards."
    )


def explain_play(rules: Rules, rounds: Sequence[Round]) -> None:
    """Part the player's result into what the stakes earned and what the cards did."""
    st.markdown(
        "A stake is worth its size times the hand's edge g, the chance of scoring less the chance "
        f"of paying when {TIES[rules.ties]}. Whatever you score beyond that is luck."
    )
    if not rounds:
        return
    expected = sum(played.expected for played in rounds)
    total, cost = sum(played.score for played in rounds), sum(played.cost for played in rounds)
    show.formulas([
        r"\text{total}",
        r"\textstyle\sum \text{stake} \times g + \text{luck}",
        f"{expected:.1f} {total - expected:+.1f} = {total}",
    ])  # fmt: skip
    right = sum(played.stake == played.best_stake for played in rounds)
    st.markdown(
        f"You chose the optimal stake in **{right} of {len(rounds)}** rounds, and gave up "
        f"**{cost:.1f}** points of expected score."
    )
