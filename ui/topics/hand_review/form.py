"""What the hand review asks besides the hand: its tournament, its bounties, and ranges."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from core import InputError, Range, format_range, top_percent
from core.amounts import Amounts
from core.history import Hand
from core.review.decisions import Decision
from core.review.event import Event, own_bounties
from core.review.verdicts import judge
from core.tournament import Bounties, other_stacks
from ui.app.frame import Frame
from ui.link import state
from ui.link.lists import read_list, write_list
from ui.plot.tournament import ShownTournament
from ui.widgets import fields
from ui.widgets.fields import checking
from ui.widgets.ranges import hand_range
from ui.widgets.tournament import around, with_bounties

from .charts import Review
from .histories import Opened

GAMES = {"cash": "Cash game", "tournament": "Tournament"}
RANGES = ("range", "range2", "range3")

_ASSUMED_PERCENT = 15


def prizes(opened: Opened, *, optional: bool = True) -> ShownTournament:
    """Read the prizes and the other tables. Prizes that are needed default to the sample's."""
    hand = opened.hand
    seats = Amounts(tuple(seat.stack for seat in hand.seats), tuple(hand.positions))
    spot = around(seats, opened.payouts, optional=True) if optional else around(seats)
    _drop_names("other-stacks")
    return spot


def _drop_names(name: str) -> None:
    """Keep the names that a pasted list has brought out of the link."""
    inputs = state.current()
    if not inputs.faults and (text := inputs.values[name]):
        inputs.values[name] = write_list(replace(read_list(text), names=()))


def results(opened: Opened) -> tuple[bool, bool]:
    """Read whether the results are those of the cash hands, and whether they are in big blinds."""
    hands = opened.history.hands
    is_cash = all(hand.is_cash for hand in hands)
    if not is_cash and any(hand.is_cash for hand in hands):
        is_cash = fields.choice("game", "Game", GAMES, "tournament") == "cash"
    units = {"chips": "Money" if is_cash else "Chips", "bb": "Big blinds"}
    in_bb = fields.choice("unit", "Count in", units, "chips") == "bb"
    return is_cash, in_bb


def review(opened: Opened, *, whole: bool = False) -> Review:
    """Read the prizes, the other tables and the bounties. A `whole` hand needs no prizes."""
    hand, inputs = opened.hand, state.current()
    asking = st.empty()
    spot = prizes(opened, optional=whole)
    if whole and not spot.payouts.amounts:
        return Review(hand, spot, Event(()))
    if not whole and opened.is_own and not hand.is_cash and "payouts" not in inputs.given:
        asking.info(
            "A history does not hold the prizes, so these are still the sample's. Give yours, and "
            "any players at other tables."
        )
    asking = st.empty()
    default = write_list(Amounts(hand.bounties)) if hand.bounties else ""
    whose = ", ".join(hand.positions)
    spot = with_bounties(spot, default=default, knockout=hand.knockout or None, whose=whose)
    event = Event(spot.payouts.amounts, tuple(spot.others.tolist()), spot.bounties)
    if not inputs.faults:
        if hand.knockout and not spot.bounties:
            asking.warning(
                "This hand is from a bounty event, but shows no amounts. Type them here. If your "
                "site shows only the half that is paid at once, double it."
            )
        _drop_names("bounties")
        typed = typed_bounties()
        if spot.bounties and spot.bounties.amounts != hand.bounties:
            typed[hand] = spot.bounties
        else:
            typed.pop(hand, None)
    return Review(hand, spot, event)


def typed_bounties() -> dict[Hand, Bounties]:
    """Return the bounties that the user has typed, by their hands."""
    typed: dict[Hand, Bounties] = state.current().private.setdefault("typed bounties", {})
    return typed


def events(opened: Opened, chosen: Review) -> tuple[Callable[[int], Event], object]:
    """Return each hand's event by its place, and a key that changes when any of them does.

    Typed bounties stay with their hand. The other inputs are every hand's.
    """
    hands, event, spot = opened.history.hands, chosen.event, chosen.spot
    given, values = state.current().values, event_inputs()
    kind = event.bounties.knockout if event.bounties else None
    kind = None if kind == chosen.hand.knockout else kind
    mean = float(given["other-bounty"]) if given["other-bounty"] else None
    typed = dict(typed_bounties())
    known = read_list(values["other-stacks"]).amounts if "other-stacks" in values else ()

    def of(place: int) -> Event:
        own, others = own_bounties(hands[place]), known
        if own and spot.payouts.unit == "%":
            raise InputError("Its bounties need the prizes in money. Give the prize pool.")
        if spot.spread is not None:
            others += tuple(
                other_stacks(
                    [*(seat.stack for seat in hands[place].seats), *known],
                    players_left=int(values["players-left"]),
                    average=float(values["average"]),
                    spread=spot.spread,
                ).tolist()
            )
        own = own and Bounties(own.amounts, kind or own.knockout, mean)
        return Event(event.payouts, others, typed.get(hands[place], own))

    return of, (values, kind, mean, typed)


def faced(page: Frame, chosen: Review, made: list[Decision]) -> tuple[Decision, list[Range]] | None:
    """Read `decision` among the all-ins that the hero faced, and a range for each rival."""
    calls = {decision.index + 1: decision for decision in made if decision.facing}
    if not calls:
        return None
    decision = next(iter(calls.values()))
    if len(calls) > 1:
        labels = {number: f"Action {number}" for number in calls}
        decision = calls[fields.choice("decision", "Decision", labels, decision.index + 1)]
    assert decision.facing is not None
    solved = {}
    if not state.current().faults:
        with suppress(InputError), page.watch(label="Solving the table…") as watch:
            verdict = judge(chosen.hand, decision, chosen.event, progress=watch)
            # Whole hands make a range that is short enough to edit.
            ranges = [Range.from_classes(weights >= 0.5) for weights in verdict.shoves]
            solved = dict(zip(decision.shoved, ranges, strict=True))
    held = []
    for name, rival in zip(RANGES, decision.facing.rivals, strict=False):
        seat, default, source = chosen.hand.seats[rival], solved.get(rival), "at equilibrium"
        if seat.ante + seat.blind >= seat.stack:
            default, source = top_percent(100), "all-in from posting"
        elif not default or not default.combos:
            default, source = top_percent(_ASSUMED_PERCENT), "a guess: put in your own"
        text = format_range(default)
        is_default = state.current().given.get(name, state.Given(text)).text == text
        label = f"{chosen.players([rival])}'s range" + f" ({source})" * is_default
        held.append(hand_range(name, label, text))
        with checking(name):
            if not held[-1].combos:
                raise InputError("The range is empty.")
    return decision, held


def event_inputs() -> dict[str, str]:
    """Return the prizes and the other tables, as far as they are set, in a link's grammar."""
    values, names = state.current().values, ["payouts", "pool", "other-stacks"]
    if values.get("players-left"):
        names += ["players-left", "average", "spread"]
    return {name: values[name] for name in names if values.get(name)}
