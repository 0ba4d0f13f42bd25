"""How often the hero enters, raises, steals and bets, beside how often the equilibrium would."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from ..equity import Z_95
from ..errors import InputError, quote
from ..history.record import Hand
from ..history.steps import steps
from .plays import Play
from .totals import Found

STATS = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "three_bet": "3-bet",
    "steal": "Steal",
    "fold_to_steal": "Fold to steal",
    "c_bet": "C-bet",
}
# Each band of the effective stack, by the depth in big blinds that it stays under.
DEPTH_BANDS = {"under 15 bb": 15, "15 to 30 bb": 30, "30 to 60 bb": 60, "60 bb and more": math.inf}
_POSITIONS = ("UTG", "UTG1", "UTG2", "UTG3", "LJ", "HJ", "CO", "BTN", "SB", "BB")
_STEALERS = ("CO", "BTN", "SB")
_RAISES = ("bet", "raise", "allin")


class Rate(NamedTuple):
    """How often the hero did something, of the `chances` to.

    equilibrium: how often the model would have, with the same cards, in the `judged` ones among
    those chances. It is None if none was judged.
    """

    times: int
    chances: int
    judged: int
    equilibrium: float | None

    @property
    def share(self) -> float:
        """The share of the chances that were taken."""
        return self.times / self.chances

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `share`.

        >>> [round(end, 3) for end in Rate(2, 10, 0, None).interval]
        [0.057, 0.51]
        """
        pull = Z_95**2 / self.chances
        middle = (self.share + pull / 2) / (1 + pull)
        half = math.sqrt(pull * self.share * (1 - self.share) + pull**2 / 4) / (1 + pull)
        return max(middle - half, 0.0), min(middle + half, 1.0)


class _Chance(NamedTuple):
    """A statistic, the play that stands for it, and the actions that count."""

    stat: str
    play: Play
    counted: tuple[str, ...]
    is_taken: bool


def _chances(hand: Hand, plays: Sequence[Play]) -> Iterator[_Chance]:
    def chance(stat: str, among: Sequence[Play], counted: tuple[str, ...]) -> _Chance:
        return _Chance(stat, among[0], counted, any(play.played in counted for play in among))

    positions = hand.positions
    if before := [play for play in plays if play.street == "preflop"]:
        yield chance("vpip", before, ("call", *_RAISES))
        yield chance("pfr", before, _RAISES)
    for play in before:
        entered = [action for action in hand.actions[: play.index] if action.kind != "fold"]
        raises = [action for action in entered if action.kind == "raise"]
        if len(raises) == 1 and _can_raise(hand, play):
            yield chance("three_bet", [play], _RAISES)
        if not entered and play.position in _STEALERS:
            yield chance("steal", [play], _RAISES)
        is_stolen = len(entered) == len(raises) == 1 and positions[raises[0].player] in _STEALERS
        if is_stolen and play.position in ("SB", "BB"):
            yield chance("fold_to_steal", [play], ("fold",))
    raisers = [one.player for one in hand.actions if not one.street and one.kind == "raise"]
    flop = [play for play in plays if play.street == "flop"]
    if raisers[-1:] == [hand.hero] and flop and not flop[0].to_call_bb:
        yield chance("c_bet", flop[:1], _RAISES)


def _can_raise(hand: Hand, play: Play) -> bool:
    return steps(hand)[play.index].min_raise > 0


def habits(
    hands: Sequence[Hand], found: Iterable[Found], by: Literal["all", "position", "depth"] = "all"
) -> dict[str, dict[str, Rate]]:
    """Return the rate of each of `STATS`, in `all` hands or by position or by band of depth.

    A statistic that never had a chance is left out. A walk is no chance to enter the pot.
    """
    if by not in ("all", "position", "depth"):
        raise InputError(f"Rates are of `all`, or by `position` or `depth`, not {quote(by)}.")
    groups = defaultdict[tuple[str, str], list[_Chance]](list)
    for place, own in groupby(found, lambda each: each.place):
        for chance in _chances(hands[place], [play for _, play in own]):
            band = next(name for name, top in DEPTH_BANDS.items() if chance.play.depth_bb < top)
            name = {"all": "all", "position": chance.play.position, "depth": band}[by]
            groups[name, chance.stat].append(chance)
    known = {name for name, _ in groups}
    names = [name for name in ("all", *_POSITIONS, *DEPTH_BANDS) if name in known]
    return {
        name: {stat: _rate(groups[name, stat]) for stat in STATS if (name, stat) in groups}
        for name in (*names, *sorted(known - set(names)))
    }


def _rate(chances: Sequence[_Chance]) -> Rate:
    solved = [
        sum(option.frequency for option in verdict.options if option.name.startswith(each.counted))
        for each in chances
        if (verdict := each.play.judgement)
    ]
    times = sum(each.is_taken for each in chances)
    return Rate(times, len(chances), len(solved), sum(solved) / len(solved) if solved else None)
