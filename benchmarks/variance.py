"""Tournament variance, priced in the deals that eval7 samples in the same CPU time."""

from collections.abc import Iterator
from functools import partial

from core.variance import CashGame, Schedule, parse_schedule, simulate_variance

from .engine import in_peer_deals
from .measure import Row, steady_memory

_ONE_ROW = "5000x 10+1 1000p 20%"
_MIXED = "2000x 10+1 1000p 20%; 500x 50+5 10000p 10%; 1500x 20+2 180p 15%; 1000x 30+2 9p 5%"


def _simulate(
    play: str | Schedule | CashGame, runs: int = 20_000, threads: int | None = None
) -> None:
    play = parse_schedule(play) if isinstance(play, str) else play
    simulate_variance(play, bankroll=2_000, runs=runs, threads=threads)


def rows() -> Iterator[Row]:
    """Measure the simulation of schedules and of a cash game."""
    yield in_peer_deals("20,000 runs of 5,000 tournaments", partial(_simulate, _ONE_ROW), 25)
    yield steady_memory("runs", lambda times: _simulate(_ONE_ROW, 5_000 * times, threads=1))
    yield in_peer_deals(
        "The same, four rows of 9 to 10,000 players", partial(_simulate, _MIXED), 25
    )
    cash = CashGame(win_rate_bb100=5, sd_bb100=90, count=100_000)
    yield in_peer_deals("20,000 runs of 100,000 cash hands", partial(_simulate, cash))
