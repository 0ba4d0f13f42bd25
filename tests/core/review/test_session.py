from dataclasses import replace

import pytest

from benchmarks.made_hands import play, stars_text
from core import InputError
from core.amounts import Amounts
from core.history import History, read_hands, steps
from core.review import (
    Found,
    Rake,
    Rate,
    Session,
    Stage,
    Terms,
    habits,
    known_stages,
    mistakes,
    rake_of,
    results,
    review_hand,
    tally,
    tally_by,
)
from core.review.plays import WAITING, unjudged
from core.review.tables import CROWDED, Lookup, plan

from .entered import entered

HANDS = [
    entered([40, 40], 0, "AsAd", "fold"),
    entered([12, 12], 1, "KhKd", "allin,fold"),
    entered([40, 40], 0, "KdQd", "raise4,call,Ks9h4h,check,bet4,fold"),
    entered([40, 40], 1, "7s2d", "raise4,fold"),
]


def costs(session):
    return [(place, play.index, play.cost_bb, play.reason) for place, play in session.found]


def test_a_session_that_is_stopped_at_every_result_ends_as_each_hand_alone():
    session = Session([*HANDS, HANDS[0]])
    assert tally(session.found).reasons == {WAITING: 5}
    fractions = [session.fraction]
    while not session.is_done:
        next(session.run(), None)
        fractions.append(session.fraction)
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[1], fractions[-1]) == (0, pytest.approx(0.2), 1)
    assert costs(session) == [
        (place, play.index, play.cost_bb, play.reason)
        for place, hand in enumerate(HANDS)
        for play in review_hand(hand).plays
    ]
    whole, wrong = tally(session.found), mistakes(session.found)
    assert (whole.decisions, whole.judged, whole.mistakes) == (5, 4, 2)
    assert {each.place for each in wrong} == {0, 1}
    assert wrong[0].play.cost_bb > wrong[1].play.cost_bb
    assert tally_by(session.found, "position")["SB"].loss_bb == session.plays(0)[0].cost_bb
    for by in ("street", "position", "kind"):
        parts = tally_by(session.found, by).values()
        assert sum(part.loss_bb for part in parts) == pytest.approx(whole.loss_bb)


def test_a_closer_look_outlasts_the_first_pass():
    session = Session(HANDS[:1])
    session.keep(0, review_hand(HANDS[0], exact=True))
    list(session.run())
    assert session.plays(0)[0].judgement.source == "exact"


def test_each_tournament_has_its_own_prizes():
    hands = [replace(entered([41, 38, 44], 1, "AsAd", "fold,fold"), tournament=n) for n in "123"]
    prizes = Amounts((65, 35))
    stages = {"1": Stage(prizes), "3": Stage(prizes, players_left=2, average=10)}
    session = Session(hands, stages)
    list(session.run())
    paid, chips, unfit = (play for _, play in session.found)
    assert paid.judgement.model.startswith("Exact table: ICM")
    assert "judged in chips" in chips.judgement.notes[0]
    assert unfit.judgement is None
    with pytest.raises(InputError) as error:
        session.terms(2)
    assert unfit.reason == str(error.value)


def test_a_summary_gives_the_stage_only_of_a_single_table():
    stacks = {"single": ([40, 40, 40], [70, 30, 20]), "many": ([40, 40, 40], [70, 30, 90])}
    hands = tuple(
        replace(entered(each, 0, "AsAd", "fold,fold"), tournament=name)
        for name, tables in stacks.items()
        for each in tables
    )
    history = History(hands, (), dict.fromkeys(stacks, Amounts((65, 35))))
    assert known_stages(history) == {"single": Stage(Amounts((65, 35)))}


def test_every_decision_of_random_hands_is_in_a_tree_unless_the_pot_is_crowded():
    text = "".join(stars_text(play(seed, bb_ante=seed % 3 == 0)) for seed in range(300))
    found = 0
    for hand in read_hands(text).hands:
        plays = {play.index: play for play in unjudged(hand)}
        for index, lookup in plan(hand, Terms(), exact=True).items():
            if isinstance(lookup, str):
                assert lookup == CROWDED or "no choice" in lookup
                continue
            assert isinstance(lookup, Lookup)
            tree, found = lookup.spot.tree, found + 1
            if lookup.played and plays[index].to_call_bb:
                state = tree.follow(lookup.line)[-1].after if lookup.line else tree.root
                assert lookup.players[state.seat] == hand.hero
                called = min(state.faced, tree.most(state))
                pot = sum(min(put, called) for put in state.put) + sum(tree.dead)
                step = steps(hand)[index]
                assert pot == pytest.approx(step.at_stake / hand.big_blind, abs=0.03)
    assert found > 200


def test_the_rake_is_read_off_the_pots():
    def raked(pot, rake):
        line = f"raise{pot / 2},call,Ks9h4h,bet2,fold"
        return entered([400, 400], 0, "AsAd", line, cash=True, rake=rake)

    small = [raked(10, 0.45), raked(20, 0.9), raked(40, 1.8)]
    assert rake_of(small) == Rake(0.045, None)
    assert rake_of([*small, raked(300, 4)]) == Rake(0.045, 2)
    assert rake_of([raked(10, 0)]) == Rake(0)
    assert rake_of(HANDS[:1]) == Rake(0.05, 3)


def test_habits_count_each_chance_once():
    lines = [
        (1, "fold,raise5,fold,call,Ks9h4h,check,bet4,fold"),  # A steal and a c-bet.
        (1, "fold,fold,fold"),  # No steal.
        (3, "fold,raise5,fold,fold"),  # A fold to a steal.
        (3, "raise5,fold,fold,raise20,fold"),  # A 3-bet against a steal.
        (3, "fold,call,fold,check,Ks9h4h,bet2,fold"),  # A free check, and no c-bet.
        (3, "fold,fold,fold"),  # A walk.
        (3, "fold,allin,fold,fold"),  # No room to 3-bet.
        (0, "raise5,fold,fold,call,Ks9h4h,bet4,fold"),  # Bet into, so no chance to c-bet.
    ]
    hands = [entered([100] * 4, hero, "AsKd", line) for hero, line in lines]
    found = [Found(place, play) for place, hand in enumerate(hands) for play in unjudged(hand)]
    assert {stat: rate[:2] for stat, rate in habits(hands, found)["all"].items()} == {
        "vpip": (3, 7),
        "pfr": (3, 7),
        "three_bet": (1, 2),
        "steal": (2, 3),
        "fold_to_steal": (2, 3),
        "c_bet": (1, 1),
    }
    assert list(habits(hands, found, "position")) == ["CO", "BTN", "BB"]
    assert list(habits(hands, found, "depth")) == ["30 to 60 bb"]


def test_the_equilibriums_rate_is_with_the_same_cards():
    session = Session([entered([40, 40], 1, cards, "raise4,fold") for cards in ("AsAd", "7s2d")])
    list(session.run())
    rate = habits(session.hands, session.found)["all"]["fold_to_steal"]
    folds = session.plays(1)[0].judgement.chosen.frequency
    assert (rate.share, rate.judged, rate.equilibrium) == (1, 2, pytest.approx(folds / 2))


@pytest.mark.parametrize(("times", "chances"), [(0, 5), (3, 7), (250, 1000), (9, 9)])
def test_the_interval_is_wilsons(times, chances):
    low, high = Rate(times, chances, 0, None).interval
    assert low < high
    for end in (low, high):  # Each end is 1.96 of its own standard errors from the share.
        error = (end * (1 - end) / chances) ** 0.5
        assert abs(end - times / chances) == pytest.approx(1.96 * error, abs=1e-4)


def test_a_cash_all_in_is_expected_after_the_rake():
    line = "raise10,call,Ks9h4h,check,check,2c,allin,call,7d"
    hand = entered([50, 50], 0, "AhQh", line, shown={1: "KdKc"}, cash=True, rake=4)
    luck = results([hand, HANDS[0]], cash=True)
    # Seven hearts of the 44 cards win: the king and the deuce of hearts pair the board.
    assert (luck.won.tolist(), luck.expected.tolist()) == ([-50], [pytest.approx(96 * 7 / 44 - 50)])
