"""Shove, call or fold against the solver's equilibrium.

The solver is iterative, so its last digits may differ between machines and releases. A drill's
close hands therefore come from a shipped table, and only the answers from the solver.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from .. import data
from ..arrays import Floats
from ..combos import CLASS_NAMES
from ..equity.sampling import DEFAULT_SEED
from ..notation import parse_class
from ..ranges import Range
from ..tournament import Blinds, push_fold
from ..tournament.push_fold import Node, Solution, Table
from ..tournament.values import Listener
from .marks import Mark, big_blind_worth, mark_choice
from .stream import Stream

# Links depend on every entry below and on its place: see docs/methods/trainer.md.
TABLES = 240
_SEATS = (2, 3, 3, 4, 4, 5, 6, 6)
_PRIZES = {
    3: ((500, 300, 200), (650, 350)),
    4: ((500, 300, 200), (400, 300, 200, 100)),
    5: ((500, 300, 200), (370, 250, 170, 120, 90)),
    6: ((500, 300, 200), (340, 230, 160, 120, 85, 65)),
}
_ANTES = ((0.0, 0.0), (0.125, 0.0), (0.0, 1.0))


@dataclass(frozen=True)
class PushFoldQuestion:
    """One hand at one node of a table. The other fields are as for `push_fold.solve`."""

    table: Table
    node: str
    hand: str
    locks: Mapping[str, Range] = field(default_factory=dict)
    best_reply: bool = False
    future_hands: int = 0
    one_deck: bool = False
    seed: int = DEFAULT_SEED

    def __post_init__(self) -> None:
        turn = push_fold.parse_node(self.node, self.table.seats)
        object.__setattr__(self, "node", push_fold.node_name(*turn, self.table.seats))
        object.__setattr__(self, "hand", parse_class(self.hand))

    def solve(self, progress: Listener | None = None) -> Solution:
        """Solve the table. The result is cached."""
        return push_fold.solve(
            self.table,
            locks=self.locks,
            best_reply=self.best_reply,
            future_hands=self.future_hands,
            one_deck=self.one_deck,
            seed=self.seed,
            progress=progress,
        )

    @property
    def decision(self) -> Node:
        """The solved node."""
        return self.solve().node(self.node)

    @property
    def worth(self) -> float:
        """The money, or the chips, that count as one big blind."""
        return table_worth(self.table)

    @property
    def gains_bb(self) -> Floats:
        """What each class gains by going all-in; 0 if nothing is left to play for."""
        return self.decision.gains * (1 / self.worth if self.worth else 0)

    @property
    def gain_bb(self) -> float:
        """What the hero's hand gains by going all-in."""
        return float(self.gains_bb[CLASS_NAMES.index(self.hand)])

    def mark(self, guess: float) -> Mark:
        """Mark going all-in (`True`) or a fold (`False`)."""
        return mark_choice(self.gain_bb, plays=bool(guess))


def table_worth(table: Table) -> float:
    """Return the money, or the chips, that count as one big blind at a table."""
    if not table.payouts:
        return table.blinds.big
    stacks = table.stacks + table.others
    return big_blind_worth(
        prizes=np.array(table.payouts),
        players=len(stacks),
        field_bb=sum(stacks) / table.blinds.big,
        bounties=table.pool - sum(table.payouts[: len(stacks)]),
    )


def numbered_table(number: int) -> Table:
    """Return one of the `TABLES` short-stacked tables. About half of them play for prizes."""
    stream = Stream("table", number)
    seats, (ante, bb_ante) = stream.pick(_SEATS), stream.pick(_ANTES)
    stacks = [4 + stream.below(stream.pick((12, 17))) for _ in range(seats)]
    prizes = stream.pick(_PRIZES[seats]) if seats > 2 and stream.below(2) else ()
    return Table(stacks, Blinds(small=0.5, big=1, ante=ante, bb_ante=bb_ante), payouts=prizes)


def draw_shove(drill: str, seed: int, number: int) -> PushFoldQuestion:
    """Return a close first-in shove. No table and seat comes twice in a drill."""
    shipped = data.load("close_shoves")
    row = Stream(drill, seed).sample(range(len(shipped["turns"])), number)[-1]
    table_number, seat = shipped["turns"][row].tolist()
    table, stream = numbered_table(table_number), Stream(drill, seed, number)
    cell = stream.pick(stream.pick(shipped["hands"][row].tolist()))
    return PushFoldQuestion(table, table.positions[seat], CLASS_NAMES[cell])
