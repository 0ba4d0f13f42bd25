"""A whole file: every push/fold decision judged in turn, and the luck of its all-ins."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError
from ..history.record import Hand
from ..runtime.pool import Job, Progress
from ..tournament.values import Listener
from .decisions import Decision, decisions
from .event import Event
from .luck import all_in_players, expected_gains
from .verdicts import Verdict, judge


class Finding(NamedTuple):
    """One preflop decision of the hand at `place`: its verdict, or why it has none."""

    place: int
    decision: Decision
    verdict: Verdict | None
    obstacle: str = ""


def played(hands: Sequence[Hand]) -> list[int]:
    """Return the places of the hands that have a hero. A hand that is there twice counts once."""
    first = {hand: place for place, hand in reversed(list(enumerate(hands)))}
    return sorted(place for hand, place in first.items() if hand.hero is not None)


@dataclass(eq=False)
class Survey:
    """The review of a file. It can be cancelled at any time, and resumed."""

    hands: Sequence[Hand]
    findings: list[Finding] = field(init=False, default_factory=list)
    waiting: list[tuple[int, Decision]] = field(init=False, default_factory=list)
    spots: int = field(init=False)
    _lock: threading.Lock = field(init=False, default_factory=threading.Lock)

    def __post_init__(self) -> None:
        for place in played(self.hands):
            for decision in decisions(self.hands[place]):
                if not decision.obstacle:
                    self.waiting.append((place, decision))
                elif decision.action.street == 0:
                    self.findings.append(Finding(place, decision, None, decision.obstacle))
        self.waiting.reverse()
        self.spots = len(self.waiting)

    @property
    def done(self) -> int:
        """How many of the `spots` have been tried."""
        return self.spots - len(self.waiting)

    @property
    def mistakes(self) -> list[tuple[int, Verdict]]:
        """The verdicts that have a cost, each with its hand's place, the costliest first."""
        return [(f.place, f.verdict) for f in self.ranked() if f.verdict and f.verdict.cost]

    @property
    def judged(self) -> int:
        """How many of the findings have a cost, be it 0."""
        return sum(f.verdict is not None and f.verdict.cost is not None for f in self.findings)

    @property
    def decisions(self) -> int:
        """How many decisions the hero made before the flop, judged or not."""
        return len(self.findings) + len(self.waiting)

    @property
    def cost(self) -> float:
        """What all the mistakes cost together."""
        return sum(verdict.cost or 0 for _, verdict in self.mistakes)

    def ranked(self) -> list[Finding]:
        """Return the findings by cost, and after them those that have none."""

        def rank(finding: Finding) -> tuple[float, int]:
            cost = finding.verdict.cost if finding.verdict else None
            return (1 + (not finding.verdict) if cost is None else -cost), finding.place

        return sorted(self.findings, key=rank)

    def solve(
        self,
        event: Callable[[int], Event],
        progress: Callable[[Progress[int]], object] | None = None,
    ) -> None:
        """Judge the waiting spots. `event` gets a hand's place; `progress` the count done."""
        job = Job(listener=progress)

        def listen(step: Progress[object]) -> None:
            job.report((self.done + step.fraction) / self.spots, place=step.place)

        while last := self.waiting[-1:]:
            place, decision = spot = last[0]
            job.report(self.done / self.spots, self.done)
            try:
                verdict = judge(self.hands[place], decision, event(place), progress=listen)
                finding = Finding(place, decision, verdict)
            except InputError as error:
                finding = Finding(place, decision, None, str(error))
            # A page's last run may still be on this spot when the next one starts.
            with self._lock:
                if self.waiting and self.waiting[-1] is spot:
                    self.findings.append(finding)
                    self.waiting.pop()


class Results(NamedTuple):
    """The hero's gains in chips, hand by hand: actual, and all-in adjusted."""

    places: Ints
    won: Floats
    expected: Floats
    big_blinds: Floats
    all_ins: int


def results(
    hands: Sequence[Hand], *, cash: bool = False, progress: Listener | None = None
) -> Results:
    """Return the results of the tournament hands that have a hero, or of the `cash` hands."""
    places = [place for place in played(hands) if hands[place].is_cash == cash]
    job, all_ins = Job[None](listener=progress), 0
    rows = np.zeros((len(places), 3))
    for row, place in enumerate(places):
        hand = hands[place]
        assert hand.hero is not None
        won = expected = hand.seats[hand.hero].net
        if hand.hero in all_in_players(hand):
            expected, all_ins = expected_gains(hand)[hand.hero], all_ins + 1
            job.report(row / len(places))
        rows[row] = won, expected, hand.big_blind
    return Results(np.array(places, np.int64), rows[:, 0], rows[:, 1], rows[:, 2], all_ins)
