"""The `preflop` command."""

import math
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from textwrap import shorten
from typing import Any, get_args

from core import InputError, format_range, limits
from core.combos import CLASS_NAMES
from core.preflop import Betting, Flop, Node, Solver, Spot, format_locks, parse_locks
from core.preflop.cost import DEFAULT_MEGABYTES, check_target
from core.preflop.solver import DEFAULT_ITERATIONS
from core.preflop.spot import AfterFlop

from .commands import Report
from .postflop import SILENT_SECONDS, cell, cost_line, number_or_null, read_amount
from .push_fold import add_table_flags, read_table, seats_table
from .tables import Alignment, table

_RANGE_CHARACTERS = 70


def add_flags(parser: ArgumentParser, text: Callable[[str], str]) -> None:
    """Add the command's flags. `text` reads an argument that may be `@file`."""
    add_table_flags(parser, text)
    add, usual = parser.add_argument, Betting()
    words, whole = partial(add, type=text), partial(add, type=int, metavar="N")
    sizes, seats = partial(words, metavar="SIZES"), partial(words, metavar="SEATS")
    sizes("--open", default=usual.open, help="in big blinds, as in '2.5;SB=3', or none or auto")
    sizes("--reraise", default=usual.reraise, help="times the raise, as in 3/2.3/none, or auto")
    seats("--limps", default="sb", help="none, sb, all or a list; default %(default)s")
    seats("--calls", default=usual.calls, help="none, bb, all or a list; default %(default)s")
    seats("--push-fold", default=usual.push_fold, help="those held to all-in or fold")
    add("--after-flop", choices=get_args(AfterFlop), default="model", help="default %(default)s")
    add("--rake", type=float, default=0.0, metavar="PERCENT", help="of a pot that sees a flop")
    words("--rake-cap", metavar="C", help="in the unit of the stacks; default: none")
    whole("--folds", default=0, help="so many seats have folded; only the rest is solved")
    words(
        "--lock", action="append", metavar="LINE=RANGE", help="as in raise2,allin=55+; repeatable"
    )
    words("--line", help="the decision to show, as in fold,raise2.5,call")
    add("--hands", action="store_true", help="list each hand's frequencies and values")
    add("--target", type=float, metavar="BB", help="exploitability; default: 0.01 or finer")
    whole("--iterations", default=DEFAULT_ITERATIONS, help="at most; default %(default)s")
    whole("--memory", default=DEFAULT_MEGABYTES, metavar="MB", help="at most; default %(default)s")
    add("--estimate", action="store_true", help="give the memory and the likely time, and stop")
    whole("--threads", help="default: every core")


def _spot(options: Namespace) -> tuple[Spot, list[str]]:
    seated, notes = read_table(options)
    if options.rake_cap is not None and not options.rake:
        raise InputError("--rake-cap needs --rake.")
    if not all(lock.strip() for lock in options.lock or ()):
        raise InputError("--lock is empty. Write it as in `raise2,allin=55+,AJ+`.")
    texts = {name: getattr(options, name) for name in asdict(Betting())}
    for name, text in texts.items():
        try:
            Betting(**{name: text}).options(seated.seats)
        except InputError as error:
            raise InputError(f"--{name.replace('_', '-')}: {error}") from None
        if found := re.search(r"\b\d,5\b", text):
            notes.append(f"--{name} has `{found[0]}` as two sizes. A size's decimal mark is a dot.")
    spot = Spot(
        seated,
        betting=Betting(**texts),
        after_flop=options.after_flop,
        rake=options.rake / 100,
        rake_cap=read_amount(options, "rake-cap"),
        folds=options.folds,
        locks=[lock for text in options.lock or () for lock in parse_locks(text)],
    )
    return spot, [*notes, spot.warning] if spot.warning else notes


def show(options: Namespace) -> Report:
    """Solve one table."""
    spot, notes = _spot(options)
    line = spot.first_in_lines[0] if options.line is None else spot.parse_line(options.line)
    check_target(options.target)
    limits.ITERATIONS.check(options.iterations)
    if options.threads is not None:
        limits.THREADS.check(options.threads)
    solver = Solver(spot, megabytes=options.memory)
    cost = solver.cost(options.target)
    if options.estimate:
        return Report({"cost": asdict(cost), "notes": notes}, "\n".join([cost_line(cost), *notes]))
    if cost.seconds > SILENT_SECONDS and not solver.is_chart:
        print(cost_line(cost), file=sys.stderr, flush=True)
    solver.run(options.target, iterations=options.iterations, threads=options.threads)
    node = solver.node(line)
    if not solver.converged:
        notes.append("The limit on iterations came before the target exploitability.")
    notes += [
        f"No hand takes `{lock.line}`, so its range is assumed. To change it, edit this: "
        f"--lock '{format_locks([lock])}'"
        for lock in node.assumed
    ]
    data: dict[str, Any] = {
        "values": solver.values,
        "exploitability": solver.exploitability,
        "model_error": solver.model_error,
        "converged": solver.converged,
        "iterations": solver.iterations,
        "chart": solver.is_chart,
        "model": spot.model,
        "pool": spot.table.pool,
        "stacks": spot.table.stacks,
        "positions": spot.table.positions,
        "worth": spot.worth.tolist(),
        "cost": asdict(cost),
        "node": _node_data(node),
        "first_in": [
            {"seat": each.seat, "position": each.position, "actions": _actions_data(each)}
            for each in solver.first_in()
        ],
        "notes": notes,
    }
    return Report(data, "\n".join([*_lines(solver, node, data["node"], options.hands), *notes]))


def _actions_data(node: Node) -> list[dict[str, Any]]:
    return [
        {
            "name": action.name,
            "size": action.size,
            "share": action.share,
            "range": format_range(action.range),
            "locked": action.locked,
        }
        for action in node.actions
    ]


def _flop_data(flop: Flop) -> dict[str, Any]:
    return {
        "seats": flop.seats,
        "positions": flop.positions,
        "ranges": list(map(format_range, flop.ranges)),
        "pot": flop.pot,
        "stacks": flop.stacks,
    }


def _node_data(node: Node) -> dict[str, Any]:
    return {
        "line": ",".join(node.line),
        "seat": node.seat,
        "position": node.position,
        "pot": node.pot,
        "bets": node.bets,
        "stacks": node.stacks,
        "chance": node.chance,
        "model_error": number_or_null(node.model_error),
        "values": list(map(number_or_null, node.values)),
        "ranges": list(map(format_range, node.ranges)),
        "assumed": [format_locks([lock]) for lock in node.assumed],
        "actions": _actions_data(node),
        "flop": None if node.flop is None else _flop_data(node.flop),
        "hands": {
            name: {
                "chance": node.chances[index],
                "frequencies": [action.frequencies[index] for action in node.actions],
                "values": [number_or_null(action.values[index]) for action in node.actions],
            }
            for index, name in enumerate(CLASS_NAMES)
            if node.actions
        },
    }


def _short(hands: str) -> str:
    return shorten(hands.replace(",", ", "), _RANGE_CHARACTERS, placeholder=" ...") or "(none)"


def _node_lines(node: dict[str, Any]) -> list[str]:
    where = f"after {node['line']}" if node["line"] else "first"
    if flop := node["flop"]:
        players = zip(flop["positions"], flop["stacks"], flop["ranges"], strict=True)
        rows = [[name, f"{stack:,.6g}", _short(hands)] for name, stack, hands in players]
        return [
            f"The flop comes {where}, with a pot of {flop['pot']:,.6g} bb.",
            "",
            table({"Seat": "left", "Behind": "right", "Range": "left"}, rows),
        ]
    if not node["actions"]:
        return [f"The hand is over {where}."]
    rows = [
        [
            action["name"] + (" (locked)" if action["locked"] else ""),
            f"{action['share']:.1%}",
            _short(action["range"]),
        ]
        for action in node["actions"]
    ]
    return [
        f"{node['position']} acts {where}, with a pot of {node['pot']:,.6g} bb.",
        "",
        table({"Action": "left", "Share": "right", "Range": "left"}, rows),
    ]


def _hands_table(node: dict[str, Any], money: str) -> str:
    columns: dict[str, Alignment] = {"Hand": "left"}
    columns |= dict.fromkeys((action["name"] for action in node["actions"]), "right")
    rows = (
        [name, *(f"{share:.0%} ({cell(value, money)})" for share, value in zip(*each, strict=True))]
        for name, hand in node["hands"].items()
        for each in [(hand["frequencies"], hand["values"])]
    )
    return table(columns, rows)


def _lines(solver: Solver, node: Node, shown: dict[str, Any], has_hands: bool) -> list[str]:
    spot, lines = solver.spot, _node_lines(shown)
    if has_hands and node.actions:
        digits = max(2 - math.floor(math.log10(spot.big_blind_worth)), 0)
        lines += ["", _hands_table(shown, f",.{digits}f")]
    errors = f"Exploitability {solver.exploitability:.2g}"
    if solver.model_error:
        errors += f"; the error of valuing flops so is about {solver.model_error:.2g} a hand"
        errors += f", and {node.model_error:.2g} after this line" if node.line else ""
    if any(line.rstrip().endswith(" ...") for line in "\n".join(lines).splitlines()):
        lines.append("--json has the whole ranges.")
    return [
        *lines,
        "",
        seats_table(spot.table, spot.worth, solver.values),
        "",
        f"{spot.model}. {errors}.",
    ]
