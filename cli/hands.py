"""What `holdem-lab hands` prints."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from core import InputError, limits
from core.amounts.reading import clean_name
from core.cards import Cards, card_name
from core.errors import quote
from core.history import Hand, Seat, Skipped, read_files
from core.history.record import STREETS

from .commands import Report
from .tables import Alignment, table

_COLUMNS: dict[str, Alignment] = {
    **dict.fromkeys(["Site", "Hand", "Blinds", "Seats", "Hero", "Cards", "Board"], "left"),
    "Net": "right",
}


def show_hands(options: Namespace) -> Report:
    """Read hand histories, and list the hands and what was skipped."""
    history = read_files((name, file_contents(name)) for name in options.files)
    if options.json:
        skipped = [entry._asdict() for entry in history.skipped]
        prizes = {event: list(paid.amounts) for event, paid in history.prizes.items()}
        hands = list(map(_hand, history.hands))
        return Report({"hands": hands, "skipped": skipped, "prizes": prizes}, "")
    lines = [table(_COLUMNS, map(_row, history.hands))]
    lines.append(f"Hands read: {len(history.hands):,}. Skipped: {len(history.skipped):,}.")
    if history.prizes:
        lines.append(f"Tournaments with prizes from a summary: {len(history.prizes):,}.")
    return Report({}, "\n".join([*lines, *map(skip_line, history.skipped)]))


def file_contents(name: str) -> bytes | InputError:
    """Return a file's bytes, up to one past the limit. `-` is standard input."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limits.HISTORY_BYTES + 1)
        path = Path(name if Path(name).exists() else name.removeprefix("@")).expanduser()
        with path.open("rb") as file:
            return file.read(limits.HISTORY_BYTES + 1)
    except (OSError, RuntimeError, ValueError) as error:
        return InputError(f"It would not open: {getattr(error, 'strerror', error)}.")


def _number(chips: float) -> float:
    return int(chips) if chips == int(chips) else round(chips, 4)


def _names(cards: Cards) -> list[str]:
    return list(map(card_name, cards))


def _seat(seat: Seat) -> dict[str, Any]:
    data: dict[str, Any] = {"seat": seat.number, "name": seat.name, "stack": _number(seat.stack)}
    if seat.bounty is not None:
        data["bounty"] = _number(seat.bounty)
    if seat.sitting_out:
        data["sitting_out"] = True
    return data


def _hand(hand: Hand) -> dict[str, Any]:
    hero = None if hand.hero is None else hand.seats[hand.hero]
    return {
        "site": hand.site,
        "number": hand.number,
        "tournament": hand.tournament,
        "cash": hand.is_cash,
        "currency": hand.currency or None,
        "rake": _number(hand.rake),
        "small_blind": _number(hand.small_blind),
        "big_blind": _number(hand.big_blind),
        "ante": _number(hand.ante),
        "ante_type": hand.ante_type,
        "small_blind_posted": hand.sb_player is not None,
        "knockout": hand.knockout or None,
        "button": hand.button,
        "seats": list(map(_seat, hand.seats)),
        "hero": hero and hero.name,
        "hero_cards": hero and _names(hero.cards),
        "board": _names(hand.board),
        "reruns": list(map(_names, hand.reruns)),
        "actions": [
            {
                "street": STREETS[action.street].lower(),
                "seat": hand.seats[action.player].number,
                "action": action.kind,
                "chips": _number(action.chips),
                "all_in": action.all_in,
            }
            for action in hand.actions
        ],
        "pots": [_number(pot) for pot, _ in hand.pots],
        "results": [
            {"seat": seat.number, "cards": _names(seat.cards) or None, "net": _number(seat.net)}
            for seat in hand.seats
        ],
    }


def _row(hand: Hand) -> tuple[str, str, str, str, str, str, str, str]:
    hero = None if hand.hero is None else hand.seats[hand.hero]
    blinds = f"{hand.small_blind:,.12g}/{hand.big_blind:,.12g}"
    unit = f" {hand.currency or 'play money'}" if hand.is_cash else ""
    if hand.ante_type != "none":
        blinds += f" {'ante' if hand.ante_type == 'each' else 'bb ante'} {hand.ante:,.12g}"
    return (
        hand.site,
        hand.number,
        blinds,
        str(len(hand.seats)),
        clean_name(hero.name) if hero else "-",
        " ".join(_names(hero.cards)) if hero else "-",
        " ".join(_names(hand.board)) or "-",
        f"{hero.net:+,.12g}{unit}" if hero else "-",
    )


def skip_line(entry: Skipped) -> str:
    """Return where something was skipped, and why."""
    line = f", line {entry.line:,}" if entry.line else ""
    return f"{quote(Path(entry.file).name)}{line}: {entry.reason}"
