from contextlib import suppress

import pytest

from benchmarks.made_hands import play, stars_text
from core import InputError, parse_range
from core.history import parse_hand, read_hands
from core.review.calls import price_call
from core.review.decisions import decisions
from core.review.luck import all_in
from core.review.survey import Survey, results
from core.review.verdicts import judge
from tests.core.review.hands import PRIZES
from ui.topics.hand_review.samples import SAMPLE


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
