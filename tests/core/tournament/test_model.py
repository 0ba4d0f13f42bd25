import numpy as np
import pytest

from core import InputError
from core.amounts import Amounts
from core.tournament import Blinds, Bounties, Tournament, acting_order, acting_turns, seat_positions

BLINDS = Blinds(small=1, big=2)


@pytest.mark.parametrize("seats", range(2, 11))
def test_rotation_agrees_with_who_posts_the_blinds(seats):
    for sb_seat in range(seats):
        bets = BLINDS.post([9] * seats, sb_seat=sb_seat)[0]
        order = acting_order(seats, sb_seat)
        assert bets[order].tolist() == [0] * (seats - 2) + [1, 2]
        assert set(np.diff(order) % seats) == {1}
        assert bets[order][acting_turns(seats, sb_seat)].tolist() == bets.tolist()
        posted = dict(zip(seat_positions(seats, sb_seat), bets, strict=True))
        assert (posted["SB"], posted["BB"]) == (1, 2)
    assert acting_order(seats) == acting_order(seats, seats - 2)


def test_bounties_stay_with_their_players_when_the_table_turns():
    bounties = Bounties([1, 2, 3, 4], "fixed", 9)
    spot = Tournament(Amounts((10, 20, 30, 40)), Amounts((7, 3)), np.array([50.0]), None, bounties)
    table = spot.table(BLINDS, sb_seat=1)
    assert table.stacks == (40, 10, 20, 30)
    assert table.bounties == Bounties([4, 1, 2, 3], "fixed", 9)
    assert (table.payouts, table.others) == ((7, 3), (50,))
    assert spot.table(BLINDS).stacks == (10, 20, 30, 40)


def test_prizes_below_the_field_are_already_paid():
    payouts = Amounts((50, 30, 15, 5))
    assert Tournament(Amounts((1, 2)), payouts).prizes.tolist() == [50, 30]
    assert Tournament(Amounts((1, 2)), payouts, np.array([3.0])).pool == 95
    assert Tournament(Amounts((1, 2)), Amounts(())).pool == 0


@pytest.mark.parametrize(
    ("stacks", "heads", "sb_seat", "cause"),
    [((9,), None, None, "seats"), ((9, 9), None, 2, "no player"), ((9, 9), [1], 0, "2 bounties")],
)
def test_a_table_that_cannot_be_seated_is_refused(stacks, heads, sb_seat, cause):
    spot = Tournament(Amounts(stacks), Amounts(()), bounties=heads and Bounties(heads))
    with pytest.raises(InputError, match=cause):
        spot.table(BLINDS, sb_seat)
