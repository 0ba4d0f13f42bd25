"""The engine beside eval7 and phevaluator."""

from collections.abc import Callable, Iterator
from functools import partial

import eval7
import numpy as np
from phevaluator import evaluate_7cards

from core import parse_range
from core.cards import card_name
from core.combos import CLASS_NAMES
from core.equity import by_next_card, equity, final_hands, grid, range_equities
from core.evaluator import evaluate_many
from core.odds import board_hits

from .measure import Row, race, verdict

_PEER_DEALS = 3_000_000
_OUR_DEALS = 20_000_000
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
    ours, *peers = race(
        lambda: evaluate_many(hands),
        lambda: [evaluate_7cards(*hand) for hand in numbers],
        lambda: [eval7.evaluate(hand) for hand in cards],
    )
    for name, peer in zip(("phevaluator", "eval7"), peers, strict=True):
        yield Row(
            "Seven-card hands from Python",
            _rate(_HANDS, ours.wall),
            f"{name} {_rate(_HANDS, peer.wall)}",
            f"{peer.wall / ours.wall:.0f}x",
        )


def _sampling() -> Iterator[Row]:
    sample = partial(equity, ["AKs", "random"], deals=_OUR_DEALS)
    one, two, peer = race(partial(sample, threads=1), partial(sample, threads=2), _peer)
    lead, gain = _OUR_DEALS / one.wall / (_PEER_DEALS / peer.wall), one.wall / two.wall
    yield Row(
        "AKs v random, one thread",
        _rate(_OUR_DEALS, one.wall),
        f"eval7 {_rate(_PEER_DEALS, peer.wall)}",
        f"{lead:.1f}x",
        verdict("at least 2.5x", lead >= 2.5),
    )
    yield Row(
        "AKs v random, two threads",
        _rate(_OUR_DEALS, two.wall),
        "one thread",
        f"{gain:.2f}x",
        verdict("at least 1.6x", gain >= 1.6),
    )


def _in_peer_deals(name: str, job: Callable[[], object], most_millions: float | None = None) -> Row:
    ours, peer = race(job, _peer)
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


def rows() -> Iterator[Row]:
    """Measure the engine."""
    yield from _evaluation()
    yield from _sampling()
    yield _in_peer_deals("Six-player grid, RMS error 0.1 point", _six_player_grid, 3)
    yield _in_peer_deals("All of `equity`, two full ranges on a flop", _equity_page, 3)
    yield _in_peer_deals("Six seats of QQ+,AK, exact", partial(equity, ["QQ+,AK"] * 6, threads=1))
