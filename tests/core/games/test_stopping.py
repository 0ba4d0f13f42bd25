import tracemalloc

import numpy as np
import pytest

from core import InputError
from core.equity import grid
from core.games.batches import HandDealer
from core.games.stopping import WATCHED, StoppingRule, simulate
from core.runtime.cache import RESULTS


def test_a_run_stops_where_the_rule_as_written_does():
    rule, dealer, means = StoppingRule(margin=0.05, ev_margin=0.03), HandDealer(5, 3, 9), []
    while True:
        for loss, win, partial, draw in dealer.deal(32, 16) / 16:
            means.append([1 - loss, win, loss, 3 * (win + partial / 2 + draw / 3) - 1])
        margins = 1.959964 * np.std(means, axis=0, ddof=1) / np.sqrt(len(means))
        if np.all(margins <= [*0.05 * np.mean(means, axis=0)[:3], 0.03]):
            break
    run = simulate(3, rule, seed=9).runs[5]
    assert (run.met, run.deals[-1]) == (True, 16 * len(means))
    assert run.means[-1] == pytest.approx(np.mean(means, axis=0))
    assert run.margins[-1] == pytest.approx(margins)
    assert run.batch_sds == pytest.approx(np.std(means, axis=0, ddof=1))


@pytest.mark.parametrize("confidence", [0.8, 0.95])
def test_bands_hold_the_exact_value_as_often_as_promised(confidence):
    result = simulate(3, StoppingRule(confidence=confidence))
    spread = np.sqrt(confidence * (1 - confidence) / 169)
    for measure in WATCHED:
        assert result.covered(measure).mean() == pytest.approx(confidence, abs=3.5 * spread)


@pytest.mark.parametrize("relative", [True, False])
def test_the_deals_taken_are_those_of_the_closed_form(relative):
    rule = StoppingRule(margin=0.02 if relative else 0.01, relative=relative, ev_margin=10)
    rates = np.array([grid(2).values(measure) for measure in ("won", "win", "loss")])
    needed = 1.96**2 * rates * (1 - rates) / (0.02 * rates if relative else 0.01) ** 2
    assert np.mean(simulate(2, rule).deals / needed.max(axis=0)) == pytest.approx(1.03, abs=0.06)


def test_a_margin_that_cannot_be_met_stops_at_the_cap():
    result = simulate(2, StoppingRule(margin=0.0001, batch_deals=7, batches=11, cap=5000))
    assert result.capped.all()
    assert set(result.deals) == {5000 // 77 * 77}
    assert not simulate(2).capped.any()


def test_batches_that_agree_by_chance_do_not_stop_a_run():
    result = simulate(2, StoppingRule(margin=0.5, ev_margin=10, batch_deals=1, batches=2))
    assert result.margins("loss").min() > 0


def test_threads_change_nothing_and_estimates_arrive_on_the_way():
    rule, seen = StoppingRule(margin=0.03, ev_margin=0.02), []
    RESULTS.clear()
    alone = simulate(2, rule, threads=1, progress=lambda done: seen.append(done.estimate))
    RESULTS.clear()
    assert np.array_equal(alone.values("ev"), simulate(2, rule, threads=2).values("ev"))
    assert not next(filter(None, seen)).finished


@pytest.mark.slow
def test_memory_does_not_grow_with_the_deals():
    def peak(cap):
        tracemalloc.start()
        simulate(2, StoppingRule(margin=0.0001, cap=cap), threads=1)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    HandDealer(0, 2, 0).deal(1, 1)
    assert peak(560_000) < 1.3 * peak(140_000)


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"cap": 500}, "first look"), ({"margin": 0}, "margin"), ({"confidence": 1}, "confidence")],
)
def test_refusals(given, cause):
    with pytest.raises(InputError, match=cause):
        StoppingRule(**given)


def test_the_mean_ev_has_the_same_standard_error_at_any_confidence():
    rules = (StoppingRule(confidence=level, margin=0.001, cap=1024) for level in (0.8, 0.99))
    low, high = (simulate(2, rule) for rule in rules)
    # One deal's result has an SD just under 1, and the classes' shares are 6, 4 and 12 in 1,326.
    bound = np.sqrt((13 * 6**2 + 78 * 4**2 + 78 * 12**2) / 1024) / 1326
    assert low.mean_ev.stderr == pytest.approx(high.mean_ev.stderr)
    assert 0.9 * bound < low.mean_ev.stderr < bound
    assert abs(low.mean_ev.value) < 4 * bound
    assert low.slowest(0) == "loss"  # Aces seldom lose, so that relative margin comes last.
