"""The `postflop` command."""

import math
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from textwrap import shorten
from typing import Any

import numpy as np

from core import InputError, format_cards, format_range, limits, read_range
from core.amounts import Amounts, parse_amount, read_payouts, read_stacks
from core.arrays import Floats
from core.combos import combo_name
from core.postflop import Betting, Cost, Node, Solver, Spot, estimate_cost, parse_locks
from core.postflop.betting import PLAYERS
from core.postflop.cost import DEFAULT_MEGABYTES, DEFAULT_TARGET, format_bytes
from core.postflop.node import RARE_CHANCE
from core.postflop.solver import DEFAULT_ITERATIONS
from core.postflop.tree import Stage

from .commands import Report
from .tables import Alignment, table
from .tournaments import DECIMAL_MARKS, read_list

# A longer solve says what it will cost before it starts.
SILENT_SECONDS = 5
_RANGE_CHARACTERS = 60


def add_flags(parser: ArgumentParser, text: Callable[[str], str]) -> None:
    """Add the command's flags. `text` reads an argument that may be `@file`."""
    add, usual = parser.add_argument, Betting()
    words = partial(add, type=text)
    words("oop", metavar="OOP", help="the range out of position, which acts first")
    words("ip", metavar="IP", help="the range in position")
    words("--board", required=True, metavar="CARDS", help="3 to 5 cards, as in Ks9h4h")
    words("--pot", required=True, metavar="P", help="in chips or big blinds")
    words("--stack", required=True, metavar="S", help="what each player has behind")
    words("--ip-stack", metavar="S", help="if the player in position has another")
    sizes = partial(words, metavar="SIZES")
    sizes("--bets", default=usual.bets, help="in percent of the pot; default %(default)s by street")
    sizes("--raises", default=usual.raises, help="as in 2.5x,allin or none; default %(default)s")
    sizes("--ip-bets", help="if the player in position has others")
    sizes("--ip-raises", help="if the player in position has others")
    number = partial(add, type=float)
    number(
        "--all-in-below",
        default=usual.all_in_below,
        metavar="R",
        help="a bet that leaves R pots or less is all-in; default %(default)s",
    )
    number("--rake", default=0.0, metavar="PERCENT", help="of the final pot")
    words("--rake-cap", metavar="C", help="default: none")
    words(
        "--payouts", metavar="TEXT", help="from first place down; without them, it solves for chips"
    )
    words("--other-stacks", metavar="TEXT", help="everybody else's in the tournament")
    add("--decimal", choices=DECIMAL_MARKS, help="the lists' decimal mark, if 7.125 is unclear")
    words("--lock", action="append", metavar="LINE=RANGE", help="as in bet75,call=QQ+; repeatable")
    words("--line", default="", help="the decision to show, as in check,bet75,call,7d")
    add("--hands", action="store_true", help="list each hand in the table")
    number(
        "--target",
        default=100 * DEFAULT_TARGET,
        metavar="PERCENT",
        help="exploitability, of the pot; default %(default)s",
    )
    whole = partial(add, type=int)
    whole(
        "--iterations", default=DEFAULT_ITERATIONS, metavar="N", help="at most; default %(default)s"
    )
    whole("--memory", default=DEFAULT_MEGABYTES, metavar="MB", help="at most; default %(default)s")
    add("--estimate", action="store_true", help="give the memory and the likely time, and stop")
    whole("--threads", help="default: every core")


def read_amount(options: Namespace, flag: str) -> Any:
    """Return the amount that a flag gives, or None."""
    text = getattr(options, flag.replace("-", "_"))
    try:
        return None if text is None else parse_amount(text)
    except InputError as error:
        raise InputError(f"--{flag}: {error}") from None


def _spot(options: Namespace) -> tuple[Spot, list[str]]:
    payouts, others = (
        Amounts(()) if text is None else read_list(read, flag, options)
        for read, flag, text in (
            (read_payouts, "payouts", options.payouts),
            (read_stacks, "other-stacks", options.other_stacks),
        )
    )
    if others.unit == "%":
        raise InputError("Give the other stacks in the unit of the pot.")
    if options.rake_cap is not None and not options.rake:
        raise InputError("--rake-cap needs --rake.")
    if not all(lock.strip() for lock in options.lock or ()):
        raise InputError("--lock is empty. Write it as in `check,bet75=QQ+,AK:0.5`.")
    spot = Spot(
        options.oop,
        options.ip,
        options.board,
        pot=read_amount(options, "pot"),
        stack=read_amount(options, "stack"),
        ip_stack=read_amount(options, "ip-stack"),
        betting=Betting(
            bets=options.bets,
            raises=options.raises,
            ip_bets=options.ip_bets,
            ip_raises=options.ip_raises,
            all_in_below=options.all_in_below,
        ),
        rake=options.rake / 100,
        rake_cap=read_amount(options, "rake-cap"),
        payouts=payouts.amounts,
        others=others.amounts,
        locks=[lock for text in options.lock or () for lock in parse_locks(text)],
    )
    readings = read_range(options.oop), read_range(options.ip), payouts, others
    return spot, list(dict.fromkeys(note for reading in readings for note in reading.notes))


def _check_line(spot: Spot, line: str) -> None:
    """Refuse a line that leads to no decision, before any time is spent on solving."""
    steps = spot.tree.follow(line)
    if steps and (stage := steps[-1].after.stage) is not Stage.DECISION:
        is_all_in = min(steps[-1].after.put) == spot.tree.stack
        cause = (
            "Add the next card."
            if stage is Stage.DEAL and not is_all_in
            else "The betting is over."
        )
        raise InputError(f"No decision follows `{','.join(step.name for step in steps)}`. {cause}")


def show(options: Namespace) -> Report:
    """Solve one spot."""
    (spot, notes), target = _spot(options), options.target / 100
    _check_line(spot, options.line)
    limits.ITERATIONS.check(options.iterations)
    if options.threads is not None:
        limits.THREADS.check(options.threads)
    cost = estimate_cost(spot, target=target, megabytes=options.memory)
    if options.estimate:
        return Report({"cost": asdict(cost), "notes": notes}, "\n".join([cost_line(cost), *notes]))
    if cost.seconds > SILENT_SECONDS:
        print(cost_line(cost), file=sys.stderr, flush=True)
    solver = Solver(spot, megabytes=options.memory)
    solver.run(target, iterations=options.iterations, threads=options.threads)
    node = solver.node(options.line)
    if not solver.converged:
        notes.append("The limit on iterations came before the target exploitability.")
    if node.chance < RARE_CHANCE:
        notes.append("The players almost never take this line, so its strategy says little.")
    data: dict[str, Any] = {
        "values": solver.values,
        "exploitability": solver.exploitability,
        "converged": solver.converged,
        "iterations": solver.iterations,
        "model": "ICM" if spot.payouts else "chips",
        "pot_worth": spot.pot_worth,
        "cost": asdict(cost),
        "node": _node_data(node),
        "notes": notes,
    }
    return Report(data, "\n".join([*_lines(solver, data["node"], options.hands), *notes]))


def cost_line(cost: Cost) -> str:
    """Return a cost in words."""
    seconds = max(float(f"{cost.seconds:.2g}"), 1)
    time = f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:,.0f} minutes"
    return f"This tree needs {format_bytes(cost.bytes)}, and about {time} of one core."


def number_or_null(value: float) -> float | None:
    """Return a number for JSON, which has no NaN."""
    return None if math.isnan(value) else float(value)


def _mean(chances: Floats, values: Floats) -> float | None:
    return float(np.nansum(chances * values)) if chances.any() else None


def _node_data(node: Node) -> dict[str, Any]:
    player = node.player or 0
    realised = node.realised[player]
    return {
        "line": ",".join(node.line),
        "board": format_cards(node.board),
        "pot": node.pot,
        "chance": node.chance,
        "player": player,
        "position": PLAYERS[player],
        "values": list(map(number_or_null, node.values)),
        "equities": list(map(_mean, node.chances, node.equities)),
        "actions": [
            {
                "name": action.name,
                "chips": action.chips,
                "share": action.share,
                "range": format_range(action.range),
                "locked": action.locked,
            }
            for action in node.actions
        ],
        "hands": {
            combo_name(combo): {
                "chance": node.chances[player, combo],
                "equity": number_or_null(node.equities[player, combo]),
                "value": number_or_null(node.hand_values[player, combo]),
                "realised": number_or_null(realised[combo]),
                "frequencies": [action.frequencies[combo] for action in node.actions],
                "values": [number_or_null(action.values[combo]) for action in node.actions],
            }
            for combo in node.ranges[player].held[::-1]
        },
    }


def cell(value: float | None, form: str) -> str:
    """Return a number for a table, or a dash."""
    return "-" if value is None else format(value, f"z{form}")


def _lines(solver: Solver, node: dict[str, Any], has_hands: bool) -> list[str]:
    spot = solver.spot
    money = f",.{max(2, 3 - math.floor(math.log10(spot.pot_worth)))}f"
    where = f"after {node['line']}" if node["line"] else "first"
    players = zip(PLAYERS, node["values"], node["equities"], strict=True)
    actions = [
        [
            action["name"] + (" (locked)" if action["locked"] else ""),
            f"{action['chips']:,.6g}",
            f"{action['share']:.1%}",
            shorten(action["range"].replace(",", ", "), _RANGE_CHARACTERS, placeholder=" ...")
            or "(none)",
        ]
        for action in node["actions"]
    ]
    lines = [
        f"{node['position']} acts {where}, on {node['board']} with a pot of {node['pot']:,.10g}.",
        "",
        table({"Action": "left", "Chips": "right", "Share": "right", "Range": "left"}, actions),
        "",
        table(
            {"Player": "left", "Value": "right", "Equity": "right"},
            ([name, cell(value, money), cell(equity, ".1%")] for name, value, equity in players),
        ),
    ]
    if has_hands:
        lines += ["", _hands_table(node, money)]
    unit = "prize money, by ICM" if spot.payouts else "chips"
    distance = (
        f"{solver.exploitability:.3g}: {solver.exploitability / spot.pot_worth:.3%} of the pot"
    )
    return [
        *lines,
        "",
        f"Values are in {unit}. Exploitability {distance}, after {solver.iterations:,} iterations.",
    ]


def _hands_table(node: dict[str, Any], money: str) -> str:
    titles = ["Equity", "Value", "Realised", *(action["name"] for action in node["actions"])]
    columns: dict[str, Alignment] = {"Hand": "left"}
    columns |= dict.fromkeys(titles, "right")
    rows = (
        [
            name,
            cell(hand["equity"], ".1%"),
            cell(hand["value"], money),
            cell(hand["realised"], ".0%"),
            *(
                f"{frequency:.0%} ({cell(value, money)})"
                for frequency, value in zip(hand["frequencies"], hand["values"], strict=True)
            ),
        ]
        for name, hand in node["hands"].items()
    )
    return table(columns, rows)
