import numpy as np
import pytest

from core import parse_range
from core.combos import CLASS_NAMES
from core.equity import equity
from core.generators.three_way import sample
from core.tournament.push_fold.showdowns import ORDERS, PRIOR, three_way


@pytest.mark.parametrize(
    "hands", [("22+,A2+,K9+", "55+,AT+", "QQ+,AK"), ("random", "76s,65s,22", "A2o,KQ")]
)
def test_the_shipped_three_way_table_agrees_with_the_equity_engine(hands):
    table = three_way()
    first, second, third = (PRIOR * parse_range(text).class_weights @ table.basis for text in hands)
    masses = table.against(0, second, third)[:13] @ first
    shares = np.array([np.equal(order, 0) / order.count(0) for order in ORDERS])
    expected = equity(hands, deals=2_000_000).values()
    assert masses @ shares / masses.sum() == pytest.approx(expected, abs=0.008)


def test_the_generator_reproduces_part_of_the_three_way_table():
    cells = [
        [CLASS_NAMES.index(name) for name in names.split()]
        for names in ("AA KK QQ", "AKo AQs JJ", "AKo AKo AQo")
    ]
    table = three_way()
    for chances, triple in zip(sample(np.array(cells), boards=100_000, seed=5), cells, strict=True):
        first, second, third = table.basis[triple]
        masses = table.against(0, second, third)[:13] @ first
        assert masses / masses.sum() == pytest.approx(chances, abs=0.02)
