import re

import pytest

from core import InputError
from core.tournament import (
    Blinds,
    compare_deals,
    facing_shove,
    other_stacks,
    transfer,
)
from tests.core.tournament.examples import BLINDS, FOUR, PRIZES, THREE


@pytest.mark.parametrize(
    ("work", "cause"),
    [
        (lambda: Blinds(small=3, big=2), "above the big blind"),
        (lambda: facing_shove(FOUR, PRIZES, BLINDS, shover=1, caller=1), "different"),
        (lambda: facing_shove([900, 150], PRIZES, BLINDS, shover=0, caller=1), "from posting"),
        (lambda: facing_shove([150, 900], PRIZES, BLINDS, shover=0, caller=1), "nothing to call"),
        (lambda: transfer(THREE, 2001, winner=0, loser=2), "At most 2,000"),
        (lambda: other_stacks(THREE, players_left=4, average=10), "Raise the average"),
        (lambda: compare_deals(THREE, PRIZES, left=201), "at most the 200.00"),
        (lambda: compare_deals(THREE, PRIZES, offer=[400, 300, 299.99]), "0.01 less"),
        (lambda: compare_deals(THREE, PRIZES, offer=[700, 300]), "needs 3 amounts"),
    ],
)
def test_refusals(work, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        work()
