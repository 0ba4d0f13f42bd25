"""The figures of the pot-odds page."""

from collections.abc import Mapping

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.cards import Cards
from core.odds import MADE_HANDS, Call, RealOuts, hit_chance, rule_of_thumb
from core.odds.outs import Street
from core.odds.real_outs import CLEAN_SHARE
from core.ranges import RANDOM
from ui.plot import formats, theme, traces
from ui.plot.card_map import Cell, card_map
from ui.plot.colours import BAD, GOOD, NEUTRAL, SERIES, Scale
from ui.plot.theme import Caption

TABLE_OUTS = range(1, 22)
STREETS: Mapping[Street, str] = {
    "turn": "Turn only",
    "river": "River only",
    "both": "Turn and river",
}

_VERDICTS = {
    "clean": (0.6, "out", "a clean out"),
    "tainted": (-0.6, "weak", "a tainted out"),
    "split": (0.2, "split", "draws level"),
    "blank": (0.0, "–", "no out"),
}


def call_curve(call: Call, equity: float) -> Figure:
    """Draw the EV of calling against the equity."""
    needed, equities = call.equity_needed, np.linspace(0, 1, 101)
    hover = "%{x:.0f}% equity: %{y:,.4~r}<extra></extra>"
    is_right = equity >= needed
    caption = Caption(
        "EV of calling, by equity",
        f"Pot {formats.amount(call.pot)}, bet {formats.amount(call.bet)}, no more betting. "
        f"Calling breaks even at {formats.percent(needed)}.",
        "Exact.",
    )
    you = f"You: {formats.gain(call.ev(equity))}"
    return theme.figure(
        [
            traces.guide([0, 100], [0, 0], "Folding"),
            traces.line(
                100 * equities, [call.ev(each) for each in equities], "Calling", hovertemplate=hover
            ),
            traces.point(
                100 * needed,
                0,
                formats.percent(needed),
                side="bottom right" if is_right else "top left",
                colour=NEUTRAL,
            ),
            traces.point(
                100 * equity,
                call.ev(equity),
                you,
                side="top left" if is_right and equity > 0.2 else "bottom right",
            ),
        ],
        caption,
        plot_height=320,
        margin=(58, 20, 48),
        xaxis={"title": "Your equity", "ticksuffix": "%", "range": [0, 100]},
        yaxis={"title": "EV in chips"},
    )


def outs_curves(outs: int) -> Figure:
    """Draw the chance of hitting against the outs, beside the rule of 2 and 4."""
    counts = list(TABLE_OUTS)
    curves: list[tuple[str, Street, str]] = [
        ("Turn or river", "both", GOOD),
        ("River", "river", SERIES[2]),
        ("Turn", "turn", BAD),
    ]
    hover = "%{x} outs: %{y:.2f}%"
    drawn = [
        traces.line(
            counts,
            [100 * hit_chance(n, street) for n in counts],
            name,
            colour=colour,
            hovertemplate=hover,
        )
        for name, street, colour in curves
    ]
    drawn += [
        traces.guide(counts, [100 * rule_of_thumb(n, street) for n in counts], name)
        for name, street, _ in (("Rule of 2 and 4", *curves[0][1:]), ("", *curves[2][1:]))
    ]
    chance = hit_chance(outs)
    drawn.append(traces.point(outs, 100 * chance, formats.percent(chance), side="top left"))
    return theme.figure(
        drawn,
        Caption(
            "The chance of hitting an out",
            "With no opponent's cards known: 47 are unseen on the flop, and 46 on the turn.",
            "Exact.",
        ),
        plot_height=310,
        xaxis={"title": "Outs", "tick0": 1, "dtick": 2},
        yaxis={"title": "Chance, %", "rangemode": "tozero"},
    )


def outs_map(hand: Cards, board: Cards, opponent: Range | None, found: RealOuts) -> Figure:
    """Draw each next card as a clean out, a tainted one or a blank."""
    by_card, is_known = {}, opponent is not None and len(opponent.held) == 1
    for out in found.cards:
        shade, text, meaning = _VERDICTS[out.verdict]
        hover = f"{MADE_HANDS[out.makes]}: {meaning}"
        if not is_known:
            text = "99%" if 0.99 < out.ahead < 1 else f"{out.ahead:.0%}"
            hover += f"<br>Ahead of {out.ahead:.1%} of the hands"
        by_card[out.card] = Cell(shade, text, hover)
    lead = "is not ahead" if opponent else f"beats under {CLEAN_SHARE:.0%} of hands"
    key = (
        f"Against {formats.hands(opponent or RANDOM)}. Blue cards are clean outs. Orange ones are "
        f"tainted: the hand improves but {lead}."
        + ("" if is_known else " Numbers are the share of hands that it then beats.")
    )
    title = f"Outs of {formats.cards(hand)} on {formats.cards(board)}"
    caption = Caption(title, key, "Exact.", ranges={"The opponent": opponent or RANDOM})
    return card_map(by_card, caption, Scale(-1, 1, middle=0), bar=False)
