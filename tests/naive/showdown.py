"""Equity by trying every deal, with phevaluator judging the hands."""

from itertools import combinations, product
from math import prod

from phevaluator import evaluate_cards

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def split(text):
    return [text[start : start + 2] for start in range(0, len(text), 2)]


def any_hand(gone=""):
    return {
        b + a: 1.0
        for a, b in combinations(DECK, 2)
        if a not in split(gone) and b not in split(gone)
    }


def hand_class(hand):
    high, low = sorted(split(hand), key=DECK.index, reverse=True)
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


def deals(seats, board="", dead=""):
    """Yield each deal's hands, full board and weight. A seat is {"AhKh": weight, …}."""
    shown = split(board)
    for hands in product(*seats):
        used = split("".join(hands) + board + dead)
        if len(set(used)) == len(used):
            weight = prod(seat[hand] for seat, hand in zip(seats, hands, strict=True))
            for rest in combinations([card for card in DECK if card not in used], 5 - len(shown)):
                yield hands, [*shown, *rest], weight


def winners(hands, board):
    ranks = [evaluate_cards(*split(hand), *board) for hand in hands]
    return [seat for seat, rank in enumerate(ranks) if rank == min(ranks)]


def outcomes(seats, board="", dead=""):
    """Return chances[seat][k] of being one of k winners (0 is a loss), and the number of deals."""
    masses = [[0.0] * (len(seats) + 1) for _ in seats]
    count = 0
    for hands, cards, weight in deals(seats, board, dead):
        best = winners(hands, cards)
        count += 1
        for seat, row in enumerate(masses):
            row[len(best) if seat in best else 0] += weight
    if count == 0:
        return None, 0
    return [[mass / sum(row) for mass in row] for row in masses], count
