"""What a table's seats are worth: prizes by ICM or plain chips, and bounties to come."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats
from ..runtime.pool import Job
from .bounties import Bounties
from .checks import as_amounts, as_payouts
from .values import seated_values


@dataclass(frozen=True, eq=False)
class Worth:
    """The parts of a tournament that one hand does not change. With no prizes, chips count."""

    prizes: Floats
    others: Floats
    bounties: Bounties

    @classmethod
    def checked(
        cls, seats: int, payouts: ArrayLike, others: ArrayLike, bounties: Bounties | None
    ) -> "Worth":
        """Validate a caller's lists, and return their `Worth`."""
        prizes, rest = as_payouts(payouts), as_amounts(others, "stack")
        limits.FIELD.check(seats + int(np.count_nonzero(rest)))
        bounties = bounties or Bounties([0] * seats)
        bounties.check(seats)
        return cls(prizes, rest[rest > 0], bounties)

    def after(self, stacks: Floats, shares: Floats, before: Floats, job: Job[Any]) -> Floats:
        """Return worth and bounty cash together, from the results of `settle_many`."""
        cash, heads = self.bounties.collect(np.array(self.bounties.amounts), stacks, shares)
        return cash + self.of(stacks, heads, before, job)

    def prize_values(self, stacks: Floats, before: Floats, job: Job[Any]) -> Floats:
        """Return the values of stacks without bounties. The seats are the last axis."""
        if not len(self.prizes):
            return stacks
        seats = stacks.shape[-1]
        starts = np.broadcast_to(before, stacks.shape).reshape(-1, seats)
        rows = seated_values(stacks.reshape(-1, seats), starts, self.others, self.prizes, job)
        return rows.reshape(stacks.shape)

    def of(self, stacks: Floats, heads: Floats, before: Floats, job: Job[Any]) -> Floats:
        """Return each seat's worth. Seats that just busted rank by their stacks `before`."""
        expected = self.bounties.expected(heads, stacks, self.others)
        return self.prize_values(stacks, before, job) + expected
