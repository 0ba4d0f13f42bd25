"""The figures of the hand-ranking page."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from plotly.graph_objects import Figure

from core.cards import Cards
from core.games.hand_weight import CATEGORY_NAMES, RankedHand
from ui.plot import formats, theme, traces
from ui.plot.colours import MARK, NEUTRAL, SERIES, SUITS
from ui.plot.names import describe
from ui.plot.seating import face
from ui.plot.theme import Caption

# Sizes in pixels. Seven cards just fit a phone, and keep their shape on any wider screen.
_ROW, _PITCH, _WIDTH, _HEIGHT, _FULL_WIDTH = 124, 48, 44, 62, 348
_BOARD_ROW, _LINE = 96, 18
_CLEAR, _OWN = "rgba(0,0,0,0)", "#c7a500"


class Row(NamedTuple):
    """A hand under its label, in Plotly's markup. `own` are the cards that are not the board's."""

    label: str
    hand: RankedHand
    own: Cards = ()
    deciding: int | None = None


class _Canvas:
    """Collects boxes and texts, and draws all that look alike as one trace, which is quick."""

    def __init__(self) -> None:
        self._boxes: dict[tuple[str, str, str], list[tuple[float, float]]] = defaultdict(list)
        self._texts: dict[tuple[str, int, str], list[tuple[float, float, str]]] = defaultdict(list)

    def box(
        self,
        x: float,
        y: float,
        fill: str,
        edge: str = _CLEAR,
        dash: str = "solid",
        height: int = _HEIGHT,
    ) -> None:
        right, bottom = x + _WIDTH, y + height
        corners = [(x, y), (right, y), (right, bottom), (x, bottom), (x, y), (np.nan, np.nan)]
        self._boxes[fill, edge, dash] += corners

    def text(
        self, text: str, x: float, y: float, size: int, ink: str = "", side: str = "center"
    ) -> None:
        self._texts[ink, size, side].append((x, y, text))

    def card(self, card: int, x: float, y: float, role: str) -> None:
        colour = SUITS[card % 4][1]
        red, green, blue = bytes.fromhex(colour[1:])
        if role == "unused":
            self.box(x, y, _CLEAR, NEUTRAL, "dot")
        elif role == "kicker":
            self.box(x, y, f"rgba({red},{green},{blue},0.35)")
        else:
            self.box(x, y, colour, MARK if role == "deciding" else _CLEAR)
        ink = {"unused": NEUTRAL, "kicker": ""}.get(role, "white")
        self.text(face(card), x + _WIDTH / 2, y + _HEIGHT / 2, 19, ink)

    def traces(self) -> list[traces.Trace]:
        drawn = []
        for (fill, edge, dash), corners in self._boxes.items():
            line = {"color": edge, "dash": dash, "width": 4 if edge == MARK else 1}
            x, y = np.array(corners).T
            drawn.append(traces.line(x, y, line=line, fill="toself", fillcolor=fill))
        for (ink, size, side), placed in self._texts.items():
            x, y, texts = zip(*placed, strict=True)
            style = {"size": size, "color": ink or None}
            trace = traces.line(x, y, mode="text", text=texts, textfont=style, cliponaxis=False)
            drawn.append(trace | {"textposition": f"middle {side}"})
        return [trace | {"hoverinfo": "skip"} for trace in drawn]


def _role(row: Row, card: int) -> str:
    if card == row.deciding:
        return "deciding"
    return "unused" if card in row.hand.unused else "kicker" if card in row.hand.kickers else "made"


def cards(rows: Sequence[Row], title: str, board: Cards = ()) -> Figure:
    """Draw any board, and then the hands, each card over its two digits of the weight."""
    canvas, top = _Canvas(), 0
    if board:
        canvas.text("The board", 0, 14, 14, side="right")
        for place, card in enumerate(board):
            canvas.card(card, 2 + _PITCH * place, 28, "made")
        top += _BOARD_ROW
    for row in rows:
        canvas.text(row.label, 0, top + 14, 14, side="right")
        if row.own:
            top += _LINE
            name = describe(row.hand)
            canvas.text(f"Holds {formats.cards(row.own)}: {name}", 0, top + 14, 12, side="right")
        for place, card in enumerate(row.hand.five + row.hand.unused):
            x = 2 + _PITCH * place + (10 if card in row.hand.unused else 0)
            canvas.card(card, x, top + 28, _role(row, card))
            if board and card in row.own:
                canvas.box(x, top + 31 + _HEIGHT, _OWN, height=4)
        for place, rank in enumerate(row.hand.ranks):
            canvas.text(f"{rank:02d}", 2 + _PITCH * place + _WIDTH / 2, top + 108, 16)
        canvas.text(f"× 100<sup>{row.hand.category}</sup>", 5 * _PITCH, top + 108, 16, side="right")
        top += _ROW
    notes = ["Kickers are dimmed, and unused cards dotted."]
    if any(row.deciding is not None for row in rows):
        notes.append("A pink edge marks the card that decides.")
    if board:
        notes.append("A player's own cards are underlined.")
    notes.append("Under each card are its digits of the weight: 01 for a deuce, 13 for an ace.")
    return theme.figure(
        canvas.traces(),
        Caption(title, " ".join(notes), "Exact."),
        plot_height=top,
        poster_plot_height=top,
        poster_width=theme.NARROW_POSTER,
        # Plotly has narrowed the domains to fit the screen.
        poster_changes={"axes": {"xaxis": {"domain": [0, 1]}, "yaxis": {"domain": [0, 1]}}},
        margin=(2, 2, 4),
        # One unit is one pixel on both axes, or less where the screen is too narrow.
        xaxis={"visible": False, "range": [0, _FULL_WIDTH], "scaleanchor": "y"}
        | {"constrain": "domain", "constraintoward": "left"},
        yaxis={
            "visible": False,
            "range": [top, 0],
            "constrain": "domain",
            "constraintoward": "top",
        },
    )


def frequencies(counts: Mapping[int, Sequence[int]]) -> Figure:
    """Draw how often each category comes, for some numbers of cards."""
    names = [name.capitalize() for name in CATEGORY_NAMES]
    bars = []
    for place, (size, by_category) in enumerate(counts.items()):
        shares = 100 * np.array(by_category) / sum(by_category)
        texts = [f"{share:#.3g}%" for share in shares]
        marker = {"color": SERIES[place], "pattern": {"shape": ("", "/")[place], "size": 5}}
        bars.append(traces.bars(names, shares, texts, f"{size} cards", marker=marker))
    totals = " and ".join(f"{sum(by_category):,}" for by_category in counts.values())
    return theme.figure(
        bars,
        Caption(
            "How often each category is dealt",
            "The best five cards of the hand. Each step of the scale is a factor of ten.",
            f"Exact, over all {totals} hands.",
        ),
        plot_height=320,
        poster_plot_height=480,
        margin=(104, 12, 48),
        xaxis={
            "title": "Share of hands, %",
            "type": "log",
            "range": [-3.2, 2.9],
            "tickvals": [0.001, 0.01, 0.1, 1, 10, 100],
            "tickformat": "~g",
        },
        yaxis={"autorange": "reversed"},
        bargap=0.15,
    )
