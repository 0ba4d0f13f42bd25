from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, Range, parse_range
from core.cards import card_name
from core.combos import CLASS_NAMES, COMBO_CARDS
from core.equity import equity
from core.odds import MADE_HANDS, Bluff, Call, board_hits
from core.postflop import Betting, Lock, Spot, format_locks, parse_locks, reports, solve, textbook
from core.postflop.cost import OverBudgetError, estimate_cost
from core.postflop.locks import with_lock
from core.postflop.presets import POTS, TREES
from core.postflop.reports import Deal
from core.postflop.sizes import SizeStudy
from tests.core.postflop.spots import RIVER, polar, small_turn


@pytest.fixture(scope="module")
def turn():
    return solve(small_turn())


def test_a_class_is_the_mean_of_its_combos_over_the_pairs_of_hands(turn):
    node = turn.node("check,bet50")
    own, other = (hands.weights for hands in node.ranges)
    summary, cell = reports.by_class(node, 0), CLASS_NAMES.index("76s")
    pairs = {
        combo: own[combo]
        * sum(other[one] for one in np.flatnonzero(other) if not {*COMBO_CARDS[one]} & {*cards})
        for combo in parse_range("76s").without(node.board).held
        for cards in [COMBO_CARDS[combo]]
    }
    for place, action in enumerate(node.actions):
        taken = sum(pairs[combo] * action.frequencies[combo] for combo in pairs)
        assert summary.frequencies[place, cell] == pytest.approx(taken / sum(pairs.values()))
    assert np.isnan(summary.values[CLASS_NAMES.index("72o")])


def test_the_parts_of_a_range_add_up_to_it(turn):
    node = turn.node("check")
    names, kinds = reports.by_kind(node, 1)
    made, whole = kinds.part(np.isin(names, list(MADE_HANDS))), reports.whole_range(node, 1)
    assert dict(zip(names, kinds.combos, strict=True)) == {
        name: combos for name, combos in board_hits(node.spot.ip, node.board).items() if combos
    }
    assert made.shares @ made.values == pytest.approx(node.values[1])
    assert made.frequencies @ made.shares == pytest.approx([one.share for one in node.actions])
    assert (whole.frequencies * whole.played).sum() == pytest.approx(node.values[1], rel=1e-5)
    assert whole.equities[0] == pytest.approx(equity(node.ranges, board=node.board).values()[1])


def test_the_values_of_the_cards_average_to_the_value_before_the_deal(turn):
    deal = reports.nearest_deal(turn, ("bet50", "call"))
    nodes = reports.by_card(turn, deal)

    def pairs(node):
        (oop, ip), cards = node.ranges, [{*one} for one in COMBO_CARDS.tolist()]
        return sum(
            oop.weights[a] * ip.weights[b]
            for a in oop.held
            for b in ip.held
            if not cards[a] & cards[b]
        )

    mean = np.average(
        [one.values[0] for one in nodes.values()], weights=[*map(pairs, nodes.values())]
    )
    assert len(nodes) == 48
    assert mean == pytest.approx(turn.node(deal.before).values[0], rel=1e-4)
    assert all(node.line[-1] == card_name(card) for card, node in nodes.items())


def test_the_nearest_deal_is_the_last_or_the_likeliest(turn):
    after = reports.nearest_deal(turn, ("check", "check", "7d", "check"))
    assert after == Deal(("check", "check"), ("check",))
    assert reports.nearest_deal(turn, ("bet50", "fold")).before[:1] == ("bet50",)
    assert turn.node(reports.nearest_deal(turn, ()).before).next_cards
    assert reports.nearest_deal(solve(polar()), ()) is None


@pytest.mark.parametrize("size", [50, 100, 250])
def test_a_polar_range_stands_on_both_of_the_textbooks_curves(size):
    solver = solve(polar(size), target=0.0001)
    for line in ((), ("allin",), ("allin", "call")):
        node = textbook.betting_node(solver, line)
        assert node.line == ()
    (bet,) = textbook.bets_at(solver, node)
    assert bet.folds_needed == pytest.approx(Bluff(pot=100, raise_to=size).folds_needed)
    assert bet.balanced_bluffs == pytest.approx(Call(pot=100, bet=size).equity_needed)
    assert (bet.folds, bet.bluffs) == pytest.approx(
        (bet.folds_needed, bet.balanced_bluffs), abs=0.003
    )


def test_a_raise_is_priced_as_the_odds_pages_price_it(turn):
    node = textbook.betting_node(turn, ("bet50", "allin"))
    (bet,) = textbook.bets_at(turn, node)
    assert bet.folds_needed == pytest.approx(Bluff(pot=30, bet=15, raise_to=70).folds_needed)
    assert bet.balanced_bluffs == pytest.approx(Call(pot=60, bet=55).equity_needed)


def test_each_size_alone_has_the_value_of_the_polar_game():
    betting = Betting(bets="50,100,allin", raises="none", ip_bets="none")
    spot = polar(200, betting=betting)
    found = SizeStudy(spot, 0, 0.003).values()
    nuts = equity(spot.ranges, board=RIVER).values()[0]
    # With bluffs to spare, each hand that is the nuts wins the pot and s / (1 + s) more of it.
    sizes = {"check": 0, "bet50": 0.5, "bet100": 1, "allin": 2, "every": 2}
    assert list(found) == list(sizes)
    for name, size in sizes.items():
        true = 100 * nuts * (1 + size / (1 + size))
        assert found[name].value == pytest.approx(true, abs=found[name].margin + 1e-4)
        assert found[name].margin <= 0.01
    with pytest.raises(InputError, match="IP has no bet size"):
        SizeStudy(spot, 1, 0.003).values()


def test_ranges_of_one_size_do_not_share_a_cached_value():
    one, other = (Spot(hands, "QQ", RIVER, pot=9, stack=9) for hands in ("AA", "JJ"))
    assert repr(one) == repr(other)
    values = [SizeStudy(spot, 0, 0.003).values()["check"].value for spot in (one, other)]
    assert values == pytest.approx([9, 0], abs=0.01)


@pytest.mark.parametrize(
    ("before", "new", "actions", "after"),
    [
        ("allin=AA; allin,call=QQ", "allin=33 for 33", 2, "allin,call=QQ;allin=AA,33"),
        ("check=AA:0.6;bet75=AA:0.4", "bet33=AA:0.5", 4, "check=AA:0.3;bet75=AA:0.2;bet33=AA:0.5"),
        ("check=AA,33", "allin=AA for AA", 2, "check=33;allin=AA for AA"),
        ("check=AA for AA", "allin=AA:0.25 for AA", 2, "check=AA:0.75 for AA;allin=AA:0.25 for AA"),
        ("check=none for AA,33", "allin=none for AA", 2, "check=none for 33;allin=none for AA"),
    ],
)
def test_a_new_lock_changes_the_others_at_its_decision_least(before, new, actions, after):
    locks = with_lock(parse_locks(before), *parse_locks(new), polar().oop, actions)
    assert format_locks(locks) == after


_SOME = st.sampled_from(["AA", "33", "AA,33", "AsAd,3s3d", "KK,33"])


@given(st.lists(st.tuples(st.integers(0, 2), _SOME, st.integers(0, 100), _SOME), max_size=6))
def test_locks_made_by_clicks_can_always_be_played(clicks):
    spot = Spot("AA,33", "QQ", RIVER, pot=100, stack=900, betting=Betting(bets="50,allin"))
    locks = ()
    for action, taking, percent, hands in clicks:
        often = Range(parse_range(taking).weights * percent / 100)
        new = Lock(("check", "bet50", "allin")[action], often, hands)
        locks = with_lock(locks, new, spot.oop, 3)
        (decision,) = replace(spot, locks=locks).locked
        bound = (new.hands.weights * spot.oop.weights) > 0
        assert decision.fixed[action, bound] == pytest.approx(often.weights[bound], abs=0.006)


def test_a_refused_tree_comes_with_one_that_fits():
    pot = POTS["SB 3-bets, BTN calls"]
    money = {"pot": pot.pot_bb, "stack": pot.stack_bb}
    with pytest.raises(OverBudgetError) as refusal:
        estimate_cost(Spot(*pot[:2], "Ks9h4h", **money, betting=TREES["Large"]), megabytes=140)
    smaller = Spot(*pot[:2], "Ks9h4h", **money, betting=refusal.value.smaller)
    assert 50e6 < estimate_cost(smaller).bytes <= 140e6
