"""The tournament that the pages and the commands share: who has what, and what is played for."""

import dataclasses
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ..amounts import Amounts
from ..arrays import Floats
from .bounties import Bounties
from .changes import transfer
from .checks import place_prizes
from .pots import Blinds
from .push_fold.table import Table
from .seating import acting_order
from .values import Listener, icm

_LIKELY_AVERAGE_BB = 12
_ROUND_BLINDS = np.array([1, 2, 4, 6, 10])  # Times a power of ten.


@dataclass(frozen=True, eq=False)
class Tournament:
    """The listed players, the prizes, and the stacks at other tables.

    With no `payouts` the players play for chips. `spread` is the standard deviation over the mean
    of the assumed stacks among `others`, or None if none is assumed. Amounts are checked by the
    functions that use them, so an unfinished tournament can be built.

    >>> spot = Tournament(Amounts((5000, 3000, 2000)), Amounts((50, 30, 15, 5)))
    >>> spot.pool, spot.likely_big_blind()
    (95.0, 200.0)
    >>> spot.table(Blinds(small=100, big=200), sb_seat=0).stacks
    (2000.0, 5000.0, 3000.0)
    """

    listed: Amounts
    payouts: Amounts
    others: Floats = dataclasses.field(default_factory=lambda: np.zeros(0))
    spread: float | None = None
    bounties: Bounties | None = None

    @cached_property
    def labels(self) -> list[str]:
        """The listed players' names."""
        return self.listed.labels

    @cached_property
    def stacks(self) -> Floats:
        """The listed players' stacks."""
        return np.array(self.listed.amounts, float)

    @cached_property
    def field(self) -> Floats:
        """Every stack, the listed ones first."""
        return np.append(self.stacks, self.others)

    @cached_property
    def prizes(self) -> Floats:
        """The prizes that are still to be won."""
        return np.trim_zeros(place_prizes(np.array(self.payouts.amounts), len(self.field)), "b")

    @property
    def pool(self) -> float:
        """The prize money that is still to be won, without bounties."""
        return float(self.prizes.sum())

    @property
    def chip_shares(self) -> Floats:
        """Each listed player's share of all the chips in play."""
        shares: Floats = self.stacks / self.field.sum()
        return shares

    def in_proportion(self, chips: float) -> float:
        """Return what some chips would be worth if prize money followed chips, as cash does."""
        return float(self.pool * chips / self.field.sum())

    @property
    def bounty_chips(self) -> Floats:
        """The cash for knocking out each listed player, in chips at their average value."""
        if not self.bounties:
            return np.zeros(len(self.stacks))
        chips = self.field.sum()
        return self.bounties.in_chips(
            chips=chips, prizes=self.pool or chips, others=len(self.others)
        )

    def swings(
        self, chips: float, *, player: int, opponent: int, progress: Listener | None = None
    ) -> dict[str, Floats]:
        """Return every ICM value's change if `player` should `win` or `lose` some chips."""
        now, changes = icm(self.field, self.prizes, progress=progress), {}
        for outcome, winner, loser in (("win", player, opponent), ("lose", opponent, player)):
            after = transfer(self.field, chips, winner=winner, loser=loser)
            changes[outcome] = icm(after, self.prizes, before=self.field, progress=progress) - now
        return changes

    def likely_big_blind(self) -> float:
        """Return a round big blind at which the average stack is about 12 of them."""
        if self.listed.unit == "bb" or not self.field.any():
            return 1.0
        rough = self.field.mean() / _LIKELY_AVERAGE_BB
        sizes = 10 ** np.floor(np.log10(rough)) * _ROUND_BLINDS
        return float(f"{sizes[np.abs(np.log(sizes / rough)).argmin()]:.1g}")

    def in_acting_order(self, sb_seat: int | None = None) -> Self:
        """Return the tournament with its listed players rotated, so that the big blind is last.

        Without `sb_seat`, the last two listed post the blinds.
        """
        listed, bounties = self.listed, self.bounties
        order = acting_order(len(listed.amounts), sb_seat)
        if bounties:
            bounties.check(len(order))
            heads = [bounties.amounts[seat] for seat in order]
            bounties = Bounties(heads, bounties.knockout, bounties.others)
        listed = dataclasses.replace(
            listed,
            amounts=tuple(listed.amounts[seat] for seat in order),
            names=tuple(listed.names[seat] for seat in order) if listed.names else (),
        )
        return dataclasses.replace(self, listed=listed, bounties=bounties)

    def table(self, blinds: Blinds, sb_seat: int | None = None) -> Table:
        """Return the listed players as a push/fold table, as `in_acting_order` seats them."""
        seated = self.in_acting_order(sb_seat)
        return Table(
            seated.stacks,
            blinds,
            payouts=self.payouts.amounts,
            others=self.others,
            bounties=seated.bounties,
        )
