from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, parse_range
from core.combos import CLASS_NAMES
from core.equity import equity
from core.odds import (
    ODDS_FORMS,
    Bluff,
    Call,
    Deal,
    RangeReading,
    Wager,
    chance_within,
    continuing_share,
    dealt_chance,
    from_odds,
    hit_chance,
    pocket_chance,
    posterior,
    real_outs,
    rule_of_thumb,
    to_odds,
)
from tests.naive import showdown
from tests.support.helpers import as_dict

OPENS = "77+,ATs+,KJs+,QJs,AJo+,KQo"
JACKS = Deal(deck=53, cards=5, wanted=2)
READING = RangeReading(OPENS, "JJ+,AK")
THREE_BET = Bluff(pot=1.5, bet=3.5, raise_to=12)

amounts = st.floats(0.01, 1e6)
chances = st.floats(0.001, 0.999)


def streets(outs):
    return [hit_chance(outs, draw) for draw in ("turn", "river", "both")]


WORKED_EXAMPLES = {
    "jacks": (lambda: to_odds(JACKS.chance), 136.8),
    "jacks-mistake": (lambda: to_odds(JACKS.plain_hands / JACKS.hands), 190.82386364),
    "jacks-ev": (lambda: Wager(lay=300, win=2).ev(JACKS.chance), -0.191582),
    "any-pair": (lambda: dealt_chance("22+"), 0.05882353),
    "given-pair": (lambda: dealt_chance("77"), 0.00452489),
    "pot-ratio": (lambda: Call(pot=400, bet=150).odds, 3.66666667),
    "call-share": (lambda: 1 / Call(pot=400, bet=150).odds, 0.27272727),
    "required-equity": (lambda: Call(pot=400, bet=150).equity_needed, 0.21428571),
    "outs-8": (lambda: streets(8), [0.17021277, 0.17391304, 0.31452359]),
    "outs-9": (lambda: streets(9), [0.19148936, 0.19565217, 0.34967623]),
    "outs-2": (lambda: streets(2), [0.04255319, 0.04347826, 0.08418131]),
    "call-ev": (lambda: Call(pot=1000, bet=600).ev(hit_chance(9)), 169.28769658),
    "draw-equity": (lambda: real_outs("KhTh", "Ah4c2h", "AsQd").equity, 0.38131313),
    "bluff": (lambda: Bluff(pot=1000, bet=500, raise_to=1700).folds_needed, 0.53125),
    "runner-runner": (lambda: real_outs("9h9s", "Ts2d6h", "TcTd").runner_runner_chance, 0.01717172),
    "pocket": (lambda: pocket_chance(prior=0.8, pockets=2, empty=1), 0.66666667),
    "open-range": (lambda: READING.opens.combos, 124),
    "open-shorthand": (lambda: parse_range("77+,ATs+,KJs+,QJs,AJo+").combos, 112),
    "premium": (lambda: READING.continues.combos, 40),
    "posterior": (lambda: READING.posterior, 0.32258065),
    "likelihood": (lambda: READING.other_opens, 0.06531882),
    "3bet-breakeven": (lambda: THREE_BET.folds_needed, 0.70588235),
    "3bet-open": (lambda: READING.break_even_open(THREE_BET), 0.1025641),
    "3bet-ev": (lambda: THREE_BET.ev(1 - READING.posterior), -0.48387097),
    "continue-0.05": (lambda: continuing_share(opens=0.05, continues=READING.prior), 0.60331825),
    "continue-0.12": (lambda: continuing_share(opens=0.12, continues=READING.prior), 0.2513826),
}


@pytest.mark.parametrize("name", WORKED_EXAMPLES)
def test_worked_examples(name):
    compute, expected = WORKED_EXAMPLES[name]
    assert compute() == pytest.approx(expected, abs=1e-6)


@given(st.integers(8, 14), st.integers(1, 6), st.integers(1, 4))
def test_counts_agree_with_listing_every_hand(deck, cards, wanted):
    deal, given_cards = Deal(deck=deck, cards=cards, wanted=wanted), set(range(wanted))
    hands = list(combinations(range(deck), cards))
    holding = [set(hand) - given_cards for hand in hands if given_cards <= set(hand)]
    assert deal.chance == pytest.approx(len(holding) / len(hands))
    ranks = ([min(card // 4, deck // 4 - 1) for card in rest] for rest in holding)
    plain = sum(0 not in rest and len(set(rest)) == len(rest) for rest in ranks)
    assert (deal.plain_hands or 0) == plain


def test_dead_cards_and_repeated_hands():
    assert dealt_chance("AA", dead="As2c") == 3 / 1225
    assert chance_within(0.5, hands=3) == 0.875


@pytest.mark.parametrize("outs", [0, 1, 15, 21, 46])
def test_outs_agree_with_listing_every_turn_and_river(outs):
    hits = [min(pair) < outs for pair in combinations(range(47), 2)]
    assert hit_chance(outs) == pytest.approx(np.mean(hits))
    assert rule_of_thumb(outs, "turn") == pytest.approx(outs / 50)


@given(chances, st.sampled_from(ODDS_FORMS))
def test_odds_convert_back(chance, form):
    assert from_odds(to_odds(chance, form), form) == pytest.approx(chance)


@given(amounts, amounts, chances)
def test_a_call_breaks_even_where_it_says(pot, bet, share):
    call = Call(pot=pot, bet=bet)
    assert call.ev(call.equity_needed) == pytest.approx(0, abs=1e-6)
    richer = Call(pot=pot + call.implied_needed(share), bet=bet)
    assert richer.ev(share) == pytest.approx(max(call.ev(share), 0), abs=1e-5)


@given(amounts, amounts, amounts, chances, chances)
def test_a_bluff_is_worth_its_three_endings(pot, bet, more, share, folds):
    bluff = Bluff(pot=pot, bet=bet, raise_to=bet + more, equity=share)
    endings = [
        (folds, pot + bet),
        ((1 - folds) * share, pot + bet + more),
        ((1 - folds) * (1 - share), -bet - more),
    ]
    assert bluff.ev(folds) == pytest.approx(sum(p * chips for p, chips in endings), abs=1e-6)
    assert bluff.ev(bluff.folds_needed) == pytest.approx(max(bluff.called_ev, 0), abs=1e-6)
    pure = Bluff(pot=pot, bet=bet, raise_to=bet + more)
    assert pure.ev(1 - bluff.minimum_defence) == pytest.approx(0, abs=1e-6)
    enough = Bluff(pot=pot, bet=bet, raise_to=bet + more, equity=pure.equity_needed(folds))
    assert enough.ev(folds) == pytest.approx(max(pure.ev(folds), 0), abs=1e-6)


def test_a_three_bet_that_uses_no_equity_is_a_pure_bluff():
    # 72o blocks 3 of the 124 opens, and none of the 40 that go on.
    ev = READING.three_bets(THREE_BET, realised=0).evs[CLASS_NAMES.index("72o")]
    assert ev == pytest.approx((81 * 5 - 40 * 12) / 121)


def test_bayes_agrees_with_counting_weighted_combos():
    reading = RangeReading("TT+,AK,A5s:0.5", "KK+,AKs:0.5")
    assert reading.posterior == pytest.approx(14 / 48)
    assert reading.grids()[2][CLASS_NAMES.index("A5s")] == pytest.approx(2 / 48)


@pytest.mark.parametrize("hand", ["AA", "A5s", "KQo", "76s"])
def test_three_bets_agree_with_going_through_the_opens(hand):
    opens, calls = as_dict(READING.opens), as_dict(READING.continues)
    results = []
    for ours in as_dict(parse_range(hand)):
        for theirs in opens:
            if not set(showdown.split(ours)) & set(showdown.split(theirs)):
                results.append(
                    25.5 * equity([ours, theirs]).values()[0] - 12 if theirs in calls else 5
                )
    assert READING.three_bets(THREE_BET).evs[CLASS_NAMES.index(hand)] == pytest.approx(
        np.mean(results)
    )


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Call(pot=-1, bet=5), "The pot"),
        (lambda: Call(pot=1, bet=float("inf")), "The bet"),
        (lambda: Call(pot=1, bet=1).ev(float("nan")), "A chance"),
        (lambda: Bluff(pot=10, bet=5, raise_to=4), "not above the bet of 5"),
        (lambda: Deal(deck=5, cards=6, wanted=1), "cannot deal 6"),
        (lambda: hit_chance(47), "outs"),
        (lambda: from_odds(50, "american"), "at least"),
        (lambda: from_odds(-1), "negative"),
        (lambda: posterior(prior=1, if_true=0, if_false=1), "impossible"),
        (lambda: pocket_chance(prior=0.5, pockets=2, empty=3), "3 pockets"),
        (lambda: RangeReading("QQ+", "JJ+"), "`JJ`, which the opening range lacks"),
        (lambda: RangeReading("AA,KK:0.5", "KK+"), "only `KK:0.5`"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()
