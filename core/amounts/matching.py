"""Match a list to the players by name, and seat players by the positions in their names."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..errors import InputError, quote
from .ledger import listing
from .positions import acting_order, respelled
from .reading import Amounts


def match_names(listed: Amounts, stacks: Amounts, *, noun: str = "amounts") -> Amounts:
    """Return a list with one amount for each player, in the order of the stacks.

    Names are matched whatever their case, and `Hero` or `BTN` matches `Hero (BTN)`. A list with no
    names is in that order already. `noun` is what messages call the list, such as "bounties".

    >>> stacks = Amounts((6.0, 18.0), ("Short", "Big"))
    >>> match_names(Amounts((20.0, 200.0), ("big", "short")), stacks).amounts
    (200.0, 20.0)
    """
    is_matched = listed.names and (stacks.names or set(listed.names) <= set(stacks.labels))
    if is_matched and listed.names != stacks.names:
        order = _order_by_name(listed.labels, stacks.labels, noun)
        return replace(_reordered(listed, order), names=stacks.names)
    if len(listed.amounts) != len(stacks.amounts):
        raise InputError(
            f"The {noun} must be one for each player: there are {len(listed.amounts):,} for "
            f"{len(stacks.amounts):,} players."
        )
    if listed.names and not stacks.names:
        return _noted(listed, f"The stacks have no names, so the {noun} are taken in their order.")
    return replace(listed, names=stacks.names)


def _order_by_name(names: Sequence[str], players: Sequence[str], noun: str) -> list[int]:
    """Return which of the names is each player's."""
    words = [_words(player) for player in players]
    exact = {player.casefold(): seat for seat, player in enumerate(players)}
    exact |= {player: seat for seat, player in enumerate(players)}
    found: dict[int, int] = {}
    for index, name in enumerate(names):
        seat = exact.get(name, exact.get(name.casefold()))
        if seat is None:
            own = _words(name)
            fits = [at for at, other in enumerate(words) if own <= other or other <= own]
            if len(fits) != 1:
                cause = "could be several players" if fits else "has no stack"
                raise InputError(
                    f"The {noun} name {quote(name)}, who {cause}. "
                    f"The players are {listing(players)}."
                )
            seat = fits[0]
        if found.setdefault(seat, index) != index:
            raise InputError(f"The {noun} name {quote(players[seat])} twice.")
    if missing := [player for seat, player in enumerate(players) if seat not in found]:
        raise InputError(f"The {noun} leave out {listing(missing)}. Give an amount, even if 0.")
    return [found[seat] for seat in range(len(players))]


def _words(name: str) -> set[str]:
    """Return a name's words, with each position in one spelling."""
    return set(re.findall(r"\w+", respelled(name).casefold())) or {name}


def seat_by_position(
    stacks: Amounts, bounties: Amounts | None = None
) -> tuple[Amounts, Amounts | None]:
    """Return one table's stacks and bounties, from the first to act to the big blind.

    Names such as `SB` or `Hero (BTN)` decide the seats; without any, the order is kept. The
    bounties follow their players, as in `match_names`.

    >>> seat_by_position(Amounts((5.0, 20.0, 12.0), ("SB", "BB", "BTN")))[0].names
    ('BTN', 'SB', 'BB')
    """
    order = acting_order(stacks.names) if stacks.names else list(range(len(stacks.amounts)))
    if bounties is not None:
        if bounties.names and not stacks.names:
            bounties = _reordered(bounties, acting_order(bounties.names))
        bounties = _reordered(match_names(bounties, stacks, noun="bounties"), order)
    if order == sorted(order):
        return stacks, bounties
    seated = _reordered(stacks, order)
    return _noted(seated, f"By their positions, they act as {listing(seated.labels)}."), bounties


def _reordered(listed: Amounts, order: Sequence[int]) -> Amounts:
    names = tuple(listed.names[index] for index in order) if listed.names else ()
    return replace(listed, amounts=tuple(listed.amounts[index] for index in order), names=names)


def _noted(listed: Amounts, note: str) -> Amounts:
    return replace(listed, notes=(*listed.notes, note))
