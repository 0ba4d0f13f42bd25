"""Read a node off the stored strategies."""

from collections.abc import Callable, Sequence

import numpy as np

from ..arrays import Floats, frozen
from ..cards import mask_of
from ..combos import COMBO_MASKS, unblocked
from ..ranges import Range
from .engine import Engine
from .forests import Branch
from .game import Place
from .node import Action, Node, rounded
from .tree import Stage, State, Step

# Where a hand blocks all but this share of the opponent's range, rounding swamps its value.
_LEAST_UNBLOCKED = 1e-4

# The counterfactual values (lane, column) of a player at the last of some visits.
LaneValues = Callable[[tuple[int, ...], int], Floats]


def read_node(engine: Engine, steps: Sequence[Step], lane_values: LaneValues) -> Node:
    """Return the node at the end of a line."""
    game, spot = engine.game, engine.game.spot
    place = game.locate(steps)
    state = place.branch.state
    board = (*spot.board, *(step.choice for step in steps if step.before.stage is Stage.DEAL))
    start = np.array([hands.weights for hands in spot.ranges]) * (COMBO_MASKS & mask_of(board) == 0)
    reach = start.copy()
    for depth, step in enumerate(steps):
        if step.before.stage is Stage.DECISION:
            reach[step.before.player] *= engine.strategy(game.locate(steps[:depth]))[step.choice]

    facing = np.array([_unblocked(reach[1]), _unblocked(reach[0])])
    pairs = reach * facing
    chances = pairs / np.maximum(pairs.sum(axis=1, keepdims=True), np.finfo(float).tiny)
    # The kernel's values are sums over the opponent's reach, with each range's weights adding to 1.
    sizes = np.array([[spot.ip.weights.sum()], [spot.oop.weights.sum()]])
    scale = sizes / np.where((start > 0) & (facing > 0), facing, np.nan)
    stakes = spot.stakes(state)
    sunk = stakes.left - spot.stakes(spot.tree.root).left

    def values_of(player: int, branches: Sequence[Branch]) -> Floats:
        lanes = game.by_combo(lane_values(place.visits, player), place, player)
        summed = [_value(engine, place._replace(branch=each), player, lanes) for each in branches]
        values: Floats = np.array(summed) * scale[player] - sunk[player]
        return frozen(values)

    hand_values = np.concatenate([values_of(player, [place.branch]) for player in (0, 1)])
    actions: tuple[Action, ...] = ()
    if state.stage is Stage.DECISION:
        own = state.player
        frequencies, values = engine.strategy(place), values_of(own, place.branch.children)
        shown = frozen(np.where(start[own] > 0, frequencies, np.nan))
        free = [decision.free for decision in spot.locked if decision.steps == tuple(steps)]
        actions = tuple(
            Action(
                name=move.name,
                chips=move.state.put[own] - state.put[own],
                share=float((chances[own] * frequencies[index]).sum()),
                range=rounded(reach[own] * frequencies[index], largest=start[own].max()),
                frequencies=shown[index],
                values=values[index],
                locked=bool(free) and not free[0][index].all(),
            )
            for index, move in enumerate(spot.tree.moves(state))
        )
    means = np.nansum(chances * hand_values, axis=1) if pairs.any() else np.full(2, np.nan)
    dealt = (start[0] * _unblocked(start[1])).sum()
    return Node(
        spot=spot,
        line=tuple(step.name for step in steps),
        board=board,
        pot=spot.pot + sum(state.put),
        stacks=(spot.stacks[0] - state.put[0], spot.stacks[1] - state.put[1]),
        player=state.player if actions else None,
        actions=actions,
        next_cards=_next_cards(state, board),
        ranges=(Range(reach[0].clip(0, 1)), Range(reach[1].clip(0, 1))),
        chance=float(pairs[0].sum() / dealt) if dealt else 0.0,
        values=(float(means[0]), float(means[1])),
        chances=frozen(chances),
        hand_values=frozen(hand_values),
        pot_worth=frozen(stakes.gain),
        _state=state,
    )


def _unblocked(weights: Floats) -> Floats:
    totals = unblocked(weights)
    return np.where(totals > _LEAST_UNBLOCKED * weights.sum(), totals, 0)


def _next_cards(state: State, board: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(set(range(52)) - set(board))) if state.stage is Stage.DEAL else ()


def _value(engine: Engine, place: Place, player: int, lanes: Floats) -> Floats:
    """Return a player's counterfactual value of a branch by combo, from those of the lanes."""
    branch = place.branch
    if not branch.children:
        ending: Floats = lanes[branch.index]
        return ending
    below = np.array(
        [_value(engine, place._replace(branch=child), player, lanes) for child in branch.children]
    )
    # The opponent's frequencies are already in the reach that the lanes were valued with.
    total: Floats = (
        below * engine.strategy(place) if branch.state.player == player else below
    ).sum(axis=0)
    return total
