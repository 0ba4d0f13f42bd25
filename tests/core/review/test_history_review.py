from contextlib import suppress
from itertools import combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from benchmarks.made_hands import play, stars_text
from core import InputError, Range, parse_range
from core.cards import card_name
from core.combos import CLASS_NAMES, CLASS_SIZES
from core.equity import equity
from core.history import parse_hand, read_hands
from core.review.calls import price_call
from core.review.decisions import decisions
from core.review.event import Event, own_bounties, table_of
from core.review.luck import all_in
from core.review.survey import Survey, results
from core.review.verdicts import judge
from core.tournament import Blinds, Bounties, facing_shove
from core.tournament.push_fold import Table, solve
from tests.core.history.test_history_reading import DEAD_BUTTON
from ui.catalog.hand_review import PAGES, SAMPLE

PRIZES = Event((500, 300, 200))
KNOCKOUT, THREE_WAY = (PAGES[0].examples[name]["hand"] for name in ("Bounty", "Three-way"))
FOUR = "blinds:50,100_stacks:1:1000,2:1500,3:{},4:800_button:2_hero:{}_cards:{}:AhTd_preflop:"


def four(hero, actions, won, third=1200):
    return parse_hand(FOUR.format(third, hero, hero) + f"{actions}_won:{won}")


def first_verdict(hand, event=PRIZES):
    return judge(hand, decisions(hand)[0], event)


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


def test_heads_up_with_bounties_matches_its_closed_form():
    hand = parse_hand(
        "blinds:50,100_stacks:1:600,2:1400_button:1_hero:2_cards:2:Kd9d_preflop:1s50,2b100,1t600,2f_"
        "won:1:200"
    )
    event = Event((70, 30), bounties=Bounties([10, 25], "fixed"))
    price = price_call(hand, decisions(hand)[0].facing, event, [parse_range("random")])
    worth = [30 + (40 + 35) * chips / 2000 for chips in (1300, 2000, 800)]
    assert [price.money.fold, price.money.win, price.money.lose] == pytest.approx(worth)
    assert price.chips.required_equity == pytest.approx(500 / 1200)


def test_the_first_seats_choices_average_to_its_value_and_chips_use_the_same_ranges():
    hand = four(1, "3s50,4b100,1f,2f,3f", "4:100")
    verdict, table = first_verdict(hand), table_of(hand, PRIZES)
    solution = solve(table)
    mean = verdict.money.fold + (CLASS_SIZES / 1326 * verdict.weights) @ verdict.gains
    assert mean == pytest.approx(solution.worth[0] + solution.values[0], abs=1e-4)
    locks = {node.name: node.range for node in solution.nodes}
    in_chips = solve(Table(table.stacks, table.blinds), locks=locks).node("CO")
    assert verdict.chips.gain == pytest.approx(in_chips.gains[CLASS_NAMES.index("ATo")], abs=1e-3)
    assert verdict.chips.fold == pytest.approx(1000)
    assert verdict.cost == pytest.approx(max(verdict.money.gain, 0))


def test_a_mistake_costs_what_the_other_choice_gains():
    called, folded = (parse_hand(SAMPLE[place]) for place in (0, 8))
    assert first_verdict(called).cost == -first_verdict(called).money.gain > 0
    assert first_verdict(folded).cost == first_verdict(folded).money.gain > 0
    assert first_verdict(called, Event((1000,))).cost == 0


def test_a_missing_small_blind_a_dead_button_and_a_waiting_player_reach_the_solver():
    text = DEAD_BUTTON.replace("(70 in", "(700 in").replace("60 and is all-in", "100")
    text = text.replace("calls 100", "raises 790 to 890 and is all-in\nCy: folds")
    text = text[: text.index("*** FLOP")] + "Ann collected 230 from pot"
    (hand,) = read_hands(text).hands
    event = Event((50, 30, 20), bounties=own_bounties(hand))
    assert table_of(hand, event) == Table(
        [2000, 900, 700],
        Blinds(small=0, big=100, ante=10),
        payouts=(50, 30, 20),
        others=[700],
        bounties=Bounties([1002.25, 2, 2], others=3.5),
    )
    verdict = first_verdict(hand, event)
    assert (verdict.chips.fold, verdict.cost) == (pytest.approx(890), 0)


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        (four(2, "3s50,4b100,1t100,2f,3f,4f", "1:250"), "CO limps"),
        (four(2, "3s50,4b100,1t250,2f,3f,4f", "1:250"), "CO raises to 2.5 bb"),
        (four(4, "3s50,4b100,1t1000,2f,3f,4f", "1:250"), ""),
        (four(4, "3s50,4b100,1t950,2f,3f,4f", "1:250"), ""),
        (four(3, "3s50,4b100,1f,2f,3t800,4f", "3:200", third=9000), ""),
        (four(1, "3s50,4b100,2f,1f,3f", "4:100"), "order"),
        (
            parse_hand(SAMPLE[0].replace("100,200", "10,20").replace("s100,2b200", "s10,2b20")),
            "125",
        ),
    ],
)
def test_what_the_model_cannot_judge_says_why(hand, why):
    made = decisions(hand)[0]
    assert why in made.obstacle
    assert bool(why) == bool(made.obstacle)
    assert made.choice != "other"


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


def test_all_in_expectation_with_a_side_pot_agrees_with_dealing_every_board():
    line = THREE_WAY.replace(
        "1t1175,2t3075,3f,4t1775", "1t200,2t200,3f,4x_flop:4t1575,1t975,2t1575"
    )
    hand = parse_hand(line)
    cards = [[*map(card_name, hand.seats[player].cards)] for player in (0, 1, 3)]
    flop, totals = [*map(card_name, hand.board[:3])], np.zeros(3)
    deck = {*map(card_name, range(52))} - {*flop, *(card for held in cards for card in held)}
    runouts = list(combinations(deck, 2))
    for runout in runouts:
        ranks = np.array([evaluate_cards(*held, *flop, *runout) for held in cards])
        for pot, first in ((3725, 0), (1200, 1)):
            winners = ranks[first:] == ranks[first:].min()
            totals[first:] += pot * winners / winners.sum()
    shown = all_in(hand)
    assert shown.street == 1
    assert shown.expected[[0, 1, 3]] == pytest.approx(totals / len(runouts) - [1200, 1800, 1800])
    assert shown.equities[3].tolist() == [0, 1, 0]


def test_a_survey_can_be_stopped_and_goes_on_and_counts_a_hand_once():
    hands = [*map(parse_hand, SAMPLE)]
    survey = Survey(hands * 2)

    def stop(progress):
        if progress.estimate == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        survey.solve(lambda _: PRIZES, stop)
    assert (survey.done, survey.spots) == (3, 9)
    survey.solve(lambda _: PRIZES)
    costs = [verdict.cost for _, verdict in survey.mistakes]
    assert costs == sorted(costs, reverse=True)
    assert sorted(finding.place for finding in survey.findings) == list(range(10))
    found = results(hands * 2)
    assert 2500 + found.won.sum() == hands[-1].seats[1].stack + hands[-1].seats[1].net
    assert (found.won != found.expected).sum() == found.all_ins == 4


def test_random_hands_get_an_answer_or_a_reason():
    played = [play(seed, "ABCD"[: 2 + seed % 3], bb_ante=seed % 4 == 0) for seed in range(100)]
    judged = priced = 0
    for hand in read_hands("".join(map(stars_text, played))).hands:
        if shown := all_in(hand):
            assert shown.expected.sum() == pytest.approx(0, abs=1e-6)
        for made in decisions(hand):
            with suppress(InputError):
                verdict, judged = judge(hand, made, PRIZES), judged + 1
                seat = hand.seats[hand.hero]
                assert verdict.chips.fold == pytest.approx(seat.stack - seat.ante - seat.blind)
            if made.facing and len(made.facing.rivals) == 1:
                price, priced = (
                    price_call(hand, made.facing, PRIZES, [parse_range("50%")]),
                    priced + 1,
                )
                assert price.chips.lose < price.chips.fold < price.chips.win
    assert min(judged, priced) > 3
