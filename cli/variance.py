"""The command `variance`: the swings of a tournament schedule or a cash game."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from math import isfinite
from typing import Any

from core import InputError, limits
from core.amounts import parse_amount
from core.equity import Z_95, Estimate
from core.equity.sampling import DEFAULT_SEED
from core.games.bankroll import QUANTILES
from core.variance import (
    CashGame,
    Outlook,
    Schedule,
    ScheduleRow,
    format_schedule,
    parse_schedule,
    simulate_variance,
    vary_edge,
)
from core.variance.notation import read_prizes

from .commands import Report
from .tables import Alignment, table
from .tournaments import DECIMAL_MARKS, read_list

_ROW = {
    "buy-in": ("B", "the part of an entry that goes to the prize pool"),
    "fee": ("F", "the rest of an entry (default 0)"),
    "entrants": ("N", "the players in each tournament"),
    "roi": ("PERCENT", "the return on buy-in and fee together"),
    "count": ("K", "the number of tournaments"),
    "payouts": ("TEXT", "money or percentages (default: typical for the field)"),
}
_SCHEDULE = {"schedule": ("TEXT", "several rows, as in '500x 10+1 1000p 20%%; 200x 5+0.5 9p 8%%'")}
_CASH = {
    "win-rate": ("BB", "a cash game's big blinds per 100 hands"),
    "sd": ("BB", "its standard deviation, in big blinds per 100 hands"),
    "hands": ("K", "its number of hands"),
}
_DOWNSWING_SHARES = (0.5, 0.75, 0.95)


def add_flags(parser: ArgumentParser, text: Callable[[str], str]) -> None:
    """Add the command's arguments. `text` reads one that may be `@file`."""
    for flag, (metavar, meaning) in (_ROW | _SCHEDULE | _CASH).items():
        parser.add_argument(f"--{flag}", type=text, metavar=metavar, help=meaning)
    add = parser.add_argument
    add("--bankroll", type=text, required=True, metavar="R", help="money; for cash, big blinds")
    add("--risk", type=text, default="5", metavar="PERCENT", help="accepted ruin (default 5)")
    add("--vary", action="store_true", help="also try lower and higher ROIs or win rates")
    add("--runs", type=int, metavar="N", help="default: 20,000, or fewer if they are long")
    add("--decimal", choices=DECIMAL_MARKS, help="the payouts' decimal mark, if 7.125 is unclear")
    add("--seed", type=int, default=DEFAULT_SEED, help="default %(default)s")
    add("--threads", type=int, help="default: every core")


def _given(options: Namespace, flag: str) -> str | None:
    text: str | None = getattr(options, flag.replace("-", "_"))
    return text


def _number(options: Namespace, flag: str, limit: limits.Limit, unit: str = "") -> float:
    if (text := _given(options, flag)) is None:
        raise InputError(f"--{flag} is missing (see holdem-lab variance --help).")
    try:
        number = parse_amount(text.strip().removesuffix(unit))
        limit.check(int(number) if number.is_integer() else number)
    except InputError as error:
        raise InputError(f"--{flag}: {error}") from None
    return number


def _play(options: Namespace) -> Schedule | CashGame:
    kinds = [
        [f for f in kind if _given(options, f) is not None] for kind in (_ROW, _SCHEDULE, _CASH)
    ]
    if len(used := [flags[0] for flags in kinds if flags]) > 1:
        raise InputError(
            f"--{used[0]} and --{used[1]} do not go together. Give one kind of tournament, a "
            "schedule or a cash game."
        )
    if options.schedule is not None:
        return parse_schedule(options.schedule)
    if kinds[-1]:
        return CashGame(
            win_rate_bb100=_number(options, "win-rate", limits.WIN_RATE_BB100, "bb/100"),
            sd_bb100=_number(options, "sd", limits.SD_BB100, "bb/100"),
            count=int(_number(options, "hands", limits.CASH_HANDS)),
        )
    buy_in = _number(options, "buy-in", limits.BUY_IN)
    entrants = int(_number(options, "entrants", limits.ENTRANTS))
    read = partial(read_prizes, pool=buy_in * entrants)
    row = ScheduleRow(
        buy_in=buy_in,
        fee=0 if options.fee is None else _number(options, "fee", limits.FEE),
        entrants=entrants,
        roi=_number(options, "roi", limits.ROI_PERCENT, "%") / 100,
        count=int(_number(options, "count", limits.TOURNAMENTS)),
        payouts=None if options.payouts is None else read_list(read, "payouts", options),
    )
    return Schedule([row])


def show(options: Namespace) -> Report:
    """Simulate a schedule or a cash game."""
    play = _play(options)
    risk = _number(options, "risk", limits.RISK_PERCENT, "%") / 100
    shared: dict[str, Any] = {name: getattr(options, name) for name in ("runs", "seed", "threads")}
    shared["bankroll"] = _number(options, "bankroll", limits.BANKROLL)
    outlook = simulate_variance(play, **shared)
    varied = vary_edge(play, **shared) if options.vary else ()
    data = _data(outlook, risk) | {"varied": [_headline(each, risk) for each in varied]}
    lines = [_table(outlook, risk), *([_varied_table(varied, risk)] if varied else [])]
    return Report(data, "\n\n".join([*lines, "\n".join([*_method(outlook), *data["notes"]])]))


def _finite(number: float) -> float | None:
    return number if isfinite(number) else None


def _keys(name: str, estimate: Estimate) -> dict[str, Any]:
    return {name: estimate.value, f"{name}_stderr": _finite(estimate.stderr)}


def _headline(outlook: Outlook, risk: float) -> dict[str, Any]:
    play = outlook.play
    return {
        "edge": play.edge,
        "mean": play.mean,
        "sd": play.sd,
        **_keys("behind", outlook.behind),
        **_keys("ruin", outlook.ruin),
        **_keys("needed", outlook.needed(risk)),
    }


def _data(outlook: Outlook, risk: float) -> dict[str, Any]:
    play, normal = outlook.play, outlook.play.normal
    data = _headline(outlook, risk) | {
        "unit": play.unit,
        "count": play.count,
        "bankroll": outlook.bankroll,
        "risk": risk,
        "runs": outlook.runs,
        "seed": outlook.seed,
        "ruin_ever": play.ruin_ever(outlook.bankroll),
        "needed_ever": _finite(play.needed_ever(risk)),
        "normal": {
            "behind": normal.behind,
            "ruin": normal.ruin(outlook.bankroll),
            "needed": normal.needed(risk),
        },
        "fan": {
            "played": outlook.played.tolist(),
            "shares": QUANTILES,
            "profits": outlook.quantiles.tolist(),
            "stderrs": [list(map(_finite, row)) for row in outlook.quantile_stderrs.tolist()],
        },
        "downswings": [
            {"share": share}
            | _keys("depth", outlook.depth.quantile(share))
            | _keys("length", outlook.length.quantile(share))
            for share in _DOWNSWING_SHARES
        ],
    }
    if isinstance(play, CashGame):
        return data | {"schedule": None, "rows": [], "notes": []}
    rows = [
        {"prizes": row.prizes.tolist(), "chances": row.chances.tolist(), "strength": row.strength}
        | {"in_the_money": row.in_the_money, "sd": row.sd}
        for row in play.rows
    ]
    return data | {"schedule": format_schedule(play), "rows": rows, "notes": play.notes}


def _cells(estimate: Estimate, form: str = ",.2f") -> list[str]:
    """Return a value and its 95% margin."""
    margin = f"{Z_95 * estimate.stderr:{form}}" if isfinite(estimate.stderr) else "too few runs"
    return [f"{estimate.value:{form}}", margin]


def _table(outlook: Outlook, risk: float) -> str:
    play, normal, bankroll = outlook.play, outlook.play.normal, outlook.bankroll
    is_cash = isinstance(play, CashGame)
    unit = ", bb" if is_cash else ""
    rows = [
        [f"Expected profit{unit}", f"{play.mean:,.2f}", "exact", ""],
        [f"Standard deviation{unit}", f"{play.sd:,.2f}", "exact", ""],
    ]
    for name, estimate, formula, form in (
        ("Chance of being behind", outlook.behind, normal.behind, ".2%"),
        (f"Risk of ruin with {bankroll:,.12g}", outlook.ruin, normal.ruin(bankroll), ".2%"),
        (
            f"Bankroll for a {100 * risk:g}% risk{unit}",
            outlook.needed(risk),
            normal.needed(risk),
            ",.2f",
        ),
    ):
        value, margin = _cells(estimate, form)
        rows.append([name, value, "exact" if is_cash else margin, f"{formula:{form}}"])
    ends = zip(QUANTILES, outlook.quantiles[:, -1], outlook.quantile_stderrs[:, -1], strict=True)
    for share, *end in ends:
        value, margin = _cells(Estimate(*end))
        rows.append(
            [f"Profit, percentile {100 * share:g}{unit}", value, "exact" if is_cash else margin, ""]
        )
    for name, runs, form in (
        (f"Deepest downswing, {{}}{unit}", outlook.depth, ",.2f"),
        (f"Longest downswing, {{}}, {play.step}s", outlook.length, ",.0f"),
    ):
        for label, share in ("median", 0.5), ("1 run in 20", 0.95):
            rows.append([name.format(label), *_cells(runs.quantile(share), form), ""])
    titles = ["Value", "95% margin", *([] if is_cash else ["Normal model"])]
    columns: dict[str, Alignment] = {
        f"Over {play.count:,} {play.step}{'s' if play.count > 1 else ''}": "left"
    }
    columns |= dict.fromkeys(titles, "right")
    return table(columns, [row[: len(columns)] for row in rows])


def _varied_table(outlooks: tuple[Outlook, ...], risk: float) -> str:
    is_cash = isinstance(outlooks[0].play, CashGame)
    titles = [
        "bb/100" if is_cash else "ROI",
        "Expected profit",
        "Behind",
        "Ruin",
        "Bankroll needed",
    ]
    rows = []
    for outlook in outlooks:
        play = outlook.play
        measures = (outlook.behind, ".1%"), (outlook.ruin, ".1%"), (outlook.needed(risk), ",.0f")
        cells = [_cells(*measure) for measure in measures]
        edge = f"{play.edge:g}" if is_cash else f"{play.edge:.1%}"
        texts = (value if is_cash else f"{value} ({margin})" for value, margin in cells)
        rows.append([edge, f"{play.mean:,.2f}", *texts])
    return table(dict.fromkeys(titles, "right"), rows) + (
        "" if is_cash else "\nIn brackets: 95% margins."
    )


def _method(outlook: Outlook) -> list[str]:
    play, sampled = outlook.play, f"Sampled: {outlook.runs:,} runs, seed {outlook.seed}."
    ever = " to ".join(dict.fromkeys(f"{bound:.1%}" for bound in play.ruin_ever(outlook.bankroll)))
    lines = [f"The risk of ruin in endless play is {ever}."]
    if isinstance(play, CashGame):
        return [*lines, f"Results are taken as Brownian motion, and ruin is reaching 0. {sampled}"]
    for row in play.rows:
        paid = "typical payouts" if row.payouts is None else "the given payouts"
        lines.append(
            f"{row.buy_in:,.12g}+{row.fee:,.12g}, {row.entrants:,} players, {paid}: "
            f"{len(row.prizes):,} paid, {row.prizes[0]:,.2f} for first, in the money "
            f"{row.in_the_money:.1%} of the time."
        )
    model = "Places follow ICM, for a starting stack that is worth the ROI."
    return [*lines, model, f"Ruin is being unable to pay the next entry. {sampled}"]
