"""What many plays add up to: how many were judged, the mistakes, and where the loss is."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..errors import InputError, quote
from .plays import Play


class Found(NamedTuple):
    """A play of the hand at `place`."""

    place: int
    play: Play


class Tally(NamedTuple):
    """Some decisions. Of those `judged`, the ones that are neither close nor mistakes are good.

    `loss_bb` is the cost of the mistakes alone. `reasons` count the rest, the commonest first.
    """

    decisions: int
    judged: int
    close: int
    mistakes: int
    loss_bb: float
    reasons: dict[str, int]

    @property
    def coverage(self) -> float:
        """The share of the decisions that were judged, or 0 of none."""
        return self.judged / self.decisions if self.decisions else 0.0


def tally(found: Iterable[Found]) -> Tally:
    """Count some plays."""
    plays = [play for _, play in found]
    grades = Counter(play.grade for play in plays)
    return Tally(
        decisions=len(plays),
        judged=len(plays) - grades[None],
        close=grades["close"],
        mistakes=grades["mistake"],
        loss_bb=sum(play.loss_bb for play in plays),
        reasons=dict(Counter(play.reason for play in plays if play.reason).most_common()),
    )


def tally_by(found: Iterable[Found], by: Literal["street", "position", "kind"]) -> dict[str, Tally]:
    """Count the plays of each street, position or kind of spot, the largest loss first."""
    if by not in ("street", "position", "kind"):
        raise InputError(f"Plays are counted by `street`, `position` or `kind`, not {quote(by)}.")
    groups = defaultdict[str, list[Found]](list)
    for each in found:
        name = getattr(each.play, by)
        groups[f"{each.play.street}, {name}" if by == "kind" else name].append(each)
    tallies = {name: tally(group) for name, group in groups.items()}
    return dict(sorted(tallies.items(), key=lambda item: -item[1].loss_bb))


def mistakes(found: Iterable[Found]) -> list[Found]:
    """Return the mistakes, the costliest first."""
    wrong = (each for each in found if each.play.grade == "mistake")
    return sorted(wrong, key=lambda each: -each.play.loss_bb)
