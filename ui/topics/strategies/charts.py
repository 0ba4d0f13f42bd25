"""The figures of the all-in game with folding, and of its rules of thumb."""

from collections.abc import Mapping, Sequence
from math import isnan
from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from core.arrays import Floats
from core.cards import RANKS
from core.equity import Grid
from core.games.all_in import relative_change, share_kept
from core.games.rules_of_thumb import SumRule, score_rule, shortcut_ev, some_rival_stronger
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, MARK, SERIES, Scale
from ui.plot.formats import GAIN, accuracy
from ui.plot.games import Matchup, blinds, class_grid
from ui.plot.hand_grid import border
from ui.plot.theme import Caption

_SIZES = list(range(2, 11))
# A hand whose first EV is near 0 can change by any multiple of it, so the scale is fixed.
_CHANGE_SCALE = Scale(-1.5, 1.5, middle=0)
_MOST_KEPT = 9.99


def ev_hover(evs: Floats, errors: Floats) -> list[str]:
    """Describe each hand's EV with its margin."""
    return [
        f"EV {formats.signed(ev, 3)} "
        + (f"{formats.margin(error, points=False)} (95%)" if error else "(exact)")
        for ev, error in zip(evs.tolist(), errors.tolist(), strict=True)
    ]


def ev_grids(matchups: Sequence[Matchup], titles: Sequence[str], hand: str) -> list[Figure]:
    """Draw the EV of the hands that the hero plays in each matchup, on one scale."""
    shown = [np.where(each.hero.class_weights > 0, each.game.evs, np.nan) for each in matchups]
    captions = [
        Caption(
            title,
            f"{each.measure()} against {each.rivals()}; {blinds(each.game.stakes)}."
            + (" Folded hands are blank." if np.isnan(evs).any() else "")
            + f" {formats.range_names({'You': each.hero})}".rstrip(),
            accuracy([each.game.field], each.game.stderrs.max(), points=False),
            ranges={"Each opponent": each.opponents},
        )
        for each, title, evs in zip(matchups, titles, shown, strict=True)
    ]
    figures = []
    for place, (each, evs) in enumerate(zip(matchups, shown, strict=True)):
        game = each.game
        texts = zip(ev_hover(game.evs, game.stderrs), game.field.called.tolist(), evs, strict=True)
        figures.append(
            class_grid(
                evs,
                captions[place],
                scale=Scale.spanning(*shown, middle=0),
                unit=GAIN,
                hover=[
                    ("Folded. If played:<br>" if isnan(ev) else "")
                    + f"{text}<br>Called {called:.1%}"
                    for text, called, ev in texts
                ],
                marked=hand,
                beside=captions[-1 - place],
            )
        )
    return figures


def kept_grid(first: Matchup, second: Matchup, hand: str) -> Figure:
    """Draw each hand's second EV as a share of its first, coloured by whether it does better."""
    kept, errors = share_kept(first.game, second.game)
    shown = np.where(np.abs(kept) <= _MOST_KEPT, kept, np.nan)
    hover = [
        f"EV {formats.signed(before, 3)} → {formats.signed(after, 3)}"
        + ("" if np.isnan(share) else f"<br>{share:.1%} of the first")
        + (f" {formats.margin(error)} pt (95%)" if error > 0 else "")
        for before, after, share, error in zip(
            first.game.evs, second.game.evs, kept, errors, strict=True
        )
    ]
    widest = np.max(errors, initial=0, where=~np.isnan(shown))
    caption = Caption(
        "A gain or loss, in % of what it was",
        f"From {first.rivals()} to {second.rivals()}; {blinds(first.game.stakes)}. "
        "Blue does better, orange worse. Below 0 the sign flips. Blank: the EV was about 0.",
        accuracy([first.game.field, second.game.field], widest),
        ranges={"First opponents": first.opponents, "Second opponents": second.opponents},
    )
    return class_grid(
        np.where(np.isnan(shown), np.nan, relative_change(first.game, second.game)),
        caption,
        scale=_CHANGE_SCALE,
        unit=formats.PERCENT,
        hover=hover,
        marked=hand,
        labels=[formats.amount(round(100 * share), 0) for share in np.nan_to_num(shown).tolist()],
    )


def thresholds(rule: SumRule) -> str:
    """Describe a sum rule."""
    return f"suited above {rule.suited}, offsuit above {rule.offsuit}, {pairs(rule.lowest_pair)}"


def pairs(lowest: int) -> str:
    """Describe which pairs are played."""
    return "no pairs" if lowest > 14 else f"pairs from {pair(lowest)}"


def pair(rank: int) -> str:
    """Name the pair of a rank from 2 to 14."""
    return RANKS[rank - 2] * 2


def rule_grid(rule: SumRule, grid: Grid) -> Figure:
    """Draw a sum rule over the all-in EV of every hand."""
    evs, errors, wrong = grid.values("ev"), grid.stderrs("ev"), score_rule(rule, grid).mistakes
    hover = [
        f"{text}<br>The rule {'plays' if is_played else 'folds'} it"
        + (", wrongly" if is_wrong else "")
        for text, is_played, is_wrong in zip(ev_hover(evs, errors), rule.plays, wrong, strict=True)
    ]
    caption = Caption(
        f"The sum rule over all-in EV, {grid.players} players",
        f"EV per unit staked against random hands. The pink line marks {thresholds(rule)}. "
        "Mistakes are outlined.",
        accuracy([grid], errors.max(), points=False),
    )
    scale = Scale.spanning(evs, middle=0)
    lines = [border(rule.plays, MARK, 3.5)] if rule.plays.any() else []
    return class_grid(
        evs, caption, scale=scale, unit=GAIN, hover=hover, outlined=wrong, lines=lines
    )


def shortcut_curve(hand: str, grids: Mapping[int, Grid], players: int) -> Figure:
    """Draw a hand's true EV and the shortcut's at each table size."""
    true = [grid.estimate(hand, "ev") for grid in grids.values()]
    short = [
        shortcut_ev(players=size, sole_win=grid.estimate(hand, "win").value)
        for size, grid in grids.items()
    ]
    dots: dict[str, Any] = {"mode": "lines+markers", "hovertemplate": "%{x} players: %{y:+.3f}"}
    own = grids[players].estimate(hand, "ev").value
    # The label goes on the side that the curve leaves free.
    after = grids[min(players + 1, max(grids))].estimate(hand, "ev").value
    side = "top left" if players == max(grids) else "bottom right" if after > own else "top right"
    return theme.figure(
        [
            traces.line(list(grids), [ev.value for ev in true], "True EV", **dots),
            traces.line(list(grids), short, "Shortcut", colour=BAD, dash="dash", **dots),
            traces.point(players, own, formats.signed(own, 3), side=side),
        ],
        Caption(
            f"The shortcut beside the true EV of {hand}",
            "All-in against random hands. The shortcut counts split pots as lost.",
            accuracy([*grids.values()], max(ev.stderr for ev in true), points=False),
        ),
        xaxis={"title": "Players", "tickvals": _SIZES, "range": [1.2, 10.8]},
        yaxis={"title": "EV per unit staked"},
    )


def stronger_curves(each: float, players: int) -> Figure:
    """Draw the chance that some rival is stronger, for the user's chance and the classic two."""
    curves = [
        traces.line(
            _SIZES,
            [100 * some_rival_stronger(players=size, each=chance) for size in _SIZES],
            f"Each {formats.amount(100 * chance)}%",
            colour=SERIES[place],
            dash=traces.DASHES[place],
            hovertemplate="%{x} players: %{y:.1f}%",
        )
        for place, chance in enumerate(dict.fromkeys([each, 0.5, 0.75]))
    ]
    own = some_rival_stronger(players=players, each=each)
    side = "bottom right" if players < 9 else "bottom left"
    return theme.figure(
        [*curves, traces.point(players, 100 * own, formats.percent(own), side=side, colour=MARK)],
        Caption(
            "The chance that some rival is stronger",
            "Each rival is stronger with the same chance, whatever the other rivals hold.",
            "Exact.",
        ),
        xaxis={"title": "Players", "tickvals": _SIZES, "range": [1.2, 10.8]},
        yaxis={"title": "Chance, %", "range": [0, 104]},
    )
