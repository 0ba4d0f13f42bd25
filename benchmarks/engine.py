"""The engine beside eval7, phevaluator and an outside program (see `outside`)."""

from collections.abc import Callable, Iterator
from functools import partial

import eval7
import numpy as np
from phevaluator import evaluate_7cards

from core import parse_range
from core.cards import card_name
from core.combos import CLASS_NAMES
from core.equity import (
    EquityResult,
    Grid,
    by_flop,
    by_next_card,
    equity,
    final_hands,
    grid,
    grids,
    range_equities,
)
from core.equity.calculator import DEFAULT_ERROR, solve
from core.equity.outcomes import payoffs
from core.equity.sampling import DEFAULT_SEED, Effort
from core.equity.spot import make_spot
from core.evaluator import evaluate_many
from core.odds import board_hits
from core.presets import PRESETS
from core.runtime.pool import Job

from .measure import Row, against, duration, race, verdict, warm
from .outside import Outside

_W, _V = "22+,A2s+,KTs+,ATo+", "55+,A8s+,KQs,QJs,JTs,T9s,AJo+,KQo"
_TOP, _FLOP = "QQ+,AK", "Ks9h4h"
_FIFTY_EACH = ["TT+,AQs+,AKo", "JJ,TT,99,88,AJs+,AQo", "99,88,77,66,55,KJs+,QJs,JTs,T9s"]

# The last item of each is how many times as fast as the outside program we mean to be.
_SAMPLED = (
    ("AKs v random", ["AKs", "random"], 2),
    ("six random hands", ["random"] * 6, 2),
    ("W v V", [_W, _V], 2),
    (f"three of {_TOP}", [_TOP] * 3, 2),
    (f"four of {_TOP}", [_TOP] * 4, 1.2),
    ("six of W and V in turn", [_W, _V] * 3, 1.2),
)
_EXACT = (
    ("AhKh v QsQd", ["AhKh", "QsQd"], "", 4),
    ("three known hands", ["AhKh", "QsQd", "8c7c"], "", 4),
    (f"{_TOP} v TT+,AQs+,AKo", [_TOP, "TT+,AQs+,AKo"], _FLOP, 2),
    ("W v V", [_W, _V], _FLOP, 8),
    ("W v random", [_W, "random"], _FLOP, 20),
)
# The outside program takes seconds for these, so they get two rounds.
_LONG_EXACT = (("W v V", [_W, _V], "", 3000), ("three ranges of 50", _FIFTY_EACH, "", 3))
_GRIDS = ((2, 20), (3, 40), (6, 100))
_GRID_ERROR = 0.001

_PEER_DEALS = 3_000_000
_OUR_DEALS = 20_000_000
_LONG_DEALS = 100_000_000
_HANDS = 300_000

# The unit of work for jobs that no peer does: eval7 sampling AKs against a random hand.
_peer = partial(
    eval7.py_hand_vs_range_monte_carlo,
    [eval7.Card("As"), eval7.Card("Ks")],
    eval7.HandRange(",".join(CLASS_NAMES)),
    [],
    _PEER_DEALS,
)


def _rate(count: int, seconds: float) -> str:
    return f"{count / seconds / 1e6:.1f} M/s"


def _evaluation() -> Iterator[Row]:
    hands = np.random.default_rng(0).permuted(
        np.tile(np.arange(52, dtype=np.uint8), (_HANDS, 1)), axis=1
    )
    hands = hands[:, :7].copy()
    numbers, deck = hands.tolist(), [eval7.Card(card_name(card)) for card in range(52)]
    cards = [[deck[card] for card in hand] for hand in numbers]
    outside = Outside("evaluate", hands=_HANDS)
    ours, theirs, *peers = race(
        warm(lambda: evaluate_many(hands)),
        outside,
        lambda: [evaluate_7cards(*hand) for hand in numbers],
        lambda: [eval7.evaluate(hand) for hand in cards],
    )
    for name, peer in zip(("phevaluator", "eval7"), peers, strict=True):
        yield Row(
            "Seven-card hands from Python",
            _rate(_HANDS, ours.cpu),
            f"{name} {_rate(_HANDS, peer.cpu)}",
            f"{peer.cpu / ours.cpu:.0f}x",
        )
    yield against(f"{_HANDS:,} seven-card hands", ours.cpu, outside.name, theirs.cpu, 1.1)


def _beside_eval7() -> Iterator[Row]:
    sample = partial(equity, ["AKs", "random"])
    ours, peer = race(partial(sample, deals=_OUR_DEALS, threads=1), _peer)
    lead = _OUR_DEALS / ours.cpu / (_PEER_DEALS / peer.cpu)
    yield Row(
        "AKs v random, one thread",
        _rate(_OUR_DEALS, ours.cpu),
        f"eval7 {_rate(_PEER_DEALS, peer.cpu)}",
        f"{lead:.1f}x",
        verdict("at least 4x", lead >= 4),
    )
    one, two = race(*(partial(sample, deals=_LONG_DEALS, threads=n) for n in (1, 2)), rounds=3)
    gain = one.wall / two.wall
    yield Row(
        "AKs v random, two threads",
        _rate(_LONG_DEALS, two.wall),
        "one thread",
        f"{gain:.2f}x",
        verdict("at least 1.8x", gain >= 1.8),
    )


def _spot(players: list[str], board: str = "") -> dict[str, object]:
    return {"players": players, "board": board}


def _deal_variances(result: EquityResult | Grid) -> list[float]:
    """Return the variance of each row's share of the pot in one plain, independent deal."""
    shares = payoffs("equity", result.outcomes.players)
    return list(result.outcomes.chances @ shares**2 - result.values() ** 2)


def _sample(players: list[str]) -> EquityResult:
    """Sample as `equity` does by default, even where it would count every deal instead."""
    effort = Effort(DEFAULT_SEED, DEFAULT_ERROR)
    return solve(make_spot(players, "", ""), effort, Job(1), quick_seconds=-1)


def _sampled(name: str, players: list[str], least: float) -> Iterator[Row]:
    """The outside program's deals count as independent, which can only flatter it."""
    deals = round(max(_deal_variances(_sample(players))) / DEFAULT_ERROR**2)
    outside = Outside("sample", spots=[_spot(players)], deals=deals)
    to_error, dealing, theirs = race(
        partial(_sample, players),
        partial(equity, players, deals=deals, threads=1),
        outside,
        rounds=3,
    )
    yield against(f"Sampled, same error: {name}", to_error.cpu, outside.name, theirs.cpu, least)
    yield against(
        f"Sampled, {deals / 1e6:.1f} M deals: {name}", dealing.cpu, outside.name, theirs.cpu
    )


def _crowded() -> Iterator[Row]:
    tables = ([_TOP] * 6, ["random"] * 6)
    for name, sample in (
        ("same error", _sample),
        ("3 M deals", partial(equity, deals=3_000_000, threads=1)),
    ):
        crowded, free = race(*(partial(sample, players) for players in tables), rounds=3)
        yield Row(
            f"Sampled, {name}: six of {_TOP}",
            duration(crowded.cpu),
            f"six random {duration(free.cpu)}",
            f"{crowded.cpu / free.cpu:.1f}x as long",
            verdict("at most 10x", crowded.cpu <= 10 * free.cpu),
        )


def _exact(name: str, players: list[str], board: str, least: float, rounds: int = 5) -> Row:
    job = partial(equity, list(map(parse_range, players)), board=board, exact=True, threads=1)
    outside = Outside("exact", spots=[_spot(players, board)])
    ours, theirs = race(warm(job), outside, rounds=rounds)
    np.testing.assert_allclose(job().values()[: len(outside.values)], outside.values, atol=1e-9)
    street = "flop" if board else "preflop"
    return against(f"Exact {street}: {name}", ours.cpu, outside.name, theirs.cpu, least)


def _grid(players: int, least: float) -> Row:
    """Sample afresh, though `grid` would read these from a shipped table."""
    spot = make_spot(["random"] * players, "", "")

    def sample(deals: int) -> Grid:
        return grids.sample(spot, Effort(DEFAULT_SEED, _GRID_ERROR, deals), Job(1))[0]

    pilot = sample(1_000_000)
    deals = round(pilot.deals * np.mean(pilot.stderrs() ** 2) / _GRID_ERROR**2)
    outside = Outside(
        "sample",
        spots=[_spot([hand] + ["random"] * (players - 1)) for hand in CLASS_NAMES],
        deals=round(np.mean(_deal_variances(pilot)) / _GRID_ERROR**2),
    )
    ours, theirs = race(warm(partial(sample, deals)), outside, rounds=1)
    name = f"169 classes to 0.1 point RMS, {players} players"
    return against(name, ours.cpu, outside.name, theirs.cpu, least)


def in_peer_deals(
    name: str, job: Callable[[], object], most_millions: float | None = None, *, rounds: int = 5
) -> Row:
    """Price a job in the deals that eval7 samples in the same CPU time."""
    ours, peer = race(job, _peer, rounds=rounds)
    millions = ours.cpu / peer.cpu * _PEER_DEALS / 1e6
    return Row(
        name,
        f"{1000 * ours.cpu:.0f} ms CPU",
        f"eval7 {_rate(_PEER_DEALS, peer.cpu)}",
        f"{millions:.2f} M eval7 deals",
        ""
        if most_millions is None
        else verdict(f"under {most_millions:g} M", millions < most_millions),
    )


def _six_player_grid() -> None:
    # Another seed than the shipped table's makes it sample. The worst cell has 1.6 times the RMS.
    errors = grid(6, error=0.0015, seed=2, threads=1).stderrs()
    if np.sqrt(np.mean(errors**2)) > 0.001:
        raise RuntimeError("The grid is less precise than the benchmark claims.")


def _equity_page() -> None:
    players, spot = ["random", "random:0.5,22+,A2+"], {"board": "Ks9h4d", "threads": 1}
    views: list[Callable[..., object]] = [equity, range_equities, by_next_card, final_hands]
    ranges = list(map(parse_range, players))
    for view in views:
        view(ranges, **spot)
    for hands in ranges:
        board_hits(hands, "Ks9h4d")


def _flops() -> Iterator[Row]:
    for name, players in (
        ("a button's open v 55%", [PRESETS["Button open"], parse_range("55%")]),
        ("two full ranges", [parse_range("random"), parse_range("random:0.5,22+,A2+")]),
    ):
        yield in_peer_deals(f"All flops, {name}", partial(by_flop, players, threads=1), 100)


def rows() -> Iterator[Row]:
    """Measure the engine."""
    yield from _evaluation()
    yield from _beside_eval7()
    for sampled in _SAMPLED:
        yield from _sampled(*sampled)
    yield from _crowded()
    for exact in _EXACT:
        yield _exact(*exact)
    for exact in _LONG_EXACT:
        yield _exact(*exact, rounds=1)
    for table in _GRIDS:
        yield _grid(*table)
    yield in_peer_deals("Six-player grid, RMS error 0.1 point", _six_player_grid, 3)
    yield in_peer_deals("All of `equity`, two full ranges on a flop", _equity_page, 3)
    yield from _flops()
    yield in_peer_deals(
        "Heads-up grid, four dead cards", partial(grid, 2, dead="As9h4d4c", threads=1)
    )
    yield in_peer_deals("Six seats of QQ+,AK, exact", partial(equity, ["QQ+,AK"] * 6, threads=1))
