"""The views of the probabilities page."""

from core import Range, format_cards, format_range
from core.cards import Cards
from core.odds import Deal, Wager, dealt_chance
from core.ranges import RANDOM
from ui.app import sharing
from ui.app.frame import Frame
from ui.widgets import inputs, show
from ui.widgets.show import Columns

from . import charts, words


def bet(page: Frame, deal: Deal, wager: Wager) -> None:
    """Price a bet that some given cards are dealt."""
    page.present(words.bet(deal, wager), {"fair-odds": charts.fair_odds(deal, wager)})
    with page.explanation():
        words.explain_bet(deal, wager)
        counts = range(min(deal.wanted, deal.cards) + 1)
        chances = [100 * deal.chance_of(count) for count in counts]
        rows: Columns = {"Given cards dealt": counts, "Chance %": chances}
        show.table(rows, "given-cards", {"Chance %": "%.5g"})


def dealt(page: Frame, hands: Range, dead: Cards, within: int) -> None:
    """Count the ways to be dealt a range, in one hand and `within` several."""
    with inputs.blame("dead"):
        chance = dealt_chance(hands, dead=dead)
    page.present(words.dealt(hands, chance, within), {"combos": charts.class_counts(hands, dead)})
    with page.explanation():
        words.explain_dealt(hands, dead, chance)
        if hands != RANDOM:
            show.chart(charts.class_counts(RANDOM, ()), "all-classes")
        spot = {"opponents": format_range(hands), "dead": format_cards(dead)}
        sharing.carry("starting_hands", "See all 169 hands against this range", spot)


def converted(page: Frame, chance: float) -> None:
    """Show a chance in every form of odds."""
    page.present(words.converted(chance), {"odds": charts.odds_curve(chance)})
    with page.explanation():
        words.explain_odds(chance)
