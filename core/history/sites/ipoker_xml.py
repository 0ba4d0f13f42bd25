"""iPoker's XML: a session's heading, and then an element for each hand."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import chain, pairwise
from xml.etree import ElementTree

from ... import limits
from ...errors import InputError, quote
from ..balance import CUT_SHORT, finish
from ..draft import Draft, Sitter, currency_of, read_cards, read_chips
from ..lines import check_game, found, names_bounties, read_blinds
from ..record import BOARD_SIZES, Hand, Skipped
from .ipoker import NAME, plain_cards

_START = re.compile(r"<(session) [^<>]{0,200}?sessioncode=|<game [^<>]{0,200}?gamecode=")
_FIELD = re.compile(r"<([a-z_]{1,30})>([^<>]{0,400})</\1>")
_MONEY = r"[^0-9\s\\/-]{0,4} ?[0-9][0-9.,' ]{0,24}(?<! )(?: ?[^0-9\s\\/]{1,4})?"
_AMOUNT = re.compile(_MONEY)
# The client translates `NL`.
_GAME = re.compile(r"Hold['’]?em +(?:NL|SL|БЛ|No [lL]imit)\b")
_VERBS = {
    "0": "fold",
    "1": "small",
    "2": "big",
    "3": "call",
    "4": "check",
    "5": "pay",
    "6": "to",
    "7": "pay",
    "8": "away",
    "9": "away",
    "15": "ante",
    "23": "to",
}
_STREETS = {"0": 0, "1": 0, "2": 1, "3": 2, "4": 3}
_PROLOGUE = 1000


def is_xml(text: str) -> bool:
    """Tell whether a text starts as iPoker's XML does."""
    return _START.search(text, 0, _PROLOGUE) is not None


def read_xml(text: str, file: str) -> Iterator[Hand | Skipped]:
    """Read each hand by itself, so that damage costs only that hand and no DTD is ever parsed."""
    session: dict[str, str] = {}
    line, counted, has_games = 1, 0, False
    for start, following in pairwise(chain(_START.finditer(text), [None])):
        assert start is not None
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        part = text[start.start() : following.start() if following else len(text)]
        if start[1]:
            session = {tag: _spaced(unescape(value)) for tag, value in _FIELD.findall(part)}
            continue
        draft, has_games = Draft(NAME, found(r"""^[^>]*gamecode=["'](\w+)""", part)), True
        try:
            yield _read_game(draft, session, part)
        except InputError as error:
            yield Skipped(str(error), file, line, draft.number[:40])
    if not has_games:
        raise InputError("It is an iPoker session with no hands.")


def _read_game(draft: Draft, session: dict[str, str], text: str) -> Hand:
    _heading(draft, session)
    if (end := text.find("</game>")) < 0:
        raise InputError(f"{CUT_SHORT}: its XML has no end.")
    if text.count("<", 0, end) > 2 * limits.HAND_LINES:
        raise InputError(f"It has more tags than the limit of {2 * limits.HAND_LINES:,}.")
    try:
        game = ElementTree.fromstring(f"{text[:end]}</game>".encode(errors="replace"))
    except ElementTree.ParseError:
        raise InputError("Its XML is damaged.") from None
    small, big = (game.findtext(f"general/{blind}blind") for blind in ("small", "big"))
    if small and big:
        draft.small_blind, draft.big_blind = _chips(small), _chips(big)
    seats = _read_players(draft, game)
    for street in game.iter("round"):
        _read_cards(draft, street, seats)
    _read_actions(draft, game, seats)
    if (hero := seats.get(session.get("nickname", ""))) in draft.cards:
        draft.hero = hero
    return finish(draft, is_strict=True)


def _heading(draft: Draft, session: dict[str, str]) -> None:
    if "gametype" not in session:
        raise InputError(f"{CUT_SHORT} at its start: the session's heading is missing.")
    game, table = session["gametype"], session.get("tablename", "")
    check_game(_GAME.match(game) is not None)
    draft.is_cash = not session.keys() & {"tournamentname", "tournamentcode", "place", "buyin"}
    draft.wins_uncalled = session.get("uncalled_bet_enabled") != "true"
    if draft.is_cash:
        read_blinds(draft, rf" (?P<small>{_MONEY})/(?P<big>{_MONEY})$", game)
        stated = session.get("tablecurrency") or currency_of(game) or session.get("currency", "")
        is_real = session.get("mode", "real") == "real" and re.fullmatch("[A-Z]{3}", stated)
        draft.currency = stated if is_real else ""
    else:
        draft.tournament = session.get("tournamentcode") or found(
            r"(?:, |\(#)([0-9]+)\)?(?: \w+)?$", table
        )
        title = session.get("tournamentname", table)
        draft.knockout = "progressive" if names_bounties(title) else ""


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _chips(text: str) -> float:
    if not _AMOUNT.fullmatch(text := _spaced(text)):
        raise InputError(f"{quote(text)} is not an amount.")
    return read_chips(text)


def _read_players(draft: Draft, game: ElementTree.Element) -> dict[str, int]:
    for player in game.iter("player"):
        if not re.fullmatch("[0-9]{1,2}", player.get("seat", "")):
            raise InputError(f"{quote(player.get('seat', ''))} is not a seat's number.")
        seat, name = int(player.get("seat", "")), _spaced(player.get("name", ""))
        draft.sitters.append(
            Sitter(seat, name[: limits.HISTORY_LINE], _chips(player.get("chips", "")))
        )
        if won := _chips(player.get("win", "0")):
            draft.collect(seat, won)
        if player.get("dealer") == "1":
            draft.button = seat
    return draft.seats_by_name()


def _seat(element: ElementTree.Element, seats: dict[str, int]) -> int:
    if (name := _spaced(element.get("player", ""))) not in seats:
        raise InputError(f"{quote(name)} plays, but the history gives that player no seat.")
    return seats[name]


def _read_cards(draft: Draft, street: ElementTree.Element, seats: dict[str, int]) -> None:
    for element in street.iter("cards"):
        cards = read_cards(plain_cards(element.text or ""))
        if element.get("type") == "Pocket":
            if cards:
                draft.show(_seat(element, seats), cards)
            continue
        draft.board += cards
        if len(draft.board) != BOARD_SIZES[_STREETS.get(street.get("no", ""), 0)]:
            raise InputError("Its cards do not fit the board.")


def _read_actions(draft: Draft, game: ElementTree.Element, seats: dict[str, int]) -> None:
    """Take the actions by their numbers, since the file may group them by player."""
    numbered = []
    for street in game.iter("round"):
        for action in street.iter("action"):
            number, kind = action.get("no", ""), action.get("type", "")
            if street.get("no") not in _STREETS or not re.fullmatch("[0-9]{1,6}", number):
                raise InputError("Its rounds or its actions are not numbered as in hold'em.")
            if kind not in _VERBS:
                raise InputError(f"It has an action of the unknown type {quote(kind)}.")
            if _VERBS[kind] == "away" and _spaced(action.get("player", "")) not in seats:
                continue
            move = (_seat(action, seats), _VERBS[kind], _chips(action.get("sum", "0")), False)
            numbered.append((_STREETS[street.get("no", "")], int(number), move))
    draft.moves = [(street, *move) for street, _, move in sorted(numbered)]
