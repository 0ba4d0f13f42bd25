"""The `review` command."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

from core import InputError, limits
from core.amounts import parse_amount, read_payouts, read_stacks
from core.amounts.reading import clean_name
from core.cards import format_cards
from core.history import Hand, History, format_hand, read_files
from core.review import (
    STATS,
    Found,
    Rake,
    Rate,
    Session,
    Stage,
    Tally,
    habits,
    known_stages,
    mistakes,
    results,
    tally,
    tally_by,
)

from .commands import Report
from .hands import file_contents, skip_line
from .tables import Alignment, table
from .tournaments import DECIMAL_MARKS, read_list

_MISTAKES_SHOWN = 20
_SPLITS: tuple[Literal["street", "position", "kind"], ...] = ("street", "position", "kind")
_GROUPS: tuple[Literal["all", "position", "depth"], ...] = ("all", "position", "depth")


def add_flags(parser: ArgumentParser, text: Callable[[str], str]) -> None:
    """Add the command's flags. `text` reads an argument that may be `@file`."""
    add = parser.add_argument
    words = partial(add, type=text, metavar="TEXT")
    add("files", metavar="FILE", nargs="+", help="a history, a summary or a zip; - is the input")
    words("--payouts", help="for every tournament; default: its summary's, or else chips")
    words("--other-stacks", help="the stacks at the other tables")
    add("--players-left", type=int, metavar="N", help="with those at the table")
    words("--average", metavar="STACK", help="of all the players left")
    add("--tournament", metavar="NUMBER", help="review this tournament alone")
    add("--decimal", choices=DECIMAL_MARKS, help="the decimal mark, if 7.125 is unclear")
    add("--rake", type=float, metavar="PERCENT", help="of cash pots; default: as the hands show")
    add("--rake-cap", type=float, metavar="BB", help="in big blinds; default: none")
    add("--exact", action="store_true", help="solve each real table, not the nearest chart")
    add("--flops", action="store_true", help="solve heads-up flops too, at minutes each")
    add("--threads", type=int, help="default: every core")


def _stage(options: Namespace) -> Stage | None:
    if options.payouts is None:
        if (options.other_stacks, options.players_left, options.average) != (None, None, None):
            raise InputError("--other-stacks, --players-left and --average need --payouts.")
        return None
    given = options.other_stacks is not None
    return Stage(
        read_list(read_payouts, "payouts", options),
        read_list(read_stacks, "other-stacks", options).amounts if given else (),
        options.players_left,
        None if options.average is None else parse_amount(options.average),
    )


def _session(options: Namespace) -> tuple[Session, History]:
    stage = _stage(options)
    if options.rake_cap is not None and options.rake is None:
        raise InputError("--rake-cap needs --rake.")
    if options.threads is not None:
        limits.THREADS.check(options.threads)
    history = read_files((name, file_contents(name)) for name in options.files)
    hands = [hand for hand in history.hands if options.tournament in (None, hand.tournament)]
    if not hands and history.hands:
        raise InputError("--tournament: no hand is from that tournament.")
    if not hands:
        cause = f" {skip_line(history.skipped[0])}" if history.skipped else ""
        raise InputError(f"There is no hand to review.{cause}")
    stages = {hand.tournament: stage for hand in hands} if stage else known_stages(history)
    rake = None if options.rake is None else Rake(options.rake / 100, options.rake_cap)
    return Session(hands, stages, rake=rake, exact=options.exact, flop=options.flops), history


def show(options: Namespace) -> Report:
    """Review the hero's decisions in some files."""
    session, history = _session(options)
    for _ in session.run(threads=options.threads):
        if sys.stderr.isatty():
            print(f"\rReviewed {session.fraction:.0%}", end="", file=sys.stderr, flush=True)
    if sys.stderr.isatty():
        print(f"\r{' ' * len('Reviewed 100%')}\r", end="", file=sys.stderr, flush=True)
    hands, found, notes = session.hands, session.found, list(_notes(session, history))
    losses = {by: tally_by(found, by) for by in _SPLITS}
    rates = {by: habits(hands, found, by) for by in _GROUPS}
    luck = _luck(session)
    if options.json:
        data = {
            "decisions": [_decision(hands[each.place], each) for each in found],
            "coverage": tally(found)._asdict(),
            "losses": {
                by: {name: count._asdict() for name, count in counts.items()}
                for by, counts in losses.items()
            },
            "stats": {
                by: {name: _rates_data(row) for name, row in rows.items()}
                for by, rows in rates.items()
            },
            "results": luck,
            "skipped": [entry._asdict() for entry in history.skipped],
            "notes": notes,
        }
        return Report(data, "")
    parts = [
        "\n".join([*_coverage(tally(found), losses["street"].get("preflop")), *notes]),
        _mistakes(session, mistakes(found)),
        *(_losses(by, counts) for by, counts in losses.items() if counts),
        _rates({name: row for rows in rates.values() for name, row in rows.items()}),
        "\n".join(
            f"{game.capitalize()} hands: {row['won_bb']:+,.1f} bb in {row['hands']:,}, and "
            f"{row['expected_bb']:+,.1f} bb with {row['all_ins']:,} all-ins at their expectation."
            for game, row in luck.items()
        ),
        "\n".join(map(skip_line, history.skipped)),
    ]
    return Report({}, "\n\n".join(filter(None, parts)))


def _notes(session: Session, history: History) -> Iterator[str]:
    events = {hand.tournament for hand in session.hands if not hand.is_cash}
    if chips := events - session.stages.keys():
        yield f"Tournaments judged in chips, without prizes: {len(chips):,} of {len(events):,}."
    if chips & history.prizes.keys():
        yield (
            "A summary does not give the stage of a tournament with several tables. "
            "Use --tournament with --payouts, --players-left and --average."
        )
    yield from dict.fromkeys(n for stage in session.stages.values() for n in stage.payouts.notes)
    cash = (place for place, hand in enumerate(session.hands) if hand.is_cash)
    for rake in dict.fromkeys(session.terms(place).rake for place in cash):
        assert rake is not None
        cap = "" if rake.cap_bb is None else f", up to {rake.cap_bb:g} bb"
        yield f"The rake is taken as {100 * rake.share:g}%{cap}."
    if unseen := sum(hand.hero is None for hand in session.hands):
        yield f"Hands without a hero, which have nothing to review: {unseen:,}."
    verdicts = (play.judgement for _, play in session.found if play.judgement)
    if rough := sum(verdict.source in ("chart", "rounded") for verdict in verdicts):
        yield f"Verdicts from the nearest chart or its table, in chips: {rough:,}. See --exact."


def _luck(session: Session) -> dict[str, dict[str, float]]:
    games = {name: results(session.hands, cash=name == "cash") for name in ("tournament", "cash")}
    return {
        name: {
            "hands": len(luck.places),
            "all_ins": luck.all_ins,
            "won_bb": float((luck.won / luck.big_blinds).sum()),
            "expected_bb": float((luck.expected / luck.big_blinds).sum()),
        }
        for name, luck in games.items()
        if len(luck.places)
    }


def _decision(hand: Hand, found: Found) -> dict[str, Any]:
    play, verdict = found.play, found.play.judgement
    assert hand.hero is not None
    return {
        "hand": hand.number,
        "street": play.street,
        "played": verdict.played if verdict else play.played,
        "best": verdict and verdict.best.name,
        "cost_bb": play.cost_bb,
        "model": verdict and verdict.model,
        "reason": play.reason,
        "grade": play.grade,
        "error_bb": verdict and verdict.error_bb,
        "source": verdict and verdict.source,
        "line": verdict and ",".join(verdict.line),
        "options": [option._asdict() for option in verdict.options] if verdict else [],
        "notes": verdict.notes if verdict else (),
        "tournament": hand.tournament,
        "action": play.index,
        "cards": format_cards(hand.seats[hand.hero].cards),
        **{
            name: getattr(play, name)
            for name in ("position", "kind", "total_bb", "pot_bb", "to_call_bb", "price")
        },
        "equities": [
            {"seat": hand.seats[player].number, "equity": share} for player, share in play.equities
        ],
        "hand_line": format_hand(hand),
    }


def _rates_data(row: dict[str, Rate]) -> dict[str, dict[str, Any]]:
    return {
        stat: rate._asdict() | {"share": rate.share, "interval": rate.interval}
        for stat, rate in row.items()
    }


def _coverage(whole: Tally, before: Tally | None) -> Iterator[str]:
    early = f", and {before.coverage:.0%} of those before the flop" if before else ""
    yield f"Judged {whole.judged:,} of {whole.decisions:,} decisions: {whole.coverage:.0%}{early}."
    yield from (f"{count:>7,}  {reason}" for reason, count in whole.reasons.items())
    yield (
        f"Mistakes: {whole.mistakes:,}, for {whole.loss_bb:,.2f} bb. "
        f"Too close to call: {whole.close:,}."
    )


def _mistakes(session: Session, wrong: list[Found]) -> str:
    columns: dict[str, Alignment] = dict.fromkeys(
        ["Hand", "Cards", "Seat", "Spot", "Played", "Best", "Model"], "left"
    )
    rows = []
    for place, play in wrong[:_MISTAKES_SHOWN]:
        hand, verdict = session.hands[place], play.judgement
        assert verdict is not None
        assert hand.hero is not None
        cards, spot = format_cards(hand.seats[hand.hero].cards), f"{play.street}, {play.kind}"
        actions = verdict.played, verdict.best.name, verdict.source
        cost = f"{verdict.cost_bb:.2f}", f"{verdict.error_bb:.2f}"
        rows.append([clean_name(hand.number), cards, play.position, spot, *actions, *cost])
    more = f"\nAnd {len(wrong) - len(rows):,} smaller ones." if len(wrong) > len(rows) else ""
    return table(columns | {"Cost, bb": "right", "Error": "right"}, rows) + more if rows else ""


def _losses(by: str, counts: dict[str, Tally]) -> str:
    columns: dict[str, Alignment] = {by.capitalize(): "left"}
    columns |= dict.fromkeys(["Decisions", "Judged", "Mistakes", "Loss, bb"], "right")
    rows = (
        [name, f"{n.decisions:,}", f"{n.judged:,}", f"{n.mistakes:,}", f"{n.loss_bb:,.2f}"]
        for name, n in counts.items()
    )
    return table(columns, rows)


def _rates(rows: dict[str, dict[str, Rate]]) -> str:
    def cell(rate: Rate | None) -> str:
        if rate is None:
            return "-"
        low, high = (round(100 * end) for end in rate.interval)
        model = "" if rate.equilibrium is None else f" v {100 * rate.equilibrium:.0f}"
        return f"{100 * rate.share:.0f} ({low}-{high}){model}"

    if not rows:
        return ""
    columns: dict[str, Alignment] = dict.fromkeys(["", *STATS.values()], "left")
    cells = ([name, *(cell(row.get(stat)) for stat in STATS)] for name, row in rows.items())
    title = "In percent, with the 95% interval, v the equilibrium with the same cards."
    return f"{title}\n{table(columns, cells)}"
