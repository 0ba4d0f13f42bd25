"""The actual cards that help a hand on a flop or a turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..cards import CARD_MASKS, RANKS, Cards, as_board, as_cards, format_cards, mask_of
from ..combos import COMBO_CARDS, COMBO_MASKS
from ..equity import equity
from ..equity.spot import Spot, make_spot
from ..errors import InputError, quote
from ..ranges import RANDOM, Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job
from .hits import MADE_HANDS, made_hands

Verdict = Literal["clean", "tainted", "split", "blank"]

# With no opponent given, an out is clean if the hand then beats this share of all hands.
CLEAN_SHARE = 0.9

# Made hands by the steps that count as improving: one pair is like another.
_PAIRS = ("overpair", "top_pair", "pair_below_top", "middle_pair", "weak_pair")
_BIG = ("straight", "flush", "full_house", "quads", "straight_flush")
_STEPS = (
    dict.fromkeys(MADE_HANDS, 0)
    | dict.fromkeys(_PAIRS, 1)
    | {"two_pair": 2, "set": 3, "trips": 3}
    | {name: step for step, name in enumerate(_BIG, 4)}
)


@dataclass(frozen=True)
class Out:
    """One card that can come next.

    `makes` is the key in `MADE_HANDS` of the hand after it. `ahead` is the share of the opponent's
    range, or of all hands, that the hand then beats, ties counting half.

    A card is an out if it improves the hand or puts it ahead of most of the opponent's range. The
    out is tainted if the hand is still not ahead or, with no opponent, if it beats less than
    `CLEAN_SHARE` of all hands. A card that only draws level with the opponent is a split.
    """

    card: int
    makes: str
    ahead: float
    verdict: Verdict


@dataclass(frozen=True)
class RunnerRunner:
    """Pairs of cards, such as "8 and 7" or "two hearts", that help only together."""

    name: str
    cards: tuple[tuple[int, int], ...]
    chance: float


@dataclass(frozen=True)
class RealOuts:
    """What the cards to come do for a hand. All of it is exact.

    With an opponent, runner-runners win a pot in which the hand was not ahead on the flop or after
    either card alone. With none, they make a straight or better that neither card makes alone, and
    `ahead` and `equity` are against a random hand. `runouts` is the number of ways to finish the
    board that the known cards leave. `hit_chance` is the chance of a clean out by the river, from
    a deck without the opponent's cards.
    """

    made: str
    ahead: float
    cards: tuple[Out, ...]
    runner_runners: tuple[RunnerRunner, ...]
    runouts: int
    equity: float
    hit_chance: float

    def outs(self, verdict: Verdict = "clean") -> Cards:
        """Return the cards with one verdict."""
        return tuple(out.card for out in self.cards if out.verdict == verdict)

    @property
    def runner_runner_chance(self) -> float:
        """The chance of any runner-runner."""
        return sum(group.chance for group in self.runner_runners)


def as_hand(cards: str | Iterable[int]) -> Cards:
    """Return exactly two checked cards."""
    hand = as_cards(cards)
    if len(hand) != 2:
        raise InputError(f"A hand has 2 cards, but {quote(format_cards(hand))} has {len(hand)}.")
    return hand


def real_outs(
    hand: str | Iterable[int], board: str | Iterable[int], opponent: Range | str | None = None
) -> RealOuts:
    """Return the outs and runner-runners of two cards on a flop or a turn.

    >>> found = real_outs("9h9s", "Ts2d6h", "TcTd")
    >>> len(found.outs()), len(found.outs("tainted")), round(990 * found.runner_runner_chance)
    (0, 2, 17)
    """
    hand, board = as_hand(hand), as_board(board)
    if len(board) not in (3, 4):
        raise InputError("Outs need a board of 3 or 4 cards.")
    as_cards(hand + board)  # Names a card that is in both.
    spot = make_spot([format_cards(hand), RANDOM if opponent is None else opponent], board, ())
    key = ("real_outs", spot.digest, opponent is None)
    return RESULTS.get(key, lambda: _solve(hand, spot, is_alone=opponent is None), Job())


def _solve(hand: Cards, spot: Spot, *, is_alone: bool) -> RealOuts:
    board, combos = spot.board, spot.held[1]
    weights = spot.weights[1, combos]
    always_held = int(np.bitwise_and.reduce(COMBO_MASKS[combos]))
    unseen = np.flatnonzero(CARD_MASKS & (always_held | mask_of(hand + board)) == 0)
    made = made_hands([list(hand)], board)[0]
    makes = [made_hands([list(hand)], (*board, card))[0] for card in unseen.tolist()]

    scores = _showdowns(hand, combos, board, np.zeros((1, 0), int))
    ahead = float(np.average(scores[0], weights=weights))
    next_scores = _showdowns(hand, combos, board, unseen[:, None])
    cards = []
    for card, made_next, row in zip(unseen.tolist(), makes, next_scores, strict=True):
        live = ~np.isnan(row)
        after = float(np.average(row[live], weights=weights[live]))
        verdict: Verdict = "tainted" if _STEPS[made_next] > _STEPS[made] else "blank"
        if is_alone:
            verdict = "clean" if verdict == "tainted" and after >= CLEAN_SHARE else verdict
        elif after > 0.5 and (verdict == "tainted" or ahead <= 0.5):
            verdict = "clean"
        elif ahead < 0.5 and np.all(row[live] == 0.5):
            verdict = "split"
        cards.append(Out(card, made_next, after, verdict))

    pairs = np.array(list(combinations(range(len(unseen)), 2)))
    if len(board) == 4:
        chances = np.zeros(len(pairs))
    elif is_alone:
        chances = _makes_big_hand(hand, board, unseen, [made, *makes], pairs) / len(pairs)
    else:
        # The pool bounds how many of these large arrays are being built at once.
        won = Job[None]().run(lambda: _showdowns(hand, combos, board, unseen[pairs]) == 1)
        behind = (scores < 1) & (next_scores[pairs[:, 0]] < 1) & (next_scores[pairs[:, 1]] < 1)
        chances = np.einsum("pc,c->p", won & behind, weights) / (weights.sum() * spot.runouts)
    return RealOuts(
        made=made,
        ahead=ahead,
        cards=tuple(cards),
        runner_runners=_grouped(unseen[pairs][chances > 0], chances[chances > 0]),
        runouts=len(pairs) if len(board) == 3 else len(unseen),
        equity=equity([Range(row) for row in spot.weights], board=board).players[0].equity,
        hit_chance=float(np.average(_hit_chances(cards, combos, board), weights=weights)),
    )


def _hit_chances(cards: list[Out], combos: Ints, board: Cards) -> Floats:
    """Return the chance of a clean out by the river against each combo, which may hold some."""
    clean = [out.card for out in cards if out.verdict == "clean"]
    live = len(clean) - np.isin(COMBO_CARDS[combos], clean).sum(axis=1)
    deck = 52 - 4 - len(board)
    misses = [1 - live / (deck - dealt) for dealt in range(5 - len(board))]
    chances: Floats = 1 - np.prod(misses, axis=0)
    return chances


def _showdowns(hand: Cards, combos: Ints, board: Cards, extras: Ints) -> Floats:
    """Score the hand against each combo (column) after each row of extra cards.

    A score is 1, ½ or 0, or NaN if the combo holds an extra card.
    """
    from ..evaluator import evaluate_many

    boards = np.column_stack([np.tile(board, (len(extras), 1)), extras]).astype(np.uint8)
    ours = evaluate_many(np.column_stack([np.tile(hand, (len(boards), 1)), boards]))
    live = CARD_MASKS[extras].sum(axis=1)[:, None] & COMBO_MASKS[combos] == 0
    theirs = np.zeros(live.shape, np.uint16)
    for column, cards in enumerate(COMBO_CARDS[combos].astype(np.uint8)):
        rows = boards[live[:, column]]
        theirs[live[:, column], column] = evaluate_many(
            np.column_stack([np.tile(cards, (len(rows), 1)), rows])
        )
    scores: Floats = np.where(
        live, (ours[:, None] > theirs) + 0.5 * (ours[:, None] == theirs), np.nan
    )
    return scores


def _makes_big_hand(
    hand: Cards, board: Cards, unseen: Ints, makes: list[str], pairs: Ints
) -> Flags:
    """Mark the pairs that first make a straight or better. `makes` starts with the flop's hand."""
    had = np.array([name in _BIG for name in makes])
    ends = [made_hands([list(hand)], (*board, *pair))[0] in _BIG for pair in unseen[pairs].tolist()]
    marks: Flags = np.array(ends) & ~had[0] & ~had[1:][pairs].any(axis=1)
    return marks


def _grouped(pairs: Ints, chances: Floats) -> tuple[RunnerRunner, ...]:
    """Group pairs by their ranks; those that help only in one suit go by that suit."""
    listed = [(high, low) for low, high in pairs.tolist()]
    offsuit_ranks = {(high // 4, low // 4) for high, low in listed if high % 4 != low % 4}
    groups: dict[str, list[tuple[tuple[int, int], float]]] = {}
    for (high, low), chance in zip(listed, chances.tolist(), strict=True):
        if (high // 4, low // 4) in offsuit_ranks:
            name = f"{RANKS[high // 4]} and {RANKS[low // 4]}"
        else:
            name = f"two {('clubs', 'diamonds', 'hearts', 'spades')[high % 4]}"
        groups.setdefault(name, []).append(((high, low), chance))
    found = (
        RunnerRunner(name, tuple(pair for pair, _ in group), sum(chance for _, chance in group))
        for name, group in groups.items()
    )
    return tuple(sorted(found, key=lambda group: -group.chance))
