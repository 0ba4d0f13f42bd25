"""Open a reviewed spot on another page. No link holds a name."""

from collections.abc import Mapping
from contextlib import suppress

import streamlit as st

from core import InputError, Range, format_cards, format_range
from core.amounts import Amounts
from core.combos import CLASS_NAMES, COMBO_CLASS, combo_index
from core.drills import PushFoldQuestion
from core.history import Hand
from core.history.record import BOARD_SIZES
from core.ranges import RANDOM
from core.review import AllIn, Decision, Verdict
from core.review.event import table_of
from ui.app import questions, sharing
from ui.link import grammar
from ui.link.lists import write_list

from .charts import Review
from .form import event_inputs


def table_inputs(review: Review) -> dict[str, str]:
    """Return the table in the inputs that `bubble` and `push_fold` share."""
    hand, values = review.hand, event_inputs()
    table = table_of(hand, review.event)
    values["stacks"] = write_list(Amounts(table.stacks))
    if waiting := table.others[: len(table.others) - len(review.event.others)]:
        known = [write_list(Amounts(waiting)), values.get("other-stacks", "")]
        values["other-stacks"] = ",".join(filter(None, known))
    if table.bounties:
        values["bounties"] = write_list(Amounts(tuple(table.bounties.amounts)))
        values["knockout"] = table.bounties.knockout
        if table.others:
            values["other-bounty"] = grammar.write_number(table.bounties.others)
    blinds = table.blinds
    forced = {"small-blind": blinds.small, "big-blind": blinds.big}
    forced |= {"ante": blinds.ante, "bb-ante": blinds.bb_ante}
    return values | {name: grammar.write_number(amount) for name, amount in forced.items()}


def offer(
    review: Review, made: Decision, ranges: Mapping[int, Range], verdict: Verdict | None
) -> None:
    """Show a link to each page that can hold the decision. `ranges` are the rivals'."""
    hand, order, hero = review.hand, review.hand.order, made.action.player
    cards = hand.seats[hero].cards
    held = CLASS_NAMES[COMBO_CLASS[combo_index(*cards)]]
    values = table_inputs(review) | {"hand": held}
    texts = [format_range(_rounded(hands)) for hands in ranges.values() or [RANDOM]]
    with st.container(horizontal=True, gap="small", vertical_alignment="center"):
        players = {f"p{n}": text for n, text in enumerate([format_cards(cards), *texts], 1)}
        sharing.carry("equity", "Open in Equity", players)
        # That page knows one shove, and nobody else in the pot.
        is_stuck = any(s.ante + s.blind >= s.stack for s in hand.seats if s.dealt_in)
        is_alone = made.facing and made.shoved == made.facing.rivals == (*ranges,)
        if is_alone and len(ranges) == 1 and not is_stuck:
            seats = {"sb-seat": order[-2], "shover": made.shoved[0], "caller": hero}
            places = {name: str(order.index(player) + 1) for name, player in seats.items()}
            sharing.carry("bubble", "Open in Bubble calls", values | places | {"range": texts[0]})
        node = {"view": "hands", "node": verdict.node} if verdict else {}
        sharing.carry("push_fold", "Open in Push/fold", values | node)
        if verdict:
            questions.send(values | node)
            questions.collect(PushFoldQuestion(table_of(hand, review.event), verdict.node, held))


def _rounded(hands: Range) -> Range:
    return Range(hands.weights.round(3))


def table_alone(review: Review) -> None:
    """Show a link to the table as a push/fold game, whatever was played."""
    with suppress(InputError):
        sharing.carry("push_fold", "Open this table in Push/fold", table_inputs(review))


def showdown(hand: Hand, shown: AllIn) -> None:
    """Show a link to the shown hands, on the board as it was when the betting ended."""
    cards = (format_cards(hand.seats[player].cards) for player in shown.players)
    values = {f"p{n}": text for n, text in enumerate(cards, 1)}
    board = format_cards(hand.board[: BOARD_SIZES[shown.street]])
    sharing.carry("equity", "Open in Equity", values | {"board": board})
