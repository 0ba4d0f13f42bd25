import numpy as np
import pytest

from core import InputError
from core.tournament import Blinds, Bounties, icm
from core.tournament.push_fold import Table, look_ahead, solve
from core.tournament.push_fold.games import Games, endings
from core.tournament.push_fold.regrets import solve_all
from tests.naive import push_fold as naive


def naive_future(stacks, prizes, hands):
    """Recurse one table at a time. Only the search for each hand's equilibrium is shared."""
    if hands == 0 or len(stacks) == 1:
        return naive.icm(stacks, prizes)
    # Stacks are multiples of 6, and so stay whole through a split.
    rules, rows = naive.Rules(stacks, 36, 72, prizes=prizes), []
    for ranks in naive.endings(len(stacks)):
        if not set(rules.stuck) <= dict(ranks).keys():
            rows.append(rules.worth(stacks, 0))
            continue
        after = rules.settle(ranks)[0].round(9)
        alive = np.flatnonzero(after).tolist()
        order = alive[1:] + alive[:1]
        rows.append(rules.worth(after, 0))
        rows[-1][order] = naive_future(
            [round(after[seat]) if hands > 1 else after[seat] for seat in order], prizes, hands - 1
        )
    table = np.array([stacks], float)
    forced = endings(table, 0 * table, Blinds(small=36, big=72), Bounties([0] * len(stacks))).forced
    payoffs = np.array([rows]) - rules.worth(stacks, 0)
    found = solve_all(Games.of(payoffs, forced), np.array([1e-4]), iterations=200)
    return found.leaves[0] @ rows


def test_future_hands_match_a_naive_recursion():
    stacks, prizes = [432, 288, 216], [70, 30]
    future = look_ahead(Table(stacks, Blinds(small=36, big=72), payouts=prizes), 2)
    assert future.values[0] == pytest.approx(icm(stacks, prizes), abs=1e-12)
    for hands in (1, 2):
        assert future.values[hands] == pytest.approx(naive_future(stacks, prizes, hands), abs=0.02)
    assert np.abs(np.diff(future.values, axis=0)).max(axis=1).min() > 0.3
    assert future.values.sum(axis=1) == pytest.approx(100)


def test_a_solution_one_hand_ahead_is_the_two_hand_value():
    table = Table([9, 4, 12], payouts=[70, 30], bounties=Bounties([5, 10, 5]))
    solution = solve(table, future_hands=1)
    assert solution.worth + solution.values == pytest.approx(
        look_ahead(table, 2).values[2], abs=0.01
    )
    assert solution.values.sum() == pytest.approx(0, abs=1e-9)


def test_a_hand_that_cannot_be_played_falls_back_to_icm_and_says_so():
    future = look_ahead(Table([1, 1, 1, 1, 9], Blinds(small=1, big=2, ante=1), payouts=[3, 2]), 1)
    assert future.fallback.tolist() == [0, 1]
    assert future.values[1] == pytest.approx(future.values[0])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Table([5, 5, 5], bounties=Bounties([1, 2])), "needs 3 bounties, not 2"),
        (lambda: Bounties([1, -2]), "Bounty 2 is negative"),
        (lambda: Bounties([1, 2], "mystery"), "fixed or progressive"),
        (lambda: look_ahead(Table([5] * 4), 4), "from 0 to 3"),
        (lambda: look_ahead(Table([5] * 5), 2), "3 for up to 4 seats and 1 for up to 10"),
        (lambda: solve(Table([5] * 7), future_hands=1), "1 for up to 6 seats"),
        (lambda: look_ahead(Table([5, 5], payouts=[1], others=[4]), 1), "at one table"),
    ],
)
def test_refusals_name_the_cause_and_the_limit(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


@pytest.mark.parametrize("options", [{"one_deck": True}, {"future_hands": 1}])
def test_long_work_reports_progress_and_can_be_stopped(options):
    seen = []

    def stop(progress):
        seen.append(progress.fraction)
        if progress.fraction > 0.2:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        solve(Table([7, 9, 11, 5.5], payouts=[3, 2]), progress=stop, **options)
    assert 0.2 < seen[-1] < 0.9
