"""A played hand as the review words and draws it."""

import math
from typing import Any

from core.cards import RANKS, Cards
from core.history import Action, Hand
from core.history.event import blinds_of
from core.history.luck import AllIn
from core.history.record import BOARD_SIZES, STREETS

from . import formats, theme, traces
from .colours import MARK, NEUTRAL, SERIES
from .figures import Figure
from .theme import Caption
from .tournament import blinds_text, plain

# The colours of the card faces, in shades that show on white and on black.
_SUITS = (("♣", "#2a9d5f"), ("♦", "#3f86e0"), ("♥", "#dd4a52"), ("♠", ""))


def big_blinds(hand: Hand, chips: float) -> str:
    """Return some chips in big blinds."""
    return f"{formats.amount(round(chips / hand.big_blind, 1), 1)}\u00a0bb"


def level(hand: Hand) -> str:
    """Word the forced bets, for a caption."""
    return blinds_text(blinds_of(hand)) + ", no small blind posted" * (hand.sb_player is None) + "."


def summary(hand: Hand) -> str:
    """Return a hand in a few words that hold no name."""
    if hand.hero is None:
        return f"{len(hand.order)} players, pot {formats.amount(sum(s.won for s in hand.seats))}"
    hero = hand.seats[hand.hero]
    depth = big_blinds(hand, hero.stack)
    return f"{formats.cards(hero.cards)}, {hand.positions[hand.hero]}, {depth}"


def action_words(action: Action) -> str:
    """Word an action, to follow its player."""
    words = {
        "call": f"calls {formats.amount(action.chips)}",
        "bet": f"bets {formats.amount(action.chips)}",
        "raise": f"raises to {formats.amount(action.total)}",
    }.get(action.kind, f"{action.kind}s")
    return words + ", all-in" * action.all_in


def _faces(cards: Cards) -> str:
    faces = []
    for card in cards:
        sign, colour = _SUITS[card % 4]
        style = f' style="color:{colour}"' * bool(colour)
        faces.append(f"<span{style}><b>{RANKS[card // 4]}{sign}\ufe0e</b></span>")
    return f'<span style="font-size:15px">{" ".join(faces)}</span>' * bool(faces)


def _seat_text(hand: Hand, player: int) -> str:
    seat, position = hand.seats[player], hand.positions[player]
    lines = [f"<b>{position}</b> {_faces(seat.cards)}"]
    lines += [plain(seat.name)] * (seat.name != position)
    lines.append(big_blinds(hand, seat.stack))
    own = [action for action in hand.actions if action.player == player]
    if not seat.dealt_in:
        lines[-1] += ", out"
    elif own and own[-1].kind == "fold":
        lines[-1] += ", folds"
    elif seat.staked >= seat.stack or (own and own[-1].all_in):
        lines[-1] += ", all-in"
    return "<br>".join(lines)


def _places(seats: int) -> list[tuple[float, float]]:
    """Return the seats' places, clockwise from the bottom, in rows that cannot overlap."""
    side = (seats - 1) // 2
    heights = [(row + 1) / (side + 1) * 2 - 1 for row in range(side)]
    left = [(-math.sqrt(1 - 0.25 * y * y), 1.25 * y) for y in heights]
    top = [(0.0, 1.0)] * (seats % 2 == 0)
    return [(0.0, -1.0), *left, *top, *((-x, y) for x, y in left[::-1])]


def table(hand: Hand) -> Figure:
    """Draw the seats with their stacks and known cards around the board, the hero at the bottom."""
    size, live = len(hand.seats), hand.live
    notes: list[dict[str, Any]] = []
    for step, (x, y) in enumerate(_places(size)):
        player = ((hand.hero or 0) + step) % size
        is_hero = player == hand.hero
        notes.append(
            {
                "x": x,
                "y": y,
                "text": _seat_text(hand, player),
                "showarrow": False,
                "font": {"size": 12},
                "width": 98,
                "borderpad": 3,
                "bgcolor": "rgba(138,147,160,0.14)",
                "bordercolor": MARK if is_hero else NEUTRAL,
                "borderwidth": 2 if is_hero else 1,
                "opacity": 1 if is_hero or player in live else 0.8,
            }
        )
    pot = f"Pot {formats.amount(sum(seat.won for seat in hand.seats))}"
    rows = [_faces(cards) for cards in (hand.board[:3], hand.board[3:]) if cards]
    notes.append({"x": 0, "y": 0, "text": "<br>".join([*rows, pot]), "showarrow": False})
    felt = {"type": "circle", "x0": -0.5, "x1": 0.5, "y0": -0.62, "y1": 0.62, "layer": "below"}
    height = 280 if size < 7 else 360
    return theme.figure(
        [{"type": "scatter", "x": [0], "y": [0], "opacity": 0, "hoverinfo": "skip"}],
        Caption("The table", f"{level(hand)} Stacks are before posting.", ""),
        plot_height=height,
        poster_plot_height=440,
        margin=(2, 2, 4),
        xaxis={"visible": False, "range": [-1.45, 1.45]},
        yaxis={"visible": False, "range": [-1.27, 1.27]},
        annotations=notes,
        shapes=[felt | {"fillcolor": "rgba(27,158,119,0.13)", "line": {"width": 0}}],
    )


def streets(hand: Hand, shown: AllIn) -> Figure:
    """Draw each shown hand's equity on each street."""
    positions, drawn = hand.positions, []
    for place, player in enumerate(shown.players):
        equities, is_hero = 100 * shown.equities[:, place], player == hand.hero
        is_labelled = is_hero or len(shown.players) == 2
        rest = (100 - equities) / (len(shown.players) - 1)
        drawn.append(
            traces.line(
                list(range(len(STREETS))),
                equities,
                f"{positions[player]} {formats.cards(hand.seats[player].cards)}",
                colour=(colour := MARK if is_hero else SERIES[place]),
                dash="solid" if is_hero else traces.DASHES[(place + 1) % len(traces.DASHES)],
                mode="lines+markers" + "+text" * is_labelled,
                text=[formats.percent(equity / 100) for equity in equities],
                textposition=[
                    "top center" if (own, place) > (other, 0.5) else "bottom center"
                    for own, other in zip(equities, rest, strict=True)
                ],
                textfont={"color": colour},
                hovertemplate="%{y:.2f}%",
            )
        )
    ticks = [
        f"{street}<br>{formats.cards(hand.board[start:end])}"
        for street, start, end in zip(STREETS, (0, *BOARD_SIZES), BOARD_SIZES, strict=False)
    ]
    band = {
        "type": "rect",
        "x0": shown.street - 0.3,
        "x1": shown.street + 0.3,
        "y0": -12,
        "y1": 112,
    }
    ended = f"The betting ended on the shaded street. {level(hand)} Folded cards are unknown."
    return theme.figure(
        drawn,
        Caption("Equity, street by street", ended, "Exact."),
        xaxis={
            "tickvals": list(range(4)),
            "ticktext": ticks,
            "range": [-0.4, 3.4],
            "zeroline": False,
        },
        yaxis={"title": "Share of the main pot, %", "range": [-12, 112], "dtick": 25},
        shapes=[
            band | {"fillcolor": "rgba(138,147,160,0.14)", "line": {"width": 0}, "layer": "below"}
        ],
    )
