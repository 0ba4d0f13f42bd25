"""Bayes' rule, and what an opening raise says about the hand behind it."""

from dataclasses import dataclass

import numpy as np

from .. import limits
from ..arrays import Floats
from ..combos import CLASS_SIZES, class_totals, unblocked
from ..equity import grid
from ..errors import InputError, quote
from ..notation import as_range, format_range
from ..ranges import Range
from .betting import Bluff


def posterior(*, prior: float, if_true: float, if_false: float) -> float:
    """Return the chance of a claim, after evidence that is so likely if it is true or false.

    >>> round(posterior(prior=0.8, if_true=0.5, if_false=1), 4)
    0.6667
    """
    for chance in (prior, if_true, if_false):
        limits.CHANCE.check(chance)
    evidence = if_true * prior + if_false * (1 - prior)
    if evidence == 0:
        raise InputError("That evidence is impossible with this prior.")
    return if_true * prior / evidence


def pocket_chance(*, prior: float, pockets: int, empty: int) -> float:
    """Return the chance that you have a card, after some equally likely pockets were empty."""
    limits.POCKETS.check(pockets)
    limits.EMPTY_POCKETS.check(empty)
    if empty > pockets:
        raise InputError(f"You cannot find {empty} pockets empty when there are {pockets}.")
    return posterior(prior=prior, if_true=1 - empty / pockets, if_false=1)


def pocket_places(*, prior: float, pockets: int, empty: int) -> list[float]:
    """Return the chance of each pocket, the empty ones first, and last that of none of them.

    >>> pocket_places(prior=0.5, pockets=2, empty=0)
    [0.25, 0.25, 0.5]
    """
    chance, left = pocket_chance(prior=prior, pockets=pockets, empty=empty), pockets - empty
    return [0.0] * empty + [chance / left for _ in range(left)] + [1 - chance]


def break_even_open(bluff: Bluff, *, continues: float) -> float:
    """Return the share of hands opened above which a pure 3-bet bluff pays. It may pass 1."""
    return continues / bluff.minimum_defence


def continuing_share(*, opens: float, continues: float) -> float:
    """Return the share of an opening range that goes on. Both are shares of all hands."""
    limits.CHANCE.check(opens)
    limits.CHANCE.check(continues)
    return continues / opens if opens > continues else 1.0


@dataclass(frozen=True, eq=False)
class ThreeBets:
    """A 3-bet with each of the 169 classes, in grid order. NaN where no open is possible.

    `equities` are against the continuing range, and NaN where a class blocks all of it.
    """

    folds: Floats
    equities: Floats
    evs: Floats


class RangeReading:
    """An opponent who opens one range, and goes on against a 3-bet with a part of it.

    Weights in both are shares of each combo as dealt, so none may be higher in `continues`.

    >>> round(RangeReading("77+,ATs+,KJs+,QJs,AJo+,KQo", "JJ+,AK").posterior, 4)
    0.3226
    """

    def __init__(self, opens: Range | str, continues: Range | str) -> None:
        self.opens, self.continues = as_range(opens), as_range(continues)
        if self.continues.combos == 0:
            raise InputError("The continuing range is empty.")
        outside = Range((self.continues.weights > 0) & (self.opens.weights == 0))
        if outside.combos:
            raise InputError(
                f"The continuing range has {quote(format_range(outside))}, which the opening range "
                "lacks. A player can only go on with hands that were opened."
            )
        heavier = Range(self.opens.weights * (self.continues.weights > self.opens.weights))
        if heavier.combos:
            raise InputError(
                "The continuing range has hands more often than the opening range, which has only "
                f"{quote(format_range(heavier))}. Give them that weight at most."
            )

    @property
    def prior(self) -> float:
        """The chance, before the open, of a hand that would go on."""
        return self.continues.share

    @property
    def other_opens(self) -> float:
        """The chance of an open with a hand that would not go on."""
        others = 1326 - self.continues.combos
        return min((self.opens.combos - self.continues.combos) / others, 1.0) if others else 0.0

    @property
    def posterior(self) -> float:
        """The chance, after the open, of a hand that will go on. Blockers are left out."""
        return posterior(prior=self.prior, if_true=1, if_false=self.other_opens)

    @property
    def folds(self) -> float:
        """The chance, after the open, of a fold to a 3-bet. Blockers are left out."""
        return 1 - self.posterior

    def break_even_open(self, bluff: Bluff) -> float:
        """Return the share of hands opened above which a 3-bet with no equity pays; may pass 1."""
        return break_even_open(bluff, continues=self.prior)

    def grids(self) -> tuple[Floats, Floats, Floats]:
        """Return each class's prior, its likelihood of opening, and its posterior after an open."""
        priors, likelihoods = CLASS_SIZES / 1326, self.opens.class_weights
        return priors, likelihoods, priors * likelihoods / (priors @ likelihoods)

    def three_bets(self, bluff: Bluff, *, realised: float = 1.0) -> ThreeBets:
        """Return each class's 3-bet, with its blockers and with its exact equity when called.

        `bluff` gives the sizes, with the blinds as its pot and the open as its bet. `realised` is
        the share of its equity that a called hand gets to use.
        """
        limits.CHANCE.check(realised)
        opens, calls = (
            class_totals(unblocked(hands.weights)) for hands in (self.opens, self.continues)
        )
        called = np.divide(calls, opens, out=np.full(169, np.nan), where=opens > 1e-9).clip(0, 1)
        equities = grid(2, self.continues).values()
        when_called = realised * np.nan_to_num(equities) * bluff.final_pot - bluff.raise_to
        return ThreeBets(1 - called, equities, (1 - called) * bluff.reward + called * when_called)
