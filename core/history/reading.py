"""Find the hands in a text, and give each to its site's parser."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from .. import limits
from ..amounts.events import SUMMARY_START, read_event
from ..amounts.reading import Amounts
from ..errors import InputError, quote
from .archives import Source, unpack
from .balance import CUT_SHORT
from .draft import Draft
from .files import lines_of, text_of
from .lines import Site, plain_dashes, read_hand
from .record import Hand, History, Skipped
from .sites import SITES, ignition, ipoker_xml

*_OTHERS, _LAST = dict.fromkeys(site.name for site in SITES)
SITE_NAMES = f"{', '.join(_OTHERS)} and {_LAST}"

_UNKNOWN = f"It is from an unknown site, or not in English. Hands are read from {SITE_NAMES}."
_HEADLESS = f"{CUT_SHORT} at its start, or from an unknown site. Hands are read from {SITE_NAMES}."
_SUMMARY = "It is a tournament summary, which holds no hands. Its prizes can be pasted as payouts."
_FOREIGN_SUMMARY = "It is a tournament summary in an unknown format. Paste its prizes as payouts."

_FOREIGN = r"[A-Za-z][A-Za-z0-9. ]{0,30} (?:Hand|Game|Mano|Main) ?#[A-Z]*[0-9-]{4}"
_START = re.compile("|".join(f"({start})" for start in (*(s.start for s in SITES), _FOREIGN)))
# A client that stops in the middle of a line writes its next hand straight after.
_RESTART = re.compile(rf'(?<!")(?:PokerStars (?:Hand|Game) #[0-9]+: |{ignition.START})')
_DEAL = re.compile(r"\*+ *(?:hole cards|dealing down cards|pre-flop) *\*+$", re.IGNORECASE)
_SUMMARY_START = re.compile(SUMMARY_START)
_ANY_SUMMARY = re.compile(r".{0,30}Tournament (?:[sS]ummary|#[0-9]+, )")
_QUOTED = re.compile(r"(?:> ?)+|\[(?:code|quote)\]|`+")


@dataclass
class _Piece:
    """The lines of one hand or summary. With no `site`, `fault` says why they hold no hand."""

    line: int
    lines: list[str]
    site: Site | None = None
    fault: str = ""

    @property
    def room(self) -> int:
        """How many lines are kept. A summary has one for each entry."""
        return limits.MOST_ENTRIES if self.fault == _SUMMARY else limits.HAND_LINES


_Event = tuple[str, Amounts]


def read_hands(source: str | bytes, *, file: str = "") -> History:
    """Read the no-limit hold'em hands in a paste, or in a file's bytes.

    A hand that cannot be trusted is skipped with its reason. If none is left, or the source is
    empty, binary or too large, `InputError` names the cause.
    """
    return read_files([(file, source)])


def read_files(
    files: Iterable[tuple[str, str | bytes | InputError]],
    *,
    progress: Callable[[int], object] | None = None,
) -> History:
    """Read some files or zip archives, each with its name. A bad file is skipped like a bad hand.

    An error may stand for a file that would not open. `progress` gets the count of hands so far.
    """
    history = gather(files, progress=progress)
    if not history.hands:
        raise InputError(why_no_hands(history))
    return history


def gather(
    files: Iterable[tuple[str, Source]], *, progress: Callable[[int], object] | None = None
) -> History:
    """Do `read_files`, but return a history with no hands too: it may hold a summary's prizes."""
    hands: list[Hand] = []
    skipped: list[Skipped] = []
    prizes: dict[str, Amounts] = {}
    members = (member for name, source in files for member in unpack(name, source))
    for count, result in enumerate((one for member in members for one in _results(*member)), 1):
        if isinstance(result, Hand):
            hands.append(result)
        elif isinstance(result, Skipped):
            skipped.append(result)
        else:
            prizes[result[0]] = result[1]
        if count > limits.HISTORY_HANDS:
            raise InputError(f"There are more hands than the limit of {limits.HISTORY_HANDS:,}.")
        if progress and count % 200 == 0:
            progress(len(hands))
    return History(tuple(hands), tuple(skipped), prizes)


def why_no_hands(history: History) -> str:
    """Return what to say of a history that has no hands."""
    if not (skipped := history.skipped):
        return f"No hand could be read. {_SUMMARY}" if history.prizes else "Give at least one file."
    first = skipped[0]
    place = f" in {quote(PurePath(first.file).name)}" if first.file else ""
    more = f" The other {len(skipped) - 1:,} could not be read either." if len(skipped) > 1 else ""
    return f"No hand could be read{place}. {first.reason}{more}"


def _results(file: str, source: Source) -> Iterator[Hand | Skipped | _Event]:
    if isinstance(source, InputError):
        yield Skipped(str(source), file)
        return
    try:
        text = text_of(source)
        if ipoker_xml.is_xml(text):
            yield from ipoker_xml.read_xml(text, file)
            return
        if text.lstrip().startswith("{") and '"tournament_number"' in text:
            yield _event(text, file, 0)
            return
        for piece in _pieces(lines_of(text)):
            if piece.fault == _SUMMARY:
                yield _event("\n".join(piece.lines), file, piece.line)
                continue
            if piece.site is None:
                yield Skipped(piece.fault, file, piece.line)
                continue
            draft = Draft(piece.site.name)
            try:
                if len(piece.lines) > limits.HAND_LINES:
                    raise InputError(f"It has more lines than the limit of {limits.HAND_LINES:,}.")
                yield read_hand(piece.site, draft, piece.lines)
            except InputError as error:
                yield Skipped(str(error), file, piece.line, draft.number[:40])
    except InputError as error:
        yield Skipped(str(error), file)


def _event(text: str, file: str, line: int) -> _Event | Skipped:
    try:
        return read_event(text)
    except InputError as error:
        return Skipped(f"It is a tournament summary that gives no prizes. {error}", file, line)


def _pieces(lines: Iterable[str]) -> Iterator[_Piece]:
    """Split the lines at each hand's start. Text before the first hand is ignored."""
    piece, is_dealt, is_quoted = _Piece(0, []), False, False
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        if line[0] in ">[`" and (mark := _QUOTED.match(line)):
            # A name may start with the same signs, so the hand's first line decides.
            if _START.match(line, mark.end()):
                line, is_quoted = line[mark.end() :], mark[0][0] == ">"
            elif is_quoted and not (line := line[mark.end() :].lstrip()):
                continue
        may_start = "#" in line or "Game" in line or "Winamax" in line
        start = _START.match(plain_dashes(line)) if may_start else None
        if not start and may_start and (restart := _RESTART.search(line)):
            line = line[restart.start() :]
            start = _START.match(line)
        if start:
            if piece.line:
                yield piece
            site = (*SITES, None)[(start.lastindex or 0) - 1]
            piece, is_dealt = _Piece(number, [], site, _UNKNOWN), False
        elif "Tournament" in line and _SUMMARY_START.match(line):
            if piece.line:
                yield piece
            piece, is_dealt = _Piece(number, [], None, _SUMMARY), True
        elif line[0] == "*" and _DEAL.match(line):
            if is_dealt or not piece.line:
                if piece.line:
                    yield piece
                piece = _Piece(number, [], None, _HEADLESS)
            is_dealt = True
        if len(piece.lines) <= piece.room:
            piece.lines.append(line)
    if piece.line:
        yield piece
    elif not piece.lines:
        raise InputError("It is empty.")
    else:
        raise InputError(_FOREIGN_SUMMARY if _ANY_SUMMARY.match(piece.lines[0]) else _UNKNOWN)
