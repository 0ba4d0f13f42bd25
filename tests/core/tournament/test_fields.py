import pytest

from core.tournament import (
    other_stacks,
    payout_presets,
)
from tests.core.tournament.examples import THREE


def test_an_assumed_field_has_the_stated_size_average_and_spread():
    others = other_stacks(THREE, players_left=5000, average=4000, spread=0.7)
    assert (len(others), others.sum()) == (4997, pytest.approx(5000 * 4000 - 10_000))
    assert others.std() / others.mean() == pytest.approx(0.7, abs=0.005)


def test_presets_pay_out_their_whole_pool():
    pools = {sum(preset.amounts) for preset in payout_presets().values()}
    assert pools == {3, 10, 100, 10_000, 100_000, 1_000_000}
    for preset in payout_presets().values():
        assert list(preset.amounts) == sorted(preset.amounts, reverse=True)
