"""The picture of a poker table, the same wherever one is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from plotly.graph_objects import Figure

from core.cards import RANKS, Cards

from . import theme
from .colours import BAD, MARK, NEUTRAL, SUITS
from .theme import Caption

# Heights are in pixels, downwards. Widths are shares of the figure, so that it fits any screen:
# a phone has room for a column of seats on each side and five cards between them.
_SIDE, _LINE, _GAP, _LEAST_HEIGHT = 0.145, 16, 4, 280
_LARGE_CARD, _SMALL_CARD = (36, 50), (27, 38)
_PLAYING, _FOLDED = "#1c2330", "#6b7380"


@dataclass(frozen=True)
class Seat:
    """A seat's name, the lines under it, and any cards that it shows. Texts are Plotly's markup."""

    name: str
    lines: Sequence[str] = ()
    folded: bool = False
    all_in: bool = False
    cards: Cards = ()


def face(card: int) -> str:
    """Return the text on a card's face."""
    return f"<b>{RANKS[card // 4]}</b><br>{SUITS[card % 4][0]}\ufe0e"


def _text(text: str, x: float, y: float, **more: Any) -> dict[str, Any]:
    place = {"x": x, "y": y, "xanchor": "center", "yanchor": "middle"}
    return {"text": text, "showarrow": False, **place, **more}


def _cards(
    cards: Cards, x: float, y: float, size: tuple[int, int], lift: float = 0
) -> list[dict[str, Any]]:
    width, height = size
    return [
        _text(
            face(card),
            x,
            y,
            xshift=(place - (len(cards) - 1) / 2) * (width + 2),
            yshift=lift,
            width=width - 2,
            height=height - 2,
            borderpad=0,
            bgcolor=SUITS[card % 4][1],
            font={"color": "white", "size": height // 3 + 1},
        )
        for place, card in enumerate(cards)
    ]


def _plate_height(seat: Seat) -> int:
    return _LINE * (1 + len(seat.lines)) + 8


def _seat(seat: Seat, x: float, y: float, size: tuple[int, int], *, is_hero: bool) -> list[Any]:
    """Return a seat's plate and its cards, centred on a point together."""
    edge = _FOLDED if seat.folded else BAD if seat.all_in else NEUTRAL
    plate = _text(
        "<br>".join([f"<b>{seat.name}</b>", *seat.lines]),
        x,
        y,
        yshift=-size[1] / 2 if seat.cards else 0,
        width=92,
        bgcolor=_FOLDED if seat.folded else _PLAYING,
        bordercolor=MARK if is_hero else edge,
        borderwidth=2,
        borderpad=2,
        font={"color": "white", "size": 12},
    )
    return [plate, *_cards(seat.cards, x, y, size, _plate_height(seat) / 2 + 1)]


def _felt(top: float, bottom: float) -> dict[str, Any]:
    left, right, middle = _SIDE, 1 - _SIDE, (top + bottom) / 2
    corners = [(left, top, 0.5, top), (right, top, right, middle)]
    corners += [(right, bottom, 0.5, bottom), (left, bottom, left, middle)]
    return {
        "type": "path",
        "path": f"M{left},{middle}" + "".join("Q{},{} {},{}".format(*one) for one in corners) + "Z",
        "fillcolor": "rgba(27,158,119,0.14)",
        "line": {"color": "rgba(27,158,119,0.5)", "width": 3},
        "layer": "below",
    }


def table(
    seats: Sequence[Seat], hero: int | None, middle: str, board: Cards, caption: Caption
) -> Figure:
    """Draw the seats clockwise round a table, with the hero, or else the first, at the bottom."""
    rows, size = (len(seats) - 1) // 2, _SMALL_CARD if len(seats) > 2 else _LARGE_CARD
    order = [((hero or 0) + step) % len(seats) for step in range(len(seats))]
    needs = [_plate_height(seats[at]) + (size[1] if seats[at].cards else 0) + _GAP for at in order]
    words, cards = 18 * (middle.count("<br>") + 1), size[1] + _GAP if board else 0
    sides = [range(rows, 0, -1), range(len(seats) - rows, len(seats))]  # From the top down.
    facing = needs[rows + 1] if len(seats) % 2 == 0 else 0
    columns = [sum(needs[step] for step in side) for side in sides]
    height = max(_LEAST_HEIGHT, *columns, facing + cards + words + needs[0] + 4 * _GAP)

    places = {0: (0.5, height - needs[0] / 2)}
    if facing:
        places[rows + 1] = (0.5, facing / 2)
    for x, side, used in zip((_SIDE, 1 - _SIDE), sides, columns, strict=True):
        spare = (height - used) / (rows + 1)
        top = spare
        for step in side:
            places[step] = (x, top + needs[step] / 2)
            top += needs[step] + spare

    texts = []
    for step, (x, y) in places.items():
        texts += _seat(seats[order[step]], x, y, size, is_hero=order[step] == hero)
    centre = (max(facing, 24) + height - needs[0]) / 2
    texts += _cards(board, 0.5, centre, size, words / 2)
    texts.append(_text(middle, 0.5, centre, yshift=-cards / 2, font={"size": 13}))
    return theme.figure(
        [{"type": "scatter", "x": [], "y": []}],
        caption,
        plot_height=height,
        poster_plot_height=height + 40,
        poster_width=theme.NARROW_POSTER,
        margin=(2, 2, 4),
        xaxis={"visible": False, "range": [0, 1]},
        yaxis={"visible": False, "range": [height, 0]},
        shapes=[_felt(24, height - 24)],
        annotations=texts,
    )
