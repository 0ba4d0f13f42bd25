"""The model of what a flop is worth keeps to the rules of the game, and to what players know."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.combos import CLASS_NAMES
from core.equity import equity
from core.preflop import flop_model
from core.tournament.push_fold.showdowns import PRIOR, rival_chances
from tests.support.helpers import ROOT

RATIOS = st.floats(0, flop_model.MAX_STACK_TO_POT)


def values(ratio):
    """Return each class's value against a random hand: out of position, then in it."""
    shares = flop_model.shares(ratio)
    return (np.array([1 - shares.T, shares]) * rival_chances()).sum(axis=-1)


@pytest.mark.parametrize(("hand", "rival"), [("AA", "72o"), ("76s", "AKo"), ("KQs", "KQo")])
def test_with_nothing_behind_a_share_is_the_equity(hand, rival):
    share = flop_model.shares(0)[CLASS_NAMES.index(hand), CLASS_NAMES.index(rival)]
    assert share == pytest.approx(equity([hand, rival]).players[0].equity, abs=1e-9)
    assert flop_model.error(0) == (0, 0)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(RATIOS)
def test_the_terms_make_the_shares(ratio):
    k, a, b = flop_model.terms(ratio)
    equities = flop_model.shares(0)
    expected = equities + k * (equities - 0.5) + np.subtract.outer(a, b)
    assert np.allclose(flop_model.shares(ratio), expected)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(RATIOS)
def test_no_hand_is_worth_less_than_folding_or_more_than_the_stacks(ratio):
    assert 0 < values(ratio).min() < values(ratio).max() < 1 + ratio


@pytest.mark.parametrize("ratio", [2, 5, 20, flop_model.MAX_STACK_TO_POT])
def test_it_is_poker(ratio):
    out, inside = values(ratio)
    assert 0.52 < inside @ PRIOR < 0.6
    assert (out + inside) @ PRIOR == pytest.approx(1)
    for realised in values(ratio) / values(0):
        of = dict(zip(CLASS_NAMES, realised, strict=True))
        assert of["AA"] > of["QQ"] > of["99"]
        assert of["AA"] > 1.3
        assert of["76s"] > of["76o"] > of["72o"]
        assert of["72s"] > of["72o"]
        assert of["JTs"] > of["K4o"]


def test_depth_beyond_the_solves_changes_little():
    moved = values(flop_model.MAX_STACK_TO_POT) - values(50)
    assert np.sqrt(moved**2 @ PRIOR).max() < flop_model.error(50).model / 5


def test_it_needs_neither_numba_nor_the_postflop_solver():
    script = (
        "import sys; from core.preflop import flop_model; flop_model.shares(3); "
        "print({'numba', 'core.postflop.engine'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.strip() == "set()"
