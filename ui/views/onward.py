"""Links that take a tournament from one page to another."""

from core import limits
from core.tournament import Blinds
from core.tournament.push_fold import Node, node_name
from ui import links, sharing
from ui.charts.tournament import Tournament
from ui.inputs.tournament import carried


def blind_inputs(blinds: Blinds) -> dict[str, str]:
    """Return the forced bets as a link holds them."""
    amounts = {"small-blind": blinds.small, "big-blind": blinds.big}
    amounts |= {"ante": blinds.ante, "bb-ante": blinds.bb_ante}
    return {name: links.write_number(amount) for name, amount in amounts.items()}


def _one_table(spot: Tournament, player: int) -> dict[str, str] | None:
    """Return the inputs with a table's worth of the listed players seated, and the rest apart."""
    values = carried(bounties=True)
    if len(spot.stacks) <= limits.SEATS.high:
        return values
    if "other-stacks" in values:
        return None
    items, table = values["stacks"].split(","), spot.shown(int(limits.SEATS.high) - 1, player)
    rest = ",".join(item for seat, item in enumerate(items) if seat not in table)
    return values | {"stacks": ",".join(items[seat] for seat in table), "other-stacks": rest}


def from_icm(spot: Tournament, player: int, posting: tuple[Blinds, int] | None) -> None:
    """Offer the spot on the pages that can take it. `posting` is the blinds and the SB's seat."""
    if not spot.stacks.all() or len(spot.stacks) < 2:
        return
    if values := _one_table(spot, player):
        seats, big = values["stacks"].count(",") + 1, spot.likely_big_blind()
        whose = "with these stacks" if seats == len(spot.stacks) else f"among {seats} of them"
        # The bubble page needs everybody to be able to fold.
        small = big if big < spot.stacks.min() else float(f"{spot.stacks.min() / 10:.1g}")
        blinds, sb_seat = posting or (Blinds(small=small / 2, big=small), 0)
        seat = {"sb-seat": str(sb_seat + 1)}
        sharing.carry(
            "bubble", f"Judge an all-in call {whose}", values | blind_inputs(blinds) | seat
        )
        blinds, sb_seat = posting or (Blinds(small=big / 2, big=big), seats - 2)
        sharing.carry("push_fold", f"Solve push/fold {whose}", _seated(values, blinds, sb_seat))
    if len(spot.field) == len(spot.stacks) <= limits.DEALERS.high:
        chosen = {"player": str(player + 1)}
        sharing.carry("deals", "Compare deals for these players", carried(tables=False) | chosen)


def _seated(values: dict[str, str], blinds: Blinds, sb_seat: int) -> dict[str, str]:
    """Return the inputs with the seats turned so that the big blind comes last."""
    turned = values | blind_inputs(blinds)
    for name in values.keys() & {"stacks", "bounties"}:
        items = values[name].split(",")
        first = (sb_seat + 2) % len(items)
        turned[name] = ",".join(items[first:] + items[:first])
    return turned


def to_push_fold(
    spot: Tournament, blinds: Blinds, sb_seat: int, *, call: tuple[int, int], hand: str
) -> None:
    """Offer the bubble page's spot to the solver. `call` is the shover and the caller."""
    values, seats = _seated(carried(bounties=True), blinds, sb_seat), len(spot.stacks)
    shover, caller = ((seat - sb_seat - 2) % seats for seat in call)
    if shover < caller:
        values |= {"view": "hands", "node": node_name(caller, [shover], seats), "hand": hand}
    sharing.carry("push_fold", "Solve every seat's shoves and calls", values)


def from_push_fold(
    spot: Tournament, blinds: Blinds, call: tuple[Node, str] | None, hand: str
) -> None:
    """Offer the solver's spot to the ICM pages. `call` is a node and its shover's range."""
    # Playing for chips is playing for one prize of all the chips.
    prizes = {"payouts": links.write_number(spot.stacks.sum())}
    if call:
        node, shoved = call
        seats = {"sb-seat": len(spot.stacks) - 2, "shover": node.after[0], "caller": node.seat}
        values = (
            prizes | carried(bounties=True) | blind_inputs(blinds) | {"range": shoved, "hand": hand}
        )
        values |= {name: str(seat + 1) for name, seat in seats.items()}
        sharing.carry("bubble", f"Judge the call at {node.name} against another range", values)
    sharing.carry("icm", "See these stacks' places and values", prizes | carried())
