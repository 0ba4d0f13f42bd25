"""Two ranges on every flop."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from .. import data
from ..arrays import Flags, Floats, Ints, frozen
from ..cards import as_cards, format_cards
from ..errors import InputError, quote
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .exact.runouts import SuitSymmetry
from .spot import Spot, make_spot
from .textures import TEXTURES, distinct_flops, textures_of

# Two pair or better, made with the hole cards.
STRONG = ("straight_flush", "quads", "full_house", "flush", "straight", "set", "trips", "two_pair")

_RUNOUTS = comb(45, 2)
# The measured peak of memory, with no two suits alike and with all four.
_MOST_BYTES, _LEAST_BYTES = 80_000_000, 20_000_000


@dataclass(frozen=True, eq=False)
class Flops:
    """Exact results on each distinct flop that two ranges allow. Arrays end in an axis of flops.

    A row of `boards` is three cards, and stands for `weights` of the 22,100 flops. `chances` says
    how often one of those comes, given the cards that the ranges hold; it adds up to 1.
    `equities` has a row for each range, and so has each of `hits`: how often the range holds a key
    of `core.odds.MADE_HANDS` or `DRAWS`, or is `strong`, with two pair or better. `textures` has
    each flop's place among the values of each feature in `TEXTURES`.
    """

    boards: Ints
    weights: Ints
    chances: Floats
    equities: Floats
    hits: Mapping[str, Floats]
    textures: Mapping[str, Ints]
    _symmetry: SuitSymmetry

    def __post_init__(self) -> None:
        for field in (*vars(self).values(), *self.hits.values(), *self.textures.values()):
            if isinstance(field, np.ndarray):
                frozen(field)

    def where(self, **wanted: str | Iterable[str]) -> Flags:
        """Return which flops have, for each named feature, one of the given values.

        A feature that is given no values lets every flop pass.
        """
        chosen = np.ones(len(self.boards), bool)
        for feature, given in wanted.items():
            if feature not in TEXTURES:
                raise InputError(f"{quote(feature)} is not one of {_listed(TEXTURES)}.")
            known, keys = list(TEXTURES[feature]), [given] if isinstance(given, str) else [*given]
            if unknown := [key for key in keys if key not in known]:
                raise InputError(f"{quote(unknown[0])} is not one of {_listed(known)}.")
            if keys:
                chosen &= np.isin(self.textures[feature], [known.index(key) for key in keys])
        return chosen

    def mean(self, values: Floats, chosen: Flags | None = None) -> Floats:
        """Average values by flop, over all flops or the `chosen` ones, each by its chance."""
        chances = self.chances if chosen is None else self.chances * chosen
        if not chances.any():
            raise InputError("No flop that these ranges allow has all of these textures.")
        means: Floats = (values * chances).sum(axis=-1) / chances.sum()
        return means

    def index(self, board: str | Iterable[int]) -> int:
        """Return the place of the flop that stands for three cards."""
        cards, classes = as_flop(board), distinct_flops(self._symmetry)[2]
        places = np.flatnonzero(classes[tuple(self.boards.T)] == classes[cards])
        if not len(places):
            raise InputError(
                f"{quote(format_cards(cards))} cannot come: the two ranges need one of its cards."
            )
        return int(places[0])


def _listed(keys: Iterable[str]) -> str:
    return ", ".join(f"`{key}`" for key in keys)


def as_flop(board: str | Iterable[int]) -> tuple[int, ...]:
    """Return the three checked cards of a flop."""
    cards = as_cards(board)
    if len(cards) != 3:
        raise InputError(f"A flop has 3 cards, but {quote(format_cards(cards))} has {len(cards)}.")
    return cards


def by_flop(
    players: Sequence[Range | str],
    *,
    threads: int | None = None,
    progress: Callable[[Progress[Flops]], object] | None = None,
) -> Flops:
    """Return two ranges' equities, made hands and draws on every flop, exactly.

    Flops that differ only by suits are merged, as far as the ranges treat those suits alike: 1,755
    are left if they tell none apart. The other arguments are as for `equity`.

    >>> flops = by_flop(["AKs", "QQ"])
    >>> round(float(flops.equities[0, flops.index("Ah7d2c")]), 3)
    0.915
    """
    job = Job(threads, progress)
    if not isinstance(players, str) and len(players) != 2:
        raise InputError(f"Flops are compared for two ranges, not {len(players)}.")
    spot = make_spot(players, "", "")
    symmetry = SuitSymmetry.of(spot)
    memory = _LEAST_BYTES + (_MOST_BYTES - _LEAST_BYTES) // symmetry.size
    return RESULTS.get(
        ("by_flop", spot.digest), lambda: _count(spot, symmetry, job.part()), job, memory=memory
    )


def _count(spot: Spot, symmetry: SuitSymmetry, job: Job[object]) -> Flops:
    from .exact.flop_sums import kind_masses, pot_shares

    boards, weights, classes = distinct_flops(symmetry)
    table = data.load("flop_kinds")
    by_kind = kind_masses(spot, boards, table["kinds"], job)
    masses = by_kind[:, 0].sum(axis=1)
    dealt = masses > 0
    hits = {
        name: by_kind[:, :, members].sum(axis=2)[dealt].T / masses[dealt]
        for name, members in zip(table["names"].tolist(), table["members"].T, strict=True)
    }
    hits["strong"] = np.sum([hits[name] for name in STRONG], axis=0)
    masses = (masses * weights)[dealt]
    first = (pot_shares(spot, symmetry, classes, job)[dealt] / (_RUNOUTS * masses)).clip(0, 1)
    return Flops(
        boards[dealt],
        weights[dealt],
        masses / masses.sum(),
        np.array([first, 1 - first]),
        {name: shares.clip(0, 1) for name, shares in hits.items()},
        textures_of(boards[dealt]),
        symmetry,
    )
