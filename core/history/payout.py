"""Check what a hand pays out against what went in."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, NoReturn

from ..errors import InputError
from .draft import Draft

DUST = 0.004

# Where a site does not state the rake, a larger gap than this share of the pot is a missing line.
_MOST_RAKE = 0.1


class Stakes(NamedTuple):
    """What each player put in: in all, as antes, and as money that nobody has to match."""

    paid: Sequence[float]
    antes: Sequence[float]
    dead: Sequence[float]


class Payout(NamedTuple):
    """What each player staked and won, without a bet that nobody called, and what the site kept."""

    staked: list[float]
    won: list[float]
    rake: float
    forfeited: float


def share_out(
    draft: Draft,
    stakes: Stakes,
    live: Collection[int],
    slack: float,
    refuse: Callable[[int, str], NoReturn],
) -> Payout:
    """Give back a bet that nobody called, and balance the rest. Amounts may be `slack` out."""
    staked = list(stakes.paid)
    won = [draft.collected.get(sitter.number, 0.0) for sitter in draft.sitters]
    bets = [chips - dead for chips, dead in zip(staked, stakes.dead, strict=True)]
    bettor = bets.index(max(bets))
    uncalled = bets[bettor] - sorted(bets)[-2]
    pot = sum(staked) - uncalled + draft.added

    # Sites differ in whether the winnings include that bet, or the ante that was part of it.
    gap = sum(staked) + draft.added - sum(won)
    if draft.is_cash:
        ways = (0.0, uncalled) if draft.wins_uncalled else (uncalled, 0.0)
        fitting = (way for way in ways if _may_keep(draft, gap - way, pot))
        if (returned := next(fitting, None)) is None:
            raise _unbalanced(draft, pot, sum(won))
        kept = round(abs(gap - returned), 4)
    else:
        blinds = [chips - ante for chips, ante in zip(staked, stakes.antes, strict=True)]
        choices = (uncalled, 0.0, blinds[bettor] - sorted(blinds)[-2])
        returned, kept = min(choices, key=lambda way: abs(gap - way)), 0.0
        if abs(gap - returned) > slack * sum(map(bool, won)) + DUST:
            raise _unbalanced(draft, pot, sum(won))
    staked[bettor] = round(staked[bettor] - uncalled, 4)
    won[bettor] -= uncalled - returned
    if won[bettor] < -slack:
        refuse(bettor, "does not get back a bet that nobody called")
    if won[bettor] <= slack < uncalled - returned + slack and len(live) > 1:
        won[bettor] = 0.0
    dead = sum(stakes.dead) + draft.added
    for player, chips in enumerate(won):
        if chips and player not in live:
            refuse(player, "wins without being in the hand")
        if chips and chips > dead + sum(min(bets[player], bet) for bet in bets) + slack:
            refuse(player, "wins more than the others could lose")
    won[won.index(max(won))] += pot - kept - sum(won)  # The site's rounding.
    rake = (draft.rake or 0.0) if draft.forfeits else kept
    return Payout(staked, [round(chips, 4) for chips in won], rake, round(abs(kept - rake), 4))


def _may_keep(draft: Draft, kept: float, pot: float) -> bool:
    """Tell whether the site can have kept so much of a cash game's pot."""
    if draft.rake is None:
        # A jackpot's drop is a flat amount, so it can be a large share of a small pot.
        drop = min(draft.big_blind, 2 * _MOST_RAKE * pot)
        return -DUST < kept < _MOST_RAKE * pot + drop + DUST
    if draft.forfeits:
        return -DUST < kept - draft.rake < pot + DUST
    return any(abs(kept - draft.rake - drop) < DUST for drop in (0.0, draft.jackpot))


def _unbalanced(draft: Draft, pot: float, paid: float) -> InputError:
    rake = f" with a rake of {draft.rake:,.12g}" if draft.is_cash and draft.rake else ""
    return InputError(
        f"Its chips do not balance: the pot is {pot:,.12g}, and {paid:,.12g} is paid out{rake}. "
        "A line may be missing, or the hand cut short."
    )
