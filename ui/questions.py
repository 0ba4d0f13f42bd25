"""A push/fold decision as a link: to the trainer as a question, or to the solver in full."""

from collections.abc import Mapping, Sequence

from core.amounts import Amounts
from core.drills import PushFoldQuestion
from core.tournament.push_fold import format_locks

from . import links, list_links, sharing


def send(question: PushFoldQuestion, *, field: Mapping[str, str] | None = None) -> None:
    """Show the link "Send as a question", as in `send(PushFoldQuestion(table, "BB:CO", "A9o"))`.

    `field` may give the inputs from which the other tables were made, such as `players-left` and
    `average`. They stand in for `other-stacks`, and keep the link of a large tournament short.
    """
    values = {"drill": "spot"} | link_values(question, field)
    sharing.carry("trainer", "Send as a question", values)


def link_values(
    question: PushFoldQuestion, field: Mapping[str, str] | None = None
) -> dict[str, str]:
    """Return the inputs that `push_fold` and `trainer` share. They hold no name and no answer."""
    table, blinds = question.table, question.table.blinds
    forced = {"big-blind": blinds.big, "small-blind": blinds.small}
    forced |= {"ante": blinds.ante, "bb-ante": blinds.bb_ante}
    values = {"stacks": _listed(table.stacks), "payouts": _listed(table.payouts)}
    values |= {name: links.write_number(amount) for name, amount in forced.items()}
    values |= field or {"other-stacks": _listed(table.others)}
    if table.bounties:
        values |= {"bounties": _listed(table.bounties.amounts), "knockout": table.bounties.knockout}
        if table.others:
            values["other-bounty"] = links.write_number(table.bounties.others)
    if question.locks:
        values["lock"] = format_locks(question.locks)
        values["reply"] = "best" if question.best_reply else "solve"
    if question.future_hands:
        values["future-hands"] = str(question.future_hands)
    if question.one_deck:
        values |= {"cards": "one-deck", "seed": str(question.seed)}
    values |= {"node": question.node, "hand": question.hand}
    return {name: text for name, text in values.items() if text}


def _listed(amounts: Sequence[float]) -> str:
    return list_links.write(Amounts(tuple(amounts)))
