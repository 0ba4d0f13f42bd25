"""Follow the ranges from the flop to the river, and judge the streets that two players start."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards import Cards, format_cards
from ..combos import combo_index
from ..equity import equity
from ..errors import InputError
from ..history.record import STREETS, Hand
from ..history.steps import Step, steps
from ..postflop import Cost, Lock, Spot, estimate_cost
from ..postflop.cost import DEFAULT_TARGET
from ..postflop.solver import DEFAULT_ITERATIONS
from ..ranges import Range
from ..runtime.cache import RESULTS
from .before_flop import IN_CHIPS, UNPLAYED, WITHOUT_BOUNTIES
from .desk import Desk
from .groups import Edits, Groups, group_combos, group_flags, usual_weights
from .plays import Equity, Judgement, Option, Play, with_fold
from .terms import Terms, sure_prize
from .trees import street_spot

MULTIWAY = "More than two players start this street, and the postflop solver holds two."
FLOP_ON_REQUEST = "A flop is solved only on request, since it takes long."
OUT_OF_RANGE = (
    "The equilibrium hardly ever gets here with these cards, so the opponent plays against a "
    "range without them. Trust this verdict less."
)
# An action that less of the range takes than this has no range to speak of.
_RARE = 0.01
# Its assumed range takes it this many times as often as the rule of thumb says.
_ASSUMED = 0.25
# The least weight of the hero's own cards, so that the solver plays them.
_OWN_WEIGHT = 0.01
# An allowance for ranges and sizes that are not the players' own, as a share of the pot.
_RANGE_ERROR = 0.05


@dataclass(frozen=True, eq=False)
class StreetRange:
    """A player's range on a street, from 1 for the flop. Each has a largest weight of 1.

    start, end: before the street's first action, and after the player's last.
    weights: the share of each group that takes the player's last action, unless that is a fold.
    It is what an edit replaces.
    origin: a sentence for each step that made `end`, the preflop range first.
    """

    street: int
    player: int
    board: Cards
    start: Range
    end: Range
    weights: Groups
    origin: tuple[str, ...]
    is_edited: bool

    @property
    def combos(self) -> Groups:
        """The weighted combos of `end` in each group."""
        return group_combos(self.end, self.board)


class _Reading(NamedTuple):
    """A decision of a solved street. `taken` is how often each combo takes the action played."""

    options: tuple[Option, ...]
    taken: Floats
    share: float
    exploitability: float


def _read(spot: Spot, line: tuple[str, ...], combo: int, desk: Desk) -> list[_Reading]:
    """Return each decision on a line. Values are in the solver's unit."""

    def compute() -> list[_Reading]:
        readings = []
        with desk.after_flop(spot) as solver:
            for depth, name in enumerate(line):
                node = solver.node(line[:depth])
                assert node.player is not None
                put = spot.stacks[node.player] - node.stacks[node.player]
                options = tuple(
                    Option(
                        each.name,
                        0.0 if each.name == "fold" else put + each.chips,
                        float(each.frequencies[combo]),
                        each.share,
                        float(each.values[combo]),
                    )
                    for each in node.actions
                )
                action = next((each for each in node.actions if each.name == name), node.actions[0])
                taken = np.nan_to_num(action.frequencies)
                readings.append(_Reading(options, taken, action.share, solver.exploitability))
        return readings

    return RESULTS.get(("review street", spot.digest, line, combo), compute, desk.job)


def _scaled(weights: Floats) -> Range:
    """Return a range to two digits of its largest weight, which keeps its text short."""
    return Range((weights / (weights.max() or 1)).round(2))


@dataclass
class Walk:
    """The streets of one hand. It updates `plays`, by action, and `ranges`, by player."""

    hand: Hand
    terms: Terms
    plays: dict[int, Play]
    ranges: dict[int, Range]
    origins: dict[int, tuple[str, ...]]
    edits: Edits
    solves_flop: bool
    desk: Desk
    seen: list[StreetRange] = field(default_factory=list)
    flop_cost: Cost | None = None

    @property
    def _cards(self) -> Cards:
        assert self.hand.hero is not None
        return self.hand.seats[self.hand.hero].cards

    def run(self) -> None:
        """Go through each street on which the hero acts."""
        for number, group in groupby(steps(self.hand), lambda step: step.action.street):
            street = list(group)
            if number and any(step.place in self.plays for step in street):
                self._street(number, street)

    def _street(self, number: int, street: Sequence[Step]) -> None:
        board, live, name = street[0].board, street[0].live, STREETS[number].lower()
        flags = group_flags(board)
        # An edit is of a player's last action, or for want of one of the range that starts.
        last = {s.action.player: n for n, s in enumerate(street) if s.action.kind != "fold"}
        edits = {n: self.edits[number, n] for n in live if (number, n) in self.edits}
        given = {last[n]: weights for n, weights in edits.items() if n in last}
        for player in live:
            kept = edits[player] @ flags if player in edits.keys() - last else flags.sum(axis=0)
            self.ranges[player] = self._narrowed(player, kept)
        start, weights = self.ranges.copy(), dict.fromkeys(live, Groups(1.0, 1.0, 1.0, 1.0))

        try:
            taken, assumed = self._solve(street, flags, given)
        except InputError as error:
            taken, assumed = {}, set()
            for step in street:
                self._update(step, judgement=None, reason=str(error))
        for place, step in enumerate(street):
            player = step.action.player
            if step.place in self.plays:
                self._update(step, equities=self._equities(step))
            if step.action.kind != "fold":
                usual = given.get(place) or usual_weights(self.hand, step)
                kept, before = taken.get(place, usual @ flags), self.ranges[player].weights
                sizes = flags @ before
                shares = np.array(usual, float)
                np.divide(flags @ (before * kept), sizes, shares, where=sizes > 0)
                weights[player] = Groups(*shares.round(2).tolist())
                self.ranges[player] = self._narrowed(player, kept)
        for player in live:
            way = "the solver's strategy" if taken and player not in assumed else "a rule of thumb"
            if player in edits or player in last:
                way = "your weights" if player in edits else way
                self.origins[player] += (f"On the {name} it is narrowed by {way}.",)
            self.seen.append(
                StreetRange(
                    street=number,
                    player=player,
                    board=board,
                    start=start[player],
                    end=self.ranges[player],
                    weights=edits.get(player, weights[player]),
                    origin=self.origins[player],
                    is_edited=player in edits,
                )
            )

    def _narrowed(self, player: int, kept: Floats) -> Range:
        weights = _scaled(self.ranges[player].weights * kept).weights.copy()
        if player == self.hand.hero:
            own = combo_index(*self._cards)
            weights[own] = max(weights[own], _OWN_WEIGHT)
        return Range(weights)

    def _update(self, step: Step, **changes: object) -> None:
        if step.place in self.plays:
            self.plays[step.place] = replace(self.plays[step.place], **changes)  # type: ignore[arg-type]

    def _equities(self, step: Step) -> tuple[Equity, ...]:
        """Return the hero's equities. A range with no hand left has none."""
        rivals = {n: self.ranges[n].without(self._cards) for n in step.live if n != self.hand.hero}
        own, desk = format_cards(self._cards), self.desk
        count = partial(equity, exact=True, threads=desk.job.threads, progress=desk.listen)
        return tuple(
            Equity(player, count([own, hands], board=step.board).players[0].equity)
            for player, hands in rivals.items()
            if hands.combos
        )

    def _solve(
        self, street: Sequence[Step], flags: Floats, given: dict[int, Groups]
    ) -> tuple[dict[int, Floats], set[int]]:
        """Judge a street's plays. Return who takes each action, and whose ranges are assumed."""
        if len(street[0].live) > 2:
            raise InputError(MULTIWAY)
        spot, line = street_spot(self.hand, self.terms, street, self.ranges)

        def locked(spot: Spot, place: int, weights: Floats) -> Spot:
            lock = Lock(",".join(line[: place + 1]), Range(weights.round(3)))
            return replace(spot, locks=(*spot.locks, lock))

        for place, weights in given.items():
            spot = locked(spot, place, weights @ flags)
        if street[0].action.street == 1:
            self.flop_cost = estimate_cost(spot)
            if not self.solves_flop:
                raise InputError(FLOP_ON_REQUEST)
        taken, assumed, combo = dict[int, Floats](), set[int](), combo_index(*self._cards)
        for place, step in enumerate(street):
            reading = _read(spot, line, combo, self.desk)[place]
            if step.place in self.plays:
                self._judge(step, spot, line[: place + 1], reading, assumed)
            taken[place] = reading.taken
            is_needed = step.place < max(self.plays) and step.action.kind != "fold"
            if is_needed and place not in given and not reading.share >= _RARE:
                taken[place] = _ASSUMED * (usual_weights(self.hand, step) @ flags)
                assumed.add(step.action.player)
                if place + 1 < len(street):
                    spot = locked(spot, place, taken[place])
        return taken, assumed

    def _judge(
        self, step: Step, spot: Spot, line: tuple[str, ...], reading: _Reading, assumed: set[int]
    ) -> None:
        if any(np.isnan(option.value_bb) for option in reading.options):
            reason = "No hand in the opponent's range plays so, once the hero's cards are out."
            self._update(step, judgement=None, reason=reason)
            return
        hand, play, worth = self.hand, self.plays[step.place], _big_blind_worth(spot)
        options = [one._replace(value_bb=one.value_bb / worth) for one in reading.options]
        notes = [UNPLAYED.format(hand.positions[player]) for player in sorted(assumed)]
        if self.ranges[step.action.player].weights[combo_index(*self._cards)] <= _OWN_WEIGHT:
            notes.append(OUT_OF_RANGE)
        if not spot.payouts and not hand.is_cash:
            notes.append(IN_CHIPS)
        elif hand.knockout:
            notes.append(WITHOUT_BOUNTIES)
        unit = "ICM" if spot.payouts else "Chips"
        if spot.rake:
            unit += f", {100 * spot.rake:g}% rake"
        pot = (step.at_stake + step.to_call) / hand.big_blind * spot.pot_worth / spot.pot
        judgement = Judgement(
            source="postflop",
            model=f"Postflop solver, from the {play.street}: {unit}, estimated ranges",
            spot=spot,
            line=line[:-1],
            options=with_fold(options, line[-1]),
            played=line[-1],
            error_bb=(reading.exploitability + _RANGE_ERROR * pot) / worth,
            bb_worth=worth,
            target=DEFAULT_TARGET,
            iterations=DEFAULT_ITERATIONS,
            notes=tuple(notes),
        )
        self._update(step, judgement=judgement, reason=None)


def _big_blind_worth(spot: Spot) -> float:
    """Return the mean worth of a big blind of the two players' chips, over what is won already."""
    if not spot.payouts:
        return 1.0
    stacks = np.array([spot.stacks]) + spot.pot / 2
    sure = sure_prize(spot.payouts, 2 + len(spot.others))
    return float((spot.worth(stacks) - sure).sum() / stacks.sum())
