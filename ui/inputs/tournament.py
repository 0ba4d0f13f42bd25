"""The inputs that the tournament pages share: stacks, prizes, other tables, seats and blinds."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace

import numpy as np
import streamlit as st

from core import InputError, limits
from core.amounts import Amounts, parse_amount
from core.arrays import Floats
from core.limits import Limit
from core.tournament import Blinds, Bounties, other_stacks, payout_presets
from core.tournament.bounties import Knockout
from core.tournament.changes import seated_stacks
from core.tournament.fields import DEFAULT_SPREAD
from ui import links, markup, state
from ui.charts.tournament import Tournament

from . import fields, lists, numbers

_STACKS_HELP = (
    "Type the stacks (`5000, 3000, 2000` or `12.5k 8k`), or paste a lobby's list, a hand "
    "history's seats or cells from a spreadsheet. Names are kept."
)
_PAYOUTS_HELP = (
    "Type the prizes from first place down, in money or percent, or paste a lobby's list with "
    "bands such as `4-6 $900`, a tournament summary or HRC's JSON."
)


def tournament(
    stacks: str, payouts: str = "500,300,200", *, tables: bool = True, ordered: bool = False
) -> Tournament:
    """Read `stacks`, `payouts` and `pool`, and with `tables` the players at the other tables.

    While one of them is bad, the result has no players. With no default, the prizes may be left
    out. `ordered` stacks are those of one table, in the order of acting.
    """
    listed = lists.amounts(
        "stacks",
        "Stacks, from the first to act to the big blind" if ordered else "Stacks",
        stacks,
        lists.SEATS if ordered else lists.STACKS,
        example="12, 8, 15" if ordered else "5000, 3000, 2000",
        help=_STACKS_HELP,
    )
    return around(listed, payouts, tables=tables)


def around(
    listed: Amounts | None, payouts: str = "500,300,200", *, tables: bool = True
) -> Tournament:
    """Read the rest of `tournament`, for stacks that are already known."""
    prizes = lists.amounts(
        "payouts",
        "Prizes" if payouts else "Prizes (none: play for chips)",
        payouts,
        lists.PRIZES,
        example="50%, 30%, 20%",
        help=_PAYOUTS_HELP,
    )
    _presets(prizes)
    if prizes is None:
        keep("pool")
    elif prizes.unit == "%":
        pool_help = (
            "Turns the percentages into money. Left empty, values are in percent of the pool."
        )
        if pool := optional_number("pool", "Prize pool", limits.POOL, help=pool_help):
            prizes = Amounts(tuple(pool * share / 100 for share in prizes.amounts))
    others, spread = _other_tables(listed) if tables else (np.zeros(0), None)
    stand_in = Amounts(())
    return Tournament(listed or stand_in, prizes or stand_in, others, spread)


def with_bounties(
    spot: Tournament,
    *,
    default: str = "",
    knockout: Knockout | None = None,
    whose: str = "each head",
) -> Tournament:
    """Read `bounties`, `knockout` and `other-bounty`, and return the tournament with them.

    The fields are folded away, unless the event is known to have a kind of `knockout`.
    """
    with nullcontext() if knockout else fields.section("Bounties"):
        heads = lists.amounts(
            "bounties",
            f"The whole bounty on {whose}",
            default,
            lists.BOUNTIES,
            example="25, 25, 50",
            help="One for each seat, in the order of the stacks and in the money of the prizes.",
        )
        kinds: dict[Knockout, str] = {"progressive": "Progressive", "fixed": "Fixed"}
        kind_help = "A progressive knockout pays half, and adds half to the winner's own head."
        kind = fields.choice(
            "knockout", "Knockouts", kinds, knockout or "progressive", help=kind_help
        )
        mean_help = "Left empty, it is the mean at this table."
        label = "Mean bounty at other tables"
        others = optional_number("other-bounty", label, limits.BOUNTY, help=mean_help)
    with checking("bounties"):
        if heads:
            bounties = Bounties(heads.amounts, kind, others)
            bounties.check(len(spot.stacks))
            if spot.payouts.unit == "%":
                raise InputError("Bounties are money, so give the prize pool too.")
            return replace(spot, bounties=bounties)
    return spot


def seated(spot: Tournament) -> list[str]:
    """Refuse stacks that cannot be one table's, and return the players' names if they can."""
    with checking("stacks"):
        if len(spot.stacks) > limits.SEATS.high:
            raise InputError(
                f"A table has {limits.SEATS.high} seats at most. Put the rest under "
                "“Players at other tables”."
            )
        seated_stacks(spot.stacks)
    return spot.labels if len(spot.labels) <= limits.SEATS.high else []


def small_blind_seat(names: Sequence[str], default: int = 0) -> int:
    """Read `sb-seat`. A player whose name says SB is the default."""
    first = next((place for place, name in enumerate(names) if re.search(r"\bSB\b", name)), default)
    return seat("sb-seat", "Small blind's seat (the big blind is next)", names, first)


def carried(*, tables: bool = True, bounties: bool = False) -> dict[str, str]:
    """Return the shared inputs that are set, for `sharing.carry`."""
    values = state.current().values
    names = ["stacks", "payouts", "pool"] + ["other-stacks"] * tables
    if bounties and values.get("bounties"):
        names += ["bounties", "knockout", "other-bounty"]
    if tables and values.get("players-left"):
        names += ["players-left", "average", "spread"]
    return {name: values[name] for name in names if values.get(name)}


def keep(*names: str) -> None:
    """Keep some inputs in the link while their fields cannot be drawn."""
    inputs = state.current()
    for name in names:
        if name in inputs.given:
            inputs.read(name, "")


@contextmanager
def checking(name: str) -> Iterator[None]:
    """Show an `InputError` from the enclosed check under an input, and go on to the next ones."""
    inputs = state.current()
    try:
        yield
    except InputError as error:
        if not inputs.faults:  # After a fault, the check has only stand-ins to go by.
            label, slot = inputs.slots[name]
            slot.error(markup.safe(str(error)))
            inputs.faults.append(label)


def optional_number(name: str, label: str, limit: Limit, *, help: str) -> float | None:
    """Read a number that may be left out."""

    def parse(text: str) -> float | None:
        if not text.strip():
            return None
        value = parse_amount(text)
        limit.check(int(value) if value.is_integer() else value)
        return value

    return fields.text(
        name,
        label,
        "",
        parse=parse,
        write=lambda value: "" if value is None else links.write_number(value),
        from_link=lambda text: text and links.number_text(text),
        help=help,
    )


def seat(name: str, label: str, players: Sequence[str], default: int = 0) -> int:
    """Choose a player. The link counts them from 1, and the result from 0."""
    if not players:
        keep(name)
        return default
    set_aside(name, [str(place + 1) for place in range(len(players))])
    return fields.choice(name, label, dict(enumerate(players, 1)), default + 1, menu=True) - 1


def set_aside(name: str, options: Collection[str]) -> None:
    """Forget a choice that a change to the stacks has just taken off its list."""
    inputs = state.current()
    chosen = inputs.given.get(name)
    is_edited = inputs.given.get("stacks") != inputs.loaded.get("stacks")
    if chosen and is_edited and chosen.text not in options:
        del inputs.given[name]


def blinds(*, big: float) -> Blinds:
    """Read `small-blind`, `big-blind`, `ante` and `bb-ante`."""
    left, right = st.columns(2, wrap=False)
    with right:
        big = numbers.number("big-blind", "Big blind", big, limits.BLIND)
        bb_ante = numbers.number("bb-ante", "Big-blind ante", 0, limits.ANTE)
    with left:
        small = numbers.number("small-blind", "Small blind", big / 2, limits.BLIND)
        ante = numbers.number("ante", "Ante from each player", 0, limits.ANTE)
    with checking("small-blind"):
        return Blinds(small=small, big=big, ante=ante, bb_ante=bb_ante)
    return Blinds(small=0, big=0)


def _presets(prizes: Amounts | None) -> None:
    presets = payout_presets()
    matches = (name for name, preset in presets.items() if preset == prizes)
    key = state.current().shown("payouts-preset", next(matches, None))

    def choose() -> None:
        if name := st.session_state[key]:
            lists.put("payouts", presets[name])

    st.selectbox(
        "Payout preset",
        list(presets),
        index=None,
        key=key,
        on_change=choose,
        placeholder="Or choose common payouts…",
        label_visibility="collapsed",
    )


def _other_tables(listed: Amounts | None) -> tuple[Floats, float | None]:
    """Return the stacks elsewhere, and their spread if some of them are assumed."""
    with fields.section("Players at other tables"):
        left, right = st.columns(2, wrap=False)
        with left:
            players = optional_number(
                "players-left", "Players left", limits.PLAYERS_LEFT, help="With those listed."
            )
        with right:
            average = optional_number(
                "average", "Average stack", limits.AVERAGE_STACK, help="Of all the players left."
            )
        spread = numbers.percent(
            "spread",
            "Assumed spread of their stacks",
            DEFAULT_SPREAD,
            limits.SPREAD,
            help="The stacks that are not listed follow a log-normal curve, with this standard "
            "deviation as a share of their mean. At 0 they are all equal.",
        )
        known = lists.amounts(
            "other-stacks",
            "Their stacks, if known",
            "",
            lists.STACKS,
            example="8000, 6500, 4000",
            help="Any stacks at the other tables that you know.",
        )
    table, others = listed.amounts if listed else (), np.array(known.amounts if known else ())
    with checking("other-stacks"):
        limits.FIELD.check(len(table) + len(others))
        if known and listed and known.unit != listed.unit:
            raise InputError("Give these stacks in the same unit as the others: chips or `bb`.")
    if players is None and average is None:
        return others, None
    with checking("players-left" if players is None else "average"):
        if players is None or average is None:
            raise InputError("Give both the players left and the average stack, or neither.")
    with checking("players-left"):
        assumed = other_stacks(
            [*table, *others], players_left=int(players or 0), average=average or 0, spread=spread
        )
        return np.append(others, assumed), spread
    return others, None
