"""Parse the command line and run one command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from core import InputError, limits
from core.equity import calculator, grids
from core.equity.sampling import DEFAULT_SEED
from core.errors import quote
from core.limits import LIST_CHARACTERS
from core.text_files import decode
from core.tournament.fields import DEFAULT_SPREAD

from . import commands, flops, postflop, preflop, push_fold, review, tournaments, variance
from .hands import show_hands

_LIST_FLAGS = ("--stacks", "--payouts", "--other-stacks", "--bounties", "--roi", "--win-rate")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())[:300]} (see {self.prog} --help)")


def _text(argument: str, characters: int = limits.TEXT_CHARACTERS) -> str:
    """Return an argument's text, or for `@file` that file's."""
    if not argument.startswith("@"):
        return argument
    most = 4 * characters
    try:
        with Path(argument[1:]).expanduser().open("rb") as file:
            data = file.read(most + 1)
        if len(data) > most:
            raise InputError(f"It has more than {characters:,} characters.")
        return decode(data)
    except (OSError, RuntimeError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise argparse.ArgumentTypeError(f"cannot read {quote(argument[1:])}: {reason}") from None


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="holdem-lab",
        description="The mathematics of Texas hold'em. With no command, starts the dashboard.",
        epilog="Any text argument may be @file, to read it from that file.",
    )
    choices = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    # `launch.py` starts this one itself, without loading the others.
    choices.add_parser("serve", help="start the dashboard on 127.0.0.1; takes Streamlit's flags")

    def command(name: str, run: commands.Command, summary: str) -> argparse.ArgumentParser:
        added = choices.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.add_argument("--json", action="store_true", help="print JSON, not a table")
        added.set_defaults(command=run)
        return added

    def add_showdown_flags(added: argparse.ArgumentParser, error: float) -> None:
        added.add_argument("--board", type=_text, default="", help="3 to 5 cards, as in Jh7h2c")
        added.add_argument("--dead", type=_text, default="", help="cards that are out of the deck")
        added.add_argument(
            "--error",
            type=float,
            default=error,
            help=f"largest standard error of a sampled equity (default {error})",
        )
        added.add_argument("--seed", type=int, default=DEFAULT_SEED, help="default %(default)s")
        added.add_argument("--threads", type=int, help="default: every core")

    hands = command("range", commands.show_range, "count a range and write it in its shortest form")
    hands.add_argument("text", metavar="TEXT", type=_text, nargs="+", help="as in '77+,AQs+,AKo'")

    equity = command("equity", commands.show_equity, "win, tie and equity of 2 to 10 players")
    equity.add_argument(
        "players", metavar="RANGE", type=_text, nargs="+", help="a hand, a range or random"
    )
    method = equity.add_mutually_exclusive_group()
    method.add_argument("--exact", action="store_true", help="count every deal")
    method.add_argument("--deals", type=int, metavar="N", help="sample N deals")
    add_showdown_flags(equity, calculator.DEFAULT_ERROR)

    flops.add_flags(command("flops", flops.show, "two ranges on every flop, by texture"), _text)

    history = command("hands", show_hands, "read hand histories")
    history.add_argument("files", metavar="FILE", nargs="+", help="a history, or - for the input")

    review.add_flags(
        command("review", review.show, "what each decision in some hand histories cost"),
        partial(_text, characters=LIST_CHARACTERS),
    )

    grid = command("grid", commands.show_grid, "all 169 starting hands against a table")
    grid.add_argument("--players", type=int, required=True, metavar="N", help="2 to 10, with you")
    grid.add_argument(
        "--opponents", type=_text, default="random", metavar="RANGE", help="every opponent's range"
    )
    add_showdown_flags(grid, grids.DEFAULT_ERROR)

    icm = command("icm", tournaments.show_icm, "what each stack is worth in prize money")
    for flag, example in (("--stacks", "5000,3000,2000"), ("--payouts", "500,300,200")):
        icm.add_argument(
            flag,
            type=partial(_text, characters=LIST_CHARACTERS),
            required=True,
            metavar="TEXT",
            help=f"as in {example}, or a pasted list, CSV or JSON",
        )
    icm.add_argument(
        "--decimal", choices=tournaments.DECIMAL_MARKS, help="the decimal mark, if 7.125 is unclear"
    )
    icm.add_argument("--players-left", type=int, metavar="N", help="with those in --stacks")
    icm.add_argument("--average", type=_text, metavar="STACK", help="of all the players left")
    icm.add_argument(
        "--spread",
        type=float,
        default=100 * DEFAULT_SPREAD,
        metavar="PERCENT",
        help="standard deviation of the unlisted stacks over their mean (default %(default)g)",
    )
    icm.add_argument("--threads", type=int, help="default: every core")
    push_fold.add_flags(
        command("pushfold", push_fold.show, "solve a push/fold table for chips or prizes"),
        partial(_text, characters=LIST_CHARACTERS),
    )
    preflop.add_flags(
        command("preflop", preflop.show, "solve a table with raises, limps and calls"),
        partial(_text, characters=LIST_CHARACTERS),
    )
    postflop.add_flags(
        command("postflop", postflop.show, "solve the betting of two ranges after the flop"),
        partial(_text, characters=LIST_CHARACTERS),
    )
    variance.add_flags(
        command("variance", variance.show, "the swings of a tournament schedule or a cash game"),
        partial(_text, characters=LIST_CHARACTERS),
    )
    return parser


def _joined(arguments: Sequence[str]) -> list[str]:
    """Tie a list that starts with a minus sign to its flag, so that it is not taken for one."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in _LIST_FLAGS and re.match("-[^-]", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def run(arguments: Sequence[str]) -> int:
    """Run a command and return its exit status: 2, with one line of cause, for bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # A player's name may not fit the encoding.
        sys.stdout.reconfigure(errors="replace")
    try:
        options = _parser().parse_args(_joined(arguments))
        report = options.command(options)
        print(json.dumps(report.data, allow_nan=False) if options.json else report.text, flush=True)
    except InputError as error:
        print(f"holdem-lab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The next program, such as `head`, has closed the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
