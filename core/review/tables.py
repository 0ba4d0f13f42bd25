"""Find the spot and the line of the preflop solver that stand for a hand's real betting."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import median_low
from typing import NamedTuple

from .. import limits
from ..errors import InputError
from ..history.record import Action, Hand
from ..preflop import Betting, Spot, nearest_chart
from ..preflop.betting import usual_size
from ..preflop.charts import DEPTHS
from ..preflop.tree import State, Tree
from ..tournament import Blinds
from ..tournament.push_fold import Table
from .event import blinds_of, table_of
from .plays import Source
from .terms import Terms

CROWDED = "More than three players are in the pot or may check into it, and the model holds three."
STRADDLED = "The pot has a straddle or an extra blind, which the preflop model does not."
_OUT_OF_TURN = "The players do not act in the order of their seats."
_NO_CHOICE = "The hero has nothing to call and nobody to raise, so there is no choice."
_NOT_OFFERED = "A player makes a move that the model does not have, such as a fold for nothing."

# A chart stands for stacks and raises within these ratios of its own.
_DEPTH_RATIO, _SIZE_RATIO = 1.25, 1.35
# Beside an open of the hero's that is this far from the usual size, the tree has the usual one too.
_ODD_SIZE = 1.5


class Lookup(NamedTuple):
    """A point of a spot. `players` are the hand's, by the spot's seats, and `played` comes next."""

    source: Source
    spot: Spot
    players: tuple[int, ...]
    line: tuple[str, ...]
    played: str


# By the index of each action of the hero, its lookup or why there is none. The index after the
# last action before the flop stands for the flop, if the hero acts on it.
Plan = dict[int, Lookup | str]


def flop_index(hand: Hand) -> int:
    """Return the number of actions before the flop."""
    return sum(not action.street for action in hand.actions)


def plan(hand: Hand, terms: Terms, *, exact: bool) -> Plan:
    """Say where to read each decision: all in the nearest charts if they fit, or all exactly."""
    end = flop_index(hand)
    own = [index for index, action in enumerate(hand.actions) if action.player == hand.hero]
    wanted = sorted({min(index, end) for index in own})
    if not wanted:
        return {}
    if obstacle := _obstacle(hand):
        return dict.fromkeys(wanted, obstacle)
    found: Plan = {}
    if not exact:
        for index in wanted:
            if near := _nearest(hand, terms, index):
                found[index] = near
        if len(found) == len(wanted):
            return found
    try:
        spot = _exact_spot(hand, terms, hand.actions[: min(wanted[-1] + 1, end)])
    except InputError as error:
        return dict.fromkeys(wanted, str(error))
    for index in wanted:
        try:
            found[index] = _follow("exact", spot, tuple(hand.order), hand, index)
        except InputError as error:
            found[index] = str(error)
    return found


def _obstacle(hand: Hand) -> str:
    blinds = {hand.sb_player: hand.small_blind, hand.bb_player: hand.big_blind}
    if hand.straddlers or any(
        seat.dead_blind or seat.blind > blinds.get(player, 0.0)
        for player, seat in enumerate(hand.seats)
    ):
        return STRADDLED
    if hand.sb_player not in (None, hand.order[-2]):
        return "The blinds are not posted by neighbours."
    return ""


def _until(hand: Hand, index: int) -> Sequence[Action]:
    return hand.actions[: min(index + 1, flop_index(hand))]


def _nearest(hand: Hand, terms: Terms, index: int) -> Lookup | str | None:
    """Return a point of the nearest chart's table, or None where only the real stacks will do."""
    actions, depth = _until(hand, index), _depth(hand, index)
    if any(action.all_in for action in actions) or depth * _DEPTH_RATIO < DEPTHS[0]:
        return None
    if hand.sb_player is None or any(hand.seats[n].stack <= hand.big_blind for n in hand.order):
        return None
    antes = sum(seat.ante for seat in hand.seats) / hand.big_blind
    is_raked = bool(terms.rake and terms.rake.share)
    chart = _chart(len(hand.order), round(antes, 1), is_raked, round(min(depth, DEPTHS[-1])))
    players, entered = hand.order, {hand.hero, *(a.player for a in actions if a.kind != "fold")}
    if len(players) > chart.table.seats:
        players.remove(next((n for n in players if n not in entered), players[0]))
    seated = tuple(players)
    actions = [action for action in actions if action.player in seated]
    for size in (None, _rounded_size):
        try:
            betting = _betting(hand, chart.table, seated, actions, size)
            if betting == chart.betting:
                return _follow("chart", chart, seated, hand, index)
            spot = _varied(chart, betting, _folds(hand, actions, len(seated)))
            return _follow("rounded", spot, seated, hand, index)
        except InputError as error:
            if str(error) == CROWDED:
                return CROWDED
    return None


def _depth(hand: Hand, index: int) -> float:
    """Return the hero's depth against those in the pot, or else against a typical seat behind."""
    assert hand.hero is not None
    earlier, stacks = hand.actions[:index], hand.playable
    gone = {hand.hero, *(action.player for action in earlier if action.kind == "fold")}
    entered = [stacks[action.player] for action in earlier if action.player not in gone]
    behind = [stacks[player] for player in hand.order if player not in gone]
    rival = max(entered) if entered else median_low(behind or [0.0])
    return min(stacks[hand.hero], rival) / hand.big_blind


@lru_cache(maxsize=4096)
def _chart(seats: int, antes: float, is_raked: bool, depth: int) -> Spot:
    table = Table([depth] * seats, Blinds(small=0.5, big=1, bb_ante=antes))
    return _shared(nearest_chart(table, raked=is_raked))


@lru_cache(maxsize=512)
def _shared(spot: Spot) -> Spot:
    """Return the first of equal spots, so that many hands share one tree."""
    return spot


@lru_cache(maxsize=256)
def _varied(chart: Spot, betting: Betting, folds: int) -> Spot:
    return replace(chart, betting=betting, folds=folds)


def _rounded_size(total: float) -> float:
    return round(2 * total) / 2 if total < 4 else round(total)


def _folds(hand: Hand, actions: Sequence[Action], seats: int) -> int:
    """Return how many fold before the hero or anybody else enters. They need no solving."""
    first = (n for n, one in enumerate(actions) if one.kind != "fold" or one.player == hand.hero)
    return min(next(first, 0), seats - 2)


def _exact_spot(hand: Hand, terms: Terms, actions: Sequence[Action]) -> Spot:
    big, order = hand.big_blind, hand.order
    if terms.event:
        table = table_of(hand, terms.event)
    else:
        stacks = [round(min(hand.playable[n] / big, limits.PREFLOP_BB), 4) for n in order]
        table = Table(stacks, blinds_of(hand).in_big_blinds())
    share, cap = terms.rake or (0.0, None)
    # A seat that is all-in from posting has no action, so the folds are not the first seats'.
    in_turn = [action for action, n in zip(actions, order, strict=False) if action.player == n]
    return Spot(
        table,
        betting=_betting(hand, table, order, actions, lambda total: round(total, 2)),
        rake=share,
        rake_cap=cap,
        folds=_folds(hand, in_turn, len(order)),
    )


def _betting(
    hand: Hand,
    table: Table,
    players: Sequence[int],
    actions: Sequence[Action],
    size: Callable[[float], float] | None,
) -> Betting:
    """Offer the limps that were played, and with `size` each raise in place of the usual one."""
    names = dict(zip(players, table.positions, strict=True))
    limps, opens, reraises = ["SB"], ["auto"], dict[str, list[str]]()
    raises = 0
    for action in actions:
        name, total = names[action.player], action.total / hand.big_blind
        if action.kind == "call" and not raises:
            limps.append(name)
        if action.kind != "raise":
            continue
        raises += 1
        if size is None or action.all_in or total < limits.RAISE_BB.low:
            continue
        text = f"to{size(total):g}"
        if raises > 1:
            rounds = reraises.setdefault(name, [])
            rounds += [*["auto"] * (raises - 2 - len(rounds)), text]
        else:
            is_odd = action.player == hand.hero and _is_odd(hand, total, len(limps) - 1)
            opens.append(f"{name}={text}{',auto' if is_odd else ''}")
    own = [f"{name}={'/'.join(rounds)}/auto" for name, rounds in reraises.items()]
    return _parsed(";".join(opens), ";".join(["auto", *own]), ",".join(limps))


@lru_cache(maxsize=1024)
def _parsed(opens: str, reraises: str, limps: str) -> Betting:
    return Betting(open=opens, reraise=reraises, limps=limps)


def _is_odd(hand: Hand, total: float, limpers: int) -> bool:
    assert hand.hero is not None
    usual = usual_size(
        stack=hand.playable[hand.hero] / hand.big_blind,
        raises=0,
        faced=1,
        callers=limpers,
        in_position=False,
        is_small=hand.hero == hand.sb_player,
    )
    return usual is not None and total > _ODD_SIZE * usual


def _follow(source: Source, spot: Spot, players: tuple[int, ...], hand: Hand, index: int) -> Lookup:
    """Walk the tree along the real actions, or raise with why they leave it."""
    tree, state, line = spot.tree, spot.tree.root, list[str]()
    for place, action in enumerate(_until(hand, index)):
        if action.player not in players:
            continue
        if players.index(action.player) != state.seat:
            if place == index:
                raise InputError(_NO_CHOICE if action.kind != "raise" else _OUT_OF_TURN)
            if action.kind in ("check", "call"):  # The tree does not ask one who has no choice.
                continue
            raise InputError(_OUT_OF_TURN)
        if place == index and tree.is_forced(state):
            raise InputError(CROWDED)
        if place == index and action.kind == "fold":
            return Lookup(source, spot, players, tuple(line), "fold")
        name, state = _move(tree, state, action, hand.big_blind)
        if place == index:
            return Lookup(source, spot, players, tuple(line), name)
        line.append(name)
    if state.seat >= 0:
        raise InputError(_OUT_OF_TURN)
    return Lookup(source, spot, players, tuple(line), "")


def _move(tree: Tree, state: State, action: Action, big: float) -> tuple[str, State]:
    moves, most = tree.moves(state), tree.most(state)
    passive = [move for move in moves if move.name in ("check", "call")]
    raises = [move for move in moves if move.name.startswith(("raise", "allin"))]
    if action.kind == "fold" and moves[0].name == "fold":
        return moves[0]
    if action.kind == "raise" and raises:
        total = action.total / big + tree.ante
        if action.all_in:
            return raises[-1]

        def distance(after: State) -> float:
            put = after.put[state.seat]
            return max(put / total, total / put) if total < most or put < most else 1.0

        nearest = min(raises, key=lambda move: distance(move.state))
        if distance(nearest.state) <= _SIZE_RATIO or total - tree.ante < limits.RAISE_BB.low:
            return nearest
    elif action.kind != "fold" and passive:
        # A raise that nobody can answer is a call.
        return passive[0]
    # Every call that was played is on offer, so only a full pot can bar one.
    is_shut_out = action.kind != "fold" and not (raises and action.kind == "raise")
    raise InputError(CROWDED if is_shut_out else _NOT_OFFERED)
