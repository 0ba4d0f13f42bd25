import numpy as np
import pytest

from core import InputError
from core.amounts import Amounts
from core.tournament import Blinds, Bounties, Tournament, acting_order, acting_turns, seat_positions
from tests.naive import icm as naive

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


def test_shares_and_swings_count_the_other_tables():
    spot = Tournament(Amounts((50, 30)), Amounts((70, 30)), np.array([20.0]))
    assert spot.chip_shares.tolist() == [0.5, 0.3]
    assert spot.in_proportion(25) == 25
    now = np.array(naive.values([50, 30, 20], [70, 30]), float)
    swings = spot.swings(10, player=0, opponent=1)
    for outcome, stacks in {"win": [60, 20, 20], "lose": [40, 40, 20]}.items():
        after = np.array(naive.values(stacks, [70, 30]), float)
        assert swings[outcome] == pytest.approx(after - now)


def test_a_bounty_is_worth_its_share_of_the_money_in_chips():
    spot = Tournament(Amounts((600, 400)), Amounts((60,)), bounties=Bounties([30, 10], "fixed"))
    assert spot.bounty_chips == pytest.approx([300, 100])


def test_chips_with_no_blind_set_are_refused_with_what_to_do():
    with pytest.raises(InputError, match="Set the big blind"):
        Tournament(Amounts((450_000, 250_000)), Amounts(())).table(Blinds(small=0.5, big=1))
