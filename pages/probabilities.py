"""Counting hands, fair odds, and the forms of a chance."""

from core import format_cards, format_range, limits, parse_cards
from core.odds import Deal, Wager, dealt_chance, from_odds
from core.odds.formats import OddsForm
from core.ranges import RANDOM
from ui.app import frame, sharing
from ui.topics.probabilities import PAGE, charts, words
from ui.widgets import inputs, show
from ui.widgets.show import Columns

FORMS: dict[OddsForm, str] = {
    "against": "Odds against, x to 1",
    "percent": "A chance in percent",
    "one_in": "1 in x, or decimal odds",
    "american": "American odds",
}


def show_bet() -> None:
    """Price a bet that some given cards are dealt."""
    with page.inputs:
        deck = inputs.number("deck", "Cards in the deck", 53, limits.DECK, "53 has one joker.")
        cards = inputs.number("cards", "Cards dealt", 5, limits.CARD_COUNT)
        wanted = inputs.number(
            "wanted", "Given cards that must be among them", 2, limits.CARD_COUNT
        )
        lay = inputs.number("lay", "You pay if they are", 300, limits.STAKE)
        win = inputs.number("win", "You win if they are not", 2, limits.STAKE)
    page.inputs_done()
    with inputs.blame("cards" if cards > deck else "wanted"):
        deal = Deal(deck=int(deck), cards=int(cards), wanted=int(wanted))
    wager = Wager(lay=lay, win=win)
    page.present(words.bet(deal, wager), {"fair-odds": charts.fair_odds(deal, wager)})
    with page.explanation():
        words.explain_bet(deal, wager)
        counts = range(min(deal.wanted, deal.cards) + 1)
        chances = [100 * (deal.hands_with(count) / deal.hands) for count in counts]
        rows: Columns = {"Given cards dealt": counts, "Chance %": chances}
        show.table(rows, "given-cards", {"Chance %": "%.5g"})


def show_hands() -> None:
    """Count the ways to be dealt a range."""
    with page.inputs:
        hands = inputs.hand_range("range", "Range", "22+", unfolded=True)
        dead = inputs.cards("dead", "Cards known to be out", parse_cards, example="As Kd")
        within = int(inputs.number("hands", "Hands played", 100, limits.HANDS_DEALT))
    page.inputs_done()
    with inputs.blame("dead"):
        chance = dealt_chance(hands, dead=dead)
    page.present(words.dealt(hands, chance, within), {"combos": charts.class_counts(hands, dead)})
    with page.explanation():
        words.explain_dealt(hands, dead, chance)
        if hands != RANDOM:
            show.chart(charts.class_counts(RANDOM, ()), "all-classes")
        spot = {"opponents": format_range(hands), "dead": format_cards(dead)}
        sharing.carry("starting_hands", "See all 169 hands against this range", spot)


def show_converter() -> None:
    """Convert between a chance and odds."""
    with page.inputs:
        form = inputs.choice("form", "I have", FORMS, "against", menu=True)
        value = inputs.number("value", "Value", 4, limits.ODDS)
        to = (
            inputs.number("to", "To", 1, limits.STAKE, "2 for odds of 5 to 2.")
            if form == "against"
            else 1
        )
    page.inputs_done()
    with inputs.blame("value"):
        chance = from_odds(value / to, form)
    page.present(words.converted(chance), {"odds": charts.odds_curve(chance)})
    with page.explanation():
        words.explain_odds(chance)


page = frame.start(PAGE)
match page.view:
    case "bet":
        show_bet()
    case "hands":
        show_hands()
    case "convert":
        show_converter()
