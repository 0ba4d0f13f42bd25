"""The `pushfold` command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, get_args

import numpy as np

from core import InputError, format_range
from core.amounts import (
    Amounts,
    UnclearError,
    read_bounties,
    read_payouts,
    read_stacks,
    seat_by_position,
)
from core.amounts.lists import read_seats
from core.equity import Z_95
from core.equity.sampling import DEFAULT_SEED
from core.limits import PUSH_FOLD_BB
from core.tournament import Blinds, Bounties, Tournament
from core.tournament.bounties import Knockout
from core.tournament.push_fold import Node, Solution, Table, parse_locks, solve

from . import tables
from .commands import Report
from .tournaments import DECIMAL_MARKS, read_list

_SEAT_COLUMNS: dict[str, tables.Alignment] = {
    "Seat": "left",
    **dict.fromkeys(["Stack", "Worth", "Change"], "right"),
}
_NODE_COLUMNS: dict[str, tables.Alignment] = {"Node": "left", "Share": "right", "Range": "left"}


def add_table_flags(parser: ArgumentParser, text: Callable[[str], str]) -> None:
    """Add the flags that `read_table` reads. `text` reads an argument that may be `@file`."""
    add = parser.add_argument
    words = partial(add, type=text, metavar="TEXT")
    words("--stacks", required=True, help="before posting, from the first to act to the big blind")
    add("--big-blind", type=float, default=1.0, metavar="B", help="default 1: all is in big blinds")
    add("--small-blind", type=float, metavar="S", help="default: half the big blind")
    antes = parser.add_mutually_exclusive_group().add_argument
    antes("--ante", type=float, default=0.0, metavar="A", help="paid by every seat")
    antes("--bb-ante", type=float, default=0.0, metavar="A", help="paid by the big blind alone")
    words("--payouts", help="from first place down; without them, it solves for chips")
    words("--other-stacks", help="the stacks at the other tables")
    words("--bounties", help="the whole amount on each seat's head")
    add("--knockout", choices=get_args(Knockout), help="default progressive")
    add("--other-bounty", type=float, metavar="MEAN", help="at other tables; default: as here")
    add("--decimal", choices=DECIMAL_MARKS, help="the decimal mark, if 7.125 is unclear")


def add_flags(parser: ArgumentParser, text: Callable[[str], str]) -> None:
    """Add the command's flags. `text` reads an argument that may be `@file`."""
    add_table_flags(parser, text)
    add = parser.add_argument
    words = partial(add, type=text)
    words("--lock", action="append", metavar="NODE=RANGE", help="as in BB:BTN=22+,A2+; repeatable")
    add("--reply", choices=("solve", "best"), default="solve", help="how the rest meets the locks")
    add("--future-hands", type=int, default=0, metavar="N", help="0 or 1, for up to six seats")
    add(
        "--cards", choices=("base", "one-deck"), default="base", help="one-deck counts folded cards"
    )
    add("--seed", type=int, default=DEFAULT_SEED, help="for one-deck; default %(default)s")
    add("--threads", type=int, help="default: every core")


def _in_big_blinds(read: Callable[..., Amounts], text: str, decimal: str) -> Amounts:
    """Parse stacks in big blinds, where an ambiguous 7.125 is a decimal."""
    try:
        return read(text, decimal=decimal)
    except UnclearError:
        return read(text, decimal="." if "." in text else ",")


def read_table(options: Namespace) -> tuple[Table, list[str]]:
    """Return the table that the flags give, with notes on how they were read."""
    parsers: dict[str, Callable[..., Amounts]] = {"stacks": read_seats, "other-stacks": read_stacks}
    if options.big_blind == 1:
        parsers = {flag: partial(_in_big_blinds, read) for flag, read in parsers.items()}
    parsers |= {"payouts": read_payouts, "bounties": read_bounties}
    lists = {
        flag: read_list(read, flag, options)
        for flag, read in parsers.items()
        if getattr(options, flag.replace("-", "_")) is not None
    }
    stacks, others, payouts, heads = (lists.get(flag, Amounts(())) for flag in parsers)
    if stacks.unit == "%" or ("bb" in (stacks.unit, others.unit) and options.big_blind != 1):
        raise InputError("Give the stacks in the unit of the blinds.")
    if heads.amounts and payouts.unit == "%":
        raise InputError("With bounties, give the payouts in money, not in percent.")
    if not heads.amounts and (options.knockout or options.other_bounty is not None):
        raise InputError("--knockout and --other-bounty need --bounties.")
    blinds = Blinds(small=0, big=options.big_blind, ante=options.ante, bb_ante=options.bb_ante)
    small = blinds.big / 2 if options.small_blind is None else options.small_blind
    stacks, seated_heads = seat_by_position(stacks, heads if heads.amounts else None)
    heads = seated_heads or heads
    bounties = Bounties(heads.amounts, options.knockout or "progressive", options.other_bounty)
    spot = Tournament(
        stacks, payouts, np.array(others.amounts), bounties=bounties if heads.amounts else None
    )
    table = spot.table(replace(blinds, small=small))
    return table, [note for listed in (stacks, others, payouts, heads) for note in listed.notes]


def show(options: Namespace) -> Report:
    """Solve one table."""
    table, notes = read_table(options)
    solution = solve(
        table,
        locks=parse_locks("\n".join(_entries(options.lock or [])), table.seats),
        best_reply=options.reply == "best",
        future_hands=options.future_hands,
        one_deck=options.cards == "one-deck",
        seed=options.seed,
        threads=options.threads,
    )
    if table.effective_bb > PUSH_FOLD_BB:
        notes.append(f"Push/fold is a poor model for stacks above {PUSH_FOLD_BB:g} big blinds.")
    if not solution.converged and options.reply == "solve":
        notes.append("The work limit came before the target exploitability.")
    return Report(_data(solution) | {"notes": notes}, "\n".join([*_lines(solution), *notes]))


def _entries(locks: list[str]) -> list[str]:
    for lock in locks:
        if not lock.strip():
            raise InputError("--lock is empty. Write it as in `BB:SB=22+,A2+`.")
        if "=" not in lock:  # It would otherwise be read as more of the range before it.
            parse_locks(lock, 2)
    return locks


def _data(solution: Solution) -> dict[str, Any]:
    dealt = solution.dealt
    return {
        "exploitability": solution.exploitability,
        "stderr": dealt.stderr if dealt else 0.0,
        "held_out": dealt.held_out if dealt else None,
        "converged": solution.converged,
        "model": solution.model,
        "pool": solution.table.pool,
        "fallback": solution.fallback,
        "stacks": solution.table.stacks,
        "positions": solution.table.positions,
        "worth": solution.worth.tolist(),
        "values": solution.values.tolist(),
        "value_stderrs": dealt.value_stderrs.tolist() if dealt else [0.0] * solution.table.seats,
        "nodes": [
            {
                "seat": node.seat,
                "after": node.after,
                "name": node.name,
                "share": node.share,
                "range": format_range(node.range),
                "chance": node.chance,
                "locked": node.locked,
            }
            for node in solution.nodes
        ],
    }


def _node_row(node: Node) -> list[str]:
    hands = format_range(node.range) or "(none)"
    if node.locked:
        hands += " (locked)"
    if not node.is_reached:
        hands += " (never reached)"
    return [node.name, f"{node.share:.1%}", hands]


def seats_table(table: Table, worth: Iterable[float], values: Iterable[float]) -> str:
    """Return each seat's stack, worth and expected change."""
    seats = zip(table.positions, table.stacks, worth, values, strict=True)
    rows = [
        [position, f"{stack:,.10g}", f"{before:,.4f}", f"{change:+,.4f}"]
        for position, stack, before, change in seats
    ]
    return tables.table(_SEAT_COLUMNS, rows)


def _lines(solution: Solution) -> list[str]:
    table, nodes = solution.table, map(_node_row, solution.nodes)
    lines = [
        seats_table(table, solution.worth, solution.values),
        "",
        tables.table(_NODE_COLUMNS, nodes),
    ]
    distance = f"{solution.exploitability:.3g}"
    if dealt := solution.dealt:
        distance += f" +/- {Z_95 * dealt.stderr:.2g} on {dealt.deals:,} deals, seed {dealt.seed}"
    share = f"{solution.exploitability / table.pool:.5%} of the pool"
    return [*lines, "", f"{solution.model}. Exploitability {distance}: {share}."]
