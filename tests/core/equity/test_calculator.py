import json

import numpy as np
import pytest
from hypothesis import given, settings

from core import InputError, Range
from core.equity import Z_95, equity
from core.equity.exact import matchups
from core.equity.exact.planner import _by_sweeps
from core.equity.outcomes import Outcomes
from core.equity.spot import make_spot
from core.runtime.cache import RESULTS
from core.runtime.pool import Job
from tests.naive import showdown
from tests.support.helpers import DATA, all_but, as_text, small_spots

SPOTS = json.loads((DATA / "equities.json").read_text())


def assert_within_error(sampled, truth):
    for measure in ("equity", "win", "tie"):
        gaps = np.abs(sampled.values(measure) - truth.values(measure))
        assert np.all(gaps <= 4.5 * sampled.stderrs(measure))


@pytest.mark.parametrize("spot", SPOTS, ids=lambda spot: f"{spot['players']} {spot['board']}")
def test_reference_spots(spot):
    result = equity(spot["players"], board=spot["board"])
    assert result.exact
    assert all(player.stderr == 0 for player in result.players)
    for measure in {"equity", "win", "tie"} & set(spot):
        found = [getattr(player, measure) for player in result.players]
        assert found == pytest.approx(spot[measure], abs=spot["tolerance"])
    assert_within_error(equity(spot["players"], board=spot["board"], deals=200_000), result)


@settings(max_examples=150)
@given(small_spots())
def test_every_method_agrees_with_trying_every_deal(case):
    seats, board, dead = case
    texts = list(map(as_text, seats))
    expected, deals = showdown.outcomes(seats, board, dead)
    if expected is None:
        with pytest.raises(InputError, match=r"used twice|no hand left|cannot be dealt together"):
            equity(texts, board=board, dead=dead)
        return
    result = equity(texts, board=board, dead=dead)
    assert result.deals == deals
    assert result.outcomes.chances == pytest.approx(np.array(expected), abs=1e-9)

    spot = make_spot(texts, board, dead)
    methods = [matchups.Matchups(spot).play(Job())] + (
        [_by_sweeps(spot, Job())] if len(seats) < 4 else []
    )
    for masses, count in methods:
        assert Outcomes.counted(masses).chances == pytest.approx(np.array(expected), abs=1e-9)
        assert count * spot.runouts == deals
    assert_within_error(equity(texts, board=board, dead=dead, deals=30_000), result)


def test_a_clash_does_not_bias_the_sample():
    # Redrawing only the second seat would give 60.03%.
    result = equity(["AA,KK,QQ", "AA,AK"], deals=1_000_000).players[0]
    assert result.equity == pytest.approx(0.5448, abs=4 * result.stderr + 5e-5)


def test_a_range_that_other_hands_narrow_to_one_combo_blocks_the_rest():
    players = ["AsAh", "AsKs,QhQd", "QhJh,2c2d"]
    truth = equity(["AsAh", "QhQd", "2c2d"])
    assert equity(players).values() == pytest.approx(truth.values())
    assert_within_error(equity(players, deals=50_000), truth)


def test_rare_combos_that_card_removal_forces_are_found():
    players = ["AA,72o:0.00001", "AA,83o:0.00001", "AA,94o:0.00003"]
    assert_within_error(equity(players, deals=200_000), equity(players, exact=True))


@pytest.mark.parametrize("players", [["QQ+,AK"] * 6, ["random"] * 10, ["8%"] * 10, ["Ax,Kx"] * 8])
def test_equal_ranges_get_equal_results(players):
    result = equity(players, error=0.002)
    assert max(result.stderrs().max(), result.stderrs("win").max()) <= 0.002
    assert result.values() == pytest.approx(1 / len(players))
    assert np.ptp(result.values("tie")) < 1e-12


@pytest.mark.parametrize("options", [{"deals": 1_500_001}, {"error": 0.0004}])
def test_a_seed_gives_the_same_result_on_any_number_of_threads(options):
    def run(seed, threads):
        RESULTS.clear()
        return equity(
            ["22+:0.3,AK", "30%", "random", "random"], seed=seed, threads=threads, **options
        )

    assert run(5, 1).players == run(5, 2).players == run(5, 16).players != run(6, 1).players
    assert run(5, 1).deals == options.get("deals", run(5, 2).deals)


def test_a_sample_never_claims_to_be_exact():
    result = equity(["AsKs", "2c2d"], board="QsJsTs", deals=100)
    assert not result.exact
    assert result.players[0].equity == 1
    assert Z_95 * result.players[0].stderr == pytest.approx(0.03)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (["AA"], {}, "from 2 to 10, not `1`"),
        (["random"] * 11, {}, "from 2 to 10, not `11`"),
        (["AA", "KQz"], {}, "Player 2: `KQz`"),
        (["AA", Range(np.zeros(1326))], {}, "Player 2: The range is empty"),
        (["AcKd", "AcQs"], {}, "`Ac` is used twice"),
        (["AcKd", "QQ"], {"board": "Kd7h2c"}, "`Kd` is used twice: it is on the board"),
        (["AA", "QQ"], {"board": "Kd7h2c", "dead": "2c"}, "`2c` is both on the board and dead"),
        (["AA", "QQ"], {"board": "AdAhAc"}, "Player 1 has no hand left"),
        (["AA", "random", "AA", "KK", "AK"], {}, "Players 1, 3 and 5 cannot be dealt together"),
        (["A2s+,K5s+,A7o+,KTo+"] * 9, {}, "cannot be dealt together"),
        (["random"] * 10, {"dead": all_but("", 28)}, "deck runs out"),
        (["AA", "KK"], {"deals": 10**12}, "number of deals"),
        (["AA", "KK"], {"deals": 0}, "number of deals"),
        (["AA", "KK"], {"error": float("nan")}, "standard error"),
        (["AA", "KK"], {"seed": -1}, "seed"),
        (["AA", "KK"], {"threads": 0}, "threads"),
        (["AA", "KK"], {"exact": True, "deals": 5}, "not for both"),
        (["random"] * 4, {"exact": True}, "limit is 4 minutes"),
    ],
)
def test_bad_spots_name_their_cause(players, options, cause):
    with pytest.raises(InputError, match=cause):
        equity(players, **options)
