"""The inputs that open a game on the preflop page."""

from collections.abc import Sequence

from core.amounts import Amounts
from core.preflop import Spot, format_locks
from ui.link.grammar import write_number
from ui.link.lists import write_list


def spot_link(spot: Spot) -> dict[str, str]:
    """Return every input of a spot. Those that it does not use are empty."""
    table, betting = spot.table, spot.betting
    blinds, bounties = table.blinds, table.bounties

    def number(value: float | None) -> str:
        return write_number(float(f"{value:.12g}")) if value else ""

    def listed(amounts: Sequence[float]) -> str:
        return write_list(Amounts(tuple(amounts)))

    return {
        "stacks": listed(table.stacks),
        "small-blind": number(blinds.small) or "0",
        "big-blind": number(blinds.big),
        "ante": number(blinds.ante),
        "bb-ante": number(blinds.bb_ante),
        "payouts": listed(table.payouts),
        "other-stacks": listed(table.others),
        "bounties": listed(bounties.amounts) if bounties else "",
        "knockout": bounties.knockout if bounties else "",
        "other-bounty": write_number(bounties.others) if bounties and table.others else "",
        "open": betting.open,
        "reraise": betting.reraise,
        "limps": betting.limps,
        "calls": betting.calls,
        "push-fold": "" if betting.push_fold == "none" else betting.push_fold,
        "after-flop": spot.after_flop,
        "rake": number(100 * spot.rake),
        "rake-cap": "" if spot.rake_cap is None else write_number(spot.rake_cap),
        "folds": number(spot.folds),
        "lock": format_locks(spot.locks),
    }
