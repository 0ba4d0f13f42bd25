"""Replay a draft's bets, check that its chips balance, and make the record."""

from sys import intern
from typing import NoReturn

from .. import limits
from ..cards import card_name
from ..errors import InputError, quote
from .draft import POSTS, Draft, Move
from .payout import DUST, Stakes, share_out
from .record import BOARD_SIZES, STREETS, Action, AnteType, Hand, Kind, Knockout, Seat

CUT_SHORT = "It is cut short"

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


def finish(draft: Draft, *, rounding: float = 0.0, is_strict: bool = False) -> Hand:
    """Return the hand, or say why it cannot be trusted. Tournament chips may be `rounding` out.

    A strict hand must also be played in turn. Every cash hand is strict, since its rake can hide
    a missing line.
    """
    draft.sitters.sort(key=lambda sitter: sitter.number)
    _check_whole(draft)
    is_strict = is_strict or draft.is_cash
    if is_strict and not draft.big_blind:
        _infer_blinds(draft)
    table = _Table(draft, 0.0 if draft.is_cash else rounding, is_strict)
    for move in draft.moves:
        table.play(move)
    return table.record()


def _infer_blinds(draft: Draft) -> None:
    """Take the level from the posts. A short or missing blind is twice or half the other."""
    left = {sitter.number: sitter.stack for sitter in draft.sitters}
    posted: dict[str, float] = {}
    short = set()
    for _, seat, verb, chips, _ in draft.moves:
        if verb in POSTS:
            left[seat] -= chips
            if verb not in posted and "big" not in posted:
                posted[verb] = chips
                short |= {verb} if left[seat] < DUST else set()
    small, big = posted.get("small", 0.0), posted.get("big", 0.0)
    if "big" in short or not big:
        if big and (not small or "small" in short):
            raise InputError("It does not state the blinds, and nobody posts one in full.")
        big = max(big, 2 * small)
    elif "small" in short or not small:
        small = max(small, big / 2)
    draft.small_blind, draft.big_blind = small, big


def _check_whole(draft: Draft) -> None:
    if not draft.collected and not draft.forfeits:
        raise InputError(f"{CUT_SHORT}: nobody wins the pot.")
    if not limits.SEATS.low <= len(draft.sitters) <= limits.SEATS.high:
        raise limits.SEATS.refusal(len(draft.sitters))
    if len({sitter.number for sitter in draft.sitters}) < len(draft.sitters):
        raise InputError("Two players have the same seat.")
    if len(draft.board) not in BOARD_SIZES:
        raise InputError(f"Its board has {len(draft.board)} cards.")
    cards = [card for held in (draft.board, *draft.cards.values()) for card in held]
    for board in draft.reruns:
        if len(board) != BOARD_SIZES[-1] or len(draft.board) != BOARD_SIZES[-1]:
            raise InputError(f"{CUT_SHORT}: board cards are missing.")
        # The boards share the cards that were out when the betting ended, or when they parted.
        shared = max(size for size in BOARD_SIZES[:-1] if board[:size] == draft.board[:size])
        if any(BOARD_SIZES[move[0]] > shared for move in draft.moves):
            raise InputError("There is betting on one of its boards alone.")
        cards += board[shared:]
    if len(set(cards)) < len(cards):
        raise InputError(f"{quote(card_name(max(cards, key=cards.count)))} is dealt twice.")


class _Table:
    """The chips in front of each player as the hand goes on."""

    def __init__(self, draft: Draft, rounding: float, is_strict: bool) -> None:
        self.draft, self.is_strict, size = draft, is_strict, len(draft.sitters)
        self.players = {sitter.number: player for player, sitter in enumerate(draft.sitters)}
        self.stacks = [sitter.stack for sitter in draft.sitters]
        self.left = self.stacks.copy()
        self.slack = max(rounding, _FLOAT_ROUNDING * sum(self.left)) if rounding else DUST
        self.antes, self.blinds, self.bets = [0.0] * size, [0.0] * size, [0.0] * size
        self.dead_blinds = [0.0] * size
        # Who posted the small and the big blind, and how much.
        self.posters: dict[str, int] = {}
        self.posted: dict[str, float] = {}
        self.straddlers: list[int] = []
        self.dealt_in: set[int] = set()
        self.folded: set[int] = set()
        self.passed_over: set[int] = set()
        self.actions: list[Action] = []
        # The highest bet on this street after each player's last action.
        self.answered: dict[int, float] = {}
        self.street, self.cap = 0, 0.0
        if draft.cap:
            self.set_cap(draft.cap)

    def refuse(self, player: int, fault: str) -> NoReturn:
        name = quote(self.draft.sitters[player].name)
        raise InputError(f"Its chips do not balance: {name} {fault}.")

    def set_cap(self, cap: float) -> None:
        """Take from each stack what cannot be played."""
        self.cap = cap
        for player, stack in enumerate(self.stacks):
            self.stacks[player] = min(stack, cap)
            self.left[player] = round(self.left[player] - stack + self.stacks[player], 4)
            if self.left[player] < 0:
                self.refuse(player, "bets more than the cap")

    def play(self, move: Move) -> None:
        street, number, verb, amount, all_in = move
        player = self.players[number]
        if verb == "away":
            if player not in self.dealt_in:
                return
            verb = "fold"
        if self.is_strict and amount and not self.stacks[player]:
            name = quote(self.draft.sitters[player].name)
            raise InputError(f"{name} plays, but the history gives that player no stack.")
        if not self.stacks[player] or not (amount or verb in _FREE_KINDS):
            return
        if verb in POSTS and (street or self.has_begun()):
            self.refuse(player, "posts after the betting has begun")
        if player not in self.passed_over or verb not in ("fold", "ante", "dead"):
            self.passed_over.discard(player)
            self.dealt_in.add(player)
        elif verb == "fold":
            return
        if street != self.street:
            self.close_street()
            self.street, self.bets, self.answered = street, [0.0] * len(self.bets), {}
        if verb in _FREE_KINDS:
            # Some sites list a fold twice, or fold a player who is all-in and has left.
            if player not in self.folded and self.left[player]:
                self.act(_FREE[street, player, verb], max(self.bets))
                if verb == "fold":
                    self.folded.add(player)
            return
        chips = self.take(player, verb, amount, all_in)
        if verb in POSTS:
            self.post(player, verb, chips)
        elif chips:
            top = max(self.bets)
            total = self.bets[player] = round(self.bets[player] + chips, 4)
            if verb == "cap":
                self.set_cap(round(self.stacks[player] - self.left[player], 4))
            price = top if street else max(top, self.level("big", self.draft.big_blind))
            kind: Kind = "call" if total <= price else "raise" if price else "bet"
            if self.is_strict and verb == "call" and kind != "call":
                self.refuse(player, "calls more than was bet")
            self.act(Action(street, player, kind, chips, total, not self.left[player]), top)

    def has_begun(self) -> bool:
        """Tell whether anybody has acted. In a cash game one may sit out among the posts."""
        if self.draft.is_cash:
            return any(action.kind != "fold" for action in self.actions)
        return bool(self.actions)

    def act(self, action: Action, faced: float) -> None:
        if self.is_strict and action.kind != "fold":
            player, top = action.player, max(self.bets)
            if self.left[player] and self.bets[player] < top - self.slack:
                self.refuse(player, "neither calls nor folds")
            if self.answered.get(player, -1.0) >= faced:
                self.refuse(player, "acts again, though nobody has raised")
            self.answered[player] = top
        self.actions.append(action)

    def take(self, player: int, verb: str, amount: float, all_in: bool) -> float:
        """Take from a stack the chips that a move adds, and return them."""
        if player in self.folded:
            self.refuse(player, "bets after folding")
        top, bet, left = max(self.bets), self.bets[player], self.left[player]
        chips = round(amount - bet, 4) if verb in ("to", "straddle") else amount
        if chips > left + self.slack:
            self.refuse(player, f"puts in {chips:,.12g} with {left:,.12g} left")
        if all_in and chips < left - self.slack:
            self.refuse(player, f"is all-in for {chips:,.12g} with {left:,.12g} left")
        if chips < 0:
            self.refuse(player, "raises to less than was already in")
        if all_in or chips > left - DUST:
            chips = left
        elif verb in ("pay", "call") and 0 < top - bet - chips <= self.slack:
            chips = min(round(top - bet, 4), left)
        self.left[player] = round(left - chips, 4)
        return chips

    def post(self, player: int, verb: str, chips: float) -> None:
        if verb == "ante":
            self.antes[player] += chips
            return
        is_extra = verb not in ("small", "big") or verb in self.posters or self.blinds[player]
        if not self.draft.is_cash:
            if is_extra:
                raise InputError("It has an extra blind, which a tournament does not.")
        elif verb == "small" and self.posters:
            verb, is_extra = self.draft.late_small, True
        live = 0.0 if verb == "dead" else chips
        if not is_extra:
            self.posters[verb], self.posted[verb] = player, chips
            if verb == "big" and self.draft.is_cash and "small" in self.posters:
                self.pass_over(self.posters["small"], player)
        elif verb == "straddle":
            self.straddlers = [*(other for other in self.straddlers if other != player), player]
        elif verb not in ("dead", "live"):
            due = max(self.level("big", self.draft.big_blind) - self.blinds[player], 0.0)
            live = 0.0 if chips < due - DUST and self.left[player] else min(chips, due)
        self.dead_blinds[player] = round(self.dead_blinds[player] + chips - live, 4)
        self.blinds[player] = self.bets[player] = round(self.bets[player] + live, 4)

    def pass_over(self, small: int, big: int) -> None:
        """Leave out those between the blinds, whose refusal to post may be listed as a fold."""
        size = len(self.stacks)
        self.passed_over = {(small + step) % size for step in range(1, (big - small) % size)}
        self.dealt_in -= self.passed_over
        self.actions = [action for action in self.actions if action.player not in self.passed_over]

    def close_street(self) -> None:
        top = max(self.bets)
        for player in sorted(self.dealt_in - self.folded):
            if self.left[player] and self.bets[player] < top - self.slack:
                self.refuse(player, "neither calls nor folds")

    def record(self) -> Hand:
        draft = self.draft
        self.close_street()
        if draft.button is None and self.is_strict and "big" in self.posters:
            # iPoker and Ignition mark no button on an empty seat.
            blind = draft.sitters[self.posters.get("small", self.posters["big"])].number
            draft.button = blind if len(self.dealt_in) == 2 else blind - 1 or int(limits.SEATS.high)
        if draft.button is None:
            raise InputError("It does not say where the button is.")
        live = self.dealt_in - self.folded
        if not live and not any(draft.collected.values()):
            raise InputError("Everybody folds, so nobody can win the pot.")
        if len(draft.board) < (5 if len(live) > 1 else BOARD_SIZES[self.street]):
            raise InputError(f"{CUT_SHORT}: board cards are missing.")
        if draft.accounted and {self.players[seat] for seat in draft.accounted} < self.dealt_in:
            raise InputError(f"{CUT_SHORT}: its summary lacks a player.")
        bb_player = self.big_blind_player()
        small, big = self.level("small", draft.small_blind), self.level("big", draft.big_blind)
        if not big or small > big:
            raise InputError(f"Its blinds, {small:,.12g} and {big:,.12g}, cannot be right.")
        ante, ante_type = self.ante(bb_player)
        paid = [round(stack - left, 4) for stack, left in zip(self.stacks, self.left, strict=True)]
        dead = self.dead_blinds.copy()
        if ante_type == "big_blind":
            dead[bb_player] += ante
        stakes = Stakes(paid, self.antes, dead)
        staked, won, rake, forfeited = share_out(draft, stakes, live, self.slack, self.refuse)
        for number in draft.cash_outs:
            if self.players[number] not in live:
                self.refuse(self.players[number], "cashes out without being in the hand")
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
                self.dead_blinds[player],
                draft.cash_outs.get(number, 0.0),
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
            knockout="" if draft.is_cash else draft.knockout or knockout,
            button=draft.button,
            seats=tuple(seats),
            hero=self.players[draft.hero] if draft.hero in draft.cards else None,
            sb_player=self.posters.get("small"),
            bb_player=bb_player,
            actions=tuple(self.actions),
            board=draft.board,
            is_cash=draft.is_cash,
            currency=draft.currency,
            rake=rake,
            added=draft.added,
            forfeited=forfeited,
            straddlers=tuple(self.straddlers),
            reruns=tuple(draft.reruns),
            cap=self.cap,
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
        posted = self.posted[blind]
        is_short = posted + self.antes[player] >= self.draft.sitters[player].stack
        return max(stated, posted) if is_short else posted

    def ante(self, bb_player: int) -> tuple[float, AnteType]:
        payers = {player for player, ante in enumerate(self.antes) if ante}
        if not payers:
            return 0.0, "none"
        if payers == {bb_player}:
            return self.antes[bb_player], "big_blind"
        if (missing := self.dealt_in - payers) and not self.draft.is_cash:
            self.refuse(min(missing), "posts no ante, though others do")
        return max(self.antes), "each"
