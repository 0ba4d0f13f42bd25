"""Each way of dealing draws what the ranges say, and the stated errors are honest."""

import numpy as np
import pytest

from core import parse_range
from core.equity import Z_95, equity
from core.equity.sampled import dealer
from core.equity.sampled.seats import sample_equity
from core.equity.sampling import Effort
from core.equity.spot import make_spot
from core.runtime.pool import Job

CROWDED = ["QQ+,AK", "QQ+,AK", "KK+,AK:0.3", "QQ+,AKs", "QQ,AK,JJ:0.01"]


def scores(players, board, deals, runs):
    """Return how many standard errors seat 1's equity, wins and ties are off, run by run."""
    ranges = list(map(parse_range, players))
    truth = equity(ranges, board=board, exact=True)
    results = [equity(ranges, board=board, deals=deals, seed=seed) for seed in range(runs)]
    assert all(result.deals == deals for result in results)
    by_measure = [
        [(run.values(name) - truth.values(name))[0] / run.stderrs(name)[0] for run in results]
        for name in ("equity", "win", "tie")
    ]
    return np.transpose(by_measure)


SPOTS = {
    "plain": (["AKs", "random"], "", 1),
    "joined": (["TT+,AQ:0.5", "99+,AJs+", "AhKd"], "Kc7h2h", 1),
    "rejected": (["22+,A2+:0.5,K2+", "22+,A2+,Q2+"], "Kc7h2h", 2),
    "pooled": (["TT+,AQ", "TT+,AQ", "99+,AJs+"], "Kc7h2h", 2),
    "weighted and pooled": (CROWDED, "Jh7h2c", 0),
    "weighted": (CROWDED[::-1], "Jh7h2c", 0),
}


@pytest.mark.parametrize("name", SPOTS)
def test_95_percent_intervals_cover_the_truth_about_95_percent_of_the_time(name):
    players, board, groups = SPOTS[name]
    assert len(dealer.make_dealer(make_spot(players, board, "")).groups.even) == groups
    found = scores(players, board, 4000, 800)
    # 800 runs pin a share to 0.8 point, and the mean score to 0.035.
    covered = np.mean(np.abs(found) <= Z_95, axis=0)
    assert np.all(covered >= 0.92)
    assert covered[0] <= 0.985  # Ties can be so rare that the least margin covers them always.
    assert abs(found[:, 0].mean()) < 0.14


@pytest.mark.parametrize("deals", [5, 60])
@pytest.mark.parametrize("name", SPOTS)
def test_a_handful_of_deals_claims_no_more_than_it_knows(name, deals):
    found = scores(*SPOTS[name][:2], deals, 150)
    assert np.all(np.mean(np.abs(found) <= Z_95, axis=0) >= 0.87)


def test_a_sample_that_stops_at_an_error_covers_the_truth_too():
    players = list(map(parse_range, ["AKs", "QQ+,AK", "JJ,TT"]))
    truth, spot = equity(players, exact=True).values(), make_spot(players, "", "")
    runs = [sample_equity(spot, Effort(seed, 0.0007), Job()) for seed in range(80)]
    assert all(0.00067 < run.stderrs().max() <= 0.0007 for run in runs)
    assert np.mean([np.abs(run.values() - truth) <= Z_95 * run.stderrs() for run in runs]) >= 0.88
