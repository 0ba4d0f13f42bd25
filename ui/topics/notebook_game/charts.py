"""The figures of the notebook game."""

from collections.abc import Mapping, Sequence

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.arrays import Floats
from core.combos import CLASS_NAMES
from core.equity import grid
from core.games import notebook
from core.games.experiment import Experiment
from core.games.notebook import Rules, Ties, Totals
from core.games.notebook_play import Round
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, MARK, NEUTRAL, SERIES, Scale
from ui.plot.formats import PERCENT, Unit
from ui.plot.games import class_grid
from ui.plot.hand_grid import Part
from ui.plot.theme import Caption

STRATEGIES = {
    "optimal": "Optimal",
    "proportional": "Proportional",
    "maximum": "Always the maximum",
    "painted": "Yours",
}
TIES: Mapping[Ties, str] = {"loss": "ties lose", "nothing": "ties score nothing", "win": "ties win"}

_MOST_BARS = 70
_CURVE_POINTS = 600


def setting(rules: Rules) -> str:
    """Describe the rules."""
    return f"Heads-up against a random hand; stakes 0 to {rules.max_stake}; {TIES[rules.ties]}."


def _caption(title: str, rules: Rules, accuracy: str, yours: Range | None) -> Caption:
    """Return the caption of a figure that may show the user's own strategy."""
    if yours is None:
        return Caption(title, setting(rules), accuracy)
    spot = f"{setting(rules)} Yours stakes on {formats.hands(yours)}."
    return Caption(title, spot, accuracy, ranges={"Yours": yours})


def _win_scale() -> Scale:
    return Scale.spanning(notebook.win_rates(), middle=0.5)


def stake_grid(rules: Rules, hand: str) -> Figure:
    """Draw the optimal stake of every hand."""
    stakes = notebook.optimal(rules)
    hover = [
        f"Stake {stake:.0f}<br>Expected score per unit: {formats.signed(edge, 4)}"
        for stake, edge in zip(stakes, rules.edges, strict=True)
    ]
    return class_grid(
        np.where(stakes > 0, stakes, np.nan),
        Caption(
            "The optimal stake on each hand", f"{setting(rules)} Grey hands stake 0.", "Exact."
        ),
        scale=Scale(0, 1.25 * rules.max_stake),
        unit=Unit(1, 0),
        hover=hover,
        marked=hand,
        labels=[f"{stake:.0f}" for stake in stakes],
    )


def win_table(part: Part, hand: str) -> Figure:
    """Draw the outright win rates of the suited hands, or of the others."""
    hover = [
        f"Win {result.win:.2%}<br>Tie {result.tie:.2%}<br>Equity {result.equity:.2%}"
        for result in grid(2).hands.values()
    ]
    caption = Caption(
        f"Win rate of {'suited hands' if part == 'suited' else 'offsuit hands and pairs'}",
        "Showdowns won outright in %, against one random hand.",
        "Exact.",
    )
    rates, scale = notebook.win_rates(), _win_scale()
    return class_grid(
        rates, caption, scale=scale, unit=PERCENT, hover=hover, marked=hand, part=part
    )


def score_line(rules: Rules, hand: str) -> Figure:
    """Draw a hand's expected score against its stake."""
    cell, top = CLASS_NAMES.index(hand), rules.max_stake
    edge, best = rules.edges[cell], notebook.optimal(rules)[cell]
    side = "top left" if best else "top right"
    return theme.figure(
        [
            traces.guide([0, top], [0, 0]),
            traces.line([0, top], [0, top * edge], colour=GOOD if best else BAD),
            traces.point(best, best * edge, f"Best: stake {best:.0f}", side=side),
        ],
        Caption(f"Expected score of {hand} for each stake", setting(rules), "Exact."),
        plot_height=200,
        xaxis={"title": "Stake"},
        yaxis={"title": "Expected score", "range": [-0.45 * top, 0.85 * top]},
    )


def _style(key: str) -> dict[str, str]:
    place = list(STRATEGIES).index(key)
    return {"colour": SERIES[place], "dash": traces.DASHES[place]}


def finishes(rules: Rules, totals: Mapping[str, Totals], yours: Range) -> Figure:
    """Draw each strategy's chance of finishing above any total."""
    low = min(total.quantile(0.001) for total in totals.values()) - 1
    high = max(total.quantile(0.999) for total in totals.values()) + 1
    marks = np.unique(np.append(np.linspace(low, high, _CURVE_POINTS).round(), 0))
    curves = []
    for key, total in totals.items():
        hover = "Above %{x:,}: %{y:.1f}%"
        curve = traces.line(marks, 100 * total.above_each(marks), STRATEGIES[key], **_style(key))
        curves.append(curve | {"hovertemplate": hover, "line": curve["line"] | {"shape": "hv"}})
    return theme.figure(
        [traces.guide([0, 0], [0, 100]), *curves],
        _caption("The chance of finishing above a total", rules, "Exact; whole stakes.", yours),
        xaxis={"title": f"Total after {formats.count(rules.rounds, 'round')}"},
        yaxis={"title": "Chance of more, %", "range": [0, 102]},
    )


def same_cards(rules: Rules, paths: Mapping[str, Floats], seed: int, yours: Range) -> Figure:
    """Draw one simulated game, scored by each strategy."""
    rounds = np.arange(rules.rounds + 1)
    return theme.figure(
        [
            traces.line(rounds, rows[0], STRATEGIES[key], **_style(key))
            for key, rows in paths.items()
        ],
        _caption("One game on the same cards", rules, f"One simulated game, seed {seed}.", yours),
        xaxis={"title": "Round"},
        yaxis={"title": "Running total"},
    )


def distribution(rules: Rules, key: str, total: Totals, yours: Range) -> Figure:
    """Draw the distribution of one strategy's total. No bar holds both gains and the rest."""
    step = int(np.gcd.reduce(total.totals)) or 1
    low, high = total.quantile(0.0001), total.quantile(0.9999)
    width = step * max(-(-(high - low) // (step * _MOST_BARS)), 1)
    bins = -(-total.totals // width)
    chances = np.bincount(bins - bins[0], total.chances)
    tops = (bins[0] + np.arange(len(chances))) * width
    spans = [(f"{top - width + step:,} to " if width > step else "") + f"{top:,}" for top in tops]
    bars = {
        "type": "bar",
        "x": tops - (width - step) / 2,
        "y": 100 * chances,
        "marker": {"color": [GOOD if top > 0 else BAD for top in tops]},
        "hovertext": [f"{span}: {chance:.2%}" for span, chance in zip(spans, chances, strict=True)],
        "hoverinfo": "text",
    }
    ahead = formats.percent(total.above(0))
    return theme.figure(
        [bars],
        _caption(
            f"{STRATEGIES[key]}: the final total",
            rules,
            f"Exact; above 0 in {ahead} of games. Each bar is {width:,} wide.",
            yours if key == "painted" else None,
        ),
        xaxis={
            "title": f"Total after {formats.count(rules.rounds, 'round')}",
            "range": [low - width, high + width],
        },
        yaxis={"title": "Chance, %"},
        bargap=0.08,
    )


def many_games(
    rules: Rules, key: str, paths: Floats, mean: float, seed: int, yours: Range
) -> Figure:
    """Draw several simulated games of one strategy, and its expected path."""
    rounds = np.arange(rules.rounds + 1)
    thin = {"line": {"color": GOOD, "width": 1}, "opacity": 0.45, "hoverinfo": "skip"}
    games = [traces.line(rounds, path) | thin for path in paths]
    games[0] |= {"name": "Simulated", "showlegend": True}
    return theme.figure(
        [*games, traces.line([0, rules.rounds], [0, mean], "Expected", colour=MARK)],
        _caption(
            f"{STRATEGIES[key]}: {len(paths)} games",
            rules,
            f"Simulated with seed {seed}; the expected path is exact.",
            yours if key == "painted" else None,
        ),
        plot_height=250,
        xaxis={"title": "Round"},
        yaxis={"title": "Running total"},
    )


def experiment_accuracy(result: Experiment) -> str:
    """Describe an experiment's margin."""
    margin = formats.margin(result.stderrs.max())
    return f"95% margin up to {margin} pt; {result.deals:,} deals a hand, seed {result.seed}."


def experiment_grid(result: Experiment) -> Figure:
    """Draw the sampled win rates, and outline those on the wrong side of one half."""
    hover = [
        f"Sampled {rate:.2%}<br>Exact {exact:.2%}"
        + ("<br>On the wrong side of 50%" if wrong else "")
        for rate, exact, wrong in zip(
            result.rates, notebook.win_rates(), result.misplaced, strict=True
        )
    ]
    caption = Caption(
        "Sampled win rates against one random hand",
        "Outright wins in %. Outlined hands are on the wrong side of 50%.",
        experiment_accuracy(result),
    )
    scale, wrong = _win_scale(), result.misplaced
    return class_grid(result.rates, caption, scale=scale, unit=PERCENT, hover=hover, outlined=wrong)


def notebooks(rules: Rules, rounds: Sequence[Round], seed: int) -> Figure:
    """Draw the player's running total beside that of optimal play."""
    x, per_round = np.arange(len(rounds) + 1), notebook.value(rules, notebook.optimal(rules))
    shown = min(rules.rounds, max(10, len(rounds)))
    yours = np.cumsum([0, *(played.score for played in rounds)])
    best = np.cumsum([0, *(played.best_score for played in rounds)])
    expected = traces.line(
        [0, shown], [0, shown * per_round], "Optimal mean", colour=NEUTRAL, dash="dot"
    )
    return theme.figure(
        [
            traces.line(x, yours, "You", colour=MARK, mode="lines+markers"),
            traces.line(x, best, "Optimal", dash="dash"),
            expected,
        ],
        Caption("Your notebook beside optimal play", setting(rules), f"Cards from seed {seed}."),
        plot_height=165,
        xaxis={"title": "Round", "tickformat": "d", "dtick": max(shown // 5, 1)},
        yaxis={"title": "Running total"},
    )
