"""The tournaments that several tests value."""

import pytest

from core.tournament import (
    Blinds,
)

THREE, FOUR, PRIZES = [5000, 3000, 2000], [4500, 2500, 2000, 1000], [500, 300, 200]
BLINDS = Blinds(small=100, big=200)


def near(expected):
    return pytest.approx(expected, abs=1e-6)
