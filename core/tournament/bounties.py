"""Money for knocking players out, paid now or expected later.

A bounty goes to the winner of the pot that holds the victim's last chip, and tied winners share it.
The bounties still on heads are expected to go to the players in proportion to their chips.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats
from ..errors import InputError, quote
from .checks import as_amounts

Knockout = Literal["fixed", "progressive"]
MODEL = "future bounties in proportion to chips"


@dataclass(frozen=True, init=False)
class Bounties:
    """The whole amount on each seat's head, in the money of the prizes.

    A fixed knockout pays all of it. A progressive one pays half, and adds half to the winner's
    head. `others` is the mean on a head at the other tables: by default, the mean of `amounts`.
    """

    amounts: Sequence[float]
    knockout: Knockout
    others: float

    def __init__(
        self, amounts: ArrayLike, knockout: Knockout = "progressive", others: float | None = None
    ) -> None:
        heads = as_amounts(amounts, "bounty")
        if knockout not in get_args(Knockout):
            raise InputError(f"A knockout is fixed or progressive, not {quote(knockout)}.")
        if others is None:
            others = heads.sum() / max(len(heads), 1)
        limits.BOUNTY.check(others)
        object.__setattr__(self, "amounts", tuple(heads.tolist()))
        object.__setattr__(self, "knockout", knockout)
        object.__setattr__(self, "others", float(others))

    @property
    def cash_share(self) -> float:
        """The part of a bounty that is paid at once."""
        return 1.0 if self.knockout == "fixed" else 0.5

    def check(self, seats: int) -> None:
        """Refuse a list that does not have one bounty for each seat."""
        if len(self.amounts) != seats:
            raise InputError(
                f"The table has {seats} seats, so it needs {seats} bounties, not "
                f"{len(self.amounts):,}. Give 0 for a seat with none."
            )

    def in_chips(self, *, chips: float, prizes: float, others: int = 0) -> Floats:
        """Return the cash that each seat's knockout pays, in chips at their average value.

        `chips` are all those in play, `prizes` all still to be paid, and `others` counts the
        players at other tables.

        >>> Bounties([50, 50], "fixed").in_chips(chips=2000, prizes=100).tolist()
        [500.0, 500.0]
        """
        pool = prizes + sum(self.amounts) + self.others * others
        return np.array([self.cash_share * head * chips / pool for head in self.amounts])

    def collect(self, heads: Floats, stacks: Floats, shares: Floats) -> tuple[Floats, Floats]:
        """Return each seat's cash and new head, from the results of `settle_many`."""
        lost = heads * (stacks == 0)
        won = (lost[..., None] * shares).sum(axis=-2)
        return self.cash_share * won, heads - lost + (1 - self.cash_share) * won

    def expected(self, heads: Floats, stacks: Floats, others: Floats) -> Floats:
        """Return each seat's part of the bounties still on heads, its own included."""
        pool = heads.sum(axis=-1, keepdims=True) + self.others * len(others)
        parts: Floats = pool * stacks / (stacks.sum(axis=-1, keepdims=True) + others.sum())
        return parts
