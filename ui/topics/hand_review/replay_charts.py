"""The figures of a replayed hand: the table at each step, a decision's options, and a range."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.combos import CLASS_NAMES
from core.history import Hand
from core.history.record import STREETS
from core.history.steps import Step
from core.review import HandReview, Judgement, Play, StreetRange
from ui.plot import formats, seating, theme, traces
from ui.plot.colours import BAD, GOOD, IN_RANGE, MARK, NEUTRAL
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption
from ui.plot.tournament import plain

from . import replay_words as words
from .hand_charts import big_blinds, level

# Words an amount of chips.
Write = Callable[[float], str]

_BLANK = "\u00a0"


def _names(hand: Hand, player: int) -> list[str]:
    return [plain(hand.seats[player].name, 12)] if hand.site else []


def seat_at(step: Step, player: int, name: str, write: Write, *, acts: bool) -> seating.Seat:
    """Return a seat as it is before a step, with its stack and its bet."""
    left, bet = step.stacks[player], step.bets[player]
    folded = player not in step.live
    all_in = not folded and not left
    role = "folded" if folded else f"bet {write(bet)}" if bet else _BLANK
    lines = ["all-in" if all_in else write(left), role]
    return seating.Seat(f"▶\ufe0e {name}" if acts else name, lines, folded, all_in)


def middle(step: Step, write: Write) -> str:
    """Return the pot before a step, with its price if there is a bet to call."""
    text = f"Pot {write(step.pot)}"
    if step.to_call:
        text += f"<br>{write(step.to_call)} to call<br>needs {formats.percent(step.price, 0)}"
    return text


def table(hand: Hand, step: Step | None) -> Figure:
    """Draw the table as the hero saw it before a step, or with every known card at the end."""
    if step is None:
        return _ending(hand)
    seats, positions, actor = [], hand.positions, step.action.player
    write = partial(big_blinds, hand)
    for player, seat in enumerate(hand.seats):
        one = seat_at(step, player, positions[player], write, acts=player == actor)
        lines = [*_names(hand, player), *(one.lines if seat.dealt_in else ["out", _BLANK])]
        cards = seat.cards if player == hand.hero else ()
        seats.append(seating.Seat(one.name, lines, one.folded, one.all_in, cards))
    title = f"{STREETS[step.action.street]}: {positions[actor]} {words.move(hand, step)}"
    caption = Caption(title, f"The table just before. {level(hand)}", "")
    return seating.table(seats, hand.hero, middle(step, write), step.board, caption)


def _ending(hand: Hand) -> Figure:
    seats, positions, live = [], hand.positions, hand.live
    for player, seat in enumerate(hand.seats):
        net = f"{formats.signed(seat.net / hand.big_blind, 1)}\u00a0bb" if seat.net else _BLANK
        lines = [*_names(hand, player), big_blinds(hand, seat.stack + seat.net), net]
        seats.append(seating.Seat(positions[player], lines, player not in live, cards=seat.cards))
    pot = f"Pot {big_blinds(hand, sum(chips for chips, _ in hand.pots))}"
    if hand.rake:
        pot += f"<br>rake {words.bb(hand.rake / hand.big_blind)}"
    notes = "".join(f" It was also run as {formats.cards(board)}." for board in hand.reruns)
    if insured := [positions[n] for n, seat in enumerate(hand.seats) if seat.cash_out]:
        notes += f" {formats.listed(insured)} cashed out."
    caption = Caption("The end of the hand", f"Stacks and results. {level(hand)}{notes}", "")
    return seating.table(seats, hand.hero, pot, hand.board, caption)


def _held(review: HandReview, play: Play) -> dict[str, Range]:
    """Return the ranges that start a play's street, by their owners."""
    positions = review.hand.positions
    return {
        f"{positions[one.player]}, as the {play.street} starts": one.start
        for one in review.ranges
        if STREETS[one.street].lower() == play.street
    }


def _sideways(
    labels: Sequence[str],
    lengths: Sequence[float],
    texts: Sequence[str],
    colours: Sequence[str],
    caption: Caption,
    axis: str,
) -> Figure:
    low, high = min(0, *lengths), max(0, *lengths)
    span = (high - low) or 1
    ends = traces.bar_ends(labels, np.maximum(lengths, 0), texts)
    return theme.figure(
        [traces.bars(labels, lengths, [""] * len(labels), colour=colours), ends],
        caption,
        plot_height=max(48 * len(labels), 150),
        poster_plot_height=280,
        margin=(112, 64, 48),
        xaxis={"title": axis, "range": [low - 0.04 * span, high + 0.2 * span], "showgrid": True},
        yaxis={"range": [len(labels) - 0.5, -0.5], "type": "category", "showgrid": False},
    )


def options(review: HandReview, play: Play, verdict: Judgement) -> Figure:
    """Draw what each action is worth with the hero's cards, and how often it is taken."""
    labels, texts, colours = [], [], []
    for one in verdict.options:
        is_played = one.name == verdict.played
        labels.append(words.option(one).capitalize() + ("<br><b>played</b>" if is_played else ""))
        texts.append(f"<b>{formats.signed(one.value_bb)}</b> · {one.frequency:.0%}")
        own = BAD if verdict.grade == "mistake" else MARK
        colours.append(GOOD if one == verdict.best else own if is_played else NEUTRAL)
    caption = Caption(
        f"{words.cards(review.hand)}, {play.position}: {words.GRADES[verdict.grade].lower()}",
        "Each action's value, and how often the equilibrium takes it.",
        " ".join([words.model(verdict), *verdict.notes]),
        ranges=_held(review, play),
    )
    values = [one.value_bb for one in verdict.options]
    return _sideways(labels, values, texts, colours, caption, "Gain over folding, bb")


def equities(review: HandReview, play: Play) -> Figure:
    """Draw the hero's equity against each range, beside the price of a call."""
    positions = review.hand.positions
    rows = [(f"Against {positions[player]}", share, MARK) for player, share in play.equities]
    if play.to_call_bb:
        rows.append(("A call needs", play.price, NEUTRAL))
    labels, shares, colours = zip(*rows, strict=True)
    caption = Caption(
        f"Equity of {words.cards(review.hand)} {words.when(play.street)}",
        "Against each opponent's range alone, as it is at this decision.",
        "Exact, for estimated ranges.",
        ranges=_held(review, play),
    )
    texts = [formats.percent(share) for share in shares]
    return _sideways(labels, [100 * one for one in shares], texts, colours, caption, "Equity, %")


def grid(hand: Hand, held: StreetRange) -> Figure:
    """Draw a player's range after their last action on a street."""
    weights = np.array(held.end.class_weights)
    caption = Caption(
        f"{hand.positions[held.player]}'s range after the {STREETS[held.street].lower()}",
        f"{formats.combos(held.end)} on {formats.cards(held.board)}. Darker hands weigh more.",
        "An estimate.",
    )
    return hand_grid(
        np.where(weights > 0, weights / (weights.max() or 1), np.nan),
        caption,
        scale=IN_RANGE,
        unit=formats.PERCENT,
        hover=[f"{name}: {one:.0%}" for name, one in zip(CLASS_NAMES, weights, strict=True)],
        labels=[""] * len(CLASS_NAMES),
        blanks=True,
    )
