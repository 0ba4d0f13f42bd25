"""Check the prizes against the prize pool that their text states."""

import re
from collections.abc import Sequence
from decimal import Decimal

from ..errors import InputError, quote
from ..limits import LIST_LINE
from . import figures
from .figures import Figure
from .ledger import Ledger

_POOL = r"prize[ _-]?(?:pool|fund)|призовой фонд|preispool"
_BEFORE = re.compile(
    rf"(?:(?:total )?(?:{_POOL})|^\W*(?:(?:grand )?total(?: prizes?| payouts?| paid)?"
    r"|pool|sum|summe|итого))"
    r"(?: is| of)?[\s:=,;|*\"(-]*$",
    re.IGNORECASE,
)
_AFTER = re.compile(rf" (?:total |gtd |guaranteed )?(?:{_POOL})(?!\W*\d)", re.IGNORECASE)
_MENTION = re.compile(rf"{_POOL}|total|pool|sum|итого", re.IGNORECASE)
_GUARANTEE = re.compile(r"\bgtd\b|guarantee", re.IGNORECASE)


def _stated(ledger: Ledger) -> Figure | None:
    """Return the pool that the text gives. One that is only guaranteed may be passed."""
    if ledger.total:
        return ledger.total
    for row in ledger.rows:
        if row.used or len(row.text) > LIST_LINE or _GUARANTEE.search(row.text):
            continue
        for figure in figures.find(row.text) if _MENTION.search(row.text) else ():
            words = _BEFORE.search(row.text[: figure.start]) or _AFTER.match(row.text, figure.end)
            if words and figure.readings and figure.unit != "%":
                row.use(min(words.start(), figure.start), max(words.end(), figure.end))
                ledger.total = figure
                return figure
    return None


def _value(pool: Figure) -> Decimal:
    # A pool has no three decimals, unless it is written as in 1.125k.
    choose = max if pool.factor == 1 else min
    return choose(pool.readings.values()) * pool.factor


def check_only_prize(prize: Figure, ledger: Ledger) -> None:
    """Refuse a summary with one finisher, unless that player won the whole pool."""
    pool = _stated(ledger)
    if pool and _value(pool) in prize.readings.values():
        return
    of_pool = f" of a pool of {pool.text}" if pool else ""
    raise InputError(
        f"The summary lists only one player's prize, {prize.text}{of_pool}. "
        "Paste the lobby's payouts."
    )


def check_pool(prizes: Sequence[Decimal], currency: str, ledger: Ledger, notes: list[str]) -> None:
    """Refuse prizes above a stated pool, and note a shortfall."""
    pool = _stated(ledger)
    if pool is None:
        return
    if len({currency, pool.unit} - {""}) > 1:
        notes.append(f"The prize pool {quote(pool.text)} is in another unit, and is left out.")
        return
    total = sum(prizes, Decimal(0))
    # Each prize may have been rounded to its last digit, and a pool such as 12k much further.
    step = Decimal(1 if all(prize == prize.to_integral_value() for prize in prizes) else "0.01")
    slack = max(step * len(prizes) / 2, pool.factor / 2)
    sums = f"The prizes add up to {float(total):,.12g}"
    stated = f"the prize pool of {float(_value(pool)):,.12g}"
    if total > _value(pool) + slack:
        raise InputError(f"{sums}, which is above {stated}. Correct them, or remove the pool.")
    if total < _value(pool) - slack:
        if len(prizes) == 1:
            raise InputError(f"Only first prize is listed, and it is below {stated}. Add the rest.")
        notes.append(
            f"{sums}, which is below {stated}. Lower places may be missing, or the rest may be "
            "bounties."
        )
