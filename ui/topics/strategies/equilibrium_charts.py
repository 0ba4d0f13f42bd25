"""The figures of the two-round game and of the game with an ante."""

from collections.abc import Sequence

import numpy as np
from plotly.graph_objects import Figure

from core.combos import CLASS_NAMES
from core.equity import Z_95
from core.games.ante import AnteSolution
from core.games.two_round import RiverStrengths, TwoRoundSolution
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, NEUTRAL, Scale
from ui.plot.formats import GAIN, Unit
from ui.plot.games import class_grid
from ui.plot.theme import Caption

from .charts import ev_hover

_SPLITS = np.linspace(0, 1, 21)


def share(part: float) -> str:
    """Describe a share of the stake."""
    return f"{formats.amount(100 * part)}%"


def exploitability(amount: float) -> str:
    """Describe how far a solution is from an equilibrium."""
    return "under 1e-9" if amount < 1e-9 else f"{amount:.1e}".replace("e-0", "e-")


def boards_accuracy(solution: TwoRoundSolution, stderr: float) -> str:
    """Describe a two-round solution's margin."""
    if solution.seed is None:
        return "Every board solved."
    margin = formats.margin(stderr, points=False)
    return f"95% margin up to {margin}; {solution.boards:,} boards, seed {solution.seed}."


def two_round_grids(
    solution: TwoRoundSolution, strengths: RiverStrengths | None, hand: str
) -> list[Figure]:
    """Draw each hand's EV at equilibrium and, once known, against one who never folds."""
    forced = solution.forced
    setting = f"EV per unit of the whole stake, heads-up; {share(forced)} is forced."
    solved = f"Exploitability {exploitability(solution.exploitability)}."
    accuracy = boards_accuracy(solution, solution.stderrs.max())
    captions = [Caption("Two rounds: at equilibrium", setting, f"{accuracy} {solved}")]
    panels = [(solution.evs, solution.stderrs, solution.stays)]
    if strengths:
        captions.append(Caption("Two rounds: against one who never folds", setting, "Exact."))
        panels.append((strengths.evs(forced), np.zeros(169), strengths.stays(forced)))
    scale = Scale.spanning(*(evs for evs, _, _ in panels), middle=0)
    return [
        class_grid(
            evs,
            caption,
            scale=scale,
            unit=GAIN,
            hover=[
                f"{text}<br>Stays on {stay:.0%} of boards"
                for text, stay in zip(ev_hover(evs, errors), stays, strict=True)
            ],
            marked=hand,
            beside=captions[0],
        )
        for caption, (evs, errors, stays) in zip(captions, panels, strict=True)
    ]


def split_curve(
    hand: str, strengths: RiverStrengths, solutions: Sequence[TwoRoundSolution], forced: float
) -> Figure:
    """Draw a hand's EV against the forced share. `solutions` are in order of that share."""
    cell, x = CLASS_NAMES.index(hand), 100 * _SPLITS
    errors = np.array([solution.stderrs[cell] for solution in solutions])
    hover = "%{x:.0f}% forced: %{y:+.3f}"
    own = next(solution for solution in solutions if solution.forced == forced)
    balanced = traces.line(
        [100 * solution.forced for solution in solutions],
        [solution.evs[cell] for solution in solutions],
        f"{hand}, equilibrium",
        mode="lines+markers",
        error_y={"array": Z_95 * errors, "width": 0},
        hovertemplate=hover,
    )
    best = [strengths.evs(split)[cell] for split in _SPLITS]
    mean = [strengths.value(split) for split in _SPLITS]
    return theme.figure(
        [
            balanced,
            traces.line(
                x, best, f"{hand}, rival stays", colour=BAD, dash="dash", hovertemplate=hover
            ),
            traces.line(
                x, mean, "Mean, rival stays", colour=NEUTRAL, dash="dot", hovertemplate=hover
            ),
            traces.point(100 * forced, own.evs[cell], ""),
        ],
        Caption(
            f"EV of {hand} for each split of the stake",
            "Heads-up in two rounds. At equilibrium the mean of all hands is 0.",
            "Exact against a rival who always stays. Equilibrium: "
            + boards_accuracy(solutions[int(errors.argmax())], errors.max()),
        ),
        xaxis={"title": "Share of the stake that is forced, %"},
        yaxis={"title": "EV per unit of the whole stake"},
    )


def ante_grids(solution: AnteSolution, hand: str) -> list[Figure]:
    """Draw how often each hand plays at equilibrium, and what it earns."""
    solved = f"Exact; exploitability {exploitability(solution.exploitability)}."
    ante = f"heads-up; ante {share(solution.ante)} of the stake."
    hover = [
        f"Plays {plays:.1%}<br>EV {formats.signed(ev, 3)}<br>"
        f"Playing less folding: {formats.signed(gain, 3)}"
        for plays, ev, gain in zip(solution.plays, solution.evs, solution.gains, strict=True)
    ]
    panels = [
        (
            np.where(solution.plays > 0, solution.plays, np.nan),
            Caption("With an ante: the hands that play", f"How often in %, {ante}", solved),
            Scale(0, 1),
            Unit(100, 0, suffix="%"),
        ),
        (
            solution.evs,
            Caption("With an ante: EV at equilibrium", f"Per unit staked, {ante}", solved),
            Scale.spanning(solution.evs, middle=0),
            GAIN,
        ),
    ]
    return [
        class_grid(values, caption, scale=scale, unit=unit, hover=hover, marked=hand)
        for values, caption, scale, unit in panels
    ]


def ante_curve(solutions: Sequence[AnteSolution], own: AnteSolution) -> Figure:
    """Draw the share of hands that play against the ante."""
    solutions = sorted([*solutions, own], key=lambda solution: solution.ante)
    played, worst = own.range.share, max(solution.exploitability for solution in solutions)
    curve = traces.line(
        [100 * solution.ante for solution in solutions],
        [100 * solution.range.share for solution in solutions],
        mode="lines+markers",
        hovertemplate="Ante %{x:.1f}%: %{y:.1f}% play<extra></extra>",
    )
    side = "bottom left" if own.ante > 0.8 else "bottom right" if played > 0.1 else "middle right"
    return theme.figure(
        [curve, traces.point(100 * own.ante, 100 * played, formats.percent(played), side=side)],
        Caption(
            "A larger ante brings more hands in",
            "Heads-up equilibrium, with one decision before the flop.",
            f"Exact at each point; exploitability {exploitability(worst)}.",
        ),
        xaxis={"title": "Ante, % of the stake"},
        yaxis={"title": "Hands that play, %", "range": [0, 105]},
    )
