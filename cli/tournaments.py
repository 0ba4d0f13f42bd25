"""What the tournament commands print."""

from argparse import Namespace
from collections.abc import Callable

from core import InputError
from core.amounts import Amounts, parse_amount, read_payouts, read_stacks
from core.arrays import Floats
from core.tournament import Tournament, icm, other_stacks, place_chances
from core.tournament.subsets import MOST_PLAYERS

from .commands import Report
from .tables import Alignment, table

DECIMAL_MARKS = {"dot": ".", "comma": ","}
_COLUMNS: dict[str, Alignment] = {
    "Player": "left",
    **dict.fromkeys(["Stack", "Chips", "Value", "Prizes"], "right"),
}
_PRIZES_SHOWN = 10


def read_list(read: Callable[..., Amounts], flag: str, options: Namespace) -> Amounts:
    """Parse the list that a flag gives, and name the flag if it is bad."""
    try:
        return read(
            getattr(options, flag.replace("-", "_")), decimal=DECIMAL_MARKS.get(options.decimal, "")
        )
    except InputError as error:
        raise InputError(f"--{flag}: {error}") from None


def _tournament(options: Namespace) -> Tournament:
    stacks = read_list(read_stacks, "stacks", options)
    payouts = read_list(read_payouts, "payouts", options)
    if (options.players_left is None) != (options.average is None):
        raise InputError("Give --players-left and --average together.")
    if options.players_left is None:
        return Tournament(stacks, payouts)
    spread = options.spread / 100
    others = other_stacks(
        stacks.amounts,
        players_left=options.players_left,
        average=parse_amount(options.average),
        spread=spread,
    )
    return Tournament(stacks, payouts, others, spread)


def show_icm(options: Namespace) -> Report:
    """Value each stack in prize money."""
    spot = _tournament(options)
    stacks, payouts, field = spot.listed, spot.payouts, spot.field
    notes, listed = [*stacks.notes, *payouts.notes], len(spot.stacks)
    if spot.spread is not None:
        notes.append(
            f"The other {len(spot.others):,} stacks are assumed: log-normal, with a standard "
            f"deviation of {options.spread:g}% of their mean."
        )
    if len(payouts.amounts) > len(field):
        notes.append(f"The prizes below place {len(field):,} count as already paid.")
    values = icm(field, payouts.amounts, threads=options.threads)[:listed]

    data = {
        "stacks": stacks.amounts,
        "payouts": payouts.amounts,
        "values": values.tolist(),
        "names": stacks.names,
        "payout_unit": payouts.unit,
        "places": place_chances(field)[:listed].tolist() if len(field) <= MOST_PLAYERS else None,
        "notes": notes,
    }
    # A table of 20,000 rows takes a second to lay out.
    return Report(data, "" if options.json else "\n".join([*_lines(spot, values), *notes]))


def _lines(spot: Tournament, values: Floats) -> list[str]:
    payouts, pool = spot.payouts, spot.pool
    digits = 2 if payouts.amounts[0] >= 10 else 4
    rows = [
        [
            label,
            f"{stack:,.12g}",
            f"{share:.2%}",
            f"{value:,.{digits}f}{payouts.unit}",
            f"{value / pool:.2%}",
        ]
        for label, stack, share, value in zip(
            spot.labels, spot.stacks, spot.stacks / spot.field.sum(), values, strict=True
        )
    ]
    lines = [table(_COLUMNS, rows)]
    paid = " / ".join(f"{prize:,.12g}{payouts.unit}" for prize in payouts.amounts[:_PRIZES_SHOWN])
    if len(payouts.amounts) > _PRIZES_SHOWN:
        paid += f" ... ({len(payouts.amounts):,} places)"
    lines.append(f"Exact Malmuth-Harville values for the prizes {paid}.")
    return lines
