"""A played hand as the review describes and draws it."""

from plotly.graph_objects import Figure

from core.history import Action, Hand
from core.history.record import BOARD_SIZES, STREETS
from core.review import AllIn
from core.review.event import blinds_of
from ui.plot import formats, seating, theme, traces
from ui.plot.colours import MARK, SERIES
from ui.plot.theme import Caption
from ui.plot.tournament import blinds_text, plain


def big_blinds(hand: Hand, chips: float) -> str:
    """Return some chips in big blinds."""
    return f"{formats.amount(round(chips / hand.big_blind, 1), 1)}\u00a0bb"


def level(hand: Hand) -> str:
    """Describe the forced bets, for a caption."""
    return (
        blinds_text(blinds_of(hand))
        + (", no small blind posted" if hand.sb_player is None else "")
        + "."
    )


def summary(hand: Hand) -> str:
    """Return a hand in a few words that hold no name."""
    if hand.hero is None:
        return f"{len(hand.order)} players, pot {formats.amount(sum(s.won for s in hand.seats))}"
    return f"{formats.cards(hand.seats[hand.hero].cards)}, {seat_summary(hand)}"


def seat_summary(hand: Hand) -> str:
    """Return the hero's position and stack."""
    hero = hand.hero or 0
    return f"{hand.positions[hero]}, {big_blinds(hand, hand.seats[hero].stack)}"


def action_words(action: Action) -> str:
    """Describe an action, to follow its player."""
    words = {
        "call": f"calls {formats.amount(action.chips)}",
        "bet": f"bets {formats.amount(action.chips)}",
        "raise": f"raises to {formats.amount(action.total)}",
    }.get(action.kind, f"{action.kind}s")
    return words + (", all-in" if action.all_in else "")


def _seat(hand: Hand, player: int) -> seating.Seat:
    seat, position = hand.seats[player], hand.positions[player]
    own = [action for action in hand.actions if action.player == player]
    folded = not seat.dealt_in or any(action.kind == "fold" for action in own)
    all_in = not folded and (seat.staked >= seat.stack or any(action.all_in for action in own))
    role = " out" if not seat.dealt_in else " folds" if folded else " all-in" if all_in else ""
    lines = [] if seat.name == position else [plain(seat.name, 12)]
    lines.append(big_blinds(hand, seat.stack))
    return seating.Seat(position + role, lines, folded, all_in, seat.cards)


def table(hand: Hand) -> Figure:
    """Draw the seats with their stacks and known cards around the board, the hero at the bottom."""
    return seating.table(
        [_seat(hand, player) for player in range(len(hand.seats))],
        hand.hero,
        f"Pot {formats.amount(sum(seat.won for seat in hand.seats))}",
        hand.board,
        Caption("The table", f"{level(hand)} Stacks are before posting.", ""),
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
                mode="lines+markers+text" if is_labelled else "lines+markers",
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
