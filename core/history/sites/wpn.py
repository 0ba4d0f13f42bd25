"""The Winning Poker Network, in its format of today and in the one before 2019."""

import re

from ...errors import InputError
from ..draft import Draft, read_cards, read_chips
from ..lines import AMOUNT, Site, amount, check_game, found, names_bounties, read_blinds, verbs

_BLINDS = rf"(?P<small>{AMOUNT})/(?P<big>{AMOUNT})"
# What a jackpot table took from a pot, before the summary had a place for it.
_JACKPOT_DROP = 0.25
_CASH_VERBS = (
    rf"posts{amount('dead')} as a dead bet",
    rf"posts dead{amount('post')}",
    rf"posts{amount('live')}",
    rf"caps{amount('cap')}",
)
_WON = re.compile(rf".* and won ({AMOUNT})(?: with .*)?")


def _heading(draft: Draft, text: str) -> None:
    title = text.partition("\n")[0]
    draft.number = found(r"#([0-9]+)", title)
    draft.tournament = found(r"Tournament #([0-9]+)", title)
    is_holdem = " - Holdem(No Limit)" in title.replace(" (No", "(No")
    draft.is_cash = not draft.tournament
    check_game(is_holdem)
    read_blinds(draft, rf"\) - {_BLINDS} - " if draft.is_cash else rf"\({_BLINDS}\)", title)
    draft.knockout = "progressive" if names_bounties(title) else ""


def _result(draft: Draft, seat: int, text: str) -> None:
    """Parse a seat's line of the summary, which alone is sure to give the winnings.

    With two boards it gives only a part of them, and the play has a line for each pot.
    """
    if not draft.reruns and (won := _WON.fullmatch(text)):
        draft.collected[seat] = read_chips(won[1])


def _old_heading(draft: Draft, text: str) -> None:
    draft.number = found(r"Game ID: ([0-9]+)", text)
    title = found(r"Game ID: [0-9]+ (.*)", text)
    # The text does not name the betting limit. A cash table has a name, and no number.
    draft.is_cash = not re.search(r", Table [0-9]+|^[0-9]+/[0-9]+ +\([^()]*\)$", title)
    is_limited = re.search(r"\b(?:FL|PL|Fixed|Pot Limit)\b", title) is not None
    check_game(re.search(r"\(Hold['’]em\)", title) is not None and not is_limited)
    if draft.is_cash and not title.endswith(")"):
        raise InputError("Its heading does not say whether it is a cash game or a tournament.")
    draft.jackpot = _JACKPOT_DROP if re.search(r"\bJP\b", title) else 0.0
    draft.currency = "" if " PM " in title else "USD"
    read_blinds(draft, r"^(?P<small>[0-9.,]{1,20})/(?P<big>[0-9.,]{1,20}) ", title)
    draft.knockout = "progressive" if names_bounties(title) else ""


def _old_own(draft: Draft, seat: int, match: re.Match[str]) -> None:
    if match.lastgroup == "card":
        if first := draft.half_dealt.pop(seat, ()):
            draft.show(seat, first + read_cards(match["card"]))
            draft.hero = seat if draft.hero is None and seat in draft.cards else draft.hero
        else:
            draft.half_dealt[seat] = read_cards(match["card"])
        return
    draft.accounted.add(seat)
    draft.show(seat, read_cards(found(r"\[([^\[\]]*)\]", match["shown"])))
    if chips := read_chips(match["collects"]):
        draft.collected[seat] = chips


SITE = Site(
    "WPN",
    start=r"(?:Game )?Hand #[0-9]{1,20} - ",
    heading=_heading,
    verbs=verbs(" ", *_CASH_VERBS),
    result=_result,
    states_rake=True,
)
OLD_SITE = Site(
    "WPN",
    start=r"Game ID: [0-9]",
    heading=_old_heading,
    verbs=verbs(
        " ",
        *_CASH_VERBS,
        r"received card: \[(?P<card>[^\]]*)\]",
        r"(?P<shown>(?:shows|mucks|does).{0,80})Bets: [0-9.,]{1,20} "
        rf"Collects: (?P<collects>{AMOUNT})\. .*",
    ),
    own=_old_own,
    before_names=("Player ", "*Player "),
    states_rake=True,
)
