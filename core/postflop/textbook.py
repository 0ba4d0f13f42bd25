"""The bets of an equilibrium beside the formulas for a polar range against a bluff-catcher."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..odds import Bluff
from .node import Node
from .solver import Solver

# A bet is a bluff if the hand has less equity than this against the range that it bets into.
BLUFF_EQUITY = 0.5


@dataclass(frozen=True)
class Bet:
    """A bet or a raise of `chips`, by a player who faced `faced` into `pot`, or no bet.

    It is made with `share` of the range. `folds` is how often the opponent then folds, and
    `bluffs` is the part of the betting hands that are bluffs.
    """

    name: str
    pot: float
    faced: float
    chips: float
    share: float
    folds: float
    bluffs: float

    @property
    def size(self) -> float:
        """The chips put in, in pots."""
        return self.chips / self.pot

    @property
    def folds_needed(self) -> float:
        """How often a bluff with no equity must work."""
        return float(self.folds_needed_at(self.size))

    @property
    def balanced_bluffs(self) -> float:
        """The share of bluffs at which a bluff-catcher's call breaks even."""
        return float(self.balanced_bluffs_at(self.size))

    def folds_needed_at(self, sizes: ArrayLike) -> Floats:
        """Return `folds_needed` for other sizes, in pots."""
        faced = self.faced / self.pot
        return Bluff(pot=1, bet=faced, raise_to=faced + 1).folds_needed_at(sizes)

    def balanced_bluffs_at(self, sizes: ArrayLike) -> Floats:
        """Return `balanced_bluffs` for other sizes, in pots: the call over the final pot."""
        chips = np.asarray(sizes, float)
        shares: Floats = (chips - self.faced / self.pot) / (1 + 2 * chips)
        return shares


def to_call(node: Node) -> float:
    """Return what the player to act must put in to call, or 0."""
    return next((action.chips for action in node.actions if action.name == "call"), 0.0)


def betting_node(solver: Solver, line: tuple[str, ...]) -> Node:
    """Return the decision whose bets a line is about: that of the bet faced, or else the last."""
    node = solver.node(line)
    while not node.actions:
        node = solver.node(node.line[:-1])
    return solver.node(node.line[:-1]) if to_call(node) else node


def bets_at(solver: Solver, node: Node) -> list[Bet]:
    """Return the bets or raises of a decision, without those that no hand makes."""
    faced, player, bets = to_call(node), node.player or 0, []
    for action in node.actions:
        if action.name in ("fold", "check", "call"):
            continue
        reply = solver.node((*node.line, action.name))
        if reply.chances.any():
            bluffs = reply.chances[player, node.equities[player] < BLUFF_EQUITY].sum()
            bets.append(
                Bet(
                    name=action.name,
                    pot=node.pot - faced,
                    faced=faced,
                    chips=action.chips,
                    share=action.share,
                    folds=reply.actions[0].share,
                    bluffs=float(bluffs),
                )
            )
    return bets
