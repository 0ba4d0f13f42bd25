"""The inputs of a push/fold decision that was sent as a question."""

from core import limits
from core.drills import PushFoldQuestion
from core.tournament.bounties import Bounties
from core.tournament.push_fold import Table, format_locks, node_name, parse_locks, parse_node

from . import fields, games, lists
from .tournament import blinds, checking, optional_number, tournament


def sent_question() -> PushFoldQuestion | None:
    """Read a decision from the same inputs as `push_fold` has, or return None with a message."""
    spot, forced = tournament("10,10", ""), blinds(big=1)
    seats = min(max(len(spot.stacks), 2), 10)
    heads = lists.amounts("bounties", "Bounties", "", lists.SHARES, example="50, 75", help="")
    bounties = None
    if heads:
        kinds = {"progressive": "Progressive", "fixed": "Fixed"}
        knockout = fields.choice("knockout", "Knockouts", kinds, "progressive")
        mean = optional_number("other-bounty", "Mean bounty elsewhere", limits.BOUNTY, help="")
        with checking("bounties"):
            bounties = Bounties(heads.amounts, knockout, mean)  # type: ignore[arg-type]
    node = fields.text(
        "node",
        "Decision",
        "SB",
        parse=lambda text: node_name(*parse_node(text, seats), seats),
        write=str,
    )
    hand = games.hand("Hand")
    locks = fields.text(
        "lock", "Locked ranges", "", parse=lambda text: parse_locks(text, seats), write=format_locks
    )
    reply = fields.choice("reply", "Reply", {"solve": "Solve again", "best": "Best reply"}, "solve")
    ahead = fields.choice("future-hands", "Future hands", {0: "0", 1: "1"}, 0)
    cards = fields.choice("cards", "Cards", {"base": "Base", "one-deck": "One deck"}, "base")
    seed = games.seed()
    with checking("stacks"):
        prizes = spot.payouts.amounts
        table = Table(spot.stacks, forced, payouts=prizes, others=spot.others, bounties=bounties)
        options = (reply == "best", ahead, cards == "one-deck", seed)
        return PushFoldQuestion(table, node or "SB", hand, locks or {}, *options)
    return None
