import hashlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, data, format_cards, limits
from core.combos import CLASS_NAMES
from core.drills import CallQuestion, EquityQuestion, PushFoldQuestion, question, score
from core.drills.marks import CLEAR_BB, TOSS_UP_BB
from core.drills.shoves import numbered_table
from core.drills.stream import Stream
from core.equity import grid
from core.tournament import Blinds
from core.tournament.bounties import Bounties
from core.tournament.push_fold import Table
from tests.naive import icm, showdown

seeds = st.integers(0, 2**32 - 1)
numbers = st.integers(1, limits.QUESTIONS.high)


def text(asked):
    """Write down everything that a reader is told."""
    if isinstance(asked, PushFoldQuestion):
        table = asked.table
        amounts = (table.stacks, table.payouts, vars(table.blinds).values())
        parts = [*(",".join(f"{n:g}" for n in row) for row in amounts), asked.node, asked.hand]
    elif isinstance(asked, CallQuestion):
        parts = [",".join(map(str, row)) for row in (asked.stacks_bb, asked.prizes)]
        parts += [asked.bb_ante, asked.shover, asked.shoved, asked.hand]
    elif isinstance(asked, EquityQuestion):
        parts = [format_cards(asked.hand), asked.rival, format_cards(asked.board)]
    else:
        parts = [*map(format_cards, (asked.hand, asked.rival, asked.board))]
        parts += [asked.pot_bb, asked.bet_bb]
    return " ".join(map(str, parts)).strip()


def naive_equity(asked, rival):
    seats = [{format_cards(asked.hand): 1}, rival]
    (_, win, tie), _ = showdown.outcomes(seats, format_cards(asked.board))[0]
    return win + tie / 2


# Links that are out in the world depend on the next four tests. Mend the code, not the values.


def test_the_stream_is_sha_256_of_its_names():
    # From `printf outs/7/0 | sha256sum`, and the same for outs/7/1.
    stream = Stream("outs", 7)
    assert [stream.below(2**32), stream.below(2**32)] == [0xF602C4B7, 0xC60780E8]


def test_the_first_drill_never_changes():
    assert [text(question("mixed", seed=1, number=n)) for n in range(1, 9)] == [
        "5,13,7,5  0.5,1,0.125,0 BTN J5s",
        "19,30,14,6,4 400,300,200,100 1 2 22+,A2+,K2s+,Q8s+,J8s+,T8s+,98s,87s,K8o+,QTo+,JTo 63s",
        "6s4s 5c2c ThQs2d 16 8",
        "QcTc JJ+,AK Qd4d6c",
        "12,18,13,4,6  0.5,1,0,1 BTN T8o",
        "20,18,9 500,300,200 0 1 random K2o",
        "QcTd TsTh KcJs7c5h 10 7",
        "AcJs 22+,A2+,K9+,QT+,JT",
    ]


@pytest.mark.parametrize(
    ("drill", "digest"),
    [
        ("mixed", "8bf4fd76a9bafba7"),
        ("shove", "4fe5aca777f20722"),
        ("call", "341a5bcc5eeb381d"),
        ("outs", "9afb16c07580d055"),
        ("equity", "05be932bb5b2c2ee"),
    ],
)
def test_no_drill_ever_changes(drill, digest):
    asked = [question(drill, seed=s, number=n) for s in (0, 2024, 2**32 - 1) for n in range(1, 31)]
    assert hashlib.sha256("\n".join(map(text, asked)).encode()).hexdigest()[:16] == digest


def test_the_shipped_shoves_never_change():
    shipped = data.load("close_shoves")
    tables = [numbered_table(number) for number in shipped["turns"][:, 0].tolist()]
    listed = [text(PushFoldQuestion(table, "SB", "AA")) for table in tables]
    whole = repr((listed, shipped["turns"].tolist(), shipped["hands"].tolist()))
    assert hashlib.sha256(whole.encode()).hexdigest()[:16] == "ba90d4170649d07d"


@pytest.mark.parametrize("row", range(0, 600, 85))
def test_the_shipped_shoves_are_still_close_and_on_their_side(row):
    shipped = data.load("close_shoves")
    (number, seat), (folds, shoves) = shipped["turns"][row].tolist(), shipped["hands"][row]
    table = numbered_table(number)
    gains = PushFoldQuestion(table, table.positions[seat], "AA").gains_bb
    for side, cells in ((-1, folds), (1, shoves)):
        assert (side * gains[cells]).min() > CLEAR_BB - 0.02
        nearer = (side * gains > CLEAR_BB + 0.02) & (
            side * gains < (side * gains[cells]).max() - 0.02
        )
        assert set(np.flatnonzero(nearer)) <= set(cells)


@settings(max_examples=25)
@given(seeds, numbers)
def test_an_outs_question_is_a_close_call_by_brute_force(seed, number):
    asked = question("outs", seed=seed, number=number)
    held = naive_equity(asked, {format_cards(asked.rival): 1})
    final_pot = asked.pot_bb + 2 * asked.bet_bb
    gain = held * final_pot - asked.bet_bb
    assert 0.0199 < abs(gain) / final_pot < 0.0601
    assert showdown.winners(
        [format_cards(asked.hand), format_cards(asked.rival)],
        showdown.split(format_cards(asked.board)),
    ) == [1]
    assert asked.mark(gain > 0).lost_bb == 0
    assert asked.mark(gain < 0).lost_bb == pytest.approx(abs(gain))
    assert not asked.mark(gain < 0).right


@settings(max_examples=15)
@given(seeds, numbers)
def test_a_call_is_marked_as_naive_icm_has_it(seed, number):
    asked = question("call", seed=seed, number=number)
    stacks, shover = list(asked.stacks_bb), asked.shover
    stacks[-2] -= 0.5 * (shover != len(stacks) - 2)
    stacks[-1] -= asked.bb_ante
    dead = sum(asked.stacks_bb) - sum(stacks)

    def value(change, extra):
        after = list(stacks)
        after[-1] += change + extra
        after[shover] += dead - extra - change
        if not after[-1]:
            return (*asked.prizes, 0, 0, 0)[len(after) - 1]
        return icm.values([stack for stack in after if stack], asked.prizes)[-1]

    risk, hero = min(stacks[shover], stacks[-1]), grid(2, asked.shoved).hands[asked.hand]
    called = hero.win * value(risk, dead) + hero.tie * value(0, dead / 2)
    gain = called + hero.loss * value(-risk, 0) - value(-1, 0)
    sure = len(stacks) * asked.prizes[-1] * (len(asked.prizes) == len(stacks))
    gain *= sum(asked.stacks_bb) / (sum(asked.prizes) - sure)
    assert abs(gain) > CLEAR_BB - 1e-6
    assert asked.mark(gain > 0).right
    assert asked.mark(gain < 0).lost_bb == pytest.approx(abs(gain))


@settings(max_examples=20)
@given(seeds, numbers, st.integers(0, 100))
def test_a_guessed_equity_costs_what_trusting_it_loses(seed, number, percent):
    asked, guess = question("equity", seed=seed, number=number), percent / 100
    assert 0.25 <= asked.equity <= 0.75
    if asked.board and len(asked.rival) == 4:
        assert asked.equity == pytest.approx(naive_equity(asked, {asked.rival: 1}))
    prices = (np.arange(100_000) + 0.5) / 100_000
    gains = 100 * (asked.equity - prices)
    lost = gains.clip(0).mean() - (gains * (guess > prices)).mean()
    assert asked.mark(guess).lost_bb == pytest.approx(lost, abs=1e-3)
    assert asked.mark(guess).right == (abs(guess - asked.equity) <= 0.05 + 1e-9)


@pytest.mark.parametrize("drill", ["call", "outs"])
def test_always_calling_is_right_about_half_the_time(drill):
    marks = [question(drill, seed=s, number=n).mark(True) for s in (0, 2024) for n in range(1, 31)]
    assert 20 <= score(marks).right <= 40


def test_a_shove_drill_repeats_no_spot():
    asked = [question("shove", seed=5, number=number) for number in range(1, 31)]
    assert len({(each.table, each.node) for each in asked}) == 30


@pytest.mark.parametrize("big", [1, 400])
def test_a_locked_spot_has_its_closed_form_in_any_chips(big):
    table = Table([10 * big, 10 * big], Blinds(small=big / 2, big=big))
    asked = PushFoldQuestion(table, "bb v sb", "72o", {"SB": "random"})
    gain = 10 * (2 * grid(2).hands["72o"].equity - 1) + 1
    assert asked.node == "BB:SB"
    assert asked.mark(True).lost_bb == pytest.approx(-gain)
    assert asked.mark(False).lost_bb == 0


def test_money_is_scored_alike_in_any_currency_and_above_any_sure_prize():
    def gain(prizes):
        return PushFoldQuestion(Table([12, 8, 10], payouts=prizes), "BTN", "AKo").gain_bb

    assert gain([50, 30, 20]) == pytest.approx(gain([3700, 1700, 700]), abs=0.005)
    assert gain([1, 1, 1]) == 0


def test_winner_take_all_with_no_bounty_money_scores_as_chips():
    tables = Table([10, 7]), Table([10, 7], payouts=[900], bounties=Bounties([0, 0]))
    chips, money = (PushFoldQuestion(table, "SB", "K4o").gain_bb for table in tables)
    assert money == pytest.approx(chips, abs=1e-3)


def test_either_choice_is_right_with_a_hand_that_the_equilibrium_mixes():
    table = Table([10, 10])
    weights = PushFoldQuestion(table, "SB", "AA").decision.weights
    asked = PushFoldQuestion(table, "SB", CLASS_NAMES[np.abs(weights - 0.5).argmin()])
    assert abs(asked.gain_bb) < TOSS_UP_BB
    assert [asked.mark(True).right, asked.mark(False).right] == [True, True]


@pytest.mark.parametrize(
    ("drill", "seed", "number", "cause"),
    [("bluff", 1, 1, "no drill named `bluff`"), ("outs", -1, 1, "seed"), ("outs", 1, 0, "1 to 30")],
)
def test_refusals(drill, seed, number, cause):
    with pytest.raises(InputError, match=cause):
        question(drill, seed=seed, number=number)
