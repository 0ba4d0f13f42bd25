"""The figures of the equity calculator."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.arrays import Floats
from core.cards import Cards
from core.combos import CLASS_COMBOS, CLASS_NAMES, class_totals, combo_name
from core.equity import EquityResult, FinalHands, Measure, RangeEquity
from core.odds import DRAWS, MADE_HANDS
from core.ranges import RANDOM
from ui.plot import formats, theme, traces
from ui.plot.card_map import Cell, card_map
from ui.plot.colours import GOOD, IN_RANGE, NEUTRAL, SERIES, Scale, cells
from ui.plot.formats import PERCENT
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption

CATEGORIES = (
    "High card",
    "Pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
)
SHARES: Mapping[Measure, str] = {"equity": "Equity", "win": "Win", "tie": "Tie"}


@dataclass(frozen=True)
class Table:
    """The ranges that play, and the cards that are out."""

    ranges: Sequence[Range]
    board: Cards
    dead: Cards

    def name(self, seat: int, longest: int = 40) -> str:
        """Describe one seat's range."""
        return formats.hands(self.ranges[seat], longest)

    def street(self) -> str:
        """Describe the board and the dead cards."""
        return ("" if self.board else " before the flop") + formats.table_cards(
            self.board, self.dead
        )

    def owners(self) -> dict[str, Range]:
        """Return the ranges by their seats' names."""
        return {f"P{seat}": hands for seat, hands in enumerate(self.ranges, 1)}

    def caption(self, title: str, accuracy: str, note: str = "") -> Caption:
        """Return a caption that gives the whole spot."""
        longest = max(140 // len(self.ranges), formats.SHORT_RANGE)
        seats = (f"P{seat + 1}: {self.name(seat, longest)}" for seat in range(len(self.ranges)))
        spot = f"{'; '.join(seats)}. All-in{self.street()}. {note}"
        return Caption(title, spot.strip(), accuracy, ranges=self.owners())


def _with_margin(value: float, stderr: float) -> str:
    return f"{value:.2%} " + (f"{formats.margin(stderr)} (95%)" if stderr else "(exact)")


def _brief(hands: Range) -> str:
    """Name a range in the margin of a chart."""
    if hands == RANDOM:
        return "random"
    return formats.hands(hands) if formats.is_short(hands, 11) else formats.percent(hands.share)


def shares(table: Table, result: EquityResult) -> Figure:
    """Draw each seat's equity, wins and ties."""
    seats = len(table.ranges)
    labels = [f"{owner}<br>{_brief(hands)}" for owner, hands in table.owners().items()]
    bars = [
        traces.bars(
            labels,
            100 * result.values(measure),
            [formats.percent(value, 2) for value in result.values(measure)],
            name,
            colour=colour,
        )
        for (measure, name), colour in zip(SHARES.items(), (GOOD, SERIES[5], NEUTRAL), strict=True)
    ]
    widest = max(result.stderrs(measure).max() for measure in SHARES)
    longest = max(result.values(measure).max() for measure in SHARES)
    height = max(200, 56 * seats)
    return theme.figure(
        bars,
        table.caption("Equity, wins and ties", formats.accuracy([result], widest)),
        plot_height=height,
        poster_plot_height=height + 60,
        margin=(84, 48, 28),
        xaxis={"ticksuffix": "%", "range": [0, 100 * longest + 1]},
        yaxis={"autorange": "reversed", "type": "category"},
    )


def _range_accuracy(result: RangeEquity, errors: Floats) -> str:
    return formats.accuracy([result], np.nan_to_num(errors).max())


def class_equities(table: Table, seat: int, result: RangeEquity, hand: str) -> Figure:
    """Draw the equity of each class in a seat's range."""
    values, errors, chances = (
        result.class_equities,
        result.class_stderrs,
        class_totals(result.chances),
    )
    hover = [
        f"<b>{name}</b>: {_with_margin(value, error)}<br>{chance:.1%} of the range"
        if chance
        else f"<b>{name}</b> is not in the range"
        for name, value, error, chance in zip(CLASS_NAMES, values, errors, chances, strict=True)
    ]
    title = f"Equity in % of each of P{seat + 1}'s hands"
    caption = table.caption(title, _range_accuracy(result, errors))
    scale = Scale.spanning(values, middle=1 / len(table.ranges))
    return hand_grid(
        values, caption, scale=scale, unit=PERCENT, hover=hover, marked=hand, blanks=True
    )


def combo_equities(table: Table, seat: int, result: RangeEquity, hand: str) -> Figure:
    """Draw the equity of each combo of one class."""
    combos = [
        combo for combo in CLASS_COMBOS[CLASS_NAMES.index(hand)].tolist() if result.chances[combo]
    ]
    combos.sort(key=lambda combo: -result.equities[combo])
    values = result.equities[combos]
    bars = traces.bars(
        list(map(combo_name, combos)), 100 * values, list(map(formats.percent, values))
    )
    title = f"Equity of each of P{seat + 1}'s {hand} combos"
    return theme.figure(
        [bars],
        table.caption(title, _range_accuracy(result, result.stderrs[combos])),
        plot_height=20 + 24 * len(combos),
        poster_plot_height=40 + 34 * len(combos),
        margin=(46, 44, 26),
        xaxis={"ticksuffix": "%", "range": [0, 100]},
        yaxis={"autorange": "reversed", "type": "category"},
    )


def distributions(table: Table, results: Sequence[RangeEquity]) -> Figure:
    """Draw each range's combos from its best to its worst."""
    lines = []
    for seat, result in enumerate(results):
        equities, reach = result.distribution()
        x, y = (
            np.append(0, 100 * reach).round(2),
            (100 * np.append(equities, equities[-1:])).round(2),
        )
        hover = "Top %{x:.0f}%: at least %{y:.1f}%"
        line = traces.line(x, y, f"P{seat + 1}", colour=SERIES[seat], dash=traces.DASHES[seat % 5])
        lines.append(line | {"line": line["line"] | {"shape": "hv"}, "hovertemplate": hover})
    typical = max(result.typical_stderr for result in results)
    accuracy = formats.accuracy(results[:1], typical, qualifier="typically ")
    return theme.figure(
        lines,
        table.caption("How equity is spread over each range", accuracy),
        xaxis={
            "title": "Share of the range, best hands first",
            "ticksuffix": "%",
            "range": [0, 100],
        },
        yaxis={"title": "Equity of the combo, %", "range": [0, 101]},
        margin=(52, 20, 48),
    )


def next_cards(table: Table, seat: int, now: float, after: Mapping[int, EquityResult]) -> Figure:
    """Draw a seat's equity after each card that can come next."""
    by_card, widest = {}, 0.0
    for card, result in after.items():
        value, error = result.values()[seat], result.stderrs()[seat]
        change = formats.signed(100 * (value - now), 1)
        by_card[card] = Cell(
            value,
            "100" if value >= 0.9995 else PERCENT.text(value),
            f"{_with_margin(value, error)}<br>{change} pt",
        )
        widest = max(widest, error)
    street = "turn" if len(table.board) == 3 else "river"
    caption = table.caption(
        f"P{seat + 1}'s equity in % after each {street} card",
        formats.accuracy(list(after.values()), widest),
        f"Blue is above the {formats.percent(now)} held now.",
    )
    values = np.array([cell.value for cell in by_card.values()])
    return card_map(by_card, caption, Scale.spanning(values, middle=now))


def hits(
    table: Table,
    seat: int,
    given: Range,
    seen: Cards,
    combos: Mapping[str, float],
    kept: Sequence[str],
) -> Figure:
    """Draw a range's made hands and draws. The cards that are `seen` include the board."""
    bars, total = [], given.without(seen).combos
    for title, names, colour in (("Made hands", MADE_HANDS, GOOD), ("Draws", DRAWS, SERIES[2])):
        found = [name for name in names if combos[name]]
        chances = [combos[name] / total for name in found]
        bars.append(
            traces.bars(
                [("✓ " if name in kept else "") + names[name] for name in found],
                100 * np.array(chances),
                [
                    f"{formats.amount(combos[name], 1)} ({chance:.1%})"
                    for name, chance in zip(found, chances, strict=True)
                ],
                title if found else "",
                colour=[colour if name in kept or not kept else NEUTRAL for name in found],
                customdata=found,
                hoverinfo="none",
            )
        )
    rows = sum(len(bar["y"]) for bar in bars)
    caption = Caption(
        f"How P{seat + 1}'s range hits {formats.cards(table.board)}",
        f"Of {formats.hands(given)}, {formats.amount(total)} combos are left without "
        f"{formats.cards(seen)}. "
        "A draw may also be a made hand." + (" Ticked ones are kept." if kept else ""),
        "Exact.",
        ranges={f"P{seat + 1}": given},
    )
    return theme.figure(
        bars,
        caption,
        plot_height=20 + 22 * rows,
        poster_plot_height=40 + 30 * rows,
        margin=(128, 76, 44),
        barmode="overlay",
        showlegend=False,
        xaxis={"title": "Share of the range", "ticksuffix": "%"},
        yaxis={"autorange": "reversed", "type": "category"},
    )


def range_grid(hands: Range, caption: Caption) -> Figure:
    """Draw how much of each class a range holds."""
    combos, weights = class_totals(hands.weights), hands.class_weights
    hover = [
        f"<b>{name}</b>: {formats.amount(held)} combos"
        for name, held in zip(CLASS_NAMES, combos, strict=True)
    ]
    labels = [formats.amount(held, 1) for held in combos]
    values = np.where(weights > 0, weights, np.nan)
    return hand_grid(
        values,
        caption,
        scale=IN_RANGE,
        unit=PERCENT,
        hover=hover,
        labels=labels,
        blanks=True,
    )


def final_hands(table: Table, result: FinalHands) -> Figure:
    """Draw each seat's chance of each category of hand."""
    chances, seats = result.chances.T[::-1], len(table.ranges)
    digits = 2 if seats <= 5 else 1
    labels = np.array(
        [[f"{100 * chance:.{digits}f}" if chance else "–" for chance in row] for row in chances]
    )
    accuracy = formats.accuracy([result], result.stderrs.max())
    players = [f"P{seat + 1}" for seat in range(seats)]
    return theme.figure(
        cells(chances, labels, Scale(0, chances.max()), PERCENT, bar=False),
        table.caption("Chance in % of each hand at the river", accuracy),
        plot_height=290,
        margin=(92, 2, 24),
        xaxis={
            "tickvals": list(range(seats)),
            "ticktext": players,
            "showgrid": False,
            "zeroline": False,
        },
        yaxis={
            "tickvals": list(range(9)),
            "ticktext": CATEGORIES[::-1],
            "autorange": "reversed",
            "showgrid": False,
            "zeroline": False,
        },
    )
