import json
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from core import InputError
from core.runtime.pool import Job
from core.runtime.warmup import warm_up
from core.tournament import (
    counting,
    icm,
    place_chances,
    race,
    subsets,
    table_values,
)
from tests.naive import icm as naive
from tests.support.helpers import ROOT

CASES = json.loads((ROOT / "tests" / "data" / "icm.json").read_text())
STACK = st.one_of(st.integers(1, 20), st.integers(1, 10**9))
PRIZES = st.lists(st.integers(1, 10**6), min_size=1, max_size=45).map(lambda p: sorted(p)[::-1])


def fields(most):
    return st.integers(1, most).flatmap(lambda size: st.lists(STACK, min_size=size, max_size=size))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_reference_values(case):
    assert_allclose(icm(case["stacks"], case["payouts"]), case["values"], rtol=1e-12)


@given(fields(5), PRIZES)
def test_small_fields_agree_with_every_finishing_order(stacks, prizes):
    assert_allclose(icm(stacks, prizes), naive.values(stacks, prizes), rtol=1e-13)
    assert_allclose(place_chances(stacks), np.array(naive.place_chances(stacks), float), rtol=1e-13)


@given(fields(10), PRIZES)
def test_the_small_and_large_field_methods_agree(stacks, prizes):
    stacks, prizes = np.array(stacks, float), np.array(prizes[: len(stacks)], float)
    chances = subsets.place_chances(stacks, len(prizes))
    assert_allclose(race.values(stacks, prizes, Job()), chances @ prizes, rtol=1e-12)
    raced = race.place_chances(stacks, np.arange(len(stacks)), len(prizes), Job())
    assert_allclose(raced, chances, atol=1e-13)


@given(fields(60), PRIZES)
def test_the_two_large_field_kernels_agree(stacks, prizes):
    times = np.geomspace(1e-11, 30, 40)
    spot = (np.array(stacks, float), np.array(prizes[: len(stacks)], float), times, times)
    assert_allclose(counting.prize_rates(*spot), counting.prize_rates_in_line(*spot), rtol=1e-12)


@given(fields(60), st.integers(0, 3), PRIZES)
def test_money_is_conserved_and_more_chips_are_never_worth_less(stacks, busted, prizes):
    stacks = sorted(stacks + [0] * busted)
    values = icm(stacks, prizes)
    assert values.sum() == pytest.approx(sum(prizes[: len(stacks)]), rel=1e-12)
    assert np.all(np.diff(values) >= -1e-12 * values[1:])
    assert icm([stacks[0] + 5, *stacks[1:]], prizes)[0] >= values[0] * (1 - 1e-12)


@given(fields(60), PRIZES, st.floats(1e-6, 1e6), st.randoms())
def test_scale_and_order_do_not_matter(stacks, prizes, scale, random):
    order = random.sample(range(len(stacks)), len(stacks))
    moved = icm(np.array(stacks)[order] * scale, prizes)
    assert_allclose(moved, icm(stacks, prizes)[order], rtol=1e-12)


@pytest.mark.parametrize(
    ("stacks", "counts", "paid"),
    [
        ((10**9, 1), (3000, 2), 3000),
        ((10**9, 1), (3000, 2), 3001),
        ((10**9, 1), (2, 3000), 450),
        ((7, 3), (4_999, 1), 4_999),
        ((10**9, 30_000, 1), (12, 12, 12), 30),
        ((50, 1), (100, 100), 100),
        ((2, 1), (30, 1), 30),
    ],
)
def test_satellites_agree_with_a_recursion_over_equal_stacks(stacks, counts, paid):
    expected = np.array(naive.chances_by_kind(stacks, counts, paid))
    field, firsts = np.repeat(stacks, counts), np.cumsum([0, *counts[:-1]]).tolist()
    assert_allclose(icm(field, [1] * paid)[firsts], expected.sum(axis=1), rtol=1e-11)
    assert_allclose(place_chances(field, players=firsts, places=paid), expected, atol=1e-12)


def test_the_largest_field_agrees_with_the_closed_form_for_linear_prizes():
    # When each place pays one more than the next, a value is the mean number of players beaten.
    stacks = 10 ** np.random.default_rng(1).uniform(2, 6, 20_000)
    values = icm(stacks, np.arange(19_999, 0, -1))
    for player in [stacks.argmin(), stacks.argmax(), *range(50)]:
        beaten = (stacks[player] / (stacks[player] + np.delete(stacks, player))).sum()
        assert values[player] == pytest.approx(beaten, rel=1e-11)


def test_players_who_bust_together_rank_by_their_starting_stacks():
    stacks, prizes, before = [0, 100, 0, 0], [50, 25, 15, 10], [20, 30, 20, 30]
    assert icm(stacks, prizes, before=before).tolist() == [12.5, 50, 12.5, 25]
    assert_allclose(icm(stacks, prizes), [50 / 3, 50, 50 / 3, 50 / 3])
    chances = place_chances(stacks, players=[3, 0, 1], before=before)
    assert chances.tolist() == [[0, 1, 0, 0], [0, 0, 0.5, 0.5], [1, 0, 0, 0]]


@given(st.lists(st.just(0) | STACK, min_size=1, max_size=10), fields(40), PRIZES)
def test_a_tables_values_are_those_of_the_whole_field(table, others, prizes):
    tables, before = [table, table[::-1]], list(range(len(table)))
    whole = [icm(row + others, prizes, before=before + others)[: len(row)] for row in tables]
    assert_allclose(table_values(tables, prizes, others=others, before=before), whole, rtol=1e-11)


def test_a_large_field_reports_progress_and_can_be_stopped():
    warm_up()
    seen = []

    def stop_halfway(progress):
        seen.append(progress.fraction)
        if progress.fraction > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        icm(np.arange(1, 3001), np.arange(450, 0, -1), progress=stop_halfway)
    assert 0 < sorted(set(seen))[1] < 0.5 < seen[-1] < 1


@pytest.mark.parametrize(
    ("stacks", "prizes", "cause"),
    [
        ([5, -3], [1], "Stack 2 is negative"),
        ([5, float("nan")], [1], "not a finite number"),
        ([float("inf")], [1], "not a finite number"),
        ([0, 0], [1], "Every stack is zero"),
        ([], [1], "number of players"),
        ([1] * 20_001, [1], "20,000"),
        ([1], [1] * 20_001, "paid places"),
        ([1, 2], [20, 30], "prizes rise"),
        ([1, 2], [0], "Every prize is zero"),
        (["a"], [1], "must be a number"),
    ],
)
def test_refusals(stacks, prizes, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        icm(stacks, prizes)
