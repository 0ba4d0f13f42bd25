"""A table before a hand: the solver's input."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ... import limits
from ...errors import InputError, quote
from ..bounties import Bounties
from ..changes import seated_stacks
from ..checks import as_amounts, as_payouts
from ..pots import Blinds
from ..worth import Worth
from .games import decisions
from .names import positions


@dataclass(frozen=True, init=False)
class Table:
    """Stacks before posting, from the first to act to the big blind, and what is played for.

    Stacks are in the unit of `blinds`: big blinds unless you say otherwise. With no `payouts`
    the seats play for chips, and `bounties` are in chips too. `others` are at other tables.
    """

    stacks: tuple[float, ...]
    blinds: Blinds
    payouts: tuple[float, ...]
    others: tuple[float, ...]
    bounties: Bounties | None

    def __init__(
        self,
        stacks: ArrayLike,
        blinds: Blinds | None = None,
        *,
        payouts: ArrayLike = (),
        others: ArrayLike = (),
        bounties: Bounties | None = None,
    ) -> None:
        chips, blinds = as_amounts(stacks, "stack"), blinds or Blinds(small=0.5, big=1.0)
        limits.SEATS.check(len(chips))
        chips, rest = seated_stacks(chips), as_amounts(others, "stack at another table")
        prizes = as_payouts(payouts) if len(as_amounts(payouts, "prize")) else np.zeros(0)
        if not blinds.big:
            raise InputError("The big blind must be above 0.")
        for stack in chips.tolist():
            _check_depth(float(f"{stack / blinds.big:.12g}"))
        for ante in (blinds.ante, blinds.bb_ante):
            limits.ANTE_BB.check(ante / blinds.big)
        limits.FIELD.check(len(chips) + len(rest))
        if rest.any() and not len(prizes):
            raise InputError("Players at other tables only count for prizes. Give the payouts too.")
        if bounties:
            bounties.check(len(chips))
        for name, amounts in (("stacks", chips), ("payouts", prizes), ("others", rest[rest > 0])):
            object.__setattr__(self, name, tuple(amounts.tolist()))
        object.__setattr__(self, "blinds", blinds)
        object.__setattr__(self, "bounties", bounties)

    @property
    def seats(self) -> int:
        """The number of seats."""
        return len(self.stacks)

    @property
    def positions(self) -> tuple[str, ...]:
        """The seats' names."""
        return positions(self.seats)

    @property
    def decisions(self) -> tuple[str, ...]:
        """The names of the nodes at which a seat has a choice. Raises if there is none."""
        return tuple(decisions(self.stacks, self.blinds))

    @property
    def pool(self) -> float:
        """The prizes still to be paid, or else all the chips, and every bounty."""
        prizes = self.payouts[: self.seats + len(self.others)] or self.stacks
        heads = worth_at(self).bounties
        return sum(prizes) + sum(heads.amounts) + heads.others * len(self.others)

    @property
    def effective_bb(self) -> float:
        """The most that two seats can put in against each other, in big blinds."""
        return sorted(self.stacks)[-2] / self.blinds.big


def worth_at(table: Table) -> Worth:
    """Return how a table's stacks are valued."""
    bounties = table.bounties or Bounties([0] * table.seats)
    return Worth(np.array(table.payouts), np.array(table.others), bounties)


def check_future_hands(table: Table, hands: int, most_by_seats: Mapping[int, int]) -> None:
    """Refuse a look ahead that is past the limit for this table."""
    most = next(most for seats, most in most_by_seats.items() if table.seats <= seats)
    if not isinstance(hands, int | np.integer) or not 0 <= hands <= most:
        rules = [f"{n} for up to {seats} seats" for seats, n in most_by_seats.items() if n]
        raise InputError(
            f"With {table.seats} seats the number of future hands must be "
            f"{f'from 0 to {most}' if most else '0'}, not {quote(hands)}. "
            f"The limit is {' and '.join(rules)}."
        )
    if hands and table.others:
        raise InputError(
            "Future hands need all the players left at one table, since the hands at other "
            "tables are not played. Remove those players, or look 0 hands ahead."
        )


def _check_depth(stack_bb: float) -> None:
    try:
        limits.STACK_BB.check(stack_bb)
    except InputError as error:
        raise InputError(f"{error} Set the big blind in the same unit as the stacks.") from None
