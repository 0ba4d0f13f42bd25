"""The game to solve: a table, the betting, and what a flop is worth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from typing import Any, Literal, get_args

import numpy as np

from .. import limits
from ..arrays import Floats, frozen
from ..errors import InputError, quote
from ..postflop import Lock, parse_locks
from ..postflop.spot import check_rake
from ..runtime.pool import Job
from ..tournament.push_fold import Table
from ..tournament.push_fold.table import worth_at
from ..tournament.push_fold.tree import MOST_ALL_IN
from .betting import Betting
from .locks import LockedDecision, locked_decisions
from .tree import OVER, Step, Tree

AfterFlop = Literal["model", "showdown"]
DEFAULT_BETTING = Betting()


@dataclass(frozen=True, init=False)
class Spot:
    """A hand at a `Table`, from the first seat's decision to the flop.

    A pot that sees a flop is valued by the flop `model`, or checked down to a `showdown`. `rake` is
    a share of such a pot, from 0 to 1, up to `rake_cap` in the table's chips. The first `folds`
    seats have folded, and the game from there on is all that is solved.

    >>> spot = Spot(Table([20, 20, 20]))
    >>> spot.parse_line("Raise to 2, fold, all-in")
    ('raise2', 'fold', 'allin')
    """

    table: Table
    betting: Betting
    after_flop: AfterFlop
    rake: float
    rake_cap: float | None
    folds: int
    locks: tuple[Lock, ...]

    def __init__(
        self,
        table: Table,
        *,
        betting: Betting = DEFAULT_BETTING,
        after_flop: AfterFlop = "model",
        rake: float = 0.0,
        rake_cap: float | None = None,
        folds: int = 0,
        locks: str | Iterable[Lock] = (),
    ) -> None:
        if after_flop not in get_args(AfterFlop):
            raise InputError(f"A flop is valued by `model` or `showdown`, not {quote(after_flop)}.")
        check_rake(rake, rake_cap)
        if rake and (table.payouts or table.bounties):
            raise InputError(
                "A tournament's pots are not raked. Give payouts and bounties or a rake, not both."
            )
        if not isinstance(folds, Integral) or not 0 <= folds <= table.seats - 2:
            raise InputError(
                f"With {table.seats} seats, from 0 to {table.seats - 2} can have folded already, "
                f"not {quote(folds)}."
            )
        vars(self).update(
            table=table,
            betting=betting,
            after_flop=after_flop,
            rake=float(rake),
            rake_cap=float(rake_cap) if rake and rake_cap is not None else None,
            folds=int(folds),
            locks=parse_locks(locks) if isinstance(locks, str) else tuple(locks),
        )
        self._check_stacks()
        _ = self.locked  # A bad lock is refused here, with all other bad input.

    def _check_stacks(self) -> None:
        tree = self.tree
        stuck = sum(not tree.behind(tree.root, seat) for seat in range(tree.seats))
        if stuck > MOST_ALL_IN or tree.skip_forced(tree.root).seat == OVER:
            _ = self.table.decisions  # It names the cause, unless that is the folds.
            raise InputError("After these folds nobody has a decision.")
        depth = sorted(self.table.stacks[self.folds :])[-2] / self.table.blinds.big
        is_push_fold = all(options.is_push_fold for options in tree.options)
        if self.after_flop == "model" and not is_push_fold and depth > limits.PREFLOP_BB:
            raise InputError(
                f"Two stacks are {depth:,.6g} big blinds deep, and the model of the flop stops at "
                f"{limits.PREFLOP_BB:g}. Check the big blind, shorten the stacks, or check flops "
                "down to a `showdown`."
            )

    @cached_property
    def worth(self) -> Floats:
        """Each seat's chips or prize money before posting, with bounties."""
        worth, stacks = worth_at(self.table), np.array(self.table.stacks)
        return frozen(worth.of(stacks, np.array(worth.bounties.amounts), stacks, Job[Any]()))

    @cached_property
    def big_blind_worth(self) -> float:
        """A big blind in the unit of the values, at the mean worth of the table's chips."""
        return float(self.worth.sum()) / sum(self.table.stacks) * self.table.blinds.big

    @property
    def model(self) -> str:
        """The model in words."""
        table, flops = self.table, {"model": "flop model", "showdown": "flops checked down"}
        parts = ["ICM" if table.payouts else "Chips", flops[self.after_flop]]
        if table.bounties:
            parts.append(f"{table.bounties.knockout} knockouts")
        if self.rake:
            cap = "" if self.rake_cap is None else f" up to {self.rake_cap:,.10g}"
            parts.append(f"{100 * self.rake:g}% rake{cap}")
        if table.seats > 2:
            parts += ["at most three in a pot", "folded cards ignored"]
        return ", ".join(parts)

    @property
    def warning(self) -> str:
        """Name a size that no two stacks cover, as when it is typed in chips; else nothing."""
        sizes = [
            size.amount
            for options in self.tree.options
            for sizes in (options.opens, *options.reraises)
            for size in sizes
            if size.kind in ("open", "to")
        ]
        if max(sizes, default=0) <= sorted(self.tree.stakes)[-2]:
            return ""
        return (
            f"A raise to {max(sizes):,g} big blinds is more than the effective stack, so it is an "
            "all-in. Sizes are in big blinds, not in chips."
        )

    @property
    def first_in_lines(self) -> tuple[tuple[str, ...], ...]:
        """The line to each seat's decision when everybody before it has folded."""
        lines, line, state = [], tuple[str, ...](), self.tree.root
        while state.seat != OVER and (moves := self.tree.moves(state)):
            if len(moves) > 1:
                lines.append(line)
            if moves[0].name != "fold":
                break
            line, state = (*line, "fold"), moves[0].state
        return tuple(lines)

    def parse_line(self, line: str | Sequence[str]) -> tuple[str, ...]:
        """Return the standard names of a line's actions, or say why it is impossible."""
        return tuple(step.name for step in self.tree.follow(line))

    def past_forced_folds(self, line: str | Sequence[str]) -> tuple[str, ...]:
        """Return `parse_line`, and then the folds of the seats that have no other action."""
        steps = self.tree.follow(line)
        names, state = [step.name for step in steps], steps[-1].after if steps else self.tree.root
        while self.tree.is_forced(state):
            names.append("fold")
            state = self.tree.moves(state)[0].state
        return tuple(names)

    def for_chips(self) -> "Spot":
        """Return the same hand without prizes and bounties."""
        return replace(self, table=Table(self.table.stacks, self.table.blinds))

    def as_push_fold(self, seat: int | None = None) -> "Spot":
        """Return the hand with one seat, or every seat, held to all-in or fold, and no locks."""
        held = self.betting.push_fold
        if seat is None or held == "all":
            return replace(self, betting=replace(self.betting, push_fold="all"), locks=())
        held = str(seat) if held == "none" else f"{held},{seat}"
        return replace(self, betting=replace(self.betting, push_fold=held), locks=())

    # What follows is for the solver, and is not public.

    @cached_property
    def tree(self) -> Tree:
        """The betting."""
        return Tree(self.table, self.betting, self.folds)

    @cached_property
    def locked(self) -> dict[tuple[Step, ...], LockedDecision]:
        """The locks, by the line to their decision."""
        return locked_decisions(self.locks, self.tree)
