"""For each page's first view, a changed input that its answer must be worked out again for."""

from itertools import combinations

from core.cards import card_name

# What a number from 20 to 200 may be turned into.
STEPS = range(20, 201)
_TWO_CARDS = ["".join(map(card_name, cards)) for cards in combinations(range(20, 40), 2)]


def changed(route: str, step: int) -> str | None:
    """Return a link that differs for each of `STEPS`, or None for a page that has none here."""
    query = {
        "starting_hands": f"opponents={step / 4}%25",
        "simulation": f"seed={step}",
        "strategies": f"big-blind={step / 1000}",
        "equity": f"p1=AKs&p2={step / 4}%25&board=Jh7h2c",
        "flops": f"oop={step / 4}%25",
        "probabilities": f"lay={step}",
        "pot_odds": f"bet={step}",
        "fold_equity": f"bet={step}",
        "range_reading": f"opens={5 + step / 10}%25",
        "icm": f"stacks=5000,3000,{10 * step}",
        "bubble": f"stacks=4500,2500,2000,{300 + 10 * step}",
        "deals": f"stacks=5000,3000,{10 * step}",
        "push_fold": f"stacks={step / 10},{step / 10}",
        "preflop": f"stacks={10 + step / 10},{10 + step / 10}",
        "postflop": f"stack={5 * step}",
        "hand_review": f"payouts=500,300,{step}",
        "trainer": f"seed={step}",
        "library": f"range={step / 4}%25",
        "bankroll": f"bankroll={step}",
        "notebook_game": f"max-stake={step}",
        "hand_ranking": f"cards=AsKd2h{_TWO_CARDS[step - STEPS.start]}",
    }.get(route)
    return query and f"{route}?{query}"
