"""A solution summed up: by class, by kind of hand, and by the card that is dealt."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Flags, Floats
from ..cards import card_name
from ..combos import COMBO_CLASS
from ..odds.hits import classify
from .betting import RIVER
from .node import Node
from .solver import Solver
from .tree import Stage

_CLASSES = np.arange(169)[:, None] == COMBO_CLASS


class Summary(NamedTuple):
    """Means over groups of one player's hands, by the chance of holding each. NaN for no hand.

    The last axis is the group. `combos` arrive in it, and `shares` is its part of the range. If it
    is this player's turn, each action has a row of `frequencies`, of `action_values` if all of the
    group took it, and of the values of the hands that have `played` it.
    """

    combos: Floats
    shares: Floats
    values: Floats
    equities: Floats
    realised: Floats
    frequencies: Floats
    action_values: Floats
    played: Floats

    def part(self, groups: Flags) -> "Summary":
        """Return the summary of some of the groups."""
        return Summary(*(field[..., groups] for field in self))


def summarise(node: Node, player: int, groups: Flags) -> Summary:
    """Sum up a player's hands at a node. `groups` has a row of 1,326 flags for each group."""
    actions = node.actions if node.player == player else ()
    chances = node.chances[player]
    held = np.flatnonzero(chances)
    by_combo = np.array(
        [
            node.hand_values[player],
            node.equities[player],
            *(action.frequencies for action in actions),
            *(action.values for action in actions),
            *(action.frequencies * action.values for action in actions),
        ]
    )
    weights = groups[:, held] * chances[held]
    shares = weights.sum(axis=1)
    sums = np.einsum("mc,gc->mg", np.nan_to_num(by_combo[:, held]), weights)
    means = sums / np.where(shares > 0, shares, np.nan)
    values, equities = means[:2]
    frequencies, action_values, weighted = means[2:].reshape(3, len(actions), len(groups))
    return Summary(
        combos=(groups * node.ranges[player].weights).sum(axis=1),
        shares=shares,
        values=values,
        equities=equities,
        realised=values / np.where(equities > 1e-9, equities * node.pot_worth[player], np.nan),
        frequencies=frequencies,
        action_values=action_values,
        played=weighted / np.where(frequencies > 0, frequencies, np.nan),
    )


def whole_range(node: Node, player: int) -> Summary:
    """Sum up all of a player's hands, as one group."""
    return summarise(node, player, np.ones((1, 1326), bool))


def by_class(node: Node, player: int) -> Summary:
    """Sum up each of the 169 classes, in grid order."""
    return summarise(node, player, _CLASSES)


def by_combo(node: Node, player: int, combos: Sequence[int]) -> Summary:
    """Give some combos a group each."""
    return summarise(node, player, np.array(combos, int)[:, None] == np.arange(1326))


def by_kind(node: Node, player: int) -> tuple[list[str], Summary]:
    """Sum up each made hand and draw that the player holds, and name them as `board_hits` does."""
    kinds = {
        name: flags
        for name, flags in classify(node.board).items()
        if node.chances[player, flags].any()
    }
    return list(kinds), summarise(node, player, np.array([*kinds.values()]).reshape(-1, 1326))


class Deal(NamedTuple):
    """A line with a gap for one card."""

    before: tuple[str, ...]
    after: tuple[str, ...]

    def line(self, card: int) -> tuple[str, ...]:
        """Return the line with a card in the gap."""
        return (*self.before, card_name(card), *self.after)


def nearest_deal(solver: Solver, line: tuple[str, ...]) -> Deal | None:
    """Return the deal that a line waits for, or else its last one. A river spot has none.

    A line on the first street is followed to its deal by the likeliest actions that do not fold.
    """
    tree = solver.spot.tree
    steps = tree.follow(line)
    if tree.root.street == RIVER:
        return None
    if steps and steps[-1].after.stage is Stage.DEAL:
        return Deal(line, ())
    if deals := [depth for depth, step in enumerate(steps) if step.before.stage is Stage.DEAL]:
        return Deal(line[: deals[-1]], line[deals[-1] + 1 :])
    line = tuple(name for name in line if name != "fold")
    while actions := [action for action in solver.node(line).actions if action.name != "fold"]:
        line = (*line, max(actions, key=lambda action: action.share).name)
    return Deal(line, ())


def by_card(solver: Solver, deal: Deal) -> dict[int, Node]:
    """Return the node that each card leads to, unless it blocks every pair of hands there."""
    cards = solver.node(deal.before).next_cards
    nodes = {card: solver.node(deal.line(card)) for card in cards}
    return {card: node for card, node in nodes.items() if node.chances.any()}
