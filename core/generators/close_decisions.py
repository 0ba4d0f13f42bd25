"""The decisions of the `preflop` and `river` drills. Links depend on them: never rebuild them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import numpy as np

from .. import postflop, preflop
from ..arrays import Floats
from ..combos import CLASS_NAMES, COMBO_CLASS, combo_name
from ..data import Arrays
from ..drills.decisions import PostflopQuestion, PreflopQuestion
from ..drills.marks import CLEAR_BB, CLOSE_HANDS
from ..drills.records import Record, spot_record
from ..drills.stream import Stream
from ..postflop.presets import POTS
from ..tournament import Blinds
from ..tournament.push_fold import Table

_SEATS, _DEPTHS, _BB_ANTES = (2, 3, 6), (15, 20, 30, 50, 100), (0, 1)
RIVERS = 120
_RIVER_BETTING = postflop.Betting(bets="33,75,150", raises="3x")
# A line that is taken less often than this is too rough to ask about, and too rare to matter.
_LEAST_CHANCE = 0.01
# A hand must arrive at least this often, and a move be best for so many hands.
_LEAST_WEIGHT, _FEWEST_HANDS = 0.25, 2
# A move is usual if this share of the hands takes it, and a hand's own if taken this often.
_USUAL, _MOSTLY = 0.02, 0.75
# On a river, a gap must also be this share of the pot.
_CLEAR_POT = 0.01


def close_choices(
    outcomes: Floats, actions: Sequence[str], hands: Sequence[int], clear: float
) -> dict[str, list[int]]:
    """Return, by best move, the hands that the solver plays so and for which a rival is wrong.

    All sizes of a bet or a raise are one move, and a rival is another move that many hands take.
    Hands with more wrong rivals come first, and then the closest.
    """
    moves = np.array([name.rstrip("0123456789.x%") for name in actions])
    taken = outcomes[hands, :, 0].mean(axis=0)
    usual = [move for move in dict.fromkeys(moves) if taken[moves == move].sum() >= _USUAL]
    ranks: dict[str, dict[int, tuple[int, float]]] = {str(move): {} for move in usual}
    for hand in hands:
        frequencies, values, margins = outcomes[hand].T
        best, gaps = moves[values.argmax()], values.max() - values - margins
        wrong = [gap for move in usual if (gap := gaps[moves == move].min()) >= clear]
        if wrong and best in ranks and frequencies[moves == best].sum() >= _MOSTLY:
            ranks[best][hand] = -len(wrong), round(min(wrong), 4)
    return {
        move: sorted(found, key=found.__getitem__)
        for move, found in ranks.items()
        if len(found) >= _FEWEST_HANDS
    }


def _row(asked: PreflopQuestion | PostflopQuestion, hands: dict[str, list[str]]) -> Record:
    closest = {move: names[:CLOSE_HANDS] for move, names in hands.items()}
    line = ",".join(asked.line)
    return {"spot": spot_record(asked), "line": line, "actions": asked.actions, "hands": closest}


def _common_nodes(solver: preflop.Solver, line: tuple[str, ...]) -> Iterator[preflop.Node]:
    """Yield the decisions with a raise on offer, from a line on, against one other seat at most."""
    node = solver.node(line, refine=False)
    if node.seat is None or node.chance < _LEAST_CHANCE or node.is_rough:
        return
    rivals = {step.before.seat for step in solver.spot.tree.follow(line) if step.name != "fold"}
    is_heads_up = len(rivals - {node.seat}) <= 1
    if is_heads_up and len(node.actions) > 2:
        yield node
    for action in node.actions:
        if is_heads_up or action.name == "fold":
            yield from _common_nodes(solver, (*line, action.name))


def preflop_rows(seats: int, depth: int, bb_ante: int) -> Iterator[Record]:
    """Yield the close decisions of one shipped chart."""
    spot = preflop.Spot(Table([depth] * seats, Blinds(small=0.5, big=1, bb_ante=bb_ante)))
    solver = preflop.solve(spot)
    for node in _common_nodes(solver, ()):
        assert node.seat is not None
        asked = PreflopQuestion(spot, node.line, "AA")
        held = np.flatnonzero(node.ranges[node.seat].class_weights >= _LEAST_WEIGHT).tolist()
        found = close_choices(asked.outcomes(solver), asked.actions, held, CLEAR_BB)
        if len(found) > 1:
            yield _row(asked, {move: [CLASS_NAMES[cell] for cell in found[move]] for move in found})


def river_rows(number: int) -> Iterator[Record]:
    """Yield the close decisions on one of the `RIVERS`, where flop and turn were checked."""
    stream = Stream("river table", number)
    pot, board = stream.pick(list(POTS.values())), stream.sample(range(52), 5)
    board[:3] = sorted(board[:3], reverse=True)
    spot = postflop.Spot(
        pot.oop, pot.ip, board, betting=_RIVER_BETTING, pot=pot.pot_bb, stack=pot.stack_bb
    )
    solver = postflop.solve(spot, target=0.001)
    lines: list[tuple[str, ...]] = [(), ("check",)]
    lines += [(*line, bet.name) for line in lines for bet in solver.node(line).actions[1:]]
    for node in map(solver.node, lines):
        if node.player is None or node.chance < 5 * _LEAST_CHANCE:
            continue
        held = np.flatnonzero(node.ranges[node.player].weights >= _LEAST_WEIGHT).tolist()
        if not held:
            continue
        asked = PostflopQuestion(spot, node.line, combo_name(held[0]), big_blind=1)
        clear = max(CLEAR_BB, _CLEAR_POT * node.pot)
        found = close_choices(asked.outcomes(solver), asked.actions, held, clear)
        if len(found) > 1:
            yield _row(asked, {move: _one_of_each_class(found[move]) for move in found})


def _one_of_each_class(combos: list[int]) -> list[str]:
    first: dict[int, str] = {}
    for combo in combos:
        first.setdefault(int(COMBO_CLASS[combo]), combo_name(combo))
    return list(first.values())


def _table(rows: Iterable[Record]) -> Arrays:
    """Return a line of JSON for each decision, and its group: the bets and limps before it."""
    listed = list(rows)
    lines = (row["line"].split(",") for row in listed)
    bets = [sum(name not in ("", "fold", "check") for name in line) for line in lines]
    texts = [json.dumps(row, separators=(",", ":")).encode() for row in listed]
    return {"decisions": np.array(texts), "groups": np.minimum(bets, 2).astype(np.uint8)}


def build_preflop() -> Arrays:
    """Return the shipped table of the `preflop` drill."""
    charts = product(_SEATS, _DEPTHS, _BB_ANTES)
    return _table(row for chart in charts for row in preflop_rows(*chart))


def build_rivers() -> Arrays:
    """Return the shipped table of the `river` drill."""
    return _table(row for number in range(RIVERS) for row in river_rows(number))
