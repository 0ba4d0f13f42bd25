"""What several test files share."""

from pathlib import Path

import numpy as np
from hypothesis import strategies as st

from core import Range
from core.combos import combo_name
from tests.naive import showdown

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"


def as_dict(hands):
    return {combo_name(combo): hands.weights[combo] for combo in hands.held}


def as_text(seat):
    return ",".join(f"{hand}:{weight}" for hand, weight in seat.items())


def all_but(keep, count, seed=0):
    """Return `count` dead cards, none of which is in the text `keep`."""
    rest = [card for card in showdown.DECK if card not in showdown.split(keep)]
    return "".join(np.random.default_rng(seed).permutation(rest)[:count])


@st.composite
def ranges(draw):
    """Ranges with runs, lone classes, odd combos and a few weights."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32 - 1)))
    weights = draw(st.sampled_from([[1.0], [1.0, 0.5], [1.0, 0.25, 1 / 3, 0.00001]]))
    density = draw(st.sampled_from([0.02, 0.3, 0.7, 0.97]))
    array = Range.from_classes(
        rng.choice(weights, 169) * (rng.random(169) < density)
    ).weights.copy()
    odd = rng.integers(1326, size=draw(st.integers(1, 8)))
    array[odd] = rng.choice(weights, len(odd))
    return Range(array)


@st.composite
def small_spots(draw):
    """Overlapping weighted ranges, with enough dead cards for the naive reference to finish."""
    rng = np.random.default_rng(draw(st.integers(0, 10**9)))
    seats, shown = draw(st.integers(2, 5)), draw(st.sampled_from([0, 3, 4, 5]))
    # Two suits or a few ranks make flushes and ties common.
    source = draw(st.sampled_from([showdown.DECK, showdown.DECK[::2], showdown.DECK[24:]]))
    deck = rng.permutation(source)[: 2 * seats + 8].tolist()
    board, pool = "".join(deck[:shown]), deck[shown:]
    ranges = [
        {
            "".join(
                sorted(rng.choice(pool, 2, replace=False), key=showdown.DECK.index)
            ): rng.choice([1, 0.5, 0.01])
            for _ in range(rng.integers(1, 6 if seats < 4 else 5))
        }
        for _ in range(seats)
    ]
    return ranges, board, all_but("".join(deck), 52)
