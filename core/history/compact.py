"""A hand as one short line, for a link. It holds no name, site, hand number or date."""

import re
from dataclasses import replace

from ..cards import format_cards, parse_cards
from ..errors import InputError, quote
from ..limits import HAND_CHARACTERS
from .balance import finish
from .draft import Draft, Sitter
from .record import STREETS, Hand

_NUMBER = r"[0-9]{1,12}(?:\.[0-9]{1,4})?"
_SEAT = "[0-9]{1,2}"
_CARD = "[2-9TJQKA][cdhs]"
_VERBS = {"a": "ante", "s": "small", "b": "big", "f": "fold", "x": "check", "t": "to"}
_VERBS |= {"d": "dead", "p": "live", "r": "straddle"}
# The pattern of each item in each part.
_PARTS = {
    "blinds": _NUMBER,
    "stacks": f"{_SEAT}:{_NUMBER}",
    "bounties": f"{_SEAT}:{_NUMBER}",
    "knockout": "fixed|progressive",
    "button": _SEAT,
    "hero": _SEAT,
    "cards": f"{_SEAT}:{_CARD}{_CARD}",
    "board": f"(?:{_CARD}){{3,5}}",
    **dict.fromkeys(map(str.lower, STREETS), f"{_SEAT}(?:[fx]|[asbtdpr]{_NUMBER})"),
    "won": f"{_SEAT}:{_NUMBER}",
    "cash": "[A-Z]{3}|play",
    "cap": _NUMBER,
    "reruns": f"(?:{_CARD}){{5}}",
    "added": _NUMBER,
    "rake": _NUMBER,
    "forfeited": _NUMBER,
    "cashouts": f"{_SEAT}:-?{_NUMBER}",
}
_CASH_AMOUNTS = ("cap", "added", "rake", "forfeited")
_CASH_PARTS = (*_CASH_AMOUNTS, "reruns", "cashouts")
_SINGLE = ("knockout", "button", "hero", "board", "cash", *_CASH_AMOUNTS)


def _number(chips: float) -> str:
    return f"{chips:.4f}".rstrip("0").rstrip(".")


def format_hand(hand: Hand) -> str:
    """Return the line. `docs/reference/hand_review.md` gives its grammar."""
    seats = hand.seats
    plays: list[list[str]] = [[] for _ in STREETS]
    plays[0] += _posts(hand)
    for action in hand.actions:
        verb = {"fold": "f", "check": "x"}.get(action.kind) or f"t{_number(action.total)}"
        plays[action.street].append(f"{seats[action.player].number}{verb}")
    # A big blind whom nobody calls, with no small blind, wins a pot of nothing.
    winners = [seat for seat in seats if seat.won] or [seats[hand.live[0]]]
    parts: dict[str, list[str]] = {
        "blinds": [_number(hand.small_blind), _number(hand.big_blind)],
        "stacks": [f"{seat.number}:{_number(seat.stack)}" for seat in seats],
        "bounties": [f"{s.number}:{_number(s.bounty)}" for s in seats if s.bounty is not None],
        "knockout": [hand.knockout],
        "button": [str(hand.button)],
        "hero": [] if hand.hero is None else [str(seats[hand.hero].number)],
        "cards": [f"{seat.number}:{format_cards(seat.cards)}" for seat in seats if seat.cards],
        "board": [format_cards(hand.board)],
        **dict(zip(map(str.lower, STREETS), plays, strict=True)),
        "won": [f"{seat.number}:{_number(seat.won)}" for seat in winners],
    }
    if hand.is_cash:
        parts["cash"] = [hand.currency or "play"]
        amounts = zip(_CASH_AMOUNTS, (hand.cap, hand.added, hand.rake, hand.forfeited), strict=True)
        parts |= {name: [_number(amount)] for name, amount in amounts if amount}
        parts["reruns"] = [format_cards(board) for board in hand.reruns]
        parts["cashouts"] = [f"{s.number}:{_number(s.cash_out)}" for s in seats if s.cash_out]
    return "_".join(f"{name}:{','.join(items)}" for name, items in parts.items() if any(items))


def _posts(hand: Hand) -> list[str]:
    seats = hand.seats
    posts = [(seat, "a", seat.ante) for seat in seats]
    blinds = {hand.sb_player: ("s", hand.small_blind), hand.bb_player: ("b", hand.big_blind)}
    for player, (verb, level) in blinds.items():
        if player is not None:
            posts.append((seats[player], verb, min(seats[player].blind, level)))
    for player, seat in enumerate(seats):
        posts.append((seat, "d", seat.dead_blind))
        if player not in hand.straddlers:
            posts.append((seat, "p", seat.blind - blinds.get(player, ("", 0.0))[1]))
    posts += [(seats[player], "r", seats[player].blind) for player in hand.straddlers]
    return [
        f"{seat.number}{verb}{_number(chips)}"
        for seat, verb, chips in posts
        if chips > 0 or verb == "b"
    ]


def parse_hand(line: str) -> Hand:
    """Parse a line, with every check that a site's text gets. Positions stand for names.

    >>> line = "blinds:1,2_stacks:1:9,2:9_button:1_preflop:1s1,2b2,1f_won:2:2"
    >>> hand = parse_hand(line)
    >>> [(seat.name, seat.net) for seat in hand.seats], format_hand(hand) == line
    ([('SB', -1.0), ('BB', 1.0)], True)
    """
    try:
        parts = _parts(line)
        hand = finish(_draft(parts), rounding=1.0)
        if hand.forfeited != _amount(parts, "forfeited"):
            raise InputError("Its chips do not balance: `forfeited` is not the rest of the pot.")
    except InputError as error:
        raise InputError(f"The link's hand cannot be read. {error}") from None
    named = zip(hand.seats, hand.positions, strict=True)
    return replace(hand, seats=tuple(seat._replace(name=name) for seat, name in named))


def _parts(line: str) -> dict[str, list[str]]:
    if len(line) > HAND_CHARACTERS:
        raise InputError(f"It has more than {HAND_CHARACTERS:,} characters.")
    parts: dict[str, list[str]] = {}
    for part in line.split("_"):
        name, _, text = part.partition(":")
        if name not in _PARTS or name in parts:
            raise InputError(f"{quote(part)} is not one of its parts, or is there twice.")
        parts[name] = [text] if name in _SINGLE else text.split(",")
        for item in parts[name]:
            if not re.fullmatch(_PARTS[name], item):
                raise InputError(f"It has {quote(item)} under `{name}`.")
    if len(parts.get("blinds", ())) != 2:
        raise InputError("It must give two blinds.")
    if "cash" not in parts and (extra := [name for name in _CASH_PARTS if name in parts]):
        raise InputError(f"It has `{extra[0]}`, but is no cash hand.")
    return parts


def _amount(parts: dict[str, list[str]], name: str) -> float:
    return float(parts[name][0]) if name in parts else 0.0


def _draft(parts: dict[str, list[str]]) -> Draft:
    def by_seat(name: str) -> dict[int, str]:
        items = [item.split(":") for item in parts.get(name, ())]
        if len(found := {int(seat): text for seat, text in items}) < len(items):
            raise InputError(f"It has a seat twice under `{name}`.")
        return found

    draft, stacks, bounties = Draft(""), by_seat("stacks"), by_seat("bounties")
    draft.small_blind, draft.big_blind = map(float, parts["blinds"])
    for seat, stack in stacks.items():
        bounty = float(bounties[seat]) if seat in bounties else None
        draft.sitters.append(Sitter(seat, f"seat {seat}", float(stack), bounty))
    if "knockout" in parts:
        draft.knockout = "fixed" if parts["knockout"] == ["fixed"] else "progressive"
    draft.button = int(parts["button"][0]) if "button" in parts else None
    draft.hero = int(parts["hero"][0]) if "hero" in parts else None
    draft.board = parse_cards("".join(parts.get("board", ())))
    draft.cards = {seat: parse_cards(text) for seat, text in by_seat("cards").items()}
    draft.collected = {seat: float(text) for seat, text in by_seat("won").items()}
    if "cash" in parts:
        draft.is_cash, draft.currency = True, parts["cash"][0].replace("play", "")
        draft.cap, draft.added, draft.rake = (_amount(parts, name) for name in _CASH_AMOUNTS[:3])
        draft.forfeits = "forfeited" in parts
        draft.reruns = [parse_cards(text) for text in parts.get("reruns", ())]
        draft.cash_outs = {seat: float(text) for seat, text in by_seat("cashouts").items()}
    for street, name in enumerate(STREETS):
        for item in parts.get(name.lower(), ()):
            number, verb, chips = re.split("([a-z])", item)
            draft.moves.append((street, int(number), _VERBS[verb], float(chips or 0), False))
    named = {*bounties, *draft.cards, *draft.collected, *draft.cash_outs}
    named |= {move[1] for move in draft.moves}
    if unknown := (named | ({draft.hero} if draft.hero is not None else set())) - set(stacks):
        raise InputError(f"Seat {min(unknown)} has no stack.")
    if draft.hero is not None and draft.hero not in draft.cards:
        raise InputError("Its hero has no cards.")
    return draft
