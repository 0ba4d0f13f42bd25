"""A question's table, as the tournament pages show it and read it."""

import numpy as np

from core.amounts import Amounts
from core.tournament.push_fold import Table
from ui.link.grammar import write_number
from ui.link.lists import write_list
from ui.plot import formats
from ui.plot.tournament import ShownTournament

from . import words


def shown(table: Table) -> ShownTournament:
    """Return the tournament that a table is in."""
    listed, prizes = Amounts(table.stacks), Amounts(table.payouts)
    return ShownTournament(listed, prizes, np.array(table.others), None, table.bounties)


def link(table: Table) -> dict[str, str]:
    """Return a table's inputs. Those that it has no use for are empty."""
    blinds, heads = table.blinds, table.bounties
    inputs = {
        "stacks": write_list(Amounts(table.stacks)),
        "payouts": write_list(Amounts(table.payouts)),
        "other-stacks": write_list(Amounts(table.others)),
        "ante": write_number(blinds.ante),
        "bb-ante": write_number(blinds.bb_ante),
    }
    if (blinds.small, blinds.big) != (0.5, 1):
        inputs |= {"small-blind": write_number(blinds.small), "big-blind": write_number(blinds.big)}
    if heads:
        inputs["bounties"] = write_list(Amounts(tuple(heads.amounts)))
        inputs |= {"knockout": heads.knockout, "other-bounty": write_number(heads.others)}
    return inputs


def setting(table: Table) -> list[str]:
    """Return sentences on the blinds, the other tables and the bounties."""
    parts = [words.forced_bets(table.blinds), "Stacks are before posting."]
    if table.others:
        average = words.big_blinds(sum(table.others) / len(table.others) / table.blinds.big)
        parts.append(f"At other tables: {len(table.others):,}, averaging {average}.")
    if table.bounties:
        parts.append(f"KO is a {table.bounties.knockout} bounty.")
    return parts


def players(table: Table) -> str:
    """Say how many play, and for what."""
    count = formats.count(table.seats + len(table.others), "player")
    return f"{count}, for {'prize money' if table.payouts else 'chips'}."
