"""Reviewing whole hands: coverage, the first pass, charts against exact tables, and growth.

`HOLDEM_LAB_BENCH_HANDS` may name a folder of histories to review in place of generated hands.
"""

import os
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import psutil

from core import top_percent
from core.cards import format_cards
from core.combos import combo_index
from core.history import Entry, Hand, Turn, read_files
from core.review import Session, review_hand, tally, tally_by
from core.runtime.cache import RESULTS
from core.tournament import Blinds

from .engine import in_peer_deals
from .measure import Row, verdict

VARIABLE = "HOLDEM_LAB_BENCH_HANDS"
_HANDS, _SIZES = 200, (1_000, 10_000)
# Ten times the hands may cost this many times as much, and still count as linear.
_LINEAR = 12.5
# By the raises so far, the percent of hands that raise again and that go on at all.
_WIDTHS = ((20, 21), (5, 14), (2, 6), (1, 2))
_TOP = {percent: top_percent(percent).weights for widths in _WIDTHS for percent in widths}


def _word(turn: Turn, combo: int, raises: int, rng: random.Random) -> str:
    """Play tightly by the cards before the flop, and at random after it."""
    table = turn.table
    if table.board:
        is_raising, is_staying = (
            rng.random() < (0.07 if table.to_call else 0.45),
            rng.random() < 0.5,
        )
        total = 3 * max(table.bets) or round(table.pot * rng.choice((0.33, 0.5, 0.75)))
    else:
        is_raising, is_staying = (_TOP[width][combo] > 0 for width in _WIDTHS[min(raises, 3)])
        total = round(max(table.bets) * (3 if raises else rng.choice((2, 2.2, 2.5))))
    if is_raising and turn.least:
        return f"raise{min(max(total, turn.least), turn.most):g}"
    return "check" if not table.to_call else "call" if is_staying else "fold"


def made_hand(seed: int, *, cash: bool) -> Hand:
    """Deal a six-handed cash hand at about 100 big blinds, or a tournament's at 8 to 80."""
    rng = random.Random(seed)
    size, deck = 6 if cash else rng.randint(2, 9), rng.sample(range(52), 52)
    stacks = [
        round(1000 * (rng.uniform(9, 14) if cash else 0.8 * 10 ** rng.random())) for _ in deck
    ]
    cards = [(deck.pop(), deck.pop()) for _ in range(size)]
    hero, blinds = rng.randrange(size), Blinds(small=50, big=100, bb_ante=0 if cash else 100)
    entry = Entry(tuple(stacks[:size]), blinds, hero, format_cards(cards[hero]), is_cash=cash)
    while not entry.is_over:
        if turn := entry.turn:
            raises = entry.line.count("raise") + entry.line.count("allin")
            entry = entry.then(_word(turn, combo_index(*cards[turn.player]), raises, rng))
        else:
            entry = entry.then(format_cards([deck.pop() for _ in range(entry.cards_due)]))
    hand = entry.hand({n: format_cards(held) for n, held in enumerate(cards) if n != hero})
    return replace(hand, number=str(seed))


def _sample() -> Sequence[Hand]:
    if folder := os.environ.get(VARIABLE):
        files = sorted(path for path in Path(folder).iterdir() if path.is_file())
        return read_files((path.name, path.read_bytes()) for path in files).hands
    return [made_hand(seed, cash=False) for seed in range(_HANDS)]


def _reviewed(hands: Sequence[Hand], *, exact: bool = False) -> Session:
    session = Session(hands, exact=exact)
    for _ in session.run(threads=1):
        pass
    return session


def first_pass() -> Iterator[Row]:
    """Measure the first pass, and compare its charts with the exact tables."""
    hands, sessions = _sample(), list[Session]()
    name = f"Review {len(hands):,} hands, first pass"
    most = 1_500 * len(hands) / 197
    yield in_peer_deals(name, lambda: sessions.append(_reviewed(hands)), round(most), rounds=1)
    found = sessions[-1].found
    for which, count, least in (
        ("before the flop", tally_by(found, "street")["preflop"], 0.85),
        ("on all streets", tally(found), 0.7),
    ):
        target = verdict(f"at least {least:.0%}", count.coverage >= least)
        judged = f"{count.judged} of {count.decisions}"
        yield Row(f"Decisions with a cost, {which}", judged, "", f"{count.coverage:.0%}", target)

    pairs = [
        (rough, exact)
        for (_, first), (_, second) in zip(found, _reviewed(hands, exact=True).found, strict=True)
        if (rough := first.judgement) and (exact := second.judgement)
        if rough.source in ("chart", "rounded")
    ]
    gaps = np.array([abs(rough.cost_bb - exact.cost_bb) for rough, exact in pairs])
    for what, times in (
        (
            "a mistake or not",
            sum((a.grade == "mistake") != (b.grade == "mistake") for a, b in pairs),
        ),
        ("the best action", sum(a.best.name[:4] != b.best.name[:4] for a, b in pairs)),
        ("cost, beyond its error", int((gaps > [rough.error_bb for rough, _ in pairs]).sum())),
    ):
        share = f"{times / len(pairs):.1%}"
        yield Row(f"Chart and exact table differ: {what}", f"{times} of {len(pairs)}", "", share)
    yield Row("Their difference in cost, RMS", f"{np.sqrt(np.mean(gaps**2)):.3f} bb", "", "")


def _alone(size: int) -> tuple[float, float]:
    """Return the CPU seconds of a first pass, and the most megabytes that it adds."""
    hands, process = [made_hand(seed, cash=True) for seed in range(size)], psutil.Process()
    line = "call,fold,check,Ks9h4h,check,check,2c,bet5,fold"
    review_hand(Entry((20,) * 3, Blinds(small=1, big=2), 0, "AsKd", line).hand())  # It compiles.
    RESULTS.clear()
    start, before = time.process_time(), process.memory_info().rss
    peak = max(process.memory_info().rss for _ in Session(hands).run(threads=1))
    return time.process_time() - start, (peak - before) / 1e6


def growth() -> Iterator[Row]:
    """Review a small and a large file of cash hands, each in a process of its own."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        few, many = pool.map(_alone, _SIZES)
    for index, (measure, unit) in enumerate((("time", "s CPU"), ("added memory", "MB"))):
        ratio = many[index] / few[index]
        yield Row(
            f"Review {_SIZES[1]:,} cash hands: {measure}",
            f"{many[index]:.0f} {unit}",
            f"{_SIZES[0]:,} hands {few[index]:.0f} {unit}",
            f"{ratio:.1f}x as much",
            verdict("linear", ratio <= _LINEAR),
        )
