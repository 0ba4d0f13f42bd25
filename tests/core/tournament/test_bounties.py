"""Bounties, future hands and folded cards."""

import pytest

from core.tournament import Blinds, Bounties, bubble_factors, facing_shove, icm
from core.tournament.push_fold import Table, solve
from tests.core.tournament.push_fold.tables import ranges

BUBBLE = [4500, 2500, 2000, 1000], [500, 300, 200], Blinds(small=100, big=200)


@pytest.mark.parametrize("knockout", ["fixed", "progressive"])
def test_zero_bounties_are_plain_icm(knockout):
    stacks, prizes, blinds = BUBBLE
    none = Bounties([0] * 4, knockout)
    plain, zero = (solve(Table(stacks, blinds, payouts=prizes, bounties=b)) for b in (None, none))
    assert ranges(plain) == ranges(zero)
    assert zero.worth == pytest.approx(icm(stacks, prizes))


@pytest.mark.parametrize("knockout", ["fixed", "progressive"])
def test_two_players_match_the_closed_form(knockout):
    # Whoever wins takes the first prize and both heads, so worth is a straight line in chips.
    table = Table([10, 15], payouts=[70, 30], bounties=Bounties([25, 5], knockout))
    solution, per_chip = solve(table), (70 - 30 + 25 + 5) / 25
    assert solution.worth == pytest.approx([30 + 10 * per_chip, 30 + 15 * per_chip])
    assert solution.values[0] == pytest.approx(-0.0453707526 * per_chip, abs=1e-5 * per_chip)


@pytest.mark.parametrize(("knockout", "cash"), [("fixed", 1), ("progressive", 0.5)])
def test_a_bounty_lowers_the_equity_needed_and_money_is_conserved(knockout, cash):
    heads = [100, 50, 70, 200]
    call, plain = (
        facing_shove(*BUBBLE, shover=3, caller=1, bounties=bounties)
        for bounties in (Bounties(heads, knockout), None)
    )
    assert call.money.required_equity < plain.money.required_equity - 0.05
    assert [row.sum() for row in call.values.values()] == pytest.approx([1420] * 4)
    future = (420 - 200 * cash) * call.chips.win / 10_000
    assert call.money.win == pytest.approx(plain.money.win + 200 * cash + future)


def test_bounties_lower_the_bubble_factor_of_the_seat_that_covers():
    stacks, prizes, _ = BUBBLE
    knockouts = bubble_factors(stacks, prizes, bounties=Bounties([100] * 4, "fixed"))
    now, win, lose = (
        icm(row, prizes)[0] for row in (stacks, [5500, 2500, 2000, 0], [3500, 2500, 2000, 2000])
    )
    assert knockouts[0, 3] == pytest.approx((now - lose + 40) / (win - now + 100 + 165 - 180))
