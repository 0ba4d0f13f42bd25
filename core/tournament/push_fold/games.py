"""Push/fold games as arrays: which moves are forced, and what each ending pays."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from ...arrays import Flags, Floats, Ints
from ...errors import InputError
from ..bounties import Bounties
from ..pots import Blinds, settle_many
from .names import node_name
from .showdowns import CLASSES
from .tree import MOST_ALL_IN, Tree, is_stuck, tree


@dataclass(frozen=True, eq=False)
class Endings:
    """Stacks, bounties won and bounties on heads as `[table, leaf, seat]`, and `Tree.forced`."""

    stacks: Floats
    cash: Floats
    heads: Floats
    forced: Floats


def post(stacks: Floats, blinds: Blinds) -> tuple[Floats, Floats]:
    """Return each seat's bet as posted, and its bet if all-in. Both are shaped like `stacks`."""
    posted, dead = blinds.post_many(stacks, stacks.shape[-1] - 2)
    return posted, stacks - dead


@lru_cache(maxsize=64)
def decisions(stacks: tuple[float, ...], blinds: Blinds) -> Mapping[str, int]:
    """Return the nodes at which a seat has a choice, by name. Refuse a table that has none."""
    shape, posted = tree(len(stacks)), post(np.array([stacks]), blinds)
    if (stuck := is_stuck(*posted).sum()) > MOST_ALL_IN:
        raise InputError(
            f"{stuck} seats are all-in from posting, and the model has room for {MOST_ALL_IN}. "
            "Raise their stacks, or lower the antes."
        )
    forced = shape.forced(*posted)[0]
    free = np.flatnonzero(np.isnan(forced) & shape.possible(forced)).tolist()
    if not free:
        raise InputError(
            "Nobody has a decision, because seats are all-in from posting. "
            "Raise their stacks, or lower the blinds or antes."
        )
    return {node_name(shape.nodes[n][-1], shape.nodes[n][:-1], shape.seats): n for n in free}


def endings(stacks: Floats, heads: Floats, blinds: Blinds, bounties: Bounties) -> Endings:
    """Settle every leaf. `stacks` and the bounties `heads` are `[table, seat]`, the blinds last."""
    shape, (posted, stakes) = tree(stacks.shape[1]), post(stacks, blinds)
    bets = np.where(np.isfinite(shape.ranks), stakes[:, None], posted[:, None])
    after, shares = settle_many(stacks[:, None], bets, shape.ranks, (stacks - stakes)[:, None])
    cash, new_heads = bounties.collect(heads[:, None], after, shares)
    return Endings(after, cash, new_heads, shape.forced(posted, stakes))


@dataclass(frozen=True, eq=False)
class Games:
    """Games with the same number of seats, which are solved side by side.

    `payoffs[game, leaf, seat]` is the change in worth. `fixed[game, node, hand]` is how often a
    forced or locked move goes all-in, and NaN where the seat may choose. `offsets`, of the same
    shape, is added to each hand's gain, for what the base model leaves out.
    """

    payoffs: Floats
    fixed: Floats
    offsets: Floats | None = None

    @classmethod
    def of(cls, payoffs: Floats, forced: Floats) -> "Games":
        """Return games with no locks."""
        return cls(payoffs, np.repeat(forced[..., None], CLASSES, axis=-1))

    @property
    def tree(self) -> Tree:
        """The tree that the games share."""
        return tree(self.payoffs.shape[-1])

    @cached_property
    def is_free(self) -> Flags:
        """Where a seat may choose."""
        return np.isnan(self.fixed)

    def only(self, games: Flags | Ints | slice) -> "Games":
        """Return some of the games."""
        offsets = None if self.offsets is None else self.offsets[games]
        return Games(self.payoffs[games], self.fixed[games], offsets)

    def allowed(self, strategy: Floats) -> Floats:
        """Return a strategy with the forced and locked moves written over it."""
        return np.where(self.is_free, strategy, self.fixed)

    def regrets(self, strategy: Floats, gains: Floats) -> Floats:
        """Return `[game, node]`: what a best response gains there. The sum is the exploitability.

        regret = sum over the free hands of max(gain, 0) - strategy × gain
        """
        lost: Floats = (self.is_free * (np.maximum(gains, 0) - strategy * gains)).sum(axis=-1)
        return lost
