"""The price of calling a preflop all-in, whatever came before it, against any ranges."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import limits
from ..arrays import Floats, Ints
from ..cards import CARD_MASKS, Cards, format_cards
from ..combos import COMBO_CARDS, COMBO_MASKS
from ..equity import equity
from ..equity.sampling import DEFAULT_SEED
from ..equity.spot import Spot, make_spot
from ..errors import InputError
from ..history.record import Hand
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job
from ..tournament import Stakes
from ..tournament.values import Listener
from .decisions import Facing
from .event import Event, outcomes

_CHUNKS, _CHUNK_TRIES = 40, 25_000
_FEWEST_DEALS = 1_000


@dataclass(frozen=True)
class Price:
    """A call's outcomes in chips and money, and the hero's equity.

    plain: the stakes in money if there were no bounties.
    equity, win, tie: of the main pot.
    stderr, gain_stderr: those of `equity` and of `gain(money)`. Against one rival all is exact.
    """

    chips: Stakes
    money: Stakes
    plain: Stakes
    equity: float
    win: float
    tie: float
    stderr: float = 0.0
    gain_stderr: float = 0.0
    deals: int = 0
    seed: int | None = None

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return self.seed is None

    @property
    def loss(self) -> float:
        """The chance of no share of the main pot."""
        return 1 - self.win - self.tie

    def gain(self, stakes: Stakes) -> float:
        """Return what calling gains over folding, for one of the three stakes."""
        return float(stakes.gain(win=np.array(self.win), tie=np.array(self.tie)))


def price_call(
    hand: Hand,
    facing: Facing,
    event: Event,
    ranges: Sequence[Range],
    *,
    progress: Listener | None = None,
) -> Price:
    """Value a fold and a call, with a range for each rival. Nobody bets after the call.

    Against several rivals, each of the stakes is a mean over the ways in which they may finish.
    """
    if len(facing.rivals) > limits.CALL_RIVALS:
        raise InputError(f"A call is priced against {limits.CALL_RIVALS} players at most.")
    if hand.hero is None or len(ranges) != len(facing.rivals):
        raise InputError("A call needs a hero, and one range for each rival.")
    hero = hand.hero
    orders, chances, deals = _orders(hand.seats[hero].cards, ranges, progress)
    called = [facing.called if seat == hero else bet for seat, bet in enumerate(facing.bets)]
    endings = []
    for bets, players in ((facing.bets, (None, *facing.rivals)), (called, (hero, *facing.rivals))):
        for order in orders.tolist():
            ranks = dict(zip(players, order, strict=True))
            endings.append((bets, [ranks.get(seat) for seat in range(len(hand.seats))]))
    chips, money, plain = (row.reshape(2, -1) for row in outcomes(hand, event, endings, progress))
    shares = (orders[:, 0] == 0) / (orders == 0).sum(axis=1)
    kinds = (shares == 1, (shares > 0) & (shares < 1), shares == 0)

    def stakes(values: Floats) -> Stakes:
        win, tie, lose = (
            float(np.average(values[1, kind], weights=chances[kind] + 1e-300))
            if kind.any()
            else 0.0
            for kind in kinds
        )
        return Stakes(float(chances @ values[0]), win, tie or (win + lose) / 2, lose)

    def stderr(values: Floats) -> float:
        return float(np.sqrt(chances @ (values - chances @ values) ** 2 / deals)) if deals else 0.0

    return Price(
        stakes(chips),
        stakes(money),
        stakes(plain),
        equity=float(chances @ shares),
        win=float(chances[kinds[0]].sum()),
        tie=float(chances[kinds[1]].sum()),
        stderr=stderr(shares),
        gain_stderr=stderr(money[1] - money[0]),
        deals=deals,
        seed=DEFAULT_SEED if deals else None,
    )


def _orders(
    cards: Cards, ranges: Sequence[Range], progress: Listener | None
) -> tuple[Ints, Floats, int]:
    """Return the ways to finish, their chances, and the number of deals if they were sampled.

    A way has, for the hero and then each rival, the number of hands that beat theirs.
    """
    players: list[Range | str] = [format_cards(cards), *ranges]
    if len(ranges) == 1:
        own = equity(players, exact=True, progress=progress).players[0]
        return np.array([[0, 1], [0, 0], [1, 0]]), np.array([own.win, own.tie, own.loss]), 0
    spot, job = make_spot(players, (), ()), Job[Ints](listener=progress)
    counts = RESULTS.get(("finishing orders", spot.digest), lambda: _sample(spot, job), job)
    if (deals := int(counts.sum())) < _FEWEST_DEALS:
        raise InputError("These ranges can hardly ever be dealt together. Widen one of them.")
    seen = np.flatnonzero(counts)
    orders = np.column_stack(np.unravel_index(seen, (spot.seats,) * spot.seats))
    return orders, counts[seen] / deals, deals


def _sample(spot: Spot, job: Job[Ints]) -> Ints:
    from ..evaluator import evaluate_many

    shape = (spot.seats,) * spot.seats

    def deal(chunk: int) -> Ints:
        rng = np.random.default_rng([DEFAULT_SEED, chunk])
        combos = np.array(
            [rng.choice(1326, _CHUNK_TRIES, p=row / row.sum()) for row in spot.weights]
        )
        boards = rng.integers(52, size=(5, _CHUNK_TRIES))
        masks = np.bitwise_or.reduce(np.vstack([COMBO_MASKS[combos], CARD_MASKS[boards]]))
        # Rejection sampling: a deal that uses a card twice is dropped whole.
        fair = np.bitwise_count(masks) == 2 * spot.seats + 5
        hands = (np.hstack([COMBO_CARDS[held[fair]], boards.T[fair]]) for held in combos)
        values = np.array(list(map(evaluate_many, hands)))
        beaten_by = (values[None] > values[:, None]).sum(axis=1)
        return np.bincount(np.ravel_multi_index(beaten_by, shape), minlength=np.prod(shape))

    counts: Ints = np.zeros(np.prod(shape), np.int64)
    for done, tally in enumerate(job.map(deal, range(_CHUNKS)), 1):
        counts += tally
        job.report(done / _CHUNKS)
    return counts
