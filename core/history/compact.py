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
    **dict.fromkeys(map(str.lower, STREETS), f"{_SEAT}(?:[fx]|[asbt]{_NUMBER})"),
    "won": f"{_SEAT}:{_NUMBER}",
}
_SINGLE = ("knockout", "button", "hero", "board")


def _number(chips: float) -> str:
    return f"{chips:.4f}".rstrip("0").rstrip(".")


def format_hand(hand: Hand) -> str:
    """Return the line. `docs/reference/hand_review.md` gives its grammar."""
    seats = hand.seats
    plays: list[list[str]] = [[] for _ in STREETS]
    plays[0] += [f"{seat.number}a{_number(seat.ante)}" for seat in seats if seat.ante]
    for verb, player in (("s", hand.sb_player), ("b", hand.bb_player)):
        if player is not None:
            plays[0].append(f"{seats[player].number}{verb}{_number(seats[player].blind)}")
    for action in hand.actions:
        verb = {"fold": "f", "check": "x"}.get(action.kind) or f"t{_number(action.total)}"
        plays[action.street].append(f"{seats[action.player].number}{verb}")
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
        "won": [f"{seat.number}:{_number(seat.won)}" for seat in seats if seat.won],
    }
    return "_".join(f"{name}:{','.join(items)}" for name, items in parts.items() if any(items))


def parse_hand(line: str) -> Hand:
    """Parse a line, with every check that a site's text gets. Positions stand for names.

    >>> line = "blinds:1,2_stacks:1:9,2:9_button:1_preflop:1s1,2b2,1f_won:2:2"
    >>> hand = parse_hand(line)
    >>> [(seat.name, seat.net) for seat in hand.seats], format_hand(hand) == line
    ([('SB', -1.0), ('BB', 1.0)], True)
    """
    try:
        hand = finish(_draft(_parts(line)), rounding=1.0)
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
    return parts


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
    for street, name in enumerate(STREETS):
        for item in parts.get(name.lower(), ()):
            number, verb, chips = re.split("([a-z])", item)
            draft.moves.append((street, int(number), _VERBS[verb], float(chips or 0), False))
    named = {*bounties, *draft.cards, *draft.collected, *(move[1] for move in draft.moves)}
    if unknown := (named | ({draft.hero} if draft.hero is not None else set())) - set(stacks):
        raise InputError(f"Seat {min(unknown)} has no stack.")
    if draft.hero is not None and draft.hero not in draft.cards:
        raise InputError("Its hero has no cards.")
    return draft
