"""What the solver returns."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...arrays import Floats
from ...errors import InputError, quote
from ...ranges import Range
from .names import checked_node, node_name, parse_node
from .showdowns import PRIOR
from .table import Table


@dataclass(frozen=True, eq=False)
class Node:
    """One decision: `seat` goes all-in or folds, with the seats in `after` already all-in.

    weights: how often each of the 169 classes goes all-in.
    gains: what each class gains by going all-in over folding, in the unit of `Solution.values`.
    stderrs: the standard errors of `gains`, which are 0 unless the game was dealt out.
    chance: how often the decision comes up in a hand.
    regret: what the best reply here would gain in an average hand. For a lock, that is its cost.
    """

    seat: int
    after: tuple[int, ...]
    name: str
    weights: Floats
    gains: Floats
    stderrs: Floats
    chance: float
    regret: float
    locked: bool

    @property
    def range(self) -> Range:
        """The hands that go all-in."""
        return Range.from_classes(self.weights)

    @property
    def share(self) -> float:
        """The share of all starting hands that go all-in."""
        return min(round(float((self.weights * PRIOR).sum()), 12), 1.0)

    @property
    def is_reached(self) -> bool:
        """Whether the ranges before it ever lead here."""
        return self.chance > 1e-9


@dataclass(frozen=True, eq=False)
class Dealt:
    """How a one-deck solution fared on `deals` deals that the solver did not see.

    `Solution.exploitability` picks best replies on those same deals, and so errs high. `held_out`
    picks them on one half and scores them on the other, and so errs low.
    """

    deals: int
    seed: int
    stderr: float
    held_out: float
    held_out_stderr: float
    value_stderrs: Floats
    base: "Solution"


@dataclass(frozen=True, eq=False)
class Solution:
    """Ranges for every decision, and how far they are from equilibrium.

    worth: each seat's ICM value before posting, with bounties; without payouts, its chips.
    values: each seat's expected change from that.
    exploitability: the sum of the seats' gains from best replies at the nodes that are not locked.
    converged: whether that is within the promise for its model: 0.00001 big blinds heads-up,
        0.002% of `table.pool` with more seats, and 0.005% from one deck.
    assumptions: what the model adds or leaves out, besides playing for chips or by ICM.
    fallback: with future hands, the chance of an ending that plain ICM had to value.
    dealt: for the one-deck game, the sampling errors and the solution of the base model.
    """

    table: Table
    nodes: tuple[Node, ...]
    worth: Floats
    values: Floats
    exploitability: float
    converged: bool
    iterations: int
    assumptions: tuple[str, ...]
    fallback: float = 0.0
    dealt: Dealt | None = None

    @property
    def model(self) -> str:
        """The model in words."""
        return ", ".join(["ICM" if self.table.payouts else "Chips", *self.assumptions])

    def node(self, seat: int | str, after: Sequence[int] = ()) -> Node:
        """Return a decision by its name, or by its seat and the seats already all-in."""
        seats = self.table.seats
        turn = (
            parse_node(seat, seats) if isinstance(seat, str) else checked_node(seat, after, seats)
        )
        for node in self.nodes:
            if (node.seat, node.after) == turn:
                return node
        raise no_decision(node_name(*turn, seats))


def no_decision(name: str) -> InputError:
    """Return the error for a node at which the seat has no choice."""
    return InputError(
        f"There is no decision at {quote(name)}. That seat has nothing to call there, or a seat "
        "that is all-in from posting rules the choice out."
    )
