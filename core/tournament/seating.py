"""Seat rotation: from seats listed clockwise to the order of acting before the flop, and back.

Seats count from 0, and the big blind is the seat after `sb_seat`. With `sb_seat=None` the seats are
already in the order of acting, so the last two post the blinds.
"""

from .. import limits
from .checks import check_player
from .push_fold.names import positions


def acting_order(seats: int, sb_seat: int | None = None) -> list[int]:
    """Return the listed seats from the first to act to the big blind.

    >>> acting_order(5, sb_seat=0)
    [2, 3, 4, 0, 1]
    """
    limits.SEATS.check(seats)
    if sb_seat is None:
        return list(range(seats))
    check_player(sb_seat, seats)
    return [(sb_seat + 2 + turn) % seats for turn in range(seats)]


def acting_turns(seats: int, sb_seat: int | None = None) -> list[int]:
    """Return each listed seat's index in the order of acting: the inverse of `acting_order`.

    >>> acting_turns(5, sb_seat=0)
    [3, 4, 0, 1, 2]
    """
    order = acting_order(seats, sb_seat)
    return [order.index(seat) for seat in range(seats)]


def seat_positions(seats: int, sb_seat: int | None = None) -> list[str]:
    """Return each listed seat's position.

    >>> seat_positions(4, sb_seat=0)
    ['SB', 'BB', 'CO', 'BTN']
    """
    turns = acting_turns(seats, sb_seat)
    return [positions(seats)[turn] for turn in turns]
