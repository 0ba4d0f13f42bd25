"""Push/fold with real cards, one hand at a time, and every rule written out."""

from functools import cache
from itertools import combinations

import numpy as np
from phevaluator.evaluator import evaluate_cards


def hand_class(first, second):
    high, low = 12 - max(first, second) // 4, 12 - min(first, second) // 4
    return 13 * high + low if first % 4 == second % 4 else 13 * low + high


def icm(stacks, prizes):
    @cache
    def values(left):
        found, place = np.zeros(len(stacks)), len(stacks) - len(left)
        for seat in left if place < len(prizes) else ():
            chance = stacks[seat] / sum(stacks[other] for other in left)
            found += chance * values(left - {seat})
            found[seat] += chance * prizes[place]
        return found

    return values(frozenset(range(len(stacks))))


class Rules:
    """Whole-number stacks, the first to act first. Pots are built one chip at a time."""

    def __init__(
        self, stacks, small, big, *, ante=0, bb_ante=0, prizes=(), others=(), heads=None, cash=1
    ):
        self.stacks, self.prizes, self.others = stacks, list(prizes), list(others)
        self.heads, self.cash = heads or [0] * len(stacks), cash
        owed = [ante] * (len(stacks) - 2) + [ante + small, ante + big]
        self.posted = [min(pair) for pair in zip(owed, stacks, strict=True)]
        self.dead = [0] * (len(stacks) - 1) + [min(bb_ante, stacks[-1] - self.posted[-1])]
        self.stakes = [stack - dead for stack, dead in zip(stacks, self.dead, strict=True)]
        self.stuck = [seat for seat in range(len(stacks)) if self.posted[seat] == self.stakes[seat]]
        self.change = cache(self._change)

    def forced(self, seat, after):
        """Return True or False where the seat has no choice."""
        if seat in self.stuck:
            return True
        if len(after) + sum(other > seat for other in self.stuck) >= 3:
            return False
        rivals = [*after, *range(seat + 1, len(self.stacks))]
        return True if all(self.stakes[other] <= self.posted[seat] for other in rivals) else None

    def settle(self, ranks):
        """Return the stacks and the bounties won, for pairs of a seat and its rank; low wins."""
        ranks, seats = dict(ranks), range(len(self.stacks))
        bets = [self.stakes[seat] if seat in ranks else self.posted[seat] for seat in seats]
        after, won = np.subtract(self.stakes, bets).astype(float), np.zeros(len(bets))
        last_chip = {}
        for chip in range(1, max(bets) + 1):
            payers = [seat for seat in seats if bets[seat] >= chip]
            shown = [seat for seat in payers if seat in ranks]
            winners = [
                seat for seat in shown if ranks[seat] == min(map(ranks.get, shown))
            ] or payers
            after[winners] += (len(payers) + sum(self.dead) * (chip == 1)) / len(winners)
            last_chip |= dict.fromkeys(payers, winners)
        for seat in np.flatnonzero(after == 0):
            won[last_chip[seat]] += self.heads[seat] / len(last_chip[seat])
        return after, won

    def worth(self, stacks, pool):
        future = pool * np.array(stacks) / (sum(self.stacks) + sum(self.others))
        if not self.prizes:
            return stacks + future
        alive = [seat for seat, stack in enumerate(stacks) if stack > 0]
        values = np.zeros(len(stacks))
        values[alive] = icm([stacks[s] for s in alive] + self.others, self.prizes)[: len(alive)]
        out = sorted(set(range(len(stacks))) - set(alive), key=lambda seat: -self.stacks[seat])
        paid = dict(
            zip(out, (self.prizes + [0] * 30)[len(alive) + len(self.others) :], strict=False)
        )
        for seat in out:
            values[seat] = np.mean([paid[s] for s in out if self.stacks[s] == self.stacks[seat]])
        return values + future

    def _change(self, ranks):
        after, won = self.settle(ranks)
        pool = sum(self.heads) + np.mean(self.heads) * len(self.others)
        cash = self.cash * won
        return cash + self.worth(after, pool - cash.sum()) - self.worth(self.stacks, pool)


def play(rules, ranges, deals, seed, *, one_deck=False):
    """Return every seat's change in each deal.

    `ranges` has 169 weights for each seat and the seats before it that are all-in.
    """
    rng, seats = np.random.default_rng(seed), len(rules.stacks)
    changes = np.zeros((deals, seats))
    for deal in range(deals):
        deck, held = rng.permutation(52).tolist(), {}
        for seat, (die, *picks) in enumerate(rng.random((seats, 3)).tolist()):
            cards = [deck.pop(int(pick * len(deck))) for pick in picks]
            stays = rules.forced(seat, tuple(held))
            if stays is None:
                stays = die < ranges[seat, tuple(held)][hand_class(*cards)]
            if stays:
                held[seat] = cards
            elif not one_deck:
                deck += cards
        board = [deck.pop(int(pick * len(deck))) for pick in rng.random(5).tolist()]
        values = [evaluate_cards(*cards, *board) for cards in held.values()]
        ranks = [sum(other < value for other in values) for value in values]
        changes[deal] = rules.change(tuple(zip(held, ranks, strict=True)))
    return changes


def endings(seats):
    """Yield every set of one to three all-in seats with every order of their hands."""
    for size in (1, 2, 3):
        for chosen in combinations(range(seats), size):
            for ranks in [(0, 1), (0, 0), (1, 0)] if size == 2 else np.ndindex(*[size] * size):
                if all(rank == sum(other < rank for other in ranks) for rank in ranks):
                    yield tuple(zip(chosen, ranks, strict=True))
