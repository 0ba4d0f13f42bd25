"""Find the spot and the line of the postflop solver that stand for a street's real betting."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from .. import limits
from ..errors import InputError
from ..history.record import Hand
from ..history.steps import Step
from ..postflop import Betting, Spot
from ..postflop.tree import Stage
from ..ranges import Range
from .terms import Terms

# By street, in percent of the pot: a player's bet where none was played, and the hero's choices.
_USUAL = (33.0, 75.0, 75.0)
_HERO_BETS = ((33.0,), (33.0, 75.0), (33.0, 75.0, 150.0))
# A usual size within this ratio of the one played is left out.
_ALIKE = 1.5


def street_spot(
    hand: Hand, terms: Terms, street: Sequence[Step], ranges: Mapping[int, Range]
) -> tuple[Spot, tuple[str, ...]]:
    """Return the game of a street that two players start, in big blinds, and its real line."""
    first, big = street[0], hand.big_blind
    players = sorted(first.live, key=lambda player: player != first.action.player)
    stack, ip_stack = (round(first.stacks[player] / big, 4) for player in players)
    money: dict[str, Any] = {}
    if terms.rake:
        money = {"rake": terms.rake.share, "rake_cap": terms.rake.cap_bb}
    if terms.event:
        others = [chips for player, chips in enumerate(first.stacks) if player not in players]
        others = [round(chips / big, 4) for chips in (*others, *terms.event.others) if chips]
        money = {"payouts": terms.event.payouts, "others": others}
    (bets, raises), (ip_bets, ip_raises) = (_sizes(hand, street, player) for player in players)
    spot = Spot(
        ranges[players[0]],
        ranges[players[1]],
        first.board,
        pot=round(first.pot / big, 4),
        stack=stack,
        ip_stack=None if ip_stack == stack else ip_stack,
        betting=Betting(bets=bets, raises=raises, ip_bets=ip_bets, ip_raises=ip_raises),
        **money,
    )
    try:
        return spot, _line(spot, street, big)
    except InputError:
        # A bet that leaves little behind was made all-in, and the real one was not.
        spot = replace(spot, betting=replace(spot.betting, all_in_below=0.0))
        return spot, _line(spot, street, big)


def _is_all_in(step: Step) -> bool:
    return step.action.chips >= step.effective_stack


def _sizes(hand: Hand, street: Sequence[Step], player: int) -> tuple[str, str]:
    """Return a player's bets and raises on the three streets: those played, or the usual ones."""
    now = street[0].action.street - 1
    bets, raises = list[float](), list[str]()
    is_shoving = False
    for step in street:
        action = step.action
        if action.player != player or action.kind not in ("bet", "raise"):
            continue
        if action.kind == "raise":
            times = min(max(action.total / max(step.bets), 2), limits.RAISE_MULTIPLE.high)
            raises.append("allin" if _is_all_in(step) else f"{times:.4g}x")
        elif _is_all_in(step):
            is_shoving = True
        else:
            low, high = limits.SIZE_PERCENT.low, limits.SIZE_PERCENT.high
            bets.append(min(max(round(100 * action.total / step.pot, 1), low), high))
    if player == hand.hero:
        played = bets.copy()
        bets += [n for n in _HERO_BETS[now] if all(max(n / m, m / n) > _ALIKE for m in played)]
    by_street = [[f"{size:g}"] for size in _USUAL]
    if bets or is_shoving:
        by_street[now] = [f"{size:g}" for size in bets] + (["allin"] if is_shoving else [])
    raising = ["3x"] * len(_USUAL)
    raising[now] = ",".join(raises[: limits.STREET_SIZES]) or "3x"
    return "/".join(map(",".join, by_street)), "/".join(raising)


def _line(spot: Spot, street: Sequence[Step], big: float) -> tuple[str, ...]:
    state, line = spot.tree.root, list[str]()
    for step in street:
        action = step.action
        if state.stage is not Stage.DECISION:
            raise InputError("The betting goes on after the model's has ended.")
        if (action.player == street[0].action.player) != (state.player == 0):
            raise InputError("The players do not act in the order of their seats.")
        if action.kind == "fold":
            return (*line, "fold")
        moves = spot.tree.moves(state)
        sized = [move for move in moves if move.aliases]
        if action.kind in ("check", "call") or not sized:
            move = next(move for move in moves if move.name in ("check", "call"))
        else:
            total = min(action.total / big, spot.tree.stack)
            gaps = [max(put / total, total / put) for put in (max(m.state.put) for m in sized)]
            move = sized[gaps.index(min(gaps))]
            if move.name == "allin" and spot.betting.all_in_below and not _is_all_in(step):
                raise InputError("The size that was played is not in the tree.")
        line.append(move.name)
        state = move.state
    return tuple(line)
