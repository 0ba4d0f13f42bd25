"""iPoker's text, as trackers and older clients write it. A card's suit comes before its rank."""

import re
from collections.abc import Sequence

from ..draft import Draft
from ..lines import AMOUNT, Site, amount, check_game, found, names_bounties, read_blinds

NAME = "iPoker"

_CARDS = re.compile(r"\[((?: ?(?:[CDHScdhs](?:10|[2-9TJQKA])|[Xx])){1,7})\]")
_VERBS = (
    r"Fold(?P<fold>)",
    r"Check(?P<check>)",
    rf"Raise \(NF\){amount('to')}",
    rf"Call{amount('call')}",
    rf"(?:Bet|Raise|Allin){amount('pay')}",
    rf"Post Ante(?: Allin)?{amount('ante')}",
    rf"Post SB(?: Allin)?{amount('small')}",
    rf"Post BB(?: Allin)?{amount('big')}",
    rf"wins{amount('collect')}",
    r"(?:Shows|Mucks) \[(?P<show>[^\]]*)\].*",
)


def plain_cards(text: str) -> str:
    """Put each card's rank first, and leave out those that are face down.

    >>> plain_cards("C10 X hA")
    '10C Ah'
    """
    return " ".join(card[1:] + card[0] for card in text.split() if card not in "Xx")


def _heading(draft: Draft, text: str) -> None:
    title, _, table = text.partition("\n")
    draft.number = found(r"#([0-9]+)", title)
    draft.is_cash = "Tournament" not in title
    check_game(re.search(r"Texas Hold['’]em +NL ", title) is not None)
    draft.wins_uncalled = "Uncalled:Y" not in title
    if draft.is_cash:
        read_blinds(draft, rf"NL +(?P<small>{AMOUNT})/(?P<big>[^ ]+) ", title)
        return
    # Newer clients give the table's number and then the event's; older ones, then the session's.
    numbers = found(r"((?:, [0-9]+){1,2})(?: \(Tournament|$)", table).split(", ")[1:]
    draft.tournament = numbers[-1 if "Version:" in title else 0] if numbers else ""
    draft.knockout = "progressive" if names_bounties(table) else ""


def _prepare(draft: Draft, lines: Sequence[str]) -> list[str]:
    plain = []
    for line in lines:
        if line.startswith("Seat ") and " in chips) " in line:
            line, _, marks = line.rpartition(" in chips)")
            line += " in chips)"
            if "DEALER" in marks and (number := found(r"^Seat ([0-9]{1,2}):", line)):
                draft.button = int(number)
        elif "[" in line:
            line = _CARDS.sub(lambda cards: f"[{plain_cards(cards[1])}]", line)
        plain.append(line)
    return plain


SITE = Site(
    NAME,
    start=r"GAME #[0-9]+:? ",
    heading=_heading,
    verbs=re.compile(rf": (?:{'|'.join(_VERBS)})"),
    prepare=_prepare,
    is_strict=True,
    states_rake=True,
)
