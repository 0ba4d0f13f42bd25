"""Tournament careers, played one finishing place at a time, or enumerated."""

from fractions import Fraction
from itertools import accumulate, product
from math import prod


def place_by_race(strength, entrants, rng):
    """Exponential clocks with rate = stack ring in Harville's order. First place is 0."""
    own = rng.expovariate(strength)
    return sum(rng.expovariate(1) < own for _ in range(entrants - 1))


def career(results, costs):
    """Return the profit, least bankroll, and deepest and longest downswing, by definition."""
    path = [0, *accumulate(results)]
    need = max(cost - profit for cost, profit in zip([*costs, costs[0]], path, strict=True))
    depth = max(early - late for start, early in enumerate(path) for late in path[start:])
    length = max(
        end - start
        for start in range(len(path))
        for end in range(start, len(path))
        if all(later < path[start] for later in path[start + 1 : end + 1])
    )
    return path[-1], need, depth, length


def every_career(events):
    """Yield each career with its chance. An event is a cost and a dict of prizes' chances."""
    costs = [Fraction(cost) for cost, _ in events]
    for outcome in product(*(chances.items() for _, chances in events)):
        results = [Fraction(prize) - cost for (prize, _), cost in zip(outcome, costs, strict=True)]
        yield career(results, costs), prod(chance for _, chance in outcome)


def ruin_within(win, entries, games):
    """Return the chance that a gambler who wins or loses one entry reaches 0 within some games."""
    alive, ruined = {entries: 1.0}, 0.0
    for _ in range(games):
        held = {each + step for each in alive for step in (-1, 1)}
        alive = {n: alive.get(n - 1, 0) * win + alive.get(n + 1, 0) * (1 - win) for n in held}
        ruined += alive.pop(0, 0)
    return ruined
