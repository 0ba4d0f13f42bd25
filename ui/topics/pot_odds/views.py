"""The views of the pot-odds page."""

from functools import partial

import pandas as pd

from core import Range, format_cards, parse_range
from core.cards import Cards, as_cards
from core.odds import Call, RealOuts, hit_chance, real_outs, rule_of_thumb
from core.odds.outs import rule_error
from core.ranges import RANDOM
from ui.app import sharing
from ui.app.frame import Frame
from ui.link import grammar, state
from ui.widgets import inputs, show
from ui.widgets.postflop_links import bet_link, ranges_link
from ui.widgets.show import Column
from ui.widgets.showdown import equity_to_price, showdown_link

from . import charts, words


def price(page: Frame, call: Call, equity: float, outs: int | None) -> None:
    """Price a call. `outs` is None if the equity was given directly."""
    page.present(words.call(call, equity, outs), {"call-ev": charts.call_curve(call, equity)})
    with page.explanation():
        words.explain_call(call, equity)
        amounts = {
            "pot": call.pot,
            "bet": call.bet,
            "raise-to": 3 * call.bet,
            "equity": round(100 * equity, 2),
        }
        spot = {name: grammar.write_number(value) for name, value in amounts.items()}
        sharing.carry("fold_equity", "Try raising instead", spot)
        if game := bet_link(pot=call.pot, bet=call.bet):
            label = "Solve which hands call this bet, on an example's river and ranges"
            sharing.carry("postflop", label, game | {"view": "strategy"})


def table(page: Frame, outs: int) -> None:
    """Show the chances of some outs, and of 1 to 21 beside the rule of 2 and 4."""
    page.present(words.table(outs), {"outs": charts.outs_curves(outs)})
    columns = {
        "Turn %": (partial(hit_chance, street="turn"), "%.2f"),
        "River %": (partial(hit_chance, street="river"), "%.2f"),
        "Either %": (partial(hit_chance, street="both"), "%.2f"),
        "Rule of 2 %": (partial(rule_of_thumb, street="turn"), "%.0f"),
        "Its error (turn)": (partial(rule_error, street="turn"), "%+.2f"),
        "Rule of 4 %": (partial(rule_of_thumb, street="both"), "%.0f"),
        "Its error (either)": (partial(rule_error, street="both"), "%+.2f"),
    }
    rows: dict[str, Column] = {"Outs": charts.TABLE_OUTS}
    for title, (chance, _) in columns.items():
        rows[title] = [100 * chance(count) for count in charts.TABLE_OUTS]
    with page.explanation():
        words.explain_table(outs)
        show.table(rows, "outs", {title: form for title, (_, form) in columns.items()})


def real(page: Frame, hand: Cards, board: Cards, opponent: Range | None) -> None:
    """Find the cards that help a real hand."""
    with inputs.blame("board"):
        as_cards(hand + board)
    with inputs.blame("opponent" if len(board) in (3, 4) else "board"):
        found = real_outs(hand, board, opponent)
    spot = (hand, board, opponent, found)
    page.present(words.real(*spot), {"real-outs": charts.outs_map(*spot)})
    with page.explanation():
        words.explain_real(board, opponent, found)
        _runner_runners(found)
        priced = state.current().link() | equity_to_price(found.equity)
        sharing.carry("pot_odds", "Price a call with this equity", priced)
        seats = [parse_range(format_cards(hand)), opponent or RANDOM]
        sharing.carry("equity", "Open it in the equity calculator", showdown_link(seats, board))
        if opponent:
            label = "Solve the betting with you out of position, at an example's pot and stack"
            sharing.carry("postflop", label, ranges_link(seats, board))


def _runner_runners(found: RealOuts) -> None:
    """List the runner-runners, if there are any."""
    rows = pd.DataFrame(
        {
            "Turn and river": group.name,
            "Pairs": len(group.cards),
            "Chance %": 100 * group.chance,
            "Cards": " ".join(map(format_cards, group.cards)),
        }
        for group in found.runner_runners
    )
    if found.runner_runners:
        show.table(rows, "runner-runners", {"Chance %": "%.3f"})
