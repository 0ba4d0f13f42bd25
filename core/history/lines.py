"""Parse one hand's lines. What the sites share is here, and what differs in `sites`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .. import limits
from ..errors import InputError, quote
from .balance import CUT_SHORT, finish
from .draft import Draft, Sitter, read_cards, read_chips
from .record import BOARD_SIZES, Hand

AMOUNT = r"[$€£₹]?[0-9](?:[0-9.,'’ ]{0,24}[0-9])?(?: ?[$€£₹])?"

_BUTTON = re.compile(r"Seat #?([0-9]{1,2}) is the button")
_SEAT_NUMBER = re.compile(r"Seat ([0-9]{1,2}): *")
_NAMELESS = re.compile(rf"Seat [0-9]{{1,2}}: *\( *{AMOUNT}(?: in chips)? *\)$")
_STACK = re.compile(
    rf" *(?P<stack>{AMOUNT})(?: in chips)?(?:, (?P<bounty>{AMOUNT}) bounty)? *\)"
    r"(?P<state>\.?| (?:is sitting out|out of hand|- |\[).*)"
)
_STREET = re.compile(r"\*+ *(?:dealing )?(flop|turn|river) *\*+[ :]*(\[.*\])", re.IGNORECASE)
_STREETS = {"flop": 1, "turn": 2, "river": 3}
_SUMMARY = re.compile(r"[*-]+ *summary *[*-]+", re.IGNORECASE)
_SHOWN = re.compile(r"(?: \([a-z ]+\))* (?:showed|mucked) \[([^\]]*)\]")
_KNOCKOUT = re.compile(r"bount(?:y|ies)|knock-?out|\b[ps]?ko\b", re.IGNORECASE)
_HEADING_LINES = 8
_MOVES = frozenset(("fold", "check", "pay", "to", "ante", "small", "big"))


def amount(verb: str) -> str:
    """Return the pattern of a verb's amount, which may stand in brackets."""
    return rf" +(?:[\[(] *)?(?P<{verb}>{AMOUNT})(?: *[\])])?"


def verbs(gap: str, *more: str) -> re.Pattern[str]:
    """Return the pattern of what follows a name and `gap`. Its last group names the verb."""
    shared = (
        r"folds(?P<fold>)(?: \[.*\])?",
        r"checks(?P<check>)",
        rf"raises {AMOUNT} to{amount('to')}",
        rf"(?:calls|bets|raises|is all-[iI]n|allin){amount('pay')}",
        rf"(?:posts )?(?:the )?(?:big blind |BB )?ante(?: of)?{amount('ante')}",
        rf"(?:posts|has) (?:the )?small blind{amount('small')}",
        rf"(?:posts|has) (?:the )?big blind{amount('big')}",
        rf"collected{amount('collect')}(?: from .*)?",
        r"(?:shows|mucks|doesn['’]t show) \[(?P<show>[^\]]*)\].*",
    )
    return re.compile(rf"{gap}(?:{'|'.join((*more, *shared))})(?: and is all-in)?\.?")


@dataclass(frozen=True)
class Site:
    """How one site writes a hand.

    start: matches a hand's first line.
    heading: parses the lines before the seats, joined, and refuses any other game.
    verbs: matches what a player does. `own` gets the verbs that only this site has.
    result: parses what follows the name on a seat's line of the summary.
    late_heading: how those lines of the heading start that follow the seats.
    before_names: what may stand before a player's name.
    rounding: by how many chips its amounts can be out.
    omits_blinds: whether a hand may leave out the posting of blinds.
    """

    name: str
    start: str
    heading: Callable[[Draft, str], None]
    verbs: re.Pattern[str]
    own: Callable[[Draft, int, re.Match[str]], None] | None = None
    result: Callable[[Draft, int, str], None] | None = None
    late_heading: tuple[str, ...] = ()
    before_names: tuple[str, ...] = ()
    rounding: float = 0.0
    omits_blinds: bool = False


def check_game(*, is_tournament: bool, is_no_limit_holdem: bool) -> None:
    """Refuse a hand from any other kind of game."""
    if not is_tournament:
        raise InputError("It is from a cash game, and only tournament hands are read.")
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
    while first < len(lines) and _SEAT_NUMBER.match(lines[first]):
        if sitter := read_sitter(lines[first]):
            draft.sitters.append(sitter)
        elif "will be allowed to play" not in lines[first]:
            break
        first += 1
    if len(draft.sitters) > limits.SEATS.high:
        raise limits.SEATS.refusal(len(draft.sitters))
    _read_play(site, draft, lines[first:])
    if site.omits_blinds and not any(move[2] in ("small", "big") for move in draft.moves):
        return _with_blinds(site, draft)
    return finish(draft, rounding=site.rounding)


def _read_play(site: Site, draft: Draft, lines: Sequence[str]) -> None:
    seats = {sitter.name: sitter.number for sitter in draft.sitters}
    if len(seats) < len(draft.sitters):
        raise InputError("Two players have the same name.")
    # One name may start with another, so the longest is tried first.
    names = sorted(seats, key=len, reverse=True)
    street, is_over, read_verb = 0, False, site.verbs.fullmatch
    for line in lines:
        if site.before_names and line.startswith(site.before_names):
            line = line.partition(" ")[2].lstrip()
        for name in names:
            if line.startswith(name) and (match := read_verb(line, len(name))):
                verb, seat = match.lastgroup or "", seats[name]
                if verb in _MOVES:
                    if is_over:
                        return
                    chips = read_chips(match[verb]) if match[verb] else 0.0
                    all_in = "all" in match[0].replace("call", "").replace("small", "")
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


def _read_street(draft: Draft, street: int, match: re.Match[str]) -> int:
    if _STREETS[match[1].lower()] != street + 1:
        raise InputError(f"Its {match[1].lower()} is dealt out of turn.")
    cards = read_cards(match[2])
    if len(cards) == BOARD_SIZES[street + 1] and set(cards[: len(draft.board)]) == set(draft.board):
        cards = cards[len(draft.board) :]
    draft.board += cards
    if len(draft.board) != BOARD_SIZES[street + 1]:
        raise InputError(f"The cards of its {match[1].lower()} do not fit the board.")
    return street + 1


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
