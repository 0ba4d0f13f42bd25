"""Three seats before the flop with real cards from one deck, and every rule written out.

Chips are whole numbers, and the big blind is 2 of them. Everybody may limp and call, an open is to
2 big blinds plus one for each limper, and a re-raise is to three times the raise.
"""

from functools import cache

import numpy as np
from phevaluator.evaluator import evaluate_cards

from .push_fold import hand_class, icm

BIG = 2
SEATS = frozenset(range(3))
# Who has acted, the number of raises, and the size of the last full one.
START = frozenset(), 0, BIG
# The seats' turns after the flop.
FLOP_ORDER = (2, 0, 1)


@cache
def deal(count, seed):
    """Return `[deal, seat]`: each hand's class, and the number of hands that beat it."""
    cards = np.random.default_rng(seed).random((count, 52)).argsort(axis=1)[:, :11].tolist()
    classes = [[hand_class(*row[n : n + 2]) for n in (0, 2, 4)] for row in cards]
    values = [[evaluate_cards(*row[n : n + 2], *row[6:]) for n in (0, 2, 4)] for row in cards]
    values = np.array(values)
    return np.array(classes), (values[:, None, :] < values[:, :, None]).sum(axis=2)


class Game:
    """`terms(stack_to_pot)` is the flop model, which is for chips only."""

    def __init__(self, stacks, *, prizes=(), rake=0, cap=np.inf, terms=None):
        self.stacks, self.prizes, self.rake, self.cap, self.terms = stacks, prizes, rake, cap, terms

    def moves(self, seat, bets, live, acted, raises, step):
        """Return each action's name, and the seat's bet after it."""
        faced, stack = max(bets), self.stacks[seat]
        most = min(stack, max(self.stacks[other] for other in live if other != seat))
        found = (
            {"fold": None, "call": min(faced, stack)} if faced > bets[seat] else {"check": faced}
        )
        if most > faced and (seat not in acted or faced - bets[seat] >= step):
            size = 3 * faced if raises else BIG * (2 + len(acted & live))
            if size < most:
                found[f"raise{size / BIG:g}"] = size
            found["allin"] = stack
        return found

    def endings(self, line=(), bets=(0, 1, BIG), live=SEATS, queue=(0, 1, 2), past=START):
        """Yield each ending's steps as a seat, its choices and its action, its bets and players."""
        acted, raises, step = past
        if len(live) == 1 or not queue:
            yield line, bets, live
            return
        seat, *later = queue
        if bets[seat] >= min(self.stacks[seat], max(self.stacks[n] for n in live if n != seat)):
            yield from self.endings(line, bets, live, later, past)
            return
        moves = self.moves(seat, bets, live, acted, raises, step)
        for name, bet in moves.items():
            steps = (*line, (seat, tuple(moves), name))
            if bet is None:
                yield from self.endings(steps, bets, live - {seat}, later, past)
                continue
            more, after = bet - max(bets), (*bets[:seat], bet, *bets[seat + 1 :])
            others = [n for n in ((seat + 1) % 3, (seat + 2) % 3) if n in live]
            raised = acted | {seat}, raises + (more > 0), max(step, more)
            yield from self.endings(steps, after, live, others if more > 0 else later, raised)

    def pots(self, bets, live):
        """Yield, one chip of each bet at a time, what is won, and who can win it."""
        layers = [[n for n in range(3) if bets[n] >= chip] for chip in range(1, max(bets) + 1)]
        total = sum(len(payers) for payers in layers if len(payers) > 1)
        kept = 1 - min(self.rake, self.cap / total) if len(live) > 1 else 1
        for payers in layers:
            yield len(payers) * (kept if len(payers) > 1 else 1), [n for n in payers if n in live]

    def worth(self, stacks):
        if not self.prizes:
            return stacks
        alive = np.flatnonzero(stacks > 1e-9)
        values = np.zeros(3)
        values[alive] = icm(stacks[alive].tolist(), self.prizes)
        out = sorted(set(range(3)) - set(alive), key=lambda seat: -self.stacks[seat])
        values[out] = self.prizes[len(alive) :]
        return values

    def changes(self, bets, live, classes, ranks):
        """Return `[deal, seat]`: the changes in worth at an ending."""
        by_order = np.zeros((3, 3, 3, 3))
        for order in np.ndindex(3, 3, 3):
            after = np.subtract(self.stacks, bets).astype(float)
            for chips, players in self.pots(bets, live):
                winners = [n for n in players if order[n] == min(order[m] for m in players)]
                after[winners] += chips / len(winners)
            by_order[order] = self.worth(after) - self.worth(np.array(self.stacks, float))
        changes = by_order[tuple(ranks.T)]
        deep = sorted((n for n in live if bets[n] < self.stacks[n]), key=FLOP_ORDER.__getitem__)
        for place, last in enumerate(deep if self.terms else ()):
            for first in deep[:place]:
                behind = min(self.stacks[n] - bets[n] for n in (first, last))
                k, a, b = self.terms(behind / sum(bets))
                outcome = np.sign(ranks[:, first] - ranks[:, last]) / 2
                shift = k * outcome + a[classes[:, last]] - b[classes[:, first]]
                # A pair contests all of a pot that is theirs alone, and half of one among three.
                stake = sum(chips / (len(players) - 1) for chips, players in self.pots(bets, live))
                changes[:, last] += shift * stake
                changes[:, first] -= shift * stake
        return changes

    def play(self, strategy, deals, seed):
        """Yield each ending's line, its chance in every deal, and the changes there.

        `strategy(line)` gives the seat to act, and by action the frequencies of the 169 classes.
        """
        classes, ranks = deal(deals, seed)
        for steps, bets, live in self.endings():
            line, chances = tuple(name for *_, name in steps), np.ones(deals)
            for depth, (seat, names, name) in enumerate(steps):
                actor, frequencies = strategy(line[:depth])
                assert (actor, tuple(frequencies)) == (seat, names), line[:depth]
                chances *= frequencies[name][classes[:, seat]]
            yield line, chances, self.changes(bets, live, classes, ranks)
