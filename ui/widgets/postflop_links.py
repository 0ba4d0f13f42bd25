"""The inputs that open a game on the postflop page."""

from collections.abc import Mapping, Sequence
from functools import cache

from core import InputError, Range, format_cards, format_range, parse_range
from core.amounts import Amounts
from core.cards import Cards
from core.postflop import Betting, Spot, format_locks
from core.postflop.presets import POTS
from ui.link.grammar import write_number
from ui.link.lists import write_list

# The stack for a bet from a page that has none: this many times the bet, or the pot if larger.
_ASSUMED_DEPTH = 5
# The page opens on this pot and this river.
FIRST_POT, FIRST_BOARD = next(iter(POTS)), "Th7d2c8s6h"
UNITS = {"chips": "Chips", "bb": "Big blinds"}


@cache
def pot_link(name: str) -> Mapping[str, str]:
    """Return the inputs of one of the common pots, in big blinds."""
    pot = POTS[name]
    oop, ip = (format_range(parse_range(text)) for text in (pot.oop, pot.ip))
    amounts = {"pot": write_number(pot.pot_bb), "stack": write_number(pot.stack_bb)}
    return {"oop": oop, "ip": ip, **amounts}


def betting_link(betting: Betting) -> dict[str, str]:
    """Return the inputs of a tree."""
    return {
        "bets": betting.bets,
        "raises": betting.raises,
        "ip-bets": betting.ip_bets or "",
        "ip-raises": betting.ip_raises or "",
        "all-in-below": write_number(betting.all_in_below),
    }


def ranges_link(ranges: Sequence[Range], board: Cards) -> dict[str, str]:
    """Return the inputs of two ranges, out of position first, and a board."""
    oop, ip = map(format_range, ranges)
    return {"oop": oop, "ip": ip, "board": format_cards(board)}


def spot_link(spot: Spot) -> dict[str, str]:
    """Return every input of a spot."""

    def number(value: float | None) -> str:
        return "" if value is None else write_number(float(f"{value:.10g}"))

    return {
        **ranges_link(spot.ranges, spot.board),
        "pot": number(spot.pot),
        "stack": number(spot.stack),
        "ip-stack": number(spot.ip_stack),
        **betting_link(spot.betting),
        "rake": number(100 * spot.rake),
        "rake-cap": number(spot.rake_cap),
        "payouts": write_list(Amounts(spot.payouts)),
        "other-stacks": write_list(Amounts(spot.others)),
        "lock": format_locks(spot.locks),
    }


def bet_link(
    *,
    pot: float,
    bet: float,
    raise_to: float = 0.0,
    ranges: Sequence[Range] = (),
    board: Cards = (),
) -> dict[str, str] | None:
    """Return the inputs that set a bet, or a raise of it, beside the textbook.

    Without `ranges`, bettor first, it is played on the first example's river. The result is None
    if the solver could not play it.
    """
    usual = POTS[FIRST_POT]
    oop, ip = ranges or (usual.oop, usual.ip)
    line = ["bet", "raise"] if raise_to else ["bet"]
    try:
        raises = f"{max(raise_to / bet, 2):f}x" if raise_to else "3x"
        betting = Betting(bets=f"{100 * bet / pot:f}", raises=raises, all_in_below=0)
        stack = raise_to if 0 < raise_to < 2 * bet else _ASSUMED_DEPTH * max(pot, bet, raise_to)
        spot = Spot(oop, ip, board or FIRST_BOARD, pot=pot, stack=stack, betting=betting)
        link = spot_link(spot) | {"line": ",".join(spot.parse_line(line)), "view": "textbook"}
    except InputError:
        return None
    own = ranges_link(ranges, board) if ranges else {"oop": "", "ip": "", "board": ""}
    return {name: text for name, text in (link | own).items() if text}
