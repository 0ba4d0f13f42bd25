"""Send a push/fold decision to the trainer, as a question for a study group."""

from collections.abc import Mapping
from dataclasses import replace

from ui.link.lists import read_list, write_list

from . import sharing

# The inputs of `push_fold` that make the question. The others only choose a view.
_INPUTS = (
    *("stacks", "big-blind", "small-blind", "ante", "bb-ante", "sb-seat", "node", "hand"),
    *("payouts", "pool", "other-stacks", "players-left", "average", "spread"),
    *("bounties", "knockout", "other-bounty", "lock", "reply", "future-hands", "cards", "seed"),
)
_LISTS = ("stacks", "payouts", "other-stacks", "bounties")


def send(values: Mapping[str, str]) -> None:
    """Show the link "Send as a question". `values` would open the decision on `push_fold`."""
    sharing.carry("trainer", "Send as a question", {"drill": "spot"} | decision(values))


def decision(values: Mapping[str, str]) -> dict[str, str]:
    """Return the inputs that make a decision, without the players' names.

    >>> decision({"view": "hands", "stacks": "Ann:12bb,Bo:8bb", "payouts": "", "node": "SB"})
    {'stacks': '12bb,8bb', 'node': 'SB'}
    """
    kept = {name: values[name] for name in _INPUTS if values.get(name)}
    for name in kept.keys() & _LISTS:
        kept[name] = write_list(replace(read_list(kept[name]), names=()))
    return kept
