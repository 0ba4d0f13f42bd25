import pytest

from core import InputError, Range, parse_range
from core.equity import equity
from core.history import parse_hand
from core.review.calls import price_call
from core.review.decisions import decisions
from core.review.event import Event, own_bounties, table_of
from core.review.luck import all_in
from core.review.verdicts import judge
from core.tournament import facing_shove
from tests.core.review.hands import PRIZES, four
from ui.topics.hand_review.samples import KNOCKOUT, SAMPLE, THREE_WAY


@pytest.mark.parametrize("line", [SAMPLE[0], KNOCKOUT])
def test_the_solver_and_the_call_calculator_agree_on_a_closing_call(line):
    hand = parse_hand(line)
    event = Event((500, 300, 200), (9000, 4000), own_bounties(hand))
    (made,) = decisions(hand)
    verdict = judge(hand, made, event)
    price = price_call(hand, made.facing, event, [Range.from_classes(verdict.shoves[0])])
    # A fold between the two says a little about the shover's cards, which only the solver counts.
    near = 1e-3 if line == KNOCKOUT else 1e-6
    for values, stakes in ((verdict.money, price.money), (verdict.chips, price.chips)):
        assert values == pytest.approx((stakes.fold, stakes.fold + price.gain(stakes)), rel=near)

    table, order = table_of(hand, event), hand.order
    seats = {"shover": order.index(made.shoved[0]), "caller": len(order) - 1}
    call = facing_shove(
        table.stacks,
        event.payouts,
        table.blinds,
        sb_seat=len(order) - 2,
        others=event.others,
        bounties=table.bounties,
        **seats,
    )
    assert price.money.required_equity == pytest.approx(call.money.required_equity)
    assert (price.plain.required_equity > price.money.required_equity) == (line == KNOCKOUT)


def test_a_small_raise_has_values_but_no_cost_and_the_shove_over_it_can_be_priced():
    hand = four(1, "3s50,4b100,1t200,2t1500,3f,4f,1f", "2:550")
    opened, folded = decisions(hand)
    assert judge(hand, opened, PRIZES).cost is None
    with pytest.raises(InputError, match="already acted"):
        judge(hand, folded, PRIZES)
    price = price_call(hand, folded.facing, PRIZES, [parse_range("QQ+")])
    assert price.chips.required_equity == pytest.approx(800 / 2150)


def test_a_three_way_call_against_known_cards_agrees_with_exact_counts():
    hand = parse_hand(THREE_WAY)
    (made,) = decisions(hand)
    price = price_call(hand, made.facing, Event((10_000,)), [*map(parse_range, ["6c6d", "AhQh"])])
    assert abs(price.equity - equity(["KsKc", "6c6d", "AhQh"]).values()[0]) < 4 * price.stderr
    gain = 1800 + all_in(hand).expected[3] - price.chips.fold
    assert abs(price.gain(price.money) - gain) < 4 * price.gain_stderr < 20
    assert price.gain(price.chips) == pytest.approx(price.gain(price.money))
