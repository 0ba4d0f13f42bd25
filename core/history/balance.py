"""Replay a draft's bets, check that its chips balance, and make the record."""

from sys import intern
from typing import NoReturn

from .. import limits
from ..cards import card_name
from ..errors import InputError, quote
from .draft import Draft, Move
from .record import BOARD_SIZES, STREETS, Action, AnteType, Hand, Kind, Knockout, Seat

CUT_SHORT = "It is cut short"

_DUST = 0.004
# A site that rounds may keep its amounts in single precision.
_FLOAT_ROUNDING = 2.0**-22
# Folds and checks are interned, since they are most of a long file's actions.
_FREE_KINDS: tuple[Kind, ...] = ("fold", "check")
_FREE = {
    (street, player, str(kind)): Action(street, player, kind)
    for street in range(len(STREETS))
    for player in range(int(limits.SEATS.high))
    for kind in _FREE_KINDS
}


def finish(draft: Draft, *, rounding: float = 0.0) -> Hand:
    """Return the hand, or say why it cannot be trusted. A site may be `rounding` chips out."""
    draft.sitters.sort(key=lambda sitter: sitter.number)
    _check_whole(draft)
    table = _Table(draft, rounding)
    for move in draft.moves:
        table.play(move)
    return table.record()


def _check_whole(draft: Draft) -> None:
    if not draft.collected:
        raise InputError(f"{CUT_SHORT}: nobody wins the pot.")
    if not limits.SEATS.low <= len(draft.sitters) <= limits.SEATS.high:
        raise limits.SEATS.refusal(len(draft.sitters))
    if len({sitter.number for sitter in draft.sitters}) < len(draft.sitters):
        raise InputError("Two players have the same seat.")
    if len(draft.board) not in BOARD_SIZES:
        raise InputError(f"Its board has {len(draft.board)} cards.")
    cards = [card for held in (draft.board, *draft.cards.values()) for card in held]
    if len(set(cards)) < len(cards):
        raise InputError(f"{quote(card_name(max(cards, key=cards.count)))} is dealt twice.")


class _Table:
    """The chips in front of each player as the hand goes on."""

    def __init__(self, draft: Draft, rounding: float) -> None:
        self.draft, size = draft, len(draft.sitters)
        self.players = {sitter.number: player for player, sitter in enumerate(draft.sitters)}
        self.left = [sitter.stack for sitter in draft.sitters]
        self.slack = max(rounding, _FLOAT_ROUNDING * sum(self.left)) if rounding else _DUST
        self.antes, self.blinds, self.bets = [0.0] * size, [0.0] * size, [0.0] * size
        self.posters: dict[str, int] = {}
        self.dealt_in: set[int] = set()
        self.folded: set[int] = set()
        self.actions: list[Action] = []
        self.street = 0

    def refuse(self, player: int, fault: str) -> NoReturn:
        name = quote(self.draft.sitters[player].name)
        raise InputError(f"Its chips do not balance: {name} {fault}.")

    def play(self, move: Move) -> None:
        street, number, verb, amount, all_in = move
        player = self.players[number]
        if not self.draft.sitters[player].stack or not (amount or verb in _FREE_KINDS):
            return
        if (self.actions or street) and verb in ("ante", "small", "big"):
            self.refuse(player, "posts after the betting has begun")
        self.dealt_in.add(player)
        if street != self.street:
            self.close_street()
            self.street, self.bets = street, [0.0] * len(self.bets)
        if verb in _FREE_KINDS:
            # Some sites list a fold twice, or fold a player who is all-in and has left.
            if player not in self.folded and self.left[player]:
                self.actions.append(_FREE[street, player, verb])
                if verb == "fold":
                    self.folded.add(player)
            return
        if player in self.folded:
            self.refuse(player, "bets after folding")
        top, bet, left = max(self.bets), self.bets[player], self.left[player]
        chips = amount - bet if verb == "to" else amount
        if chips > left + self.slack:
            self.refuse(player, f"puts in {chips:,.12g} with {left:,.12g} left")
        if all_in and chips < left - self.slack:
            self.refuse(player, f"is all-in for {chips:,.12g} with {left:,.12g} left")
        if chips < 0:
            self.refuse(player, "raises to less than was already in")
        if all_in or chips > left - _DUST:
            chips = left
        elif verb == "pay" and 0 < top - bet - chips <= self.slack:
            chips = min(top - bet, left)
        self.left[player] = round(left - chips, 4)
        if verb == "ante":
            self.antes[player] += chips
            return
        total = self.bets[player] = round(bet + chips, 4)
        if verb in ("small", "big"):
            if self.posters.setdefault(verb, player) != player or self.blinds[player]:
                raise InputError("It has an extra blind, which a tournament does not.")
            self.blinds[player] = chips
        elif chips:
            price = top if street else max(top, self.level("big", self.draft.big_blind))
            kind: Kind = "call" if total <= price else "raise" if price else "bet"
            self.actions.append(Action(street, player, kind, chips, total, not self.left[player]))

    def close_street(self) -> None:
        top = max(self.bets)
        for player in sorted(self.dealt_in - self.folded):
            if self.left[player] and self.bets[player] < top - self.slack:
                self.refuse(player, "neither calls nor folds")

    def record(self) -> Hand:
        draft = self.draft
        self.close_street()
        if draft.button is None:
            raise InputError("It does not say where the button is.")
        live = self.dealt_in - self.folded
        if len(draft.board) < (5 if len(live) > 1 else BOARD_SIZES[self.street]):
            raise InputError(f"{CUT_SHORT}: board cards are missing.")
        if draft.accounted and {self.players[seat] for seat in draft.accounted} < self.dealt_in:
            raise InputError(f"{CUT_SHORT}: its summary lacks a player.")
        bb_player = self.big_blind_player()
        small, big = self.level("small", draft.small_blind), self.level("big", draft.big_blind)
        if not big or small > big:
            raise InputError(f"Its blinds, {small:,.12g} and {big:,.12g}, cannot be right.")
        ante, ante_type = self.ante(bb_player)
        staked, won = self.share_out(live, ante_type)
        seats = [
            Seat(
                number,
                intern(name),
                stack,
                bounty,
                sitting_out,
                player in self.dealt_in,
                draft.cards.get(number, ()),
                self.antes[player],
                self.blinds[player],
                staked[player],
                won[player],
            )
            for player, (number, name, stack, bounty, sitting_out) in enumerate(draft.sitters)
        ]
        # Where the text does not say, bounties that are listed seat by seat can grow.
        knockout: Knockout = "fixed" if draft.pays_bounties else ""
        if any(seat.bounty for seat in seats):
            knockout = "progressive"
        return Hand(
            site=draft.site,
            number=draft.number,
            tournament=intern(draft.tournament),
            small_blind=small,
            big_blind=big,
            ante=ante,
            ante_type=ante_type,
            knockout=draft.knockout or knockout,
            button=draft.button,
            seats=tuple(seats),
            hero=None if draft.hero is None else self.players[draft.hero],
            sb_player=self.posters.get("small"),
            bb_player=bb_player,
            actions=tuple(self.actions),
            board=draft.board,
        )

    def big_blind_player(self) -> int:
        if len(self.dealt_in) < 2:
            raise InputError("Fewer than two players are dealt in.")
        if "big" in self.posters:
            return self.posters["big"]
        # One whom the ante has put all-in posts no blind.
        if (before := self.posters.get("small")) is not None:
            player = min(self.dealt_in - {before}, key=lambda seat: (seat < before, seat))
            if self.antes[player] == self.draft.sitters[player].stack:
                return player
        if not any(self.left):
            raise InputError("The antes put everybody all-in, so nobody has a decision.")
        raise InputError("Nobody posts the big blind.")

    def level(self, blind: str, stated: float) -> float:
        """Return a blind as posted in full. A heading may still show the level before."""
        if (player := self.posters.get(blind)) is None:
            return stated
        posted = self.blinds[player]
        is_short = posted + self.antes[player] >= self.draft.sitters[player].stack
        return max(stated, posted) if is_short else posted

    def ante(self, bb_player: int) -> tuple[float, AnteType]:
        payers = {player for player, ante in enumerate(self.antes) if ante}
        if not payers:
            return 0.0, "none"
        if payers == {bb_player}:
            return self.antes[bb_player], "big_blind"
        if missing := self.dealt_in - payers:
            self.refuse(min(missing), "posts no ante, though others do")
        return max(self.antes), "each"

    def share_out(self, live: set[int], ante_type: AnteType) -> tuple[list[float], list[float]]:
        """Return what each player staked and won, with any bet that nobody called given back."""
        pairs = zip(self.draft.sitters, self.left, strict=True)
        staked = [round(sitter.stack - left, 4) for sitter, left in pairs]
        won = [self.draft.collected.get(number, 0.0) for number in self.players]
        beyond_antes = [chips - ante for chips, ante in zip(staked, self.antes, strict=True)]
        bets = beyond_antes if ante_type == "big_blind" else staked
        bettor = bets.index(max(bets))
        uncalled = bets[bettor] - sorted(bets)[-2]

        # Sites differ in whether the winnings include that bet, or the ante that was part of it.
        gap = sum(staked) - sum(won)
        ways = (uncalled, 0.0, beyond_antes[bettor] - sorted(beyond_antes)[-2])
        returned = min(ways, key=lambda way: abs(gap - way))
        if abs(gap - returned) > self.slack * sum(map(bool, won)) + _DUST:
            raise InputError(
                f"Its chips do not balance: the pot is {sum(staked) - uncalled:,.12g}, and "
                f"{sum(won):,.12g} is paid out. A line may be missing, or the hand cut short."
            )
        staked[bettor] -= uncalled
        won[bettor] -= uncalled - returned
        if won[bettor] < -self.slack:
            self.refuse(bettor, "does not get back a bet that nobody called")
        if won[bettor] <= self.slack < uncalled - returned + self.slack and len(live) > 1:
            won[bettor] = 0.0
        dead = sum(self.antes) if ante_type == "big_blind" else 0.0
        for player, chips in enumerate(won):
            if chips and player not in live:
                self.refuse(player, "wins without being in the hand")
            if chips and chips > dead + sum(min(bets[player], bet) for bet in bets) + self.slack:
                self.refuse(player, "wins more than the others could lose")
        winner = won.index(max(won))
        won[winner] = round(won[winner] + sum(staked) - sum(won), 4)  # The site's rounding.
        return staked, won
