"""The Winning Poker Network, in its format of today and in the one before 2019."""

import re

from ..draft import Draft, read_cards, read_chips
from ..lines import AMOUNT, Site, check_game, found, names_bounties, read_blinds, verbs

_BLINDS = rf"(?P<small>{AMOUNT})/(?P<big>{AMOUNT})"
_WON = re.compile(rf".* and won ({AMOUNT})(?: with .*)?")


def _heading(draft: Draft, text: str) -> None:
    title = text.partition("\n")[0]
    draft.number = found(r"#([0-9]+)", title)
    draft.tournament = found(r"Tournament #([0-9]+)", title)
    is_holdem = " - Holdem(No Limit)" in title.replace(" (No", "(No")
    check_game(is_tournament=bool(draft.tournament), is_no_limit_holdem=is_holdem)
    read_blinds(draft, rf"\({_BLINDS}\)", title)
    draft.knockout = "progressive" if names_bounties(title) else ""


def _result(draft: Draft, seat: int, text: str) -> None:
    """Parse a seat's line of the summary, which alone is sure to give the winnings."""
    if won := _WON.fullmatch(text):
        draft.collected[seat] = read_chips(won[1])


def _old_heading(draft: Draft, text: str) -> None:
    draft.number = found(r"Game ID: ([0-9]+)", text)
    title = found(r"Game ID: [0-9]+ (.*)", text)
    # The text does not name the betting limit. A cash table has a name, and no number.
    check_game(
        is_tournament=re.search(r", Table [0-9]+|^[0-9]+/[0-9]+ +\([^()]*\)$", title) is not None,
        is_no_limit_holdem=re.search(r"\(Hold['’]em\)", title) is not None
        and not re.search(r"\b(?:FL|PL|Fixed|Pot Limit)\b", title),
    )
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
    verbs=verbs(" "),
    result=_result,
)
OLD_SITE = Site(
    "WPN",
    start=r"Game ID: [0-9]",
    heading=_old_heading,
    verbs=verbs(
        " ",
        r"received card: \[(?P<card>[^\]]*)\]",
        r"(?P<shown>(?:shows|mucks|does).{0,80})Bets: [0-9.,]{1,20} "
        rf"Collects: (?P<collects>{AMOUNT})\. .*",
    ),
    own=_old_own,
    before_names=("Player ", "*Player "),
)
