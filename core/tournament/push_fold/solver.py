"""Solve one table: set the game up, improve the ranges, and report on them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import call

import numpy as np

from ... import limits
from ...arrays import Floats, frozen
from ...equity.sampling import DEFAULT_SEED
from ...errors import InputError, quote
from ...notation import parse_range
from ...ranges import Range
from ...runtime.blas import one_thread
from ...runtime.cache import RESULTS
from ...runtime.pool import Job
from .. import bounties
from ..values import Listener
from . import folded_cards, future
from .games import Games, decisions, endings
from .names import node_name, parse_node
from .play import play
from .regrets import START, improve
from .showdowns import CLASSES
from .solution import Dealt, Node, Solution, no_decision
from .table import Table, check_future_hands, worth_at
from .tree import tree

# Exploitability as a share of the pool: what is promised, and what is aimed at. Ranges settle
# much later than values do, so the aim is far below the promise.
PROMISE, ONE_DECK_PROMISE, DEFAULT_TOLERANCE = 2e-5, 5e-5, 1e-6
HEADS_UP_PROMISE_BB, HEADS_UP_GOAL_BB = 1e-5, 1e-6
MOST_ITERATIONS = 1_000
# After the first of these iterations, a multiway solution within `_SLACK` times the aim is good
# enough. After the second, so is any that keeps the promise.
_SETTLED, _PATIENCE = 40, 200
_SLACK = 3
# Purification drops a losing move that is made less often than this.
_TRACE = 0.2
# The measured peak of memory, for each node of the tree.
_NODE_BYTES, _ONE_DECK_NODE_BYTES = 55_000, 190_000


@dataclass(frozen=True)
class _Options:
    locks: tuple[tuple[str, bytes], ...]
    best_reply: bool
    future_hands: int
    one_deck: bool
    seed: int
    tolerance: float
    iterations: int


def solve(
    table: Table,
    *,
    locks: Mapping[str, Range | str] | None = None,
    best_reply: bool = False,
    future_hands: int = 0,
    one_deck: bool = False,
    seed: int = DEFAULT_SEED,
    tolerance: float = DEFAULT_TOLERANCE,
    iterations: int = MOST_ITERATIONS,
    threads: int | None = None,
    progress: Listener | None = None,
) -> Solution:
    """Return an equilibrium of the game in which each seat in turn goes all-in or folds.

    `locks` fixes ranges by node name; suits are averaged within a class. The other nodes are then
    solved again or, with `best_reply`, each answers the locks and the others' equilibrium ranges.
    `future_hands` values the endings by the hands to come. `one_deck` keeps folded cards out of
    the deck, and deals with `seed`. The search aims at an exploitability of `tolerance` times the
    table's worth, may settle for a little more, and stops after `iterations` at most.

    >>> solution = solve(Table([10, 10]))
    >>> round(float(solution.values[0]), 4), round(solution.node("BB:SB").share, 2)
    (-0.0454, 0.37)
    """
    check_future_hands(table, future_hands, limits.PUSH_FOLD_FUTURE_HANDS)
    limits.SEED.check(seed)
    limits.TOLERANCE.check(tolerance)
    limits.ITERATIONS.check(iterations)
    locked = {}
    for text, hands in (locks or {}).items():
        name = node_name(*parse_node(text, table.seats), table.seats)
        if name in locked:
            raise InputError(f"{quote(name)} is locked twice.")
        locked[name] = (parse_range(hands) if isinstance(hands, str) else hands).class_weights
    # Heads-up, nobody folds before the only showdown, so the base model is the one-deck game.
    one_deck = one_deck and table.seats > 2
    options = _Options(
        locks=tuple(sorted((name, weights.tobytes()) for name, weights in locked.items())),
        best_reply=best_reply and bool(locked),
        future_hands=future_hands,
        one_deck=one_deck,
        seed=seed if one_deck else 0,
        tolerance=tolerance,
        iterations=iterations,
    )
    with one_thread():
        return _cached_solution(table, options, Job[Solution](threads, progress))


def _cached_solution(table: Table, options: _Options, job: Job[Solution]) -> Solution:
    node_bytes = _ONE_DECK_NODE_BYTES if options.one_deck else _NODE_BYTES
    memory = node_bytes * len(tree(table.seats).nodes) + future.BYTES * options.future_hands
    return RESULTS.get(
        ("push_fold", table, options),
        lambda: _Search(table, options, job).run(),
        job,
        memory=memory,
    )


class _Search:
    """The solver's state for one table."""

    def __init__(self, table: Table, options: _Options, job: Job[Solution]) -> None:
        self.table, self.options, self.job = table, options, job
        worth = worth_at(table)
        stacks, heads = np.array([table.stacks]), np.array([worth.bounties.amounts])
        self.decisions = decisions(table.stacks, table.blinds)
        ends = endings(stacks, heads, table.blinds, worth.bounties)
        fixed = np.repeat(ends.forced[..., None], CLASSES, axis=-1)
        for name, weights in options.locks:
            if name not in self.decisions:
                raise no_decision(name)
            fixed[0, self.decisions[name]] = np.frombuffer(weights)

        part = job.part(0, 0.9 if options.future_hands and not options.one_deck else 0.1)
        self.payoffs: Floats = RESULTS.get(
            ("push_fold payoffs", table, options.future_hands),
            lambda: frozen(future.payoffs(table, stacks, heads, ends, options.future_hands, part)),
            part,
        )
        self.free = Games.of(self.payoffs[..., : table.seats], ends.forced)
        self.locked = replace(self.free, fixed=fixed)
        self.worth = worth.of(stacks, heads, stacks, job.part(0.1, 0.1))[0]
        self.iterations = 0

        # In a large field a table is worth a small part of the pool, so its own worth sets the aim.
        self.goal, self.promise = options.tolerance * self.worth.sum(), PROMISE * table.pool
        if table.seats == 2:
            big_blind = self.worth.sum() / sum(table.stacks) * table.blinds.big
            self.goal = min(self.goal, HEADS_UP_GOAL_BB * big_blind)
            self.promise = HEADS_UP_PROMISE_BB * big_blind

    def run(self) -> Solution:
        games = self.free if self.options.best_reply else self.locked
        if self.options.one_deck:
            return self._run_dealt(games)
        return self._solution(*self._answer_locks(games, self._equilibrium(games)))

    def _equilibrium(self, games: Games, start: Floats | float = START, slack: float = 1) -> Floats:
        goal, job = slack * self.goal, self.job
        steps = improve(games, np.array([goal]), iterations=self.options.iterations, start=start)
        # Heads-up steps are too short to be worth a wait for the pool.
        run = job.run if self.table.seats > 2 else call
        best = run(lambda: next(steps))
        while best.iterations < _PATIENCE or best.exploitability[0] > self.promise / 2:
            if (
                self.table.seats > 2
                and best.iterations >= _SETTLED
                and best.exploitability[0] <= _SLACK * goal
            ):
                break
            job.report(job.latest.fraction + (1 - job.latest.fraction) * 0.02)
            if (found := run(lambda: next(steps, None))) is None:
                break
            best = found
        self.iterations += best.iterations
        # Averaging leaves traces of losing moves. Purify, if that is no more exploitable.
        strategy, gains = best.strategy, play(games, best.strategy).gains
        pure = games.allowed(np.where(np.abs(strategy - (gains > 0)) < _TRACE, gains > 0, strategy))
        if np.array_equal(pure, strategy):
            return pure
        distance = games.regrets(pure, play(games, pure).gains).sum()
        return pure if distance <= max(goal, best.exploitability[0]) else strategy

    def _answer_locks(self, games: Games, strategy: Floats) -> tuple[Floats, Floats | None]:
        """Return the ranges to report, and for best replies the gains that chose them."""
        if not self.options.best_reply:
            return strategy, None
        gains = play(games, self.locked.allowed(strategy)).hand_gains
        # Where the lock changes nothing, a hand that was mixed stays so.
        unmoved = np.abs(gains - play(games, strategy).hand_gains) <= 1e-3 * self.goal
        return self.locked.allowed(np.where(unmoved, strategy, gains > 0)), gains

    def _run_dealt(self, games: Games) -> Solution:
        seed, job = self.options.seed, self.job
        base = _cached_solution(
            self.table, replace(self.options, one_deck=False, seed=0), job.part(0.1, 0.1)
        )
        job.report(0.1, base)
        strategy = games.allowed(np.zeros(games.fixed.shape))
        if self.options.best_reply:
            strategy = self._equilibrium(games)
        else:
            strategy[0, list(self.decisions.values())] = [node.weights for node in base.nodes]
        correction = folded_cards.Correction(games, seed)
        for fits, measured in folded_cards.ATTEMPTS:
            done = np.cumsum([0, *fits, measured])
            marks = np.interp(done, [0, done[-1]], [job.latest.fraction, 0.95])
            for chunks, stretch in zip(fits, pairwise(marks), strict=False):
                games = correction.refit(strategy, chunks, job.part(*stretch))
                strategy = self._equilibrium(games, strategy, slack=_SLACK)
            played, chosen_by = self._answer_locks(games, strategy)
            part = job.part(*marks[-2:])
            seen = folded_cards.measure(self.locked, played, self.payoffs, measured, seed, part)
            solution = self._solution(played, chosen_by, seen)
            if solution.converged or self.options.best_reply:
                break
            job.report(0.3)
        errors = seen.stderr, seen.held_out, seen.held_out_stderr, seen.value_stderrs[future.SEATS]
        return replace(solution, dealt=Dealt(seen.deals, seed, *errors, base))

    def _solution(
        self,
        strategy: Floats,
        chosen_by: Floats | None,
        seen: folded_cards.Measured | None = None,
    ) -> Solution:
        played = seen.play if seen else play(self.locked, strategy)
        gains = played.hand_gains if chosen_by is None else chosen_by
        regrets = self.free.regrets(strategy, played.gains)[0]
        distance = float(self.locked.regrets(strategy, played.gains).sum())
        nodes = tuple(
            Node(
                seat=self.free.tree.nodes[index][-1],
                after=self.free.tree.nodes[index][:-1],
                name=name,
                weights=frozen(strategy[0, index]),
                gains=frozen(gains[0, index]),
                stderrs=frozen(seen.gain_stderrs[index] if seen else np.zeros(CLASSES)),
                chance=min(float(played.reach[0, index].sum()), 1.0),
                regret=float(regrets[index]),
                locked=name in dict(self.options.locks),
            )
            for name, index in self.decisions.items()
        )
        values = played.values(self.payoffs)[0]
        return Solution(
            table=self.table,
            nodes=nodes,
            worth=frozen(self.worth),
            values=frozen(values[future.SEATS]),
            exploitability=distance,
            converged=bool(
                distance <= (ONE_DECK_PROMISE * self.table.pool if seen else self.promise)
            ),
            iterations=self.iterations,
            assumptions=_assumptions(self.table, self.options),
            fallback=float(values[future.FALLBACK].clip(0, 1)),
        )


def _assumptions(table: Table, options: _Options) -> tuple[str, ...]:
    parts = []
    if options.future_hands:
        parts.append("one future hand")
    if table.bounties:
        parts += [f"{table.bounties.knockout} knockouts", bounties.MODEL]
    if table.seats == 2:
        return (*parts, "exact card removal")
    cards = "one deck" if options.one_deck else "folded cards ignored"
    return (*parts, "at most three all-in", cards)
