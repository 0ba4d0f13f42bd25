"""The seats of one table, in their order of acting, for the solvers before the flop."""

import streamlit as st

from core.amounts import Amounts, seat_by_position
from core.tournament.push_fold import Table
from ui.link import state
from ui.link.lists import write_list
from ui.link.state import Given
from ui.plot.tournament import ShownTournament

from .fields import checking
from .tournament import blinds, seated, small_blind_seat, tournament, with_bounties


def table(stacks: str) -> tuple[ShownTournament, Table | None]:
    """Read the stacks, the blinds and what is played for, and return them in the order of acting.

    There is no table while an input is bad.
    """
    is_ordered = _is_in_acting_order(stacks)
    spot = tournament(stacks, "", ordered=is_ordered)
    names = seated(spot)
    sb_seat = max(len(names) - 2, 0)
    if is_ordered:
        state.current().read("sb-seat", str(sb_seat + 1))
    else:
        sb_seat = small_blind_seat(names, sb_seat)
    forced = blinds(big=1)
    spot, made = with_bounties(spot), None
    with checking("big-blind"):
        Table([forced.big or 1] * 2, forced)
    with checking("stacks"):
        if is_ordered:
            _seat_by_position(spot)
        spot = spot.in_acting_order(sb_seat)
        _ = Table(spot.stacks, forced).decisions
    with checking("payouts"):
        if not state.current().faults:
            made = spot.table(forced)
    return spot, made


def _is_in_acting_order(default: str) -> bool:
    """Tell whether the stacks end with the big blind's. Another page's may start anywhere."""
    inputs = state.current()
    given, stacks = inputs.given, inputs.link().get("stacks", default)
    # Such a seat says nothing, and would be wrong once the user adds a stack.
    if "stacks" not in inputs.edited and given.get("sb-seat") == Given(str(stacks.count(","))):
        del given["sb-seat"]
    return "sb-seat" not in given


def _seat_by_position(spot: ShownTournament) -> None:
    """If the players' names are positions, put the stacks and bounties in their order of acting."""
    heads = Amounts(tuple(spot.bounties.amounts)) if spot.bounties else None
    listed, heads = seat_by_position(spot.listed, heads)
    inputs = state.current()
    if listed.names != spot.listed.names and not inputs.faults:
        # The spot is the same, so this is no edit, and no step for Back.
        inputs.given["stacks"] = Given(write_list(listed))
        if heads:
            inputs.given["bounties"] = Given(write_list(heads))
        st.rerun()
