"""Judge a push/fold decision against the equilibrium of its table."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, frozen
from ..combos import CLASS_NAMES, COMBO_CLASS, combo_index
from ..errors import InputError
from ..history.record import Hand
from ..ranges import Range
from ..tournament.push_fold import Table, node_name, solve
from ..tournament.push_fold.choices import choices
from ..tournament.push_fold.games import post
from ..tournament.push_fold.tree import MOST_ALL_IN, is_stuck
from ..tournament.values import Listener
from .decisions import Choice, Decision
from .event import Event, table_of

# A choice that the equilibrium makes this often is no mistake, whatever noise is left in its gain.
_MIXED = 0.05
# Below this share of hands, an all-in has no range to speak of.
_RAREST = 0.001


class Values(NamedTuple):
    """The hero's mean worth after each choice."""

    fold: float
    all_in: float

    @property
    def gain(self) -> float:
        """What going all-in gains over folding."""
        return self.all_in - self.fold


@dataclass(frozen=True, eq=False)
class Verdict:
    """A decision's worth. `node` names it for the solver, and `hand` is the hero's class.

    gains, weights: for each of the 169 classes, the gain in money and how often it goes all-in.
    shoves: the class weights of each player in `Decision.shoved`.
    exploitability: that of the solution, in money. `pool` is all the money that is left to win.
    """

    node: str
    hand: str
    choice: Choice
    chips: Values
    money: Values
    gains: Floats
    weights: Floats
    shoves: tuple[Floats, ...]
    exploitability: float
    pool: float
    has_bounties: bool

    @property
    def strategy(self) -> Range:
        """The hands with which the equilibrium goes all-in here."""
        return Range.from_classes(self.weights)

    @property
    def frequency(self) -> float:
        """How often the equilibrium goes all-in with the hero's hand."""
        return float(self.weights[CLASS_NAMES.index(self.hand)])

    @property
    def cost(self) -> float | None:
        """The money lost against the better choice, or None if the hero made neither."""
        if self.choice == "other":
            return None
        is_in = self.choice == "all_in"
        lost = -self.money.gain if is_in else self.money.gain
        is_played = (self.frequency if is_in else 1 - self.frequency) >= _MIXED
        return 0.0 if is_played or lost <= 1e-12 * self.pool else lost


def judge(
    hand: Hand, decision: Decision, event: Event, *, progress: Listener | None = None
) -> Verdict:
    """Value a fold and an all-in against the equilibrium ranges, or raise with why it cannot."""
    if decision.obstacle:
        raise InputError(decision.obstacle)
    table, order = table_of(hand, event), hand.order
    seat = order.index(decision.action.player)
    after = _all_in_before(hand, decision, table)
    solution = solve(table, progress=progress)
    nodes = {(node.seat, node.after): node for node in solution.nodes}
    if (node := nodes.get((seat, after))) is None:
        raise InputError(
            f"The model has no choice at {node_name(seat, after, table.seats)}: the hero has "
            "nothing to call, or players who are all-in from posting leave no room."
        )
    shoves = []
    for player in decision.shoved:
        place = order.index(player)
        shove = nodes.get((place, after[: after.index(place)]))
        if shove is None or shove.share < _RAREST:
            raise InputError(
                f"At equilibrium {hand.positions[player]} all but never goes all-in here, so the "
                "model has no range to judge against."
            )
        shoves.append(shove.weights)
    cell = int(COMBO_CLASS[combo_index(*hand.seats[decision.action.player].cards)])
    money, chips = (
        Values(found.fold, float(found.all_in[cell]))
        for found in choices(solution, node, progress=progress)
    )
    return Verdict(
        node=node.name,
        hand=CLASS_NAMES[cell],
        choice=decision.choice,
        chips=chips,
        money=money,
        # Copies, since a row would keep the whole solution's array alive for a file's every hand.
        gains=frozen(node.gains.copy()),
        weights=frozen(node.weights.copy()),
        shoves=tuple(frozen(shove.copy()) for shove in shoves),
        exploitability=solution.exploitability,
        pool=table.pool,
        has_bounties=table.bounties is not None,
    )


def _all_in_before(hand: Hand, decision: Decision, table: Table) -> tuple[int, ...]:
    """Return the solver's seats that are all-in before the hero, by choice or from posting."""
    order = hand.order
    posted, stakes = post(np.array(table.stacks), table.blinds)
    if not np.isclose(posted[-1], hand.seats[order[-1]].blind + min(table.blinds.ante, posted[-1])):
        raise InputError(
            "The big blind paid the ante first and was left short of the blind. The model posts "
            "the blind first, which makes another pot."
        )
    stuck = is_stuck(posted, stakes)
    before = range(order.index(decision.action.player))
    after = tuple(seat for seat in before if stuck[seat] or order[seat] in decision.shoved)
    if len(after) >= MOST_ALL_IN:
        raise InputError(
            f"{len(after)} players are all-in before the hero, and the model has room for "
            f"{MOST_ALL_IN} in all."
        )
    return after
