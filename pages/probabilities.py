"""Counting hands, fair odds, and the forms of a chance."""

from core import limits, parse_cards
from core.odds import Deal, Wager, from_odds
from core.odds.formats import OddsForm
from ui.app import frame
from ui.topics.probabilities import PAGE, views
from ui.widgets import inputs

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
    views.bet(page, deal, Wager(lay=lay, win=win))


def show_hands() -> None:
    """Count the ways to be dealt a range."""
    with page.inputs:
        hands = inputs.hand_range("range", "Range", "22+", unfolded=True)
        dead = inputs.cards("dead", "Cards known to be out", parse_cards, example="As Kd")
        within = int(inputs.number("hands", "Hands played", 100, limits.HANDS_DEALT))
    page.inputs_done()
    views.dealt(page, hands, dead, within)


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
    views.converted(page, chance)


page = frame.start(PAGE)
match page.view:
    case "bet":
        show_bet()
    case "hands":
        show_hands()
    case "convert":
        show_converter()
