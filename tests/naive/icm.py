"""The Independent Chip Model and side pots, straight from their definitions."""

from collections import defaultdict
from fractions import Fraction
from itertools import permutations
from math import prod


def place_chances(stacks):
    """Weigh every finishing order by its exact probability."""
    chances = [[Fraction(0)] * len(stacks) for _ in stacks]
    for order in permutations(range(len(stacks))):
        chips = [Fraction(stacks[player]) for player in order]
        chance = prod(stack / sum(chips[place:]) for place, stack in enumerate(chips))
        for place, player in enumerate(order):
            chances[player][place] += chance
    return chances


def values(stacks, prizes):
    return [
        float(sum(chance * Fraction(prize) for chance, prize in zip(row, prizes, strict=False)))
        for row in place_chances(stacks)
    ]


def chances_by_kind(stacks, counts, places):
    """Return the place chances of one player of each kind, with `counts` players of each stack."""
    chances = [[0.0] * places for _ in stacks]
    states = {tuple(counts): 1.0}
    for place in range(places):
        following = defaultdict(float)
        for left, reached in states.items():
            chips = sum(count * stack for count, stack in zip(left, stacks, strict=True))
            for kind, count in enumerate(left):
                if count:
                    chance = reached * count * stacks[kind] / chips
                    chances[kind][place] += chance / counts[kind]
                    following[(*left[:kind], count - 1, *left[kind + 1 :])] += chance
        states = following
    return chances


def settle(stacks, bets, ranks):
    """Hand out the pot one layer of single chips at a time."""
    after = [Fraction(stack - bet) for stack, bet in zip(stacks, bets, strict=True)]
    for chip in range(1, max(bets) + 1):
        payers = [seat for seat, bet in enumerate(bets) if bet >= chip]
        live = [seat for seat in payers if ranks[seat] is not None]
        winners = [seat for seat in live if ranks[seat] == min(ranks[other] for other in live)]
        for seat in winners or payers:
            after[seat] += Fraction(len(payers), len(winners or payers))
    return [float(stack) for stack in after]
