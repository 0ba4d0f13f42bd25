"""What an opening raise says, by Bayes' rule, and which hands can 3-bet it."""

from core import limits
from core.odds import Bluff, RangeReading
from ui.app import frame
from ui.topics.range_reading import PAGE, views
from ui.widgets import inputs


def read_spot() -> tuple[RangeReading, Bluff]:
    """Read the ranges and the sizes, which are the last inputs."""
    with page.inputs:
        opens = inputs.hand_range("opens", "Opponent opens", "77+,AJ+,KQ,ATs,KJs,QJs")
        continues = inputs.hand_range("continues", "And goes on against a 3-bet with", "JJ+,AK")
        bet = inputs.number("open-to", "The open, in bb", 3.5, limits.BET)
        raise_to = inputs.number("raise-to", "Your 3-bet, in bb", 12, limits.BET)
        blinds = inputs.number("blinds", "Others' blinds and antes, in bb", 1.5, limits.BLINDS)
    page.inputs_done()
    with inputs.blame("continues"):
        reading = RangeReading(opens, continues)
    with inputs.blame("raise-to"):
        return reading, Bluff(pot=blinds, bet=bet, raise_to=raise_to)


def show_share() -> None:
    """Vary the opening range."""
    with page.inputs:
        premiums = inputs.percents(
            "strong", "Curves for these shares going on", "3,2", limits.RANGE_PERCENT
        )
    views.share(page, *read_spot(), premiums)


def show_three_bets() -> None:
    """Price the 3-bet with every hand."""
    with page.inputs:
        hand = inputs.hand("Your hand (or click a cell)", "A5s")
        realised = inputs.percent(
            "realised", "Equity that you get to use", 1, limits.CHANCE_PERCENT
        )
    views.three_bets(page, *read_spot(), hand, realised)


def show_pockets() -> None:
    """Search pockets for a card."""
    with page.inputs:
        prior = (
            inputs.slider("prior", "How sure you are at first, %", 80, limits.CHANCE_PERCENT, 1)
            / 100
        )
        count = int(inputs.slider("pockets", "Pockets", 2, limits.POCKETS, 1))
        empty = int(inputs.slider("empty", "Pockets found empty", 1, limits.EMPTY_POCKETS, 1))
    page.inputs_done()
    views.pockets(page, prior, count, empty)


page = frame.start(PAGE)
match page.view:
    case "bayes":
        views.bayes(page, *read_spot())
    case "share":
        show_share()
    case "ev":
        show_three_bets()
    case "pockets":
        show_pockets()
