"""Read a decision, or the ranges that see the flop, off the preflop solver."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..combos import COMBO_CLASS, combo_index
from ..errors import InputError
from ..history.record import Hand
from ..preflop import Spot
from ..ranges import Range
from ..runtime.cache import RESULTS
from .desk import PREFLOP_ITERATIONS, Desk
from .plays import Judgement, Option, Play, best_of, with_fold
from .tables import Lookup
from .terms import Terms, sure_prize

UNPLAYED = "At equilibrium hardly a hand plays as {} did, so that range is assumed."
IN_CHIPS = "No prizes are given, so it is judged in chips."
_WITHOUT_PRIZES = "The chart is for chips, and leaves the prizes out. The exact table has them."
WITHOUT_BOUNTIES = "The bounties are left out."
# Allowances for another table's stacks, antes and sizes, and for a range that is assumed. Each is
# a share of the pot after the larger of the two actions that are compared.
_CHART_ERROR, _ASSUMED_ERROR = 0.05, 0.05
# One hand's value settles far later than the exploitability. Its error is about this share of the
# same pot, times the square root of the solver's target in big blinds.
_HAND_ERROR = 0.05
_NO_STAKE = 1e-9


class _Reading(NamedTuple):
    """A node without its spot. Arrays are `[action, class]`, with values in big blinds.

    errors: the flop model's, after each action. `slack` is the solver's own.
    ranges: each seat's class weights.
    """

    names: tuple[str, ...]
    totals: tuple[float, ...]
    shares: tuple[float, ...]
    frequencies: Floats
    values: Floats
    errors: tuple[float, ...]
    slack: float
    target: float
    ranges: Floats
    assumed: tuple[str, ...]


def _read(spot: Spot, line: tuple[str, ...], desk: Desk) -> _Reading:
    def compute() -> _Reading:
        worth = _big_blind_worth(spot)
        with desk.before_flop(spot) as solver:
            node = solver.node(line, progress=desk.listen)
            actions = node.actions
            takers = (spot.tree.follow(lock.line)[-1].before.seat for lock in node.assumed)
            return _Reading(
                tuple(action.name for action in actions),
                tuple(action.size for action in actions),
                tuple(action.share for action in actions),
                np.array([action.frequencies for action in actions]),
                np.array([action.values for action in actions]) / worth,
                tuple(error / worth for error in solver.action_errors(node)),
                max(solver.exploitability, solver.target * spot.big_blind_worth) / worth,
                solver.target,
                np.array([] if actions else [hands.class_weights for hands in node.ranges]),
                tuple(dict.fromkeys(spot.table.positions[seat] for seat in takers)),
            )

    reading: _Reading = RESULTS.get(("review node", spot, line), compute, desk.job)
    return reading


def _big_blind_worth(spot: Spot) -> float:
    """Return the mean worth of a big blind of the table's chips, over what is won already."""
    table = spot.table
    sure = table.seats * sure_prize(table.payouts, table.seats + len(table.others))
    share = 1 - sure / float(spot.worth.sum())
    if share < _NO_STAKE:
        raise InputError("Everybody who is left wins the same prize, so chips are worth nothing.")
    return share * spot.big_blind_worth


def model_name(lookup: Lookup) -> str:
    """Return a preflop model in words."""
    table = lookup.spot.table
    if lookup.source == "exact":
        return f"Exact table: {lookup.spot.model}"
    name = "Nearest chart" if lookup.source == "chart" else "Nearest table, with the sizes played"
    ante = ", ante" if table.blinds.bb_ante else ""
    return f"{name} ({table.seats} seats, {table.stacks[0]:g} bb{ante}): {lookup.spot.model}"


def judge_play(hand: Hand, terms: Terms, play: Play, lookup: Lookup, desk: Desk) -> Judgement:
    """Value the hero's options at a lookup."""
    reading = _read(lookup.spot, lookup.line, desk)
    cell = COMBO_CLASS[combo_index(*hand.seats[hand.actions[play.index].player].cards)]
    if np.isnan(reading.values[:, cell]).any():
        raise InputError("The hero's cards block every hand in an opponent's range.")
    frequencies, values = reading.frequencies[:, cell].tolist(), reading.values[:, cell].tolist()
    columns = frequencies, reading.shares, values
    options = with_fold(list(map(Option, reading.names, reading.totals, *columns)), lookup.played)
    chosen = next(option for option in options if option.name == lookup.played)
    compared, errors = (chosen, best_of(options, chosen)), reading.errors
    by_name = dict(zip(reading.names, errors, strict=True))
    error = reading.slack + max(by_name.get(option.name, 0.0) for option in compared)
    # What a deeper stack has bet beyond the hero's is not at stake.
    pot = play.to_call_bb / play.price - play.to_call_bb if play.price else play.pot_bb
    stake = pot + min(max(option.total_bb for option in compared), play.depth_bb)
    error += _HAND_ERROR * reading.target**0.5 * stake
    if lookup.source != "exact":
        error += _CHART_ERROR * stake
    if reading.assumed:
        error += _ASSUMED_ERROR * stake
    notes = [UNPLAYED.format(seat) for seat in reading.assumed]
    if terms.event and lookup.source != "exact":
        notes.append(_WITHOUT_PRIZES)
    elif terms.event and hand.knockout and not terms.event.bounties:
        notes.append(WITHOUT_BOUNTIES)
    elif not terms.event and not hand.is_cash:
        notes.append(IN_CHIPS)
    return Judgement(
        source=lookup.source,
        model=model_name(lookup),
        spot=lookup.spot,
        line=lookup.line,
        options=options,
        played=lookup.played,
        error_bb=error,
        bb_worth=_big_blind_worth(lookup.spot),
        target=reading.target,
        iterations=PREFLOP_ITERATIONS,
        notes=tuple(notes),
    )


def flop_ranges(lookup: Lookup, desk: Desk) -> dict[int, Range]:
    """Return each player's range at the end of a line."""
    weights = _read(lookup.spot, lookup.line, desk).ranges
    return {
        player: Range.from_classes(np.clip(row / (row.max() or 1), 0, 1))
        for player, row in zip(lookup.players, weights, strict=True)
    }
