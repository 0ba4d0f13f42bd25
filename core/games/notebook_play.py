"""Rounds of the notebook game with real cards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..cards import Cards
from ..combos import COMBO_CLASS, combo_index
from ..errors import InputError
from ..limits import SEED, Limit
from . import notebook
from .hand_weight import Showdown, showdown
from .notebook import Rules


@dataclass(frozen=True)
class Deal:
    """The cards of one round."""

    hand: Cards
    rival: Cards
    board: Cards

    @property
    def cell(self) -> int:
        """The class of the player's hand."""
        return int(COMBO_CLASS[combo_index(*self.hand)])

    def show_down(self) -> Showdown:
        """Return the showdown, with the player in seat 0."""
        return showdown([self.hand, self.rival], self.board)


@dataclass(frozen=True)
class Round:
    """A round played. `sign` is the score of a stake of 1, and `edge` its expected score."""

    deal: Deal
    stake: int
    best_stake: int
    sign: int
    edge: float

    @property
    def score(self) -> int:
        """What the player wrote down."""
        return self.stake * self.sign

    @property
    def best_score(self) -> int:
        """What optimal play wrote down on the same cards."""
        return self.best_stake * self.sign

    @property
    def expected(self) -> float:
        """What the stake scores on average, whatever the cards then did."""
        return self.stake * self.edge

    @property
    def cost(self) -> float:
        """The expected score that the stake gave up, whatever the cards then did."""
        return abs((self.best_stake - self.stake) * self.edge)


def deal(seed: int, number: int) -> Deal:
    """Return the cards of a round, counted from 0."""
    SEED.check(seed)
    # Raw bits, unlike a shuffle, are the same in every release of NumPy, so links keep their cards.
    cards = np.argsort(np.random.PCG64([seed, number]).random_raw(52))[:9].tolist()
    hand, rival = (tuple(sorted(pair, reverse=True)) for pair in (cards[:2], cards[2:4]))
    return Deal(hand, rival, tuple(cards[4:]))


def stake_limit(rules: Rules) -> Limit:
    """Return the stakes that a round allows."""
    return Limit("A stake", 0, rules.max_stake)


def play(rules: Rules, stakes: Sequence[int], *, seed: int) -> list[Round]:
    """Return the first rounds of a game, played with the given stakes."""
    if len(stakes) > rules.rounds:
        raise InputError(f"There are {len(stakes):,} stakes for {rules.rounds:,} rounds.")
    best, edges, rounds = notebook.optimal(rules), rules.edges, []
    for number, stake in enumerate(stakes):
        stake_limit(rules).check(stake)
        cards = deal(seed, number)
        winners = cards.show_down().winners
        sign = int(rules.scores[len(winners) if 0 in winners else 0])
        rounds.append(Round(cards, stake, int(best[cards.cell]), sign, float(edges[cards.cell])))
    return rounds
