"""The inputs that the tournament pages share: stacks, prizes, other tables, seats and blinds."""

import re
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np
import streamlit as st

from core import InputError, limits
from core.amounts import Amounts, seat_by_position
from core.arrays import Floats
from core.tournament import Blinds, Bounties, other_stacks, payout_presets
from core.tournament.bounties import Knockout
from core.tournament.changes import seated_stacks
from core.tournament.fields import DEFAULT_SPREAD
from core.tournament.push_fold import parse_node
from ui.link import state
from ui.plot.tournament import ShownTournament

from . import fields, lists, numbers
from .fields import checking
from .numbers import optional_number

TABLE_INPUTS = (
    "stacks payouts pool other-stacks players-left average spread bounties knockout other-bounty "
    "sb-seat small-blind big-blind ante bb-ante"
)
# The inputs that choose a player by their place in the list.
SEAT_INPUTS = ("sb-seat", "player", "opponent", "shover", "caller")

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
) -> ShownTournament:
    """Read `stacks`, `payouts` and `pool`, and with `tables` the players at the other tables.

    While one of them is bad, the result has no players. With no prizes, the players play for
    chips. `ordered` stacks are those of one table, in the order of acting.
    """
    listed = lists.amounts(
        "stacks",
        "Stacks, from the first to act to the big blind" if ordered else "Stacks",
        stacks,
        lists.SEATS if ordered else lists.STACKS,
        example="12, 8, 15" if ordered else "5000, 3000, 2000",
        help=_STACKS_HELP,
    )
    if listed:
        _follow_players(listed)
    spot = around(listed, payouts, tables=tables, optional=True)
    inputs = state.current()
    if payouts and not spot.payouts.amounts and not inputs.faults:
        inputs.slots["payouts"][1].caption("**No prizes:** the winner takes all the chips.")
        return replace(spot, payouts=Amounts((float(spot.field.sum()),)))
    return spot


def _follow_players(listed: Amounts) -> None:
    """After an edit of the stacks, keep each choice of a seat on its player, or else forget it."""
    inputs = state.current()
    before: Amounts = inputs.private.get("players", listed)
    inputs.private["players"] = listed
    if before == listed or "stacks" not in inputs.edited:
        return
    is_same_size = len(before.amounts) == len(listed.amounts)
    moved = _new_seats(before, listed)
    for name in inputs.given.keys() & SEAT_INPUTS:
        seat = moved.get(inputs.given[name].text)
        is_named = name == "sb-seat" and named_small_blind(listed.labels) is not None
        if seat or is_named or not is_same_size:
            inputs.edit(name, seat)
    if not is_same_size and "node" in inputs.given:
        try:
            parse_node(inputs.given["node"].text, len(listed.amounts))
        except InputError:
            inputs.edit("node", None)


def _new_seats(before: Amounts, after: Amounts) -> dict[str, str]:
    """Return where players have gone, by their names, or by their stacks if some came or went."""
    if before.names or after.names:
        seats = {label: seat for seat, label in enumerate(after.labels)}
        pairs = [(old, seats[label]) for old, label in enumerate(before.labels) if label in seats]
    elif len(before.amounts) != len(after.amounts):
        blocks = SequenceMatcher(None, before.amounts, after.amounts).get_matching_blocks()
        pairs = [(old + step, new + step) for old, new, size in blocks for step in range(size)]
    else:
        pairs = []
    return {str(old + 1): str(new + 1) for old, new in pairs}


def around(
    listed: Amounts | None,
    payouts: str = "500,300,200",
    *,
    tables: bool = True,
    optional: bool = False,
) -> ShownTournament:
    """Read the rest of `tournament`, for stacks that are already known."""
    prizes = lists.amounts(
        "payouts",
        "Prizes" if payouts else "Prizes (none: play for chips)",
        payouts,
        lists.PRIZES,
        example="50%, 30%, 20%",
        help=_PAYOUTS_HELP,
        optional=optional,
    )
    _presets(prizes)
    if prizes and prizes.unit == "%":
        pool_help = (
            "Turns the percentages into money. Left empty, values are in percent of the pool."
        )
        if pool := optional_number("pool", "Prize pool", limits.POOL, help=pool_help):
            prizes = Amounts(tuple(pool * share / 100 for share in prizes.amounts))
    others, spread = _other_tables(listed) if tables else (np.zeros(0), None)
    stand_in = Amounts(())
    return ShownTournament(listed or stand_in, prizes or stand_in, others, spread)


def with_bounties(
    spot: ShownTournament,
    *,
    default: str = "",
    knockout: Knockout | None = None,
    whose: str = "each head",
) -> ShownTournament:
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
            help="One for each seat, by name or in the order of the stacks, in the prizes' money.",
            optional=not default,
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
            bounties = Bounties(
                lists.for_players("bounties", heads, spot.listed, "bounties").amounts, kind, others
            )
            if spot.payouts.unit == "%":
                raise InputError("Bounties are money, so give the prize pool too.")
            return replace(spot, bounties=bounties)
    return spot


def seated(spot: ShownTournament) -> list[str]:
    """Refuse stacks that cannot be one table's, and return the players' names if they can."""
    with checking("stacks"):
        if len(spot.stacks) > limits.SEATS.high:
            raise InputError(
                f"A table has {limits.SEATS.high} seats at most. Put the rest under "
                "“Players at other tables”."
            )
        seated_stacks(spot.stacks)
    return spot.labels if len(spot.labels) <= limits.SEATS.high else []


def named_small_blind(names: Sequence[str]) -> int | None:
    """Return the seat of the first player whose name says SB."""
    return next((place for place, name in enumerate(names) if re.search(r"\bSB\b", name)), None)


def small_blind_seat(names: Sequence[str], default: int = 0) -> int:
    """Read `sb-seat`. A player whose name says SB is the default."""
    with checking("stacks"):
        acting = seat_by_position(Amounts((1.0,) * len(names), tuple(names)))[0].names
        if acting not in [(*names[first:], *names[:first]) for first in range(len(names))]:
            raise InputError("By their positions, these players are not listed clockwise.")
    named = named_small_blind(names)
    label = "Small blind's seat (the big blind is next)"
    return seat("sb-seat", label, names, default if named is None else named)


def left_out(inputs: state.Inputs) -> list[str]:
    """Name the parts of the table that would change a value, and that this view does not read."""
    hidden = {name for name, text in inputs.link().items() if text and name not in inputs.values}
    parts = {"players at other tables": {"other-stacks", "players-left"}, "bounties": {"bounties"}}
    return [part for part, names in parts.items() if names & hidden and "stacks" not in hidden]


def seat(name: str, label: str, players: Sequence[str], default: int = 0) -> int:
    """Choose a player. The link counts them from 1, and the result from 0."""
    if not players:
        return default
    return fields.choice(name, label, dict(enumerate(players, 1)), default + 1, menu=True) - 1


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
    fields.action_menu(
        "payouts-preset",
        "Payout preset",
        list(presets),
        next((name for name, preset in presets.items() if preset == prizes), None),
        lambda name: lists.put("payouts", presets[name]),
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
            optional=True,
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
