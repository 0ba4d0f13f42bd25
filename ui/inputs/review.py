"""What the hand review asks besides the hand: its tournament, its bounties, and ranges."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace

import streamlit as st

from core import InputError, Range, format_range, top_percent
from core.amounts import Amounts
from core.history import Hand
from core.history.decisions import Decision
from core.history.event import Event, own_bounties
from core.history.verdicts import judge
from core.tournament import Bounties, other_stacks
from core.tournament.bounties import Knockout

from .. import list_links, state
from ..charts.review import Review
from ..layout import Frame
from . import fields, lists
from .histories import Opened
from .ranges import hand_range
from .tournament import carried, checking, tournament

RANGES = ("range", "range2", "range3")

_ASSUMED_PERCENT = 15
_KNOCKOUTS: dict[Knockout, str] = {"progressive": "Progressive", "fixed": "Fixed"}


def review(opened: Opened) -> Review:
    """Read the prizes, the other tables and the bounties of the chosen hand."""
    hand, inputs = opened.hand, state.current()
    asking = st.empty()
    spot = tournament(Amounts(tuple(seat.stack for seat in hand.seats), tuple(hand.positions)))
    if opened.is_own and "payouts" not in inputs.given:
        asking.info(
            "A history does not hold the prizes, so these are still the sample's. Give yours, and "
            "any players at other tables."
        )
    if not inputs.faults and (others := inputs.values.get("other-stacks")):
        inputs.values["other-stacks"] = list_links.write(replace(list_links.read(others), names=()))
    bounties = _bounties(hand)
    with checking("bounties"):
        if bounties and spot.payouts.unit == "%":
            raise InputError("Bounties are money, so the prizes must be too. Give the prize pool.")
    return Review(hand, spot, Event(spot.payouts.amounts, tuple(spot.others.tolist()), bounties))


def _bounties(hand: Hand) -> Bounties | None:
    inputs = state.current()
    with nullcontext() if hand.knockout else fields.section("Bounties"):
        asking = st.empty()
        listed = lists.amounts(
            "bounties",
            f"Bounties of {', '.join(hand.positions)}",
            list_links.write(Amounts(hand.bounties)) if hand.bounties else "",
            lists.BOUNTIES,
            example=", ".join(["10"] * len(hand.seats)),
            help="The whole amount on each head, in the money of the prizes. If your site shows "
            "only the half that a progressive knockout pays at once, double it.",
        )
        knockout = fields.choice("knockout", "Knockout", _KNOCKOUTS, hand.knockout or "progressive")
    if listed is None:
        if hand.knockout and not inputs.faults:
            asking.warning(
                "This hand is from a bounty event, but shows no amounts. Type them here."
            )
        return None
    inputs.values["bounties"] = list_links.write(Amounts(listed.amounts))
    with checking("bounties"):
        bounties = Bounties(listed.amounts, knockout)
        bounties.check(len(hand.seats))
        return bounties
    return None


def events(opened: Opened, chosen: Review) -> tuple[Callable[[int], Event], object]:
    """Return each hand's event by its place, and a key that changes when any of them does.

    Typed bounties are the chosen hand's. The kind of knockout, if changed, is every hand's.
    """
    hands, event, spot = opened.history.hands, chosen.event, chosen.spot
    kind = event.bounties.knockout if event.bounties else None
    kind = None if kind == chosen.hand.knockout else kind
    typed = {} if event.bounties == own_bounties(chosen.hand) else {opened.index: event.bounties}
    values = carried()
    known = list_links.read(values["other-stacks"]).amounts if "other-stacks" in values else ()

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
        own = own and Bounties(own.amounts, kind or own.knockout)
        return Event(event.payouts, others, typed.get(place, own))

    return of, (values, kind, typed)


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
