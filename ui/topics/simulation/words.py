"""The simulation page in words."""

from collections.abc import Mapping

import streamlit as st

from core.combos import CLASS_NAMES
from core.equity import Z_95, Grid, Measure
from core.games.checks import ToyGame, mean_hand, mean_parts
from core.games.stopping import Simulation, column
from ui.plot import formats
from ui.plot.formats import accuracy, signed
from ui.plot.names import OUTCOMES
from ui.widgets import show
from ui.widgets.markup import aside

from .charts import MEASURES, level, rivals, target


def _name(measure: Measure) -> str:
    return "EV" if measure == "ev" else MEASURES[measure].lower()


def stopping_answer(result: Simulation, truth: Grid, hand: str, measure: Measure) -> str:
    """Return where a hand's run stopped, and whether the cap cut any run short."""
    cell, is_rate = CLASS_NAMES.index(hand), measure != "ev"
    values = result.values(measure)[cell], truth.estimate(hand, measure).value
    estimate, exact = (f"{value:.2%}" if is_rate else signed(value, 3) for value in values)
    margin = formats.margin(result.margins(measure)[cell] / Z_95, points=is_rate) + (
        " pt" if is_rate else ""
    )
    deals, capped = f"**{result.deals[cell]:,} deals**", result.capped
    if result.runs[cell].met:
        status = f"stops after {deals}"
    elif capped[cell]:
        status = f"**stops at the cap** after {deals}, short of its margins"
    else:
        status = f"is still going after {deals}"
    others = ""
    if capped.any():
        others = f" **The cap stopped {formats.count(int(capped.sum()), 'hand')}.**"
    return (
        f"**{hand}** {status}: {_name(measure)} **{estimate}** {margin}, against "
        f"{'an exact' if truth.exact else 'a reference of'} {exact}.{others} "
        + aside(f"{level(result.rule)} margin; seed {result.seed}.")
    )


def explain_stopping(result: Simulation, truth: Grid, hand: str, measure: Measure) -> None:
    """Show the rule with one hand's numbers, and check the whole run."""
    rule, cell = result.rule, CLASS_NAMES.index(hand)
    run = result.runs[cell]
    if result.capped.any():
        st.markdown(
            f"**The margin could not be met** within {rule.cap:,} deals for "
            f"{formats.count(int(result.capped.sum()), 'hand')}. Their estimates stand, with the "
            "wider margins that they reached. Raise the cap or ask for less."
        )
    st.markdown(
        f"Each hand is dealt in batches of {rule.batch_deals:,}. After every {rule.batches} "
        f"batches the rule looks, and stops if the won, sole-win and loss rates are within "
        f"{target(rule)} and the EV within ±{formats.amount(rule.ev_margin)}. Draws are too rare "
        "to wait for, and a rate of 0 would never get there, which is why there is a cap. "
        f"For the {_name(measure)} of **{hand}**:"
    )
    batches, margin = run.deals[-1] // rule.batch_deals, result.margins(measure)[cell]
    spread = run.batch_sds[column(measure)]
    chains = [
        [
            r"\text{margin}",
            r"z \times \text{SD of batches} / \sqrt{\text{batches}}",
            rf"{rule.z:.3f} \times {spread:.4f} / \sqrt{{{batches}}}",
            f"{margin:.4f}",
        ]
    ]
    if measure != "ev":
        rate = truth.estimate(hand, measure).value
        formula = r"z^2 (1-p) / (p\,r^2)" if rule.relative else r"z^2\,p\,(1-p) / r^2"
        needed = rf"{rule.deals_needed(rate):.0f} \text{{ at }} p = {rate:.4f}"
        chains.append([r"\text{deals}", formula, needed])
    show.formulas(*chains)
    slowest, mean = result.slowest(cell), result.mean_ev
    known = "exact value" if truth.exact else f"value from {formats.count(truth.deals, 'deal')}"
    st.markdown(
        f"The slowest of the four decides, here the **{_name(slowest)}**. All 169 hands took "
        f"{result.deals.sum():,} deals, and **{result.covered(measure).sum()} of their bands** "
        f"hold the {known}; about {169 * rule.confidence:.0f} should. Their EVs, weighted by "
        f"combos, average {signed(mean.value, 4)} {formats.margin(mean.stderr, points=False)} "
        "(95%), and should average 0. **A common mistake** is to read ±2% as two points: relative "
        "to a rate of 20%, it is 0.4 points."
    )


def outcomes_answer(grid: Grid, hand: str) -> str:
    """Return the chances of the four outcomes."""
    estimates = [grid.estimate(hand, outcome) for outcome in OUTCOMES]
    win, partial, draw, loss = (formats.percent(each.value, 2) for each in estimates)
    widest = max(each.stderr for each in estimates)
    shared = f" shares the pot with some rivals in {partial}," if grid.players > 2 else ""
    return (
        f"Against {rivals(grid.players)}, **{hand}** wins alone in **{win}** of deals,{shared} "
        f"draws in {draw} and loses in **{loss}**. " + aside(accuracy([grid], widest))
    )


def explain_outcomes(grid: Grid, hand: str) -> None:
    """Show how the won rate and the EV follow from the outcomes."""
    result = grid.only(hand).players[0]
    st.markdown(
        "A simulation counts four outcomes, because a shared pot is worth less than a whole one. "
        "Heads-up there are no partial wins. The won rate counts any part of the pot in full; "
        "equity counts each part at its size, and only equity gives the EV."
    )
    show.formulas(
        [
            r"\text{won}",
            r"\text{sole} + \text{partial} + \text{draw}",
            f"{result.win:.4f} + {result.partial:.4f} + {result.draw:.4f}",
            f"{result.won:.4f}",
        ],
        [
            r"\text{EV}",
            r"\text{players} \times \text{equity} - 1",
            rf"{grid.players} \times {result.equity:.4f} - 1 = {result.ev:+.3f}",
        ],
    )


def symmetry_answer(cases: Mapping[str, int]) -> str:
    """Return what symmetry saves."""
    return (
        f"Only **{cases['classes']}** of the {cases['ordered']:,} ways to get two cards need "
        f"simulating: **{cases['ordered'] / cases['classes']:.1f} times** less work. "
        + aside("Exact.")
    )


def explain_symmetry(cases: Mapping[str, int]) -> None:
    """Count the cases step by step."""
    st.markdown(
        "The order of your two cards changes nothing. No suit is better than another, so any hand "
        "can be renamed into two suits. Even then, all that matters is whether the suits match: "
        "that leaves 13 pairs, 78 suited hands and 78 offsuit ones. A known board, or a range "
        "that names suits, breaks the symmetry."
    )
    show.formulas(
        [r"\text{in order}", rf"52 \times 51 = {cases['ordered']}"],
        [r"\text{combos}", rf"\tbinom{{52}}{{2}} = {cases['combos']}"],
        [r"\text{two suits}", rf"\tbinom{{26}}{{2}} = {cases['two_suits']}"],
        [r"\text{classes}", f"13 + 78 + 78 = {cases['classes']}"],
    )


def zero_sum_answer(grid: Grid) -> str:
    """Return the mean EV, rightly and wrongly weighted."""
    evs = grid.values("ev"), grid.stderrs("ev")
    weighted, plain = mean_hand(*evs), mean_hand(*evs, by_combos=False)
    return (
        f"With {grid.players} players all-in, the mean EV over all combos is "
        f"**{signed(weighted.value, 4)}**. Counting each class once would give "
        f"{signed(plain.value, 4)}. {aside(accuracy([grid], plain.stderr, points=False))}"
    )


def explain_zero_sum(grid: Grid) -> None:
    """Show the check with the table's numbers."""
    parts = mean_parts(grid.values("ev"))
    st.markdown(
        "When everybody plays alike nobody has an edge, and chips only move round the table. So a "
        "grid whose EVs do not average 0 has a fault."
    )
    show.formulas([
        r"\text{mean}",
        r"\textstyle\sum \text{combos} \times \text{EV} / 1326",
        f"{parts[parts > 0].sum():.4f} {parts[parts < 0].sum():+.4f} = {abs(parts.sum()):.4f}",
    ])  # fmt: skip
    st.markdown(
        "**A common mistake** is to average the 169 cells. An offsuit hand is dealt 12 ways, a "
        "pair 6 and a suited hand 4, so that overrates the pairs and the suited hands."
    )


def toy_answer(game: ToyGame) -> str:
    """Return the toy game's two sums."""
    return (
        f"With {len(game.evs):,} cards, the win rates add up to **{game.win_rates.sum():,.0%}** "
        f"and the EVs to **{signed(game.evs.sum(), 0)}**. {aside('Exact.')}"
    )


def explain_toy(game: ToyGame) -> None:
    """Work out the second card's numbers."""
    deck = len(game.evs)
    st.markdown("A card wins when the rival holds one of those below it. For the second best:")
    show.formulas(
        [
            r"\text{win}",
            r"\text{lower cards} / (n - 1)",
            f"{deck - 2}/{deck - 1} = {game.win_rates[1]:.4f}",
        ],
        [r"\text{EV}", rf"2 \times \text{{win}} - 1 = {game.evs[1]:+.4f}"],
    )
    st.markdown(
        "**A common mistake** is to expect win rates to add up to 100%. Each is a chance given a "
        "different card, so it is their mean that is fixed, at 50%."
    )
