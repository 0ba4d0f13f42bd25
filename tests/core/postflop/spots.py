"""Spots that several test files use."""

import json

from core.postflop import Betting, Spot
from tests.support.helpers import DATA

CASES = {case["name"]: case for case in json.loads((DATA / "postflop.json").read_text("utf-8"))}
RIVER = "Ks9h4h2c7d"


def case_spot(name, **changes):
    case = CASES[name] | changes
    return Spot(
        case["oop"],
        case["ip"],
        case["board"],
        pot=case["pot"],
        stack=case["stack"],
        betting=Betting(bets=case["bets"], raises=case["raises"], all_in_below=0),
        rake=case.get("rake", 0) / 100,
        rake_cap=case.get("rake_cap"),
    )


def polar(bet=100, **changes):
    """Sets and air, against bluff-catchers that block neither. The only bet is all-in."""
    settings = {"pot": 100, "stack": bet, "betting": Betting(bets="allin", ip_bets="none")}
    return Spot("AA,33,65s,53", "QQ", RIVER, **settings | changes)


def small_turn(**changes):
    settings = {"pot": 30, "stack": 70, "betting": Betting(bets="50", raises="allin")}
    return Spot("QQ+,AKs,76s", "TT-88,KQs,T9s", "Jh8h6c2c", **settings | changes)
