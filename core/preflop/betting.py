"""What each seat may do before the flop, and its text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from .. import limits
from ..errors import InputError, quote
from ..postflop.betting import plain_words
from ..tournament.push_fold import parse_node

_SIZE = re.compile(r"(?P<to>to)?(?P<amount>-?(?:\d+\.?\d*|\.\d+))(?P<unit>x|bbs?)?", re.ASCII)
_SEAT_LABEL = re.compile(r"(?<![^\s,;])([a-z][a-z\d+]*)\s*[=:]")
_WORD = re.compile(r"[^\s,;]+")

# The usual sizes, by the deepest effective stack that each is for: an open, the small blind's open
# out of position, and a first re-raise in and out of position.
_USUAL = (
    (20.0, 2.0, 2.5, 2.5, 3.0),
    (30.0, 2.0, 3.0, 2.5, 3.0),
    (60.0, 2.2, 3.0, 3.0, 3.5),
    (float("inf"), 2.5, 3.0, 3.0, 4.0),
)
_USUAL_FOUR_BET = 2.3
# A usual raise of more than this share of the effective stack is left to the all-in.
_COMMITTED = 0.35


class Size(NamedTuple):
    """An open in big blinds, a multiple of the raise faced, a raise to an exact total, or auto."""

    kind: Literal["auto", "open", "times", "to"]
    amount: float = 0.0

    def __str__(self) -> str:
        forms = {"auto": "auto", "open": "{:g}", "times": "{:g}x", "to": "to{:g}"}
        return forms[self.kind].format(self.amount)


# The sizes of each round, of which the last stands for all later ones.
Rounds = tuple[tuple[Size, ...], ...]


class Options(NamedTuple):
    """One seat's part of a `Betting`. `calls` is before it has entered, and `defends` after."""

    opens: tuple[Size, ...]
    reraises: Rounds
    limps: bool
    calls: bool
    defends: bool
    is_push_fold: bool

    def sizes(self, raises: int) -> tuple[Size, ...]:
        """Return the sizes on offer after so many raises."""
        return self.reraises[min(raises, len(self.reraises)) - 1] if raises else self.opens


_PUSH_FOLD = Options((), ((),), limps=False, calls=False, defends=False, is_push_fold=True)


@dataclass(frozen=True, kw_only=True)
class Betting:
    """The raises, limps and calls on offer, as text, which is rewritten in a standard form.

    `open` is in big blinds, plus one for each limper, and `reraise` in times the raise faced.
    `to9` is a raise to exactly 9 big blinds, `auto` the usual size for the depth, and `none` leaves
    only all-in. Commas separate sizes, slashes the rounds of re-raises, and `SB=3` starts a seat's
    own. `limps`, `calls` and `push_fold` are `none`, `all` or a list of seats.

    >>> betting = Betting(open="2.5bb, sb: 3", reraise="3 / 2.2X / none", calls="btn bb")
    >>> betting.open, betting.reraise, betting.calls
    ('2.5;SB=3', '3x/2.2x/none', 'BTN,BB')
    """

    open: str = "auto"
    reraise: str = "auto"
    limps: str = "SB"
    calls: str = "all"
    push_fold: str = "none"

    def __post_init__(self) -> None:
        for name in ("open", "reraise"):
            by_seat = _parse_sizes(str(getattr(self, name)), name == "open")
            object.__setattr__(self, name, _format_sizes(by_seat))
        for name in ("limps", "calls", "push_fold"):
            object.__setattr__(self, name, _seat_list(getattr(self, name)))

    def options(self, seats: int) -> tuple[Options, ...]:
        """Return each seat's options at a table. A seat that is not there is refused."""
        opens, reraises = (
            _by_number(_parse_sizes(text, opening), seats)
            for text, opening in ((self.open, True), (self.reraise, False))
        )
        limps, calls, held = (
            _numbers(text, seats) for text in (self.limps, self.calls, self.push_fold)
        )
        return tuple(
            _PUSH_FOLD
            if seat in held or not (opens[seat][0] or seat in limps | calls)
            else Options(
                opens[seat][0], reraises[seat], seat in limps, seat in calls, bool(calls), False
            )
            for seat in range(seats)
        )


def usual_size(
    *, stack: float, raises: int, faced: float, callers: int, in_position: bool, is_small: bool
) -> float | None:
    """Return the total of an `auto` raise, or None if it would commit the effective `stack`.

    All is in big blinds. `callers` have limped, or called the bet `faced`.

    >>> usual_size(stack=100, raises=1, faced=2.5, callers=1, in_position=True, is_small=False)
    10.0
    """
    _, opens, small_opens, inside, outside = next(row for row in _USUAL if stack <= row[0])
    if not raises:
        total = (small_opens if is_small and not in_position else opens) + callers
    elif raises == 1:
        total = ((inside if in_position else outside) + callers) * faced
    else:
        total = _USUAL_FOUR_BET * faced
    return round(total, 1) if raises <= 2 and total <= _COMMITTED * stack else None


@lru_cache(maxsize=64)
def _parse_sizes(text: str, opening: bool) -> tuple[tuple[str, Rounds], ...]:
    """Return the sizes for everybody under an empty name, and then those of single seats."""
    plain = re.sub(r"(?<=\bto) +|(?<=\d) +(?=bbs?\b(?! *[=:]))", "", plain_words(text))
    shared, *rest = _SEAT_LABEL.split(plain)
    found = {"": _parse_rounds(shared if _WORD.search(shared) or not rest else "auto", opening)}
    for label, sizes in zip(rest[::2], rest[1::2], strict=True):
        if (seat := _seat_name(label)) in found:
            raise InputError(f"{quote(text)} gives sizes for {seat} twice.")
        found[seat] = _parse_rounds(sizes, opening)
    return tuple(found.items())


def _parse_rounds(text: str, opening: bool) -> Rounds:
    noun, example = ("opens", "2.5;SB=3") if opening else ("re-raises", "3x/2.3x/none")
    rounds = [_WORD.findall(part) for part in text.split("/")]
    if not all(rounds) or (opening and len(rounds) > 1):
        raise InputError(f"{quote(text)} is not a list of {noun}, such as `{example}` or `none`.")
    found = []
    for words in rounds:
        # All-in is always on offer.
        sizes = {_parse_size(word, opening) for word in words if word not in ("none", "allin")}
        if sizes and "none" in words:
            raise InputError(f"{quote(text)} has `none` beside other {noun}. Keep one of them.")
        if len(sizes) > limits.STREET_SIZES:
            raise InputError(
                f"{quote(text)} has {len(sizes)} {noun} at once; "
                f"the limit is {limits.STREET_SIZES}."
            )
        found.append(tuple(sorted(sizes)))
    return tuple(found)


def _parse_size(word: str, opening: bool) -> Size:
    if word == "auto":
        return Size("auto")
    match = _SIZE.fullmatch(word)
    if match is None or (match["to"] and match["unit"] == "x"):
        forms = "`2.5` (big blinds)" if opening else "`3x` (times the raise), `to9` (big blinds)"
        raise InputError(f"{quote(word)} is not a size. Write it as in {forms}, `auto` or `none`.")
    amount = round(float(match["amount"]), 2)
    is_total = match["to"] or (not opening and match["unit"] in ("bb", "bbs"))
    if not opening and not is_total:
        limits.RAISE_MULTIPLE.check(amount)
        return Size("times", amount)
    if amount < limits.RAISE_BB.low:
        raise InputError(
            f"{'An open' if opening else 'A raise'} to {quote(word)} is below the minimum raise, "
            f"which is to {limits.RAISE_BB.low:g} big blinds."
        )
    limits.RAISE_BB.check(amount)
    return Size("to" if is_total else "open", amount)


def _format_sizes(by_seat: tuple[tuple[str, Rounds], ...]) -> str:
    return ";".join(
        (f"{seat}=" if seat else "")
        + "/".join(",".join(map(str, sizes)) or "none" for sizes in rounds)
        for seat, rounds in by_seat
    )


def _seat_name(word: str) -> str:
    """Return a seat's name in capitals, if the largest table has it."""
    _seat(word, int(limits.SEATS.high))
    return word.upper().replace("+", "")


def _seat(name: str, seats: int) -> int:
    try:
        seat, after = parse_node(name, seats)
    except InputError as error:
        raise InputError(str(error).partition(" Name ")[0]) from None
    if after:
        raise InputError(f"{quote(name)} is not one seat. Put commas between seats.")
    return seat


def _seat_list(text: str) -> str:
    words = _WORD.findall(plain_words(text))
    if words in (["none"], ["all"]):
        return str(words[0])
    try:
        if words:
            return ",".join(dict.fromkeys(map(_seat_name, words)))
    except InputError:
        pass
    raise InputError(f"{quote(text)} is not `none`, `all` or a list of seats, such as `BTN,BB`.")


def _numbers(text: str, seats: int) -> set[int]:
    if text in ("none", "all"):
        return set(range(seats) if text == "all" else ())
    return {_seat(name, seats) for name in text.split(",")}


def _by_number(by_seat: tuple[tuple[str, Rounds], ...], seats: int) -> list[Rounds]:
    (_, shared), *rest = by_seat
    own = {_seat(name, seats): rounds for name, rounds in rest}
    if len(own) < len(rest):
        raise InputError(f"{quote(_format_sizes(by_seat))} gives sizes for one seat twice.")
    return [own.get(seat, shared) for seat in range(seats)]
