"""Betting after the flop by plain recursion, with a matrix over every pair of hands.

It deals every card, merges no suits, and has its own reading of the betting rule. It solves
nothing: it values a given strategy, and finds the best reply to it.
"""

from dataclasses import dataclass, field
from functools import cache

import numpy as np
from phevaluator import evaluate_cards

from . import icm
from .showdown import DECK, split


@dataclass(eq=False)
class Game:
    """`bets[player][street]` and `raises[player][street]` list sizes such as 75, "3x" or "allin".

    `locks` maps a line that ends with an action to {hand: frequency}.
    """

    ranges: list
    board: str
    pot: float
    stacks: tuple
    bets: list
    raises: list
    all_in_below: float = 0
    rake: float = 0
    rake_cap: float = np.inf
    payouts: tuple = ()
    others: tuple = ()
    locks: dict = field(default_factory=dict)

    def __post_init__(self):
        self.hands = [list(hands) for hands in self.ranges]
        self.weights = [np.array(list(hands.values()), float) for hands in self.ranges]
        self.apart = np.array(
            [[not {*split(a)} & {*split(b)} for b in self.hands[1]] for a in self.hands[0]]
        )
        self.pairs = self.weights[0] @ self.apart @ self.weights[1]

    def sizes(self, street, player, earlier, wagers):
        """Return {name: what the player has wagered on this street after it}."""
        faced, behind = wagers[1 - player], min(self.stacks) - earlier
        pot_if_called = self.pot + 2 * earlier + 2 * faced
        found = {}
        for size in (self.raises if faced else self.bets)[player][street] if faced < behind else ():
            if size == "allin":
                wager = behind
            elif isinstance(size, str):
                wager = float(size[:-1]) * faced
            else:
                wager = faced + size / 100 * pot_if_called
            wager = max(wager, faced + (faced - wagers[player]))
            if behind - wager <= self.all_in_below * (self.pot + 2 * earlier + 2 * wager) + 1e-9:
                found[behind] = "allin"
            else:
                found.setdefault(round(wager, 9), f"{'raise' if faced else 'bet'}{size}")
        return {name: wager for wager, name in sorted(found.items())}

    @cache  # noqa: B019
    def worth(self, each, first_share):
        """Return both players' worth once each has put in `each` and the pot is shared."""
        pot = self.pot + 2 * each
        pot -= min(self.rake * pot, self.rake_cap)
        stacks = [
            stack - each + share * pot
            for stack, share in zip(self.stacks, (first_share, 1 - first_share), strict=True)
        ]
        if not self.payouts:
            return stacks
        field = [*stacks, *self.others]
        prizes = [*self.payouts, *[0] * len(field)][: len(field)]
        alive = iter(icm.values([stack for stack in field if stack > 1e-9], prizes))
        return [next(alive) if stack > 1e-9 else prizes[-1] for stack in stacks]

    @cache  # noqa: B019
    def first_shares(self, board):
        first, second = (
            np.array(
                [0 if {*split(h)} & {*board} else evaluate_cards(*split(h), *board) for h in own]
            )
            for own in self.hands
        )
        return (1 + np.sign(second[None, :] - first[:, None])) / 2


class Play:
    """What `hero` gets against `strategy(line, player, names)`, which is (action, hand).

    `seen[line]` keeps the hero's counterfactual worth of each line, and the opponent's reach there.
    """

    def __init__(self, game, strategy, hero, *, replying):
        self.game, self.strategy, self.hero, self.replying = game, strategy, hero, replying
        self.apart = game.apart.T if hero else game.apart
        self.seen = {}
        by_hand = self.act((), tuple(split(game.board)), game.weights[1 - hero], 0, 0, (0, 0))
        self.value = game.weights[hero] @ by_hand / game.pairs - self.giving_up(0, (0, 0))

    def giving_up(self, earlier, wagers):
        """Return the hero's worth after leaving the pot to the opponent."""
        game, hero = self.game, self.hero
        if not game.payouts:
            return game.stacks[hero] - earlier - wagers[hero]
        return game.worth(earlier + wagers[hero], hero)[hero]

    def act(self, line, board, reach, player, earlier, wagers):
        faced = wagers[1 - player]
        sizes = self.game.sizes(len(board) - 3, player, earlier, wagers)
        names = [*(["fold", "call"] if faced else ["check"]), *sizes]
        shares = self.strategy(line, player, names) if len(names) > 1 else np.ones((1, 1))
        results = []
        for name, share in zip(names, shares, strict=True):
            after, further = (*line, name), reach if player == self.hero else reach * share
            if name == "fold":
                worth = self.game.worth(earlier + wagers[player], player)[self.hero]
                results.append(worth * (self.apart @ further))
            elif name == "call" or (name == "check" and player == 1):
                results.append(self.close(after, board, further, earlier + faced))
            else:
                wager = sizes.get(name, 0)
                raised = (faced, wager) if player else (wager, faced)
                results.append(self.act(after, board, further, 1 - player, earlier, raised))
        results = np.array(results)
        self.seen[line] = results, self.apart @ reach, self.giving_up(earlier, wagers)
        if player != self.hero:
            return results.sum(axis=0)
        return self.best(line, names, results) if self.replying else (shares * results).sum(axis=0)

    def best(self, line, names, results):
        values = []
        for hand, options in zip(self.game.hands[self.hero], results.T, strict=True):
            fixed = [self.game.locks.get((*line, name), {}).get(hand) for name in names]
            free = [value for value, share in zip(options, fixed, strict=True) if share is None]
            shares = np.array([share or 0 for share in fixed])
            values.append(shares @ options + (1 - shares.sum()) * max(free, default=0))
        return np.array(values)

    def close(self, line, board, reach, each):
        game, hero = self.game, self.hero
        if len(board) == 5:
            shares = game.first_shares(tuple(sorted(board)))
            worth = sum((shares == share) * game.worth(each, share)[hero] for share in (0, 0.5, 1))
            return (self.apart * (worth.T if hero else worth)) @ reach
        total = 0
        for card in (card for card in DECK if card not in board):
            live = [np.array([card not in split(hand) for hand in own]) for own in game.hands]
            after = (*line, card), (*board, card), reach * live[1 - hero]
            is_all_in = each >= min(game.stacks) - 1e-9
            result = self.close(*after, each) if is_all_in else self.act(*after, 0, each, (0, 0))
            total = total + live[hero] * result
        return total / (52 - len(board) - 4)

    def action_values(self, line):
        """Return (action, hand): the worth of each of the hero's actions, over that of folding."""
        results, facing, folding = self.seen[line]
        return results / np.where(facing > 0, facing, np.nan) - folding
