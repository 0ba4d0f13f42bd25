"""The views of the hand-ranking page."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from core.cards import Cards, card_name
from core.games.hand_weight import CATEGORY_NAMES, RankedHand, best_five, showdown
from ui.app.frame import Frame
from ui.plot import formats
from ui.plot.names import describe
from ui.widgets import show
from ui.widgets.show import Column

from . import charts, words
from .charts import Row

_SPECIMENS = (
    "9h8h7h6h5h",
    "QcQdQhQs7d",
    "8c8d8sKhKc",
    "AdJd8d6d3d",
    "Tc9d8h7s6c",
    "7c7d7hKs2d",
    "JcJh4d4sAc",
    "ThTsKd6c3h",
    "AcQh9d5s3c",
)


def one_hand(page: Frame, hand: RankedHand) -> None:
    """Show one hand's best five and its weight."""
    name = describe(hand)
    figure = charts.cards([Row(f"Weight <b>{hand.weight}</b>", hand)], name[0].upper() + name[1:])
    page.present(words.hand_answer(hand), {"best-five": figure})
    rows = pd.DataFrame(
        {
            "Card": card_name(card),
            "Rank": rank,
            "Times": f"{term // rank:,}",
            "Adds": f"{term:,}",
        }
        for card, rank, term in zip(hand.five, hand.ranks, hand.terms, strict=True)
    )
    with page.details:
        show.heading("The weight, digit by digit")
        words.explain_weight(hand)
        show.table(rows, "weight", {})
        words.explain_size()


def several_hands(page: Frame, hands: Sequence[Cards], board: Cards) -> None:
    """Show who wins, the best hand first."""
    result = showdown(hands, board)
    seats = sorted(range(len(result.hands)), key=lambda seat: -result.hands[seat].weight)
    verdict = "wins" if len(result.winners) == 1 else "splits"
    outcomes = {seat: verdict if seat in result.winners else "loses" for seat in seats}
    labelled = []
    for seat in seats:
        label = f"Player {seat + 1} {outcomes[seat]}"
        label = f"<b>{label}</b>" if seat in result.winners else label
        labelled.append(Row(label, result.hands[seat], hands[seat], result.deciding_card(seat)))
    figure = charts.cards(labelled, "The showdown, best hand first", board)
    page.present(words.showdown_answer(result), {"showdown": figure})
    rows = pd.DataFrame(
        {
            "Player": seat + 1,
            "Weight": f"{hand.weight:,}",  # Early, since a phone shows only the first columns.
            "Result": outcomes[seat].capitalize(),
            "Category": CATEGORY_NAMES[hand.category].capitalize(),
            "Best five": formats.cards(hand.five),
        }
        for seat, (_, hand, *_) in zip(seats, labelled, strict=True)
    )
    with page.details:
        show.table(rows, "showdown", {})
        show.heading("The winning weight, digit by digit")
        words.explain_weight(labelled[0].hand)
        words.explain_size()


def categories(page: Frame, counts: Mapping[int, Sequence[int]]) -> None:
    """Show how often each category comes, and a hand of each."""
    page.present(
        words.categories_answer(counts), {"category-frequencies": charts.frequencies(counts)}
    )
    columns: dict[str, Column] = {"Category": [name.capitalize() for name in CATEGORY_NAMES]}
    forms: dict[str, str] = {}
    for size, by_category in counts.items():
        columns[f"Hands of {size}"] = by_category
        columns[f"% of {size}"] = 100 * np.array(by_category) / sum(by_category)
        forms |= {f"Hands of {size}": "%,d", f"% of {size}": "%.4f"}
    specimens = [
        Row(CATEGORY_NAMES[h.category].capitalize(), h) for h in map(best_five, _SPECIMENS)
    ]
    with page.details:
        show.table(columns, "category-frequencies", forms)
        show.heading()
        words.explain_counts(counts)
        show.chart(charts.cards(specimens, "The nine categories, best first"), "categories")
