"""How often a bluff must work."""

from core import limits
from core.cards import as_board
from core.equity import equity
from core.odds import Bluff
from ui.app import frame, sharing
from ui.link import grammar
from ui.plot import formats
from ui.topics.fold_equity import PAGE, charts, words
from ui.widgets import inputs
from ui.widgets.postflop_links import bet_link
from ui.widgets.showdown import equity_to_price, showdown_link

SOURCES = {"typed": "A number", "ranges": "From the cards"}

page = frame.start(PAGE)

with page.inputs:
    pot = inputs.number("pot", "Pot before any bet", 1000, limits.POT)
    bet = inputs.number("bet", "Opponent's bet (0 if you bet first)", 500, limits.FACED_BET)
    raise_to = inputs.number("raise-to", "You bet, or raise to", 1700, limits.BET)
    folds = inputs.percent("folds", "Opponent folds", 0.6, limits.CHANCE_PERCENT)
    from_cards = inputs.choice("called", "Your equity when called", SOURCES, "typed") == "ranges"
    if from_cards:
        hand = inputs.hand_range("hand", "Your hand or range", "KhTh")
        callers = inputs.hand_range("callers", "The range that calls", "44,22,AT+")
        board = inputs.cards("board", "Board", as_board, default="Ah4c2h", example="Ah 4c 2h")
    else:
        share = inputs.percent("equity", "Equity", 0, limits.CHANCE_PERCENT)
    if page.view == "curves":
        bets = inputs.percents(
            "sizes", "Curves for bets of these pot shares", "20,50,100", limits.BET_PERCENT
        )
page.inputs_done()

accuracy, cards = "Exact.", None
if from_cards:
    with inputs.blame("callers"), page.watch() as watch:
        result = equity([hand, callers], board=board, progress=watch)
    share = result.players[0].equity
    accuracy = formats.accuracy([result], result.players[0].stderr)
    cards = charts.Showdown(hand, callers, board, accuracy)
with inputs.blame("raise-to"):
    bluff = Bluff(pot=pot, bet=bet, raise_to=raise_to, equity=share)

sentence = words.answer(bluff, folds, accuracy)
match page.view:
    case "curves":
        page.present(sentence, {"folds-needed": charts.break_even(bluff, bets, cards)})
    case "map":
        page.present(sentence, {"bluff-ev": charts.ev_map(bluff, folds, cards)})

with page.explanation():
    words.explain(bluff, folds)
    theirs = {
        "pot": grammar.write_number(pot + 2 * bet),
        "bet": grammar.write_number(raise_to - bet),
    }
    theirs |= equity_to_price(1 - share)
    sharing.carry("pot_odds", "See the price from the opponent's side", theirs)
    if from_cards:
        sharing.carry(
            "equity",
            "Open the showdown in the equity calculator",
            showdown_link([hand, callers], board),
        )
    # The player who bets first is out of position.
    sides = ([callers, hand] if bet else [hand, callers]) if from_cards and board else []
    sizes = {"bet": bet, "raise_to": raise_to} if bet else {"bet": raise_to}
    if game := bet_link(pot=pot, **sizes, ranges=sides, board=board if sides else ()):
        assumed = "at an assumed stack" if sides else "on an example's river and ranges"
        sharing.carry("postflop", f"Solve how often it does work, {assumed}", game)
