"""Review many hands: the cheapest verdicts first, in work that can be stopped and resumed."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ..errors import InputError
from ..history.record import Hand
from ..postflop.spot import check_rake
from ..preflop import Spot
from ..runtime.memory import BUDGET, Holding
from ..runtime.pool import Job, Progress
from .before_flop import flop_ranges
from .desk import Desk
from .hand import NO_CARDS, HandReview, has_cards, is_in_doubt, judged, review_hand
from .plays import WAITING, Play, unjudged
from .survey import played
from .tables import Lookup, flop_index, plan
from .terms import Rake, Stage, Terms, game_of, rakes_of
from .totals import Found

# A piece of work on one hand. It returns the plays that it has changed.
_Task = tuple[int, Callable[[Desk], Sequence[Play]]]


class Session:
    """The review of a file, which `run` fills in.

    `stages` are by `Hand.tournament`, and a tournament without one is judged in chips. Without a
    `rake`, each cash game's is estimated from its hands. `exact` and `flop` are as for
    `review_hand`. A hand that is there twice counts once.
    """

    def __init__(
        self,
        hands: Sequence[Hand],
        stages: Mapping[str, Stage] | None = None,
        *,
        rake: Rake | None = None,
        exact: bool = False,
        flop: bool = False,
    ) -> None:
        if rake:
            check_rake(*rake)
        self.hands, self.stages, self.exact, self.flop = hands, dict(stages or {}), exact, flop
        self._rake, self._rakes = rake, rakes_of(hands)
        self._plays = {
            place: {play.index: play for play in unjudged(hands[place])} for place in played(hands)
        }
        self._total = self._waiting = sum(map(len, self._plays.values()))
        self._lock = threading.Lock()
        # Hands are planned first. Their lookups then go by spot, so that each is solved once. What
        # is left of each hand, its streets or an exact table, comes last.
        self._unplanned = deque(self._plays)
        self._lookups = OrderedDict[Spot, deque[_Task]]()
        self._rest = OrderedDict[int, None]()
        self._reviewed: set[int] = set()

    def terms(self, place: int) -> Terms:
        """Return what a hand is played for, or raise if its table does not fit its stage."""
        hand = self.hands[place]
        if hand.is_cash:
            return Terms(rake=self._rake or self._rakes[game_of(hand)])
        stage = self.stages.get(hand.tournament)
        return stage.terms(hand) if stage else Terms()

    def plays(self, place: int) -> tuple[Play, ...]:
        """Return a hand's plays as they stand."""
        return tuple(self._plays.get(place, {}).values())

    @property
    def found(self) -> list[Found]:
        """Every play as it stands, in the order of the hands."""
        return [Found(place, play) for place in self._plays for play in self.plays(place)]

    @property
    def fraction(self) -> float:
        """The share of the plays that have a verdict or a reason."""
        return 1 - self._waiting / self._total if self._total else 1.0

    @property
    def is_done(self) -> bool:
        """Whether `run` has nothing left to do."""
        return not (self._unplanned or self._lookups or self._rest)

    def keep(self, place: int, review: HandReview) -> None:
        """Put a closer look at one hand in place of its first pass."""
        with self._lock:
            if place in self._plays:
                self._store(place, review.plays)
                self._reviewed.add(place)

    def run(
        self,
        *,
        holding: Holding | None = None,
        threads: int | None = None,
        progress: Callable[[Progress[Any]], object] | None = None,
    ) -> Iterator[int]:
        """Do the work that is left, and yield a hand's place whenever its plays have changed.

        Stop by leaving the loop, or by raising from `progress`, and call it again to resume. With
        the same `holding`, the solve that was in hand resumes too.
        """
        job = Job[Any](threads, progress)

        def listen(step: Progress[Any]) -> None:
            job.report(self.fraction, place=step.place)

        desk = Desk(holding or Holding(), Job(threads, listen))
        try:
            while not self.is_done:
                job.report(self.fraction)
                if (place := self._advance(desk)) is not None:
                    yield place
        finally:
            if holding is None:
                BUDGET.let_go(desk.holding)

    def _advance(self, desk: Desk) -> int | None:
        """Do one task. A page's last run may still be on it, so only the first to end counts."""
        with self._lock:
            if self._unplanned:
                return self._plan(self._unplanned.popleft())
            if self.is_done:
                return None
            spot = next(iter(self._lookups), None)
            task = self._lookups[spot][0] if spot else None
            place = task[0] if task else next(iter(self._rest))
        work = task[1] if task else partial(self._finish, place)
        plays = () if place in self._reviewed else work(desk)
        with self._lock:
            if spot is None:
                self._rest.pop(place, None)
            elif spot in self._lookups and self._lookups[spot][0] is task:
                self._lookups[spot].popleft()
                if not self._lookups[spot]:
                    del self._lookups[spot]
                if any(is_in_doubt(self.terms(place), play) for play in plays if play.loss_bb):
                    self._rest[place] = None
            else:
                return None
            if place in self._reviewed or not plays:
                return None
            self._store(place, plays)
        return place

    def _store(self, place: int, plays: Sequence[Play]) -> None:
        own = self._plays[place]
        for play in plays:
            self._waiting -= own[play.index].reason == WAITING
            own[play.index] = play

    def _plan(self, place: int) -> int | None:
        hand, plays = self.hands[place], self._plays[place]
        if place in self._reviewed:
            return None
        try:
            if not has_cards(hand):
                raise InputError(NO_CARDS)
            lookups = plan(hand, self.terms(place), exact=self.exact)
        except InputError as error:
            self._store(place, [replace(play, reason=str(error)) for play in plays.values()])
            return place
        for index, lookup in lookups.items():
            is_shared = isinstance(lookup, Lookup) and lookup.source != "exact"
            if not is_shared or index == flop_index(hand):
                self._rest[place] = None
            if is_shared:
                assert isinstance(lookup, Lookup)
                task = place, partial(self._look_up, place, index, lookup)
                self._lookups.setdefault(lookup.spot, deque()).append(task)
                if lookup.source == "chart":
                    self._lookups.move_to_end(lookup.spot, last=False)
        return None

    def _look_up(self, place: int, index: int, lookup: Lookup, desk: Desk) -> Sequence[Play]:
        if lookup.played:
            play = self._plays[place][index]
            return [judged(self.hands[place], self.terms(place), play, lookup, desk)]
        with suppress(InputError):  # It fills the cache while this table is in hand.
            flop_ranges(lookup, desk)
        return ()

    def _finish(self, place: int, desk: Desk) -> Sequence[Play]:
        return review_hand(
            self.hands[place],
            self.terms(place),
            exact=self.exact,
            flop=self.flop,
            holding=desk.holding,
            threads=desk.job.threads,
            progress=desk.listen,
        ).plays
