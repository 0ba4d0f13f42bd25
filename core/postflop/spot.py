"""The game to solve: two ranges, a board, the money and the betting."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from .. import limits
from ..arrays import Floats
from ..cards import Cards, as_cards, format_cards
from ..combos import unblocked
from ..errors import InputError, quote
from ..notation import as_range
from ..ranges import Range
from ..tournament import table_values
from ..tournament.checks import as_amounts, as_payouts
from .betting import PLAYERS, Betting
from .locks import Lock, LockedDecision, locked_decisions, parse_locks
from .tree import State, Tree

DEFAULT_BETTING = Betting()


class Stakes(NamedTuple):
    """By player, the worth of what is `left` after giving up a pot, and the `gain` of taking it."""

    left: Floats
    gain: Floats


@dataclass(frozen=True, init=False)
class Spot:
    """Two ranges at the start of a flop, a turn or a river. `oop` is out of position.

    Each player has `stack` behind, unless `ip_stack` gives the one in position another. `rake` is
    a share of the final pot, from 0 to 1, up to `rake_cap`. With `payouts`, results are prize money
    by ICM, and `others` are the stacks of everybody else in the tournament.

    >>> spot = Spot("AA,33", "QQ", "Ks9h4h2c7d", pot=100, stack=400, betting=Betting(bets="50"))
    >>> spot.parse_line("Check, bet 50%, raise")
    ('check', 'bet50', 'raise3x')
    """

    oop: Range
    ip: Range
    board: Cards
    pot: float
    stack: float
    ip_stack: float | None
    betting: Betting
    rake: float
    rake_cap: float | None
    payouts: tuple[float, ...]
    others: tuple[float, ...]
    locks: tuple[Lock, ...]

    def __init__(
        self,
        oop: Range | str,
        ip: Range | str,
        board: str | Iterable[int],
        *,
        pot: float,
        stack: float,
        ip_stack: float | None = None,
        betting: Betting = DEFAULT_BETTING,
        rake: float = 0.0,
        rake_cap: float | None = None,
        payouts: Sequence[float] = (),
        others: Sequence[float] = (),
        locks: str | Iterable[Lock] = (),
    ) -> None:
        cards = checked_board(board)
        _check_money(pot, [stack] if ip_stack is None else [stack, ip_stack], rake, rake_cap)
        vars(self).update(
            oop=live_range(oop, cards, PLAYERS[0]),
            ip=live_range(ip, cards, PLAYERS[1]),
            board=cards,
            pot=float(pot),
            stack=float(stack),
            ip_stack=None if ip_stack is None else float(ip_stack),
            betting=betting,
            rake=float(rake),
            rake_cap=None if rake_cap is None else float(rake_cap),
            payouts=tuple(as_payouts(payouts).tolist()) if len(payouts) else (),
            others=tuple(as_amounts(others, "stack").tolist()) if len(others) else (),
            locks=parse_locks(locks) if isinstance(locks, str) else tuple(locks),
        )
        if not unblocked(np.sign(self.ip.weights), self.oop.held).any():
            raise InputError("The two ranges block each other: every pair of hands shares a card.")
        self._check_tournament()
        _ = self.locked  # A bad lock is refused here, with all other bad input.

    def _check_tournament(self) -> None:
        if self.others and not self.payouts:
            raise InputError("The other players' stacks count only with payouts.")
        if self.payouts and self.rake:
            raise InputError("A tournament's pots are not raked. Give payouts or a rake, not both.")
        if self.payouts and self.pot_worth <= 1e-9 * self.payouts[0]:
            raise InputError("With these payouts and stacks, winning the pot gains no prize money.")

    @property
    def ranges(self) -> tuple[Range, Range]:
        """Both ranges, out of position first, without the combos that the board blocks."""
        return self.oop, self.ip

    @property
    def stacks(self) -> tuple[float, float]:
        """What each player has behind, out of position first."""
        return self.stack, self.stack if self.ip_stack is None else self.ip_stack

    @cached_property
    def pot_worth(self) -> float:
        """The pot in the unit of the results: by ICM, the mean of what it is worth to the two."""
        return float(self.stakes(self.tree.root).gain.mean()) if self.payouts else self.pot

    def parse_line(self, line: str | Sequence[str]) -> tuple[str, ...]:
        """Return the standard names of a line's actions and cards, or say why it is impossible."""
        return tuple(step.name for step in self.tree.follow(line))

    # What follows is for the solver, and is not public.

    @property
    def is_constant_sum(self) -> bool:
        """Whether the two values always add up to the pot."""
        return not self.rake and not self.payouts

    @cached_property
    def digest(self) -> bytes:
        """A key for `RESULTS`, which goes by `repr`: that of a range gives only its size."""
        ranges = (*self.ranges, *(one for lock in self.locks for one in (lock.range, lock.hands)))
        weights = b"".join(hands.weights.tobytes() for hands in ranges)
        return hashlib.sha256(repr(self).encode() + weights).digest()

    def worth(self, stacks: Floats) -> Floats:
        """Return the chips or the prize money for rows of the two players' final stacks."""
        if not self.payouts:
            return stacks
        return table_values(stacks, self.payouts, others=self.others, before=self.stacks)

    def stakes(self, state: State) -> Stakes:
        """Return what the pot of a state means to each player."""
        pot = self.pot + sum(state.put)
        by_winner = self.worth(np.subtract(self.stacks, state.put) + pot * np.eye(2))
        left = by_winner[::-1].diagonal()
        return Stakes(left, by_winner.diagonal() - left)

    @cached_property
    def tree(self) -> Tree:
        """The betting."""
        return Tree(self.betting, self.board, pot=self.pot, stack=min(self.stacks))

    @cached_property
    def locked(self) -> tuple[LockedDecision, ...]:
        """The locks, by decision."""
        return locked_decisions(self.locks, self.tree, self.ranges)


def checked_board(board: str | Iterable[int]) -> Cards:
    """Return the cards of a flop, a turn or a river."""
    cards = as_cards(board)
    if not 3 <= len(cards) <= 5:
        raise InputError(
            f"The board needs 3, 4 or 5 cards, but {quote(format_cards(cards))} has {len(cards)}."
        )
    return cards


def live_range(hands: Range | str, board: Cards, player: str) -> Range:
    """Return a player's range without the combos that the board blocks, if any are left."""
    try:
        given = as_range(hands)
    except InputError as error:
        raise InputError(f"{player}'s range: {error}") from None
    if not len(given.held):
        raise InputError(f"{player}'s range is empty.")
    live = given.without(board)
    if not len(live.held):
        raise InputError(
            f"The board `{format_cards(board)}` blocks every hand in {player}'s range."
        )
    return live


def _check_money(pot: float, stacks: list[Any], rake: Any, rake_cap: float | None) -> None:
    limits.POT.check(pot)
    for stack in stacks:
        if not isinstance(stack, Real) or not 0 < float(stack) <= limits.LARGEST_AMOUNT:
            raise InputError(f"The stack must be a positive number of chips, not {quote(stack)}.")
    limits.STACK_TO_POT.check(min(stacks) / pot)
    check_rake(rake, rake_cap)


def check_rake(rake: Any, rake_cap: float | None) -> None:
    """Refuse a rake, as a share of the pot, or a cap that is out of bounds."""
    limits.RAKE_PERCENT.check(round(100 * float(rake), 9) if isinstance(rake, Real) else rake)
    if rake_cap is not None:
        limits.RAKE_CAP.check(rake_cap)
