import pytest

from core import parse_range
from core.combos import CLASS_NAMES, CLASS_SIZES
from core.history import parse_hand, read_hands
from core.review.calls import price_call
from core.review.decisions import decisions
from core.review.event import Event, own_bounties, table_of
from core.review.verdicts import judge
from core.tournament import Blinds, Bounties
from core.tournament.push_fold import Table, solve
from tests.core.history.hands import DEAD_BUTTON
from tests.core.review.hands import PRIZES, four
from ui.topics.hand_review.samples import SAMPLE


def first_verdict(hand, event=PRIZES):
    return judge(hand, decisions(hand)[0], event)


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
