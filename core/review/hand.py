"""Review one hand: every action of the hero, on every street."""

from dataclasses import dataclass, replace
from typing import Any

from ..errors import InputError
from ..history.record import Hand
from ..postflop import Cost
from ..preflop import estimate_cost
from ..ranges import Range
from ..runtime.memory import BUDGET, Holding
from ..runtime.pool import Job
from ..tournament.values import Listener
from .after_flop import StreetRange, Walk
from .before_flop import flop_ranges, judge_play, model_name
from .desk import Desk, target_of
from .groups import Edits, assumed_range, check_edits
from .plays import Play, unjudged
from .tables import Lookup, Plan, flop_index, plan
from .terms import Terms

NO_CARDS = "The history does not show the hero's cards."
_CHIPS = Terms()


@dataclass(frozen=True, eq=False)
class HandReview:
    """The hero's `plays` in order, and every live player's range on each street that has one.

    terms: those that were used, with the rake if it was estimated.
    flop_cost: what solving the flop takes, or None if it cannot be solved.
    """

    hand: Hand
    terms: Terms
    plays: tuple[Play, ...]
    ranges: tuple[StreetRange, ...] = ()
    flop_cost: Cost | None = None


def review_hand(
    hand: Hand,
    terms: Terms = _CHIPS,
    *,
    exact: bool = False,
    flop: bool = False,
    edits: Edits | None = None,
    holding: Holding | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
) -> HandReview:
    """Judge each action of the hero. `exact` solves the real table, and `flop` the flop.

    `progress` hears each solve in turn, and stops the work by raising. Finished solves are cached,
    and the one in hand goes on from where it was if the next call has the same `holding`.

    >>> from ..history import parse_hand
    >>> line = "blinds:1,2_stacks:1:16,2:16_button:1_hero:1_cards:1:As5d_preflop:1s1,2b2,1f_won:2:2"
    >>> (play,) = review_hand(parse_hand(line), exact=True).plays
    >>> play.kind, play.played, play.grade, play.judgement.best.name
    ('first in', 'fold', 'mistake', 'allin')
    """
    check_edits(hand, edits or {})
    desk, terms = Desk(holding or Holding(), Job[Any](threads, progress)), terms.of(hand)
    try:
        return _review(hand, terms, exact, flop, edits or {}, desk)
    finally:
        if holding is None:
            BUDGET.let_go(desk.holding)


def exact_cost(hand: Hand, terms: Terms = _CHIPS) -> Cost | None:
    """Return what solving a hand's exact table takes, or None if that would judge nothing."""
    lookups = plan(hand, terms.of(hand), exact=True).values()
    spot = next((one.spot for one in lookups if isinstance(one, Lookup)), None)
    return estimate_cost(spot, target=target_of(spot)) if spot else None


def has_cards(hand: Hand) -> bool:
    """Whether the hand has a hero whose cards are known."""
    return hand.hero is not None and len(hand.seats[hand.hero].cards) == 2


def judged(hand: Hand, terms: Terms, play: Play, lookup: Lookup | str, desk: Desk) -> Play:
    """Return a play before the flop with its verdict, or with why it has none."""
    if isinstance(lookup, str):
        return replace(play, reason=lookup)
    try:
        return replace(play, judgement=judge_play(hand, terms, play, lookup, desk), reason=None)
    except InputError as error:
        return replace(play, reason=str(error))


def is_in_doubt(terms: Terms, play: Play) -> bool:
    """Whether a chart for chips finds a mistake in a hand that is played for prizes."""
    is_rough = play.judgement is not None and play.judgement.source in ("chart", "rounded")
    return bool(terms.event) and is_rough and play.grade == "mistake"


def _review(
    hand: Hand, terms: Terms, exact: bool, flop: bool, edits: Edits, desk: Desk
) -> HandReview:
    plays, end = {play.index: play for play in unjudged(hand)}, flop_index(hand)
    if not has_cards(hand):
        return HandReview(hand, terms, tuple(replace(p, reason=NO_CARDS) for p in plays.values()))
    lookups = plan(hand, terms, exact=exact)
    for index in lookups.keys() - {end}:
        plays[index] = judged(hand, terms, plays[index], lookups[index], desk)
    if any(is_in_doubt(terms, play) for play in plays.values()):
        return _review(hand, terms, True, flop, edits, desk)
    if end not in lookups:
        return HandReview(hand, terms, tuple(plays.values()))
    walk = Walk(hand, terms, plays, *_starting(hand, lookups, desk), edits, flop, desk)
    walk.run()
    return HandReview(hand, terms, tuple(plays.values()), tuple(walk.seen), walk.flop_cost)


def _starting(
    hand: Hand, lookups: Plan, desk: Desk
) -> tuple[dict[int, Range], dict[int, tuple[str, ...]]]:
    """Return each player's range on the flop, and where it comes from."""
    lookup = lookups[flop_index(hand)]
    if isinstance(lookup, Lookup):
        try:
            ranges = flop_ranges(lookup, desk)
            origin = f"It starts from the preflop solution. {model_name(lookup)}."
            return ranges, dict.fromkeys(ranges, (origin,))
        except InputError as error:
            lookup = str(error)
    assumed = {player: assumed_range(hand, player) for player in hand.order}
    origins = {n: (f"It starts as a guess: {text}. {lookup}",) for n, (_, text) in assumed.items()}
    return {player: hands for player, (hands, _) in assumed.items()}, dict(origins)
