from dataclasses import replace

import numpy as np
import pytest
from phevaluator import evaluate_cards

from core import InputError, postflop, preflop
from core.cards import card_name, parse_cards
from core.combos import CLASS_NAMES, COMBO_CARDS, combo_index
from core.history import parse_hand
from core.review import (
    Event,
    Groups,
    Rake,
    Terms,
    decisions,
    exact_cost,
    format_edits,
    judge,
    parse_edits,
    review_hand,
)
from core.review.after_flop import FLOP_ON_REQUEST, MULTIWAY, OUT_OF_RANGE
from core.review.before_flop import IN_CHIPS
from core.review.tables import CROWDED, STRADDLED, plan
from core.runtime.cache import RESULTS
from core.runtime.memory import Holding

from .entered import entered

# The hero has the big blind, and calls a river bet of 4 into 8 with second pair.
TO_RIVER = "raise4,call,Ks9h4h,check,check,2c,check,check,7d,check,bet4,"
BLUFF_CATCH = entered([40, 40], 1, "9sAd", TO_RIVER + "call")
PRIZES = Terms(Event((65, 35)))


def test_a_preflop_verdict_is_the_solvers_at_the_size_played():
    hand = entered([50, 37], 1, "Kd9c", "raise5.5,fold")
    (play,) = review_hand(hand, exact=True).plays
    verdict = play.judgement
    assert (verdict.source, verdict.line) == ("exact", ("raise2.75",))
    assert verdict.spot.table.stacks == (25, 18.5)
    assert (play.kind, play.pot_bb, play.price) == ("facing an open", 3.75, 1.75 / 5.5)
    solver = preflop.solve(verdict.spot, target=verdict.target, iterations=verdict.iterations)
    actions = solver.node(verdict.line).actions
    values = [action.values[CLASS_NAMES.index("K9o")] for action in actions]
    assert [option.value_bb for option in verdict.options] == pytest.approx(values)
    assert play.cost_bb == pytest.approx(max(values))
    assert IN_CHIPS in verdict.notes
    assert exact_cost(hand) == preflop.estimate_cost(verdict.spot, target=verdict.target)


def test_calling_an_all_in_is_worth_its_equity_against_the_range():
    hand = entered([12, 12], 1, "AhAd", "allin,fold")
    (play,) = review_hand(hand).plays
    # Aces have 84% to 86% against any wide range: that much of 12 bb, less the 5 to call.
    assert play.cost_bb == pytest.approx(0.85 * 12 - 5, abs=0.12)
    assert (play.grade, play.kind, play.judgement.source) == (
        "mistake",
        "facing an all-in",
        "exact",
    )


def test_with_prizes_a_short_call_agrees_with_the_push_fold_verdict():
    hand = entered([6, 7, 8], 2, "AhKh", "fold,allin,fold")
    verdict = review_hand(hand, PRIZES).plays[0].judgement
    old = judge(hand, decisions(hand)[0], PRIZES.event)
    assert verdict.cost_bb * verdict.bb_worth == pytest.approx(old.cost, rel=0.1)
    assert "ICM" in verdict.model
    assert not verdict.notes


def test_heads_up_for_prizes_costs_what_it_does_in_chips():
    hand = entered([16, 16], 1, "9sAd", TO_RIVER + "fold")
    edits = {(3, 0): Groups(1, 1, 1, 1)}
    chips, money = (
        review_hand(hand, terms, exact=True, edits=edits) for terms in (Terms(), PRIZES)
    )
    for place in (0, -1):
        first, second = (review.plays[place].judgement for review in (chips, money))
        assert second.best.value_bb == pytest.approx(first.best.value_bb, rel=0.05)
        assert second.bb_worth == pytest.approx((65 - 35) / 16)
    settled = review_hand(hand, Terms(Event((50, 50))), exact=True)
    assert "chips are worth nothing" in settled.plays[0].reason
    assert not any(play.judgement for play in settled.plays)


def test_a_cost_within_the_error_is_too_close_to_call():
    verdict = review_hand(entered([40, 40], 0, "AsAd", "fold")).plays[0].judgement
    assert verdict.grade == "mistake"
    assert replace(verdict, error_bb=verdict.cost_bb + 0.01).grade == "close"


def test_a_chart_is_marked_and_its_mistake_is_checked_for_prizes():
    good, bad = (entered([41, 38, 44], 1, cards, "fold,fold") for cards in ("7s2d", "AsAd"))
    verdict = review_hand(good, PRIZES).plays[0].judgement
    assert verdict.spot == preflop.nearest_chart(verdict.spot.table)
    assert verdict.model.startswith("Nearest chart (3 seats, 20 bb)")
    assert "leaves the prizes out" in verdict.notes[0]
    assert review_hand(bad, PRIZES).plays[0].judgement.source == "exact"


@pytest.mark.parametrize(
    ("stacks", "hero", "line", "source", "found"),
    [
        ([200] * 4, 3, "raise5,fold,fold,fold", "chart", ("raise2.5", "fold", "fold")),
        ([200] * 4, 3, "raise8.2,fold,fold,fold", "rounded", ("raise4", "fold", "fold")),
        ([200] * 4, 2, "call,fold,fold,raise8,fold", "rounded", ("call", "fold")),
        ([200, 30, 200], 2, "fold,allin,fold", "exact", ("fold", "allin")),
        ([200, 200, 9], 2, "raise5,fold,fold", "exact", ("raise2.5", "fold")),
        ([200] * 10, 1, "raise5" + ",fold" * 9, "chart", ("raise2.5",)),
    ],
)
def test_the_first_pass_uses_a_chart_only_where_it_fits(stacks, hero, line, source, found):
    (lookup,) = plan(entered(stacks, hero, "AsKd", line), Terms(), exact=False).values()
    assert (lookup.source, lookup.line) == (source, found)


def test_every_size_played_is_in_the_exact_tree():
    hand = entered([200] * 3, 0, "AsKd", "raise4.6,raise17,fold,raise39,raise80,fold", ante=0.25)
    *_, last = plan(hand, Terms(), exact=True).values()
    assert last.line == ("raise2.3", "raise8.5", "fold", "raise19.5", "raise40")


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(
    ("hero", "line"),
    [
        (3, "raise4,call,call,fold,raise20,fold,fold,fold"),
        (2, "call,call,call,fold,raise20,fold,fold,fold"),
    ],
)
def test_a_fourth_player_has_no_verdict(hero, line, exact):
    lookups = plan(entered([200] * 5, hero, "AsKd", line), Terms(), exact=exact)
    assert set(lookups.values()) == {CROWDED}


def test_a_seat_that_is_all_in_from_posting_crowds_the_pot():
    hand = entered([60, 60, 1, 60], 3, "AsKd", "call,call,raise10,fold,fold,2c3c4d,9h,9s")
    assert plan(hand, Terms(), exact=False) == {2: CROWDED}


def test_a_straddled_pot_gets_guessed_ranges_and_three_players_only_equities():
    hand = parse_hand(
        "blinds:1,2_stacks:1:99,2:99,3:99_button:1_hero:2_cards:2:AsKd_board:Ks9h4h_"
        "preflop:2s1,3b2,1r4,2t4,3t4,1x_flop:2t6,3f,1f_won:2:12_cash:USD"
    )
    review = review_hand(hand)
    assert [play.reason for play in review.plays] == [STRADDLED, MULTIWAY]
    assert [each.player for each in review.plays[1].equities] == [0, 2]
    assert review.ranges[0].origin[0].startswith("It starts as a guess: any two cards.")


def test_a_river_call_is_worth_what_a_count_of_the_range_gives():
    review = review_hand(BLUFF_CATCH)
    assert [play.street for play in review.plays] == ["preflop", "flop", "turn", "river", "river"]
    assert review.plays[1].reason == FLOP_ON_REQUEST
    assert review.flop_cost.seconds > 0
    call, bettor = review.plays[-1], review.ranges[-2]
    assert (bettor.street, bettor.player, len(bettor.origin)) == (3, 0, 4)
    known = parse_cards("9sAdKs9h4h2c7d")

    def strength(cards):
        return -evaluate_cards(*(card_name(card) for card in (*cards, *known[2:])))

    weights = bettor.end.without(known).weights
    held = np.flatnonzero(weights)
    wins = [(1 + np.sign(strength(known[:2]) - strength(COMBO_CARDS[n]))) / 2 for n in held]
    share = np.average(wins, weights=weights[held])
    assert call.equities[0].equity == pytest.approx(share)
    assert call.price == 0.25
    assert call.judgement.chosen.value_bb == pytest.approx(8 * share - 2, abs=0.05)


def test_a_postflop_verdict_opens_with_the_same_numbers():
    for play in review_hand(BLUFF_CATCH).plays[2:]:
        verdict, own = play.judgement, combo_index(*parse_cards("9sAd"))
        node = postflop.solve(verdict.spot).node(verdict.line)
        assert node.pot == play.pot_bb
        assert [(each.name, each.values[own]) for each in node.actions] == [
            (option.name, option.value_bb) for option in verdict.options
        ]


def test_an_opponent_who_only_bluffs_or_never_does_decides_the_call():
    def call(weights):
        review = review_hand(BLUFF_CATCH, edits={(3, 0): weights})
        assert review.ranges[-2].origin[-1] == "On the river it is narrowed by your weights."
        return review.plays[-1]

    honest, bluffer = call(Groups(1, 0, 0, 0)), call(Groups(0, 0, 0, 1))
    assert (honest.equities[0].equity, bluffer.equities[0].equity) == (0, 1)
    assert (honest.grade, honest.cost_bb) == ("mistake", pytest.approx(2, abs=0.01))
    assert bluffer.judgement.chosen.value_bb == pytest.approx(6, abs=0.01)
    assert call(Groups(0, 0, 0, 0)).cost_bb is None


def test_the_rake_comes_out_of_a_call_that_wins():
    hand = entered([40, 40], 1, "9sAd", TO_RIVER + "call", cash=True)
    review = review_hand(hand, Terms(rake=Rake(0.05, 0.25)), edits={(3, 0): Groups(0, 0, 0, 1)})
    assert review.plays[-1].judgement.chosen.value_bb == pytest.approx(5.75, abs=0.01)
    assert "5% rake" in review.plays[-1].judgement.model


def test_a_flop_is_solved_on_request():
    hand = entered([30, 30], 1, "KdKc", "raise4,raise12,call,KsKh4h,check,allin,fold")
    *_, fold = review_hand(hand, flop=True).plays
    # Quads win the pot of 12 bb and the bet of 9, but for a rare straight flush.
    assert fold.cost_bb == pytest.approx(21, abs=0.1)


def test_a_solve_that_is_stopped_goes_on_in_its_holding():
    hand, holding = entered([53, 47], 1, "Kd9c", "raise5,fold"), Holding()

    def stop(step):
        if step.fraction:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        review_hand(hand, exact=True, holding=holding, progress=stop)
    solver = holding.kept["solver"]
    resumed = review_hand(hand, exact=True, holding=holding).plays[0].judgement
    assert holding.kept["solver"] is solver
    assert holding.size == solver.nbytes
    RESULTS.clear()
    assert resumed.options == review_hand(hand, exact=True).plays[0].judgement.options


def test_edits_are_text_and_bad_ones_are_refused():
    edits = {(1, 0): Groups(1, 0.5, 0.125, 0), (3, 1): Groups(0, 0, 0, 1)}
    assert format_edits(BLUFF_CATCH, edits) == "flop:1:100,50,12.5,0_river:2:0,0,0,100"
    assert parse_edits(BLUFF_CATCH, format_edits(BLUFF_CATCH, edits)) == edits
    for text in ("flop:7:1,1,1,1", "flop:1:1,1,1", "turn:1:101,0,0,0", "preflop:1:1,1,1,1"):
        with pytest.raises(InputError):
            parse_edits(BLUFF_CATCH, text)
    with pytest.raises(InputError, match="from 0 to 1"):
        review_hand(BLUFF_CATCH, edits={(1, 0): Groups(2, 0, 0, 0)})


def test_a_verdict_says_when_the_heros_cards_are_outside_the_range():
    line = "raise4,raise14,call,Ks9h4h,check,check,2c,check,check,7d,check,check"
    trash, usual = (
        entered([60, 60], 0, "7s2d", line),
        entered([40, 40], 1, "Qs8d", TO_RIVER + "fold"),
    )
    assert OUT_OF_RANGE in review_hand(trash).plays[-1].judgement.notes
    assert OUT_OF_RANGE not in review_hand(usual).plays[-1].judgement.notes
