"""Parse one hand's lines. What the sites share is here, and what differs in `sites`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..cards import Cards
from ..errors import InputError, quote
from .balance import CUT_SHORT, finish
from .draft import CURRENCY_CODES, POSTS, Draft, Sitter, currency_of, read_cards, read_chips
from .record import BOARD_SIZES, Hand

AMOUNT = r"[$€£₹¥￥]?[0-9](?:[0-9.,'’ ]{0,24}[0-9])?(?: ?[$€£₹])?"
CODE = rf"(?: +(?:{CURRENCY_CODES}))?"

_BUTTON = re.compile(r"Seat #?0*([0-9]{1,2}) is the button")
_SEAT_NUMBER = re.compile(r"Seat ([0-9]{1,2}): *")
_NAMELESS = re.compile(rf"Seat [0-9]{{1,2}}: *\( *{AMOUNT}(?: in chips)? *\)$")
_STACK = re.compile(
    rf" *(?P<stack>{AMOUNT}){CODE}(?: in chips)?(?:, (?P<bounty>{AMOUNT}) bounty)? *\)"
    r"(?P<state>\.?| (?:is sitting out|out of hand|- |\[).*)"
)
_STREET = re.compile(
    r"\*+ *(?:dealing )?(?:first |second |third )?(flop|turn|river)(?: [123])? *\*+[ :]*(\[.*\])",
    re.IGNORECASE,
)
_STREETS = {"flop": 1, "turn": 2, "river": 3}
_SUMMARY = re.compile(r"[*-]+ *summary *[*-]+", re.IGNORECASE)
_SHOWN = re.compile(r"(?: \([a-z ]+\))* (?:showed|mucked) \[([^\]]*)\]")
_KNOCKOUT = re.compile(r"bount(?:y|ies)|knock-?out|\b[ps]?ko\b", re.IGNORECASE)
_HEADING_LINES = 8
_MOVES = frozenset((*POSTS, "fold", "check", "pay", "call", "cap", "to"))
_ALL_IN = re.compile(r"\b[aA]ll-?[iI]n")
_TOTALS = ("Total pot", "Total Pot", "Pot: ", "Main Pot: ")
# The rake, and every drop that follows it.
_DROP = re.compile(rf"[A-Za-z]:? \(?({AMOUNT})")
_ADDED = re.compile(rf"Cash Drop to Pot ?: total ({AMOUNT})")
_PLAY_MONEY = re.compile(r"\((?:play money|practice play)\)", re.IGNORECASE)


def amount(verb: str) -> str:
    """Return the pattern of a verb's amount, which may stand in brackets."""
    return rf" +(?:[\[(] *)?(?P<{verb}>{AMOUNT}){CODE}(?: *[\])])?"


def verbs(gap: str, *more: str) -> re.Pattern[str]:
    """Return the pattern of what follows a name and `gap`. Its last group names the verb."""
    shared = (
        r"folds(?P<fold>)(?: \[.*\])?",
        r"checks(?P<check>)",
        rf"raises {AMOUNT} to{amount('to')}",
        rf"calls{amount('call')}",
        rf"(?:bets|raises|is all-[iI]n|allin){amount('pay')}",
        rf"(?:posts )?(?:the )?(?:big blind |BB )?ante(?: of)?{amount('ante')}",
        rf"(?:posts|has) (?:the )?small blind{amount('small')}",
        rf"(?:posts|has) (?:the )?big blind{amount('big')}",
        rf"(?:posts )?(?:the )?straddles?{amount('straddle')}",
        rf"collected{amount('collect')}(?: from .*)?",
        r"(?:shows|mucks|doesn['’]t show) \[(?P<show>[^\]]*)\].*",
    )
    ending = r"(?: and is all-in| and has reached the .{1,30} cap)?\.?"
    return re.compile(rf"{gap}(?:{'|'.join((*more, *shared))}){ending}")


@dataclass(frozen=True)
class Site:
    """How one site writes a hand.

    start: matches a hand's first line.
    heading: parses the lines before the seats, joined, and refuses any other game.
    verbs: matches what a player does. `own` gets the verbs that only this site has.
    result: parses what follows the name on a seat's line of the summary.
    prepare: rewrites the hand's lines into the form that the sites share.
    late_heading: how those lines of the heading start that follow the seats.
    before_names: what may stand before a player's name.
    rounding: by how many chips a tournament's amounts can be out.
    omits_blinds: whether a hand may leave out the posting of blinds.
    states_rake: whether every cash hand ends with a line of totals, which gives any rake.
    cut_line: matches what follows a name if winnings are cut short, which would pass for rake.
    is_strict: whether its tournaments must be played in turn, as all cash games must.
    """

    name: str
    start: str
    heading: Callable[[Draft, str], None]
    verbs: re.Pattern[str]
    own: Callable[[Draft, int, re.Match[str]], None] | None = None
    result: Callable[[Draft, int, str], None] | None = None
    prepare: Callable[[Draft, Sequence[str]], Sequence[str]] | None = None
    late_heading: tuple[str, ...] = ()
    before_names: tuple[str, ...] = ()
    rounding: float = 0.0
    omits_blinds: bool = False
    states_rake: bool = False
    cut_line: str = ""
    is_strict: bool = False


def check_game(is_no_limit_holdem: bool) -> None:
    """Refuse a hand from any other kind of game."""
    if not is_no_limit_holdem:
        raise InputError("It is from another game than no-limit hold'em.")


def plain_dashes(heading: str) -> str:
    """Undo the long dashes that forums and word processors put in a hand's heading."""
    return heading if heading.isascii() else re.sub(" [–—] ", " - ", heading)


def found(pattern: str, text: str) -> str:
    """Return the first group of a pattern's first match, or nothing."""
    match = re.search(pattern, text)
    return match[1] if match else ""


def read_blinds(draft: Draft, pattern: str, text: str) -> None:
    """Take the blinds from the last match of a pattern with the groups `small` and `big`."""
    for match in list(re.finditer(pattern, text))[-1:]:
        draft.small_blind, draft.big_blind = read_chips(match["small"]), read_chips(match["big"])


def names_bounties(title: str) -> bool:
    """Tell whether an event's title says that it pays bounties."""
    return _KNOCKOUT.search(title) is not None


def read_sitter(line: str) -> Sitter | None:
    """Parse a seat's line. The name may hold brackets, so the stack is sought from the end."""
    if (seat := _SEAT_NUMBER.match(line)) is None:
        return None
    end = len(line)
    for _ in range(3):
        if (end := line.rfind("(", seat.end() + 1, end)) < 0:
            break
        if match := _STACK.fullmatch(line, end + 1):
            bounty = read_chips(match["bounty"]) if match["bounty"] else None
            name, stack = line[seat.end() : end].strip(), read_chips(match["stack"])
            return Sitter(int(seat[1]), name, stack, bounty, "sitting out" in match["state"])
    return None


def read_hand(site: Site, draft: Draft, lines: Sequence[str]) -> Hand:
    """Fill in a draft from a hand's lines, which are stripped and not empty, and finish it."""
    if site.prepare:
        lines = site.prepare(draft, lines)
    if any(_NAMELESS.match(line) for line in lines[: _HEADING_LINES + 2]):
        raise InputError("The players have no names, so it is unknown who did what.")
    first = next((row for row, line in enumerate(lines) if _SEAT_NUMBER.match(line)), len(lines))
    if first == len(lines) <= _HEADING_LINES:
        raise InputError(f"{CUT_SHORT}: it has no seats.")
    late = [line for line in lines[first : first + 14] if line.startswith(site.late_heading)]
    heading = "\n".join([*lines[: min(first, _HEADING_LINES)], *late])
    site.heading(draft, plain_dashes(heading))
    if button := _BUTTON.findall(heading):
        draft.button = int(button[-1])
    if draft.is_cash and not _PLAY_MONEY.search(heading) and first < len(lines):
        # A table's name may hold any sign, so only the stakes and a stack are searched.
        draft.currency = draft.currency or currency_of(lines[first].rpartition("(")[2])
    else:
        draft.currency = ""
    while first < len(lines) and _SEAT_NUMBER.match(lines[first]):
        if sitter := read_sitter(lines[first]):
            draft.sitters.append(sitter)
        elif not re.search("will be allowed to play|waits for big blind", lines[first]):
            break
        first += 1
    _read_play(site, draft, lines[first:])
    if draft.is_cash:
        _check_ending(site, draft, lines[-1])
    has_blinds = any(move[2] in ("small", "big") for move in draft.moves)
    if site.omits_blinds and not has_blinds and not draft.is_cash:
        return _with_blinds(site, draft)
    return finish(draft, rounding=site.rounding, is_strict=site.is_strict)


def _check_ending(site: Site, draft: Draft, last: str) -> None:
    if draft.rake == 0 and not draft.collected and len(draft.moves) < 2:
        raise InputError("It was cancelled before the cards were dealt.")
    # After a cash-out the sums balance with any rake, so that line must be known to be whole.
    is_unsure = draft.forfeits and (draft.rake is None or last.startswith(_TOTALS))
    if is_unsure or (site.states_rake and draft.collected and draft.rake is None):
        raise InputError(f"{CUT_SHORT}: its summary does not give the pot and the rake.")


def _read_play(site: Site, draft: Draft, lines: Sequence[str]) -> None:
    seats = draft.seats_by_name()
    # One name may start with another, so the longest is tried first.
    names = sorted(seats, key=len, reverse=True)
    street, is_over, read_verb = 0, False, site.verbs.fullmatch
    for line in lines:
        if site.before_names and line.startswith(site.before_names):
            before = next(filter(line.startswith, site.before_names))
            line = line.removeprefix(before).lstrip()
        for name in names:
            if line.startswith(name) and (match := read_verb(line, len(name))):
                verb, seat = match.lastgroup or "", seats[name]
                if draft.is_cash and site.cut_line and re.match(site.cut_line, match[0]):
                    raise InputError(f"{CUT_SHORT} in the middle of a line.")
                if verb in _MOVES:
                    if is_over:
                        return
                    chips = read_chips(match[verb]) if match[verb] else 0.0
                    all_in = bool(chips) and _ALL_IN.search(match[0]) is not None
                    draft.moves.append((street, seat, verb, chips, all_in))
                elif verb == "collect":
                    draft.collect(seat, read_chips(match[verb]))
                elif verb == "show":
                    draft.show(seat, read_cards(match[verb]))
                elif site.own:
                    site.own(draft, seat, match)
                break
        else:
            if line.startswith("Seat "):
                if "[" in line or site.result:
                    _read_summary(site, draft, line)
            elif line.startswith("Dealt to "):
                _read_deal(draft, line, seats)
            elif match := _STREET.match(line):
                if is_over:
                    return
                street = _read_street(draft, street, match)
            elif _SUMMARY.match(line):
                if is_over:
                    return
                is_over = True
            elif draft.is_cash:
                if is_over and line.startswith(_TOTALS):
                    _read_rake(site, draft, line)
                elif match := _ADDED.fullmatch(line):
                    draft.added += read_chips(match[1])
                else:
                    _check_seated(site, line, names)


def _check_seated(site: Site, line: str, names: Sequence[str]) -> None:
    """Refuse a bet by one who has just joined and has no seat's line: the rake could hide it."""
    match = site.verbs.search(line := f" {line}")
    if match and match.end() == len(line) and match.lastgroup in _MOVES:
        who = line[1 : match.start()]
        is_chat = ":" in who or any(who.startswith(f"{name} ") for name in names)
        if not is_chat and who not in names:
            player = quote(who) if who else "Somebody with no name"
            raise InputError(f"{player} plays, but the history gives that player no seat.")


def _read_rake(site: Site, draft: Draft, line: str) -> None:
    _, word, drops = line.partition("Rake")
    if word or site.states_rake:
        draft.rake = round(sum(map(read_chips, _DROP.findall(word + drops))), 4)


def _read_street(draft: Draft, street: int, match: re.Match[str]) -> int:
    name = match[1].lower()
    dealt, cards = _STREETS[name], read_cards(match[2])
    if draft.is_cash and len(draft.board) == BOARD_SIZES[-1]:
        is_begun = draft.reruns and len(draft.reruns[-1]) < BOARD_SIZES[-1]
        board = draft.reruns.pop() if is_begun else draft.board[: BOARD_SIZES[dealt - 1]]
        draft.reruns.append(_dealt(board, cards, name))
        return street
    if dealt != street + 1:
        raise InputError(f"Its {name} is dealt out of turn.")
    draft.board = _dealt(draft.board, cards, name)
    return dealt


def _dealt(board: Cards, cards: Cards, street: str) -> Cards:
    """Return a board with a street's cards, which a site may give with those before them."""
    size = BOARD_SIZES[_STREETS[street]]
    if len(cards) == size and set(cards[: len(board)]) == set(board):
        cards = cards[len(board) :]
    if len(board + cards) != size:
        raise InputError(f"The cards of its {street} do not fit the board.")
    return board + cards


def _read_deal(draft: Draft, line: str, seats: dict[str, int]) -> None:
    rest = line.removeprefix("Dealt to ").strip()
    if rest in seats or not rest.endswith("]"):
        return
    name, _, cards = rest.rpartition("[")
    if name.strip() not in seats:
        raise InputError(f"Cards are dealt to {quote(name)}, who has no seat.")
    draft.show(seat := seats[name.strip()], read_cards(cards))
    if seat in draft.cards and (draft.hero is None or name.strip() == "Hero"):
        draft.hero = seat


def _read_summary(site: Site, draft: Draft, line: str) -> None:
    for sitter in draft.sitters:
        start = f"Seat {sitter.number}: {sitter.name}"
        if line.startswith(start):
            if match := _SHOWN.match(line, len(start)):
                draft.show(sitter.number, read_cards(match[1]))
            if site.result:
                site.result(draft, sitter.number, line[len(start) :])


def _with_blinds(site: Site, draft: Draft) -> Hand:
    """Post the blinds that the text leaves out: from the button, in the way that balances."""
    antes = [move for move in draft.moves if move[2] == "ante"]
    left = {sitter.number: sitter.stack for sitter in draft.sitters}
    for _, seat, _, chips, _ in antes:
        left[seat] -= chips
    dealt_in = {move[1] for move in draft.moves} | {*draft.collected, *draft.cards}
    order = sorted(dealt_in, key=lambda seat: (seat <= (draft.button or 0), seat))
    ways = [order[::-1] if len(order) == 2 else order[:2], order[:1], order[1:2]]
    faults = []
    for posters in ways:
        sizes = (draft.big_blind, draft.small_blind)
        due = zip(posters[::-1], ("big", "small"), sizes, strict=False)
        blinds = [(0, seat, verb, min(size, left[seat]), False) for seat, verb, size in due]
        moves = [*antes, *blinds, *(move for move in draft.moves if move[2] != "ante")]
        try:
            return finish(replace(draft, moves=moves), rounding=site.rounding)
        except InputError as error:
            faults.append(error)
    raise faults[0]
