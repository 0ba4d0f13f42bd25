"""Each step from a solved flop to the shipped coefficients, and the figures in their manual."""

import numpy as np
import pytest

from core import data
from core.combos import CLASS_NAMES, class_totals
from core.generators.flop_model import averages, fit, solves
from core.generators.flop_model.matchups import MATCHUPS
from core.notation import as_range
from core.preflop import flop_model
from core.tournament.push_fold.showdowns import PRIOR
from tests.support.helpers import ROOT

TABLE = data.load("flop_model")


def solved(matchup):
    return [
        data.load("flop_solves")[kind][matchup].astype(float) for kind in ("values", "equities")
    ]


def test_no_two_matchups_share_a_range_a_depth_or_a_flop():
    ranges = {as_range(text) for each in MATCHUPS for text in (each.oop, each.ip)}
    assert len(ranges) == 2 * len(set(fit.RATIOS)) == 2 * len(MATCHUPS)
    flops = solves.sampled_flops().reshape(-1, 3)
    assert len(np.unique(flops, axis=0)) == len(flops)
    assert solved(0)[0].shape == (2, solves.FLOPS_EACH, 169)


def test_the_flops_have_the_textures_of_the_deck():
    flops = solves.sampled_flops().reshape(-1, 3)
    suits = np.bincount([len(set(flop % 4)) for flop in flops])[1:] / len(flops)
    assert suits == pytest.approx(np.array([1_144, 12_168, 8_788]) / 22_100, abs=0.01)


def test_a_thinned_range_keeps_the_weight_of_every_class():
    flop, text = np.array([51, 30, 3]), "TT+,AK,76s:0.5"
    thinned = solves.thinned(text, flop, np.random.default_rng(1))
    kept, whole = class_totals(thinned), class_totals(as_range(text).without(flop).weights)
    assert kept.min() > 0
    assert np.count_nonzero(thinned) < 500
    assert kept / kept.sum() == pytest.approx(whole / whole.sum(), abs=1e-3)


@pytest.mark.slow
def test_a_flop_solved_again_gives_the_shipped_values():
    values, equities = solves.observe(solves.flop_spot(1, 0))
    # Another processor rounds otherwise, and so stops at another point within the target.
    assert values == pytest.approx(solved(1)[0][:, 0], abs=0.02)
    assert equities == pytest.approx(solved(1)[1][:, 0], abs=1e-3)


@pytest.mark.slow
def test_a_matchup_averaged_again_gives_the_shipped_gains():
    gains, variances = averages.averages(8, *solved(8))
    assert gains == pytest.approx(TABLE["gains"][8], abs=1e-6)
    assert variances == pytest.approx(TABLE["variances"][8], abs=1e-6)


def test_control_variates_recover_a_known_mean_and_its_error():
    rng = np.random.default_rng(2)
    truth, luck = rng.normal(0, 0.2, 169), rng.normal(0, 0.3, (8, 169, 2))
    gains = truth + luck @ [1, -0.5] + rng.normal(0, 0.05, (8, 169))
    means, variances = averages.average(gains, luck, np.ones((8, 169)))
    assert np.std(means - truth) == pytest.approx(0.05 / 8**0.5, rel=0.15)
    assert variances.mean() == pytest.approx(0.05**2 / 8, rel=0.15)


def test_a_refit_gives_the_shipped_coefficients():
    for name, array in fit.fitted(TABLE["gains"]).items():
        assert array == pytest.approx(TABLE[name], abs=1e-8), name


def test_the_fit_recovers_gains_that_the_shares_made():
    gains = []
    for number, ratio in enumerate(fit.RATIOS):
        extra = flop_model.shares(ratio) - flop_model.shares(0)
        gains.append((averages.facing(number) * [-extra.T, extra]).sum(axis=-1))
    misses = fit.held_out_misses(np.array(gains))
    assert np.mean(misses**2 @ PRIOR) < 0.1**2 * np.mean(np.square(gains) @ PRIOR)


def test_a_matchup_that_is_left_out_does_not_touch_the_fit():
    spoiled = TABLE["gains"].copy()
    spoiled[5] += 1
    moved = fit.held_out_misses(spoiled) - fit.held_out_misses(TABLE["gains"])
    assert moved[5] == pytest.approx(np.full((2, 169), -1))
    assert np.abs(moved[6]).max() > 1e-3


@pytest.mark.parametrize("in_range", [False, True])
def test_the_manual_gives_the_measured_errors(in_range):
    manual = (ROOT / "docs/methods/flop-model.md").read_text(encoding="utf-8")
    weights = fit.range_shares() if in_range else PRIOR
    squares = [fit.held_out_misses(TABLE["gains"]) ** 2, TABLE["gains"] ** 2, TABLE["variances"]]
    by_matchup = (np.array(squares) * weights).sum(axis=-1).mean(axis=-1)
    for band in [*(np.unique(fit.BANDS)[:, None] == fit.BANDS), slice(None)]:
        model, checked, noise = by_matchup[:, band].mean(axis=1)
        errors = " | ".join(f"{square**0.5:.1%}" for square in (model, checked, noise))
        ratios = (model / checked) ** 0.5, ((model - noise) / (checked - noise)) ** 0.5
        assert f"| {errors} | {ratios[0]:.2f} | {ratios[1]:.2f} |" in manual


@pytest.mark.parametrize("in_range", [False, True])
def test_the_error_at_a_bands_depth_is_that_bands(in_range):
    band, weights = fit.BANDS == 2, fit.range_shares() if in_range else PRIOR
    ratio = np.prod(fit.RATIOS[band]) ** (1 / band.sum())
    squares = fit.held_out_misses(TABLE["gains"]) ** 2, TABLE["gains"] ** 2
    expected = [np.sqrt((each * weights)[band].sum(axis=-1).mean()) for each in squares]
    assert flop_model.error(ratio, in_range=in_range) == pytest.approx(expected)


def test_the_model_halves_the_error_of_the_hands_that_see_a_flop():
    model, checked, noise = (
        (each * fit.range_shares()).sum()
        for each in (
            fit.held_out_misses(TABLE["gains"]) ** 2,
            TABLE["gains"] ** 2,
            TABLE["variances"],
        )
    )
    # The noise is that of sampling the flops, and belongs to neither way of valuing them.
    assert model - noise < 0.5**2 * (checked - noise)


@pytest.mark.parametrize("stack_to_pot", [1, 4, 20])
def test_the_lowest_cards_are_worth_less_than_a_queen(stack_to_pot):
    worth = dict(zip(CLASS_NAMES, (1 - flop_model.shares(stack_to_pot).T) @ PRIOR, strict=True))
    assert worth["32o"] < worth["Q7o"] - 0.15
