"""The sentences of the library page."""

import math
from collections.abc import Sequence

import streamlit as st

from core import Range, format_range
from core.amounts import Amounts
from core.errors import quote
from core.library import Difference, Library, starter_library
from ui.plot import formats
from ui.widgets import markup, show

_STARTER = "Starter set: solved for chips, and pots that see a flop rest on the flop model."


def source(*ranges: tuple[Range, str]) -> str:
    """Say what some ranges, each with its name, rest on."""
    given = {(title, format_range(hands)) for hands, title in ranges}
    is_solved = any((one.name, one.text) in given for one in starter_library().ranges)
    return f"{_STARTER} Counts are exact." if is_solved else "Exact."


def _called(title: str, otherwise: str) -> str:
    return markup.safe(quote(title)) if title else otherwise


def size(hands: Range, title: str) -> str:
    """Give a range's size."""
    combos = f"{formats.amount(hands.combos)} {'combo' if hands.combos == 1 else 'combos'}"
    share = formats.percent(hands.share)
    return f"{_called(title, 'This range')} has **{share}** of all hands: {combos}."


def difference(found: Difference, first: str, second: str) -> str:
    """Say how two ranges differ, given their names."""
    shared, ours, theirs = (
        formats.amount(part.combos) for part in (found.shared, found.only_first, found.only_second)
    )
    if not found.only_first.combos + found.only_second.combos:
        return f"The two ranges are **the same**, with {shared} combos."
    if not found.only_second.combos:
        return (
            f"{_called(first, 'The first')} has all **{shared} combos** of "
            f"{_called(second, 'the second')}, and **{ours}** more."
        )
    if not found.only_first.combos:
        return (
            f"{_called(second, 'The second')} has all **{shared} combos** of "
            f"{_called(first, 'the first')}, and **{theirs}** more."
        )
    return (
        f"The ranges share **{shared} combos**. {_called(first, 'The first')} has **{ours}** more, "
        f"and {_called(second, 'the second')} has **{theirs}** more."
    )


def payouts(listed: Amounts, title: str) -> str:
    """Say how many places are paid, and what the winner takes."""
    first = formats.percent(listed.amounts[0] / math.fsum(listed.amounts))
    return (
        f"{_called(title, 'This structure')} pays **{formats.count(len(listed.amounts), 'place')}**"
        f", and the winner takes **{first}** of the prizes."
    )


def contents(mine: Library) -> str:
    """Count what a library holds."""
    if not mine:
        return "Your library is **empty**. Open your range files here, or a library that you saved."
    return (
        f"Your library has **{formats.count(len(mine.ranges), 'range')}** and "
        f"**{formats.count(len(mine.payouts), 'payout structure')}**, in this browser only."
    )


def lines(messages: Sequence[str], most: int = 8) -> str:
    """Return Markdown for the first of some messages."""
    rest = [f"And {len(messages) - most:,} more."] if len(messages) > most else []
    return "  \n".join([*map(markup.safe, messages[:most]), *rest])


def explain_size(hands: Range) -> None:
    """Show how a range's share is counted."""
    st.markdown(
        "A pair has 6 combos, a suited hand 4 and an offsuit hand 12. Each counts by its weight, "
        "which is how often the hand is played this way."
    )
    share = rf"{formats.tex(100 * hands.share, decimals=1)}\%"
    show.formulas([r"\text{share}", rf"{formats.tex(hands.combos, 6)} \div 1{{,}}326", share])


def explain_overlap(found: Difference) -> None:
    """Show how two ranges' overlap is counted."""
    st.markdown(
        "Each combo is shared up to the smaller of its two weights, and the rest belongs to one "
        "range alone. The overlap is the shared part of all that either range has."
    )
    parts = [
        formats.tex(one.combos, 6) for one in (found.shared, found.only_first, found.only_second)
    ]
    overlap = rf"{formats.tex(100 * found.overlap, decimals=1)}\%"
    show.formulas([r"\text{overlap}", rf"\frac{{{parts[0]}}}{{{' + '.join(parts)}}}", overlap])
