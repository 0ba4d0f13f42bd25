"""The hero's choices in a hand, and which of them each model can judge."""

from dataclasses import dataclass
from typing import Literal

from .. import limits
from ..history.record import Action, Hand
from .event import CASH

Choice = Literal["fold", "all_in", "other"]

# A bet of this share of the effective stack leaves no real choice behind, and counts as all-in.
_COMMITTED = 0.9


@dataclass(frozen=True)
class Facing:
    """A preflop all-in to call. Those who have not matched it are taken to fold.

    bets: what each seat has in if the hero folds, without dead money.
    called: the hero's whole bet after a call.
    """

    rivals: tuple[int, ...]
    bets: tuple[float, ...]
    called: float


@dataclass(frozen=True)
class Decision:
    """One action of the hero, at `index` among the hand's.

    shoved: the players who went all-in before it.
    depth_bb: the most that the hero can lose to one player, in big blinds before posting.
    obstacle: why the push/fold model does not cover the spot. It is empty where it does.
    """

    index: int
    action: Action
    choice: Choice
    shoved: tuple[int, ...]
    depth_bb: float
    obstacle: str
    facing: Facing | None


def decisions(hand: Hand) -> list[Decision]:
    """Return every action of the hero, in order."""
    return [
        _decision(hand, index)
        for index, action in enumerate(hand.actions)
        if action.player == hand.hero
    ]


def _live(hand: Hand, index: int) -> list[int]:
    folded = {action.player for action in hand.actions[:index] if action.kind == "fold"}
    return [player for player in hand.order if player not in folded]


def _playable(hand: Hand, player: int) -> float:
    return hand.seats[player].stack - hand.seats[player].ante


def _is_all_in(hand: Hand, index: int) -> bool:
    """Tell whether a preflop bet puts in nearly all that its player can lose to anybody left."""
    action = hand.actions[index]
    rivals = [_playable(hand, player) for player in _live(hand, index) if player != action.player]
    effective = min(_playable(hand, action.player), max(rivals, default=0))
    return action.chips > 0 and action.total >= _COMMITTED * effective


def _decision(hand: Hand, index: int) -> Decision:
    action, earlier = hand.actions[index], hand.actions[:index]
    stacks = [hand.seats[player].stack for player in _live(hand, index) if player != action.player]
    depth = min(hand.seats[action.player].stack, max(stacks, default=0)) / hand.big_blind
    if hand.is_cash:
        return Decision(index, action, "other", (), depth, CASH, None)
    if action.street:
        return Decision(index, action, "other", (), depth, "The models end at the flop.", None)
    shoved = tuple(past.player for past in earlier if past.chips)
    choice: Choice = "all_in" if _is_all_in(hand, index) else "other"
    if action.kind == "fold":
        choice = "fold"
    facing = _facing(hand, index)
    return Decision(index, action, choice, shoved, depth, _obstacle(hand, index, depth), facing)


def _obstacle(hand: Hand, index: int, depth_bb: float) -> str:
    earlier, hero, positions = hand.actions[:index], hand.actions[index].player, hand.positions
    if any(action.player == hero for action in earlier):
        return "The hero has already acted, and in the push/fold model each player acts once."
    for place, action in enumerate(earlier):
        if action.kind == "fold" or _is_all_in(hand, place):
            continue
        bet = f"raises to {action.total / hand.big_blind:.3g} bb"
        if action.kind != "raise":
            bet = "limps" if action.total <= hand.big_blind else "only calls"
        return (
            f"{positions[action.player]} {bet} with chips behind, and the push/fold model knows "
            "only folds and all-ins."
        )
    if depth_bb > limits.PUSH_FOLD_BB:
        return (
            f"The effective stack is {depth_bb:,.1f} bb. Above {limits.PUSH_FOLD_BB:g} bb players "
            "raise small, so push/fold play is no standard to judge by."
        )
    able = [
        player
        for player in hand.order
        if hand.seats[player].stack > hand.seats[player].ante + hand.seats[player].blind
    ]
    if [action.player for action in hand.actions[: index + 1]] != able[: index + 1]:
        return "The players do not act in the order of their seats."
    if hand.sb_player not in (None, hand.order[-2]):
        return "The blinds are not posted by neighbours."
    if hand.actions[index].kind == "check":
        return "The hero has nothing to call."
    return ""


def _facing(hand: Hand, index: int) -> Facing | None:
    hero, live = hand.actions[index].player, _live(hand, index)
    totals = [seat.blind for seat in hand.seats]
    raised = None
    for place, action in enumerate(hand.actions[:index]):
        totals[action.player] = max(totals[action.player], action.total)
        raised = place if action.kind == "raise" else raised
    top, most = max(totals), _playable(hand, hero)
    if top <= totals[hero]:
        return None
    rivals = tuple(
        player
        for player in live
        if player != hero and totals[player] >= min(top, _playable(hand, player))
    )
    if raised is not None and _is_all_in(hand, raised):
        top = _playable(hand, hand.actions[raised].player)
    elif top < most or raised is None:
        return None
    for player in rivals:
        totals[player] = min(top, _playable(hand, player))
    antes = [seat.ante - dead for seat, dead in zip(hand.seats, hand.dead, strict=True)]
    bets = tuple(total + ante for total, ante in zip(totals, antes, strict=True))
    return Facing(rivals, bets, min(top, most) + antes[hero])
