"""Odds, outs, bluffs and Bayes' rule. `docs/methods/odds.md` gives the models."""

from .bayes import RangeReading, ThreeBets, continuing_share, pocket_chance, posterior
from .betting import Bluff, Call
from .counting import Deal, Wager, chance_within, dealt_chance
from .formats import ODDS_FORMS, from_odds, to_odds
from .hits import DRAWS, MADE_HANDS, board_hits, keep_hits
from .outs import hit_chance, rule_of_thumb
from .real_outs import Out, RealOuts, RunnerRunner, real_outs

__all__ = [
    "DRAWS",
    "MADE_HANDS",
    "ODDS_FORMS",
    "Bluff",
    "Call",
    "Deal",
    "Out",
    "RangeReading",
    "RealOuts",
    "RunnerRunner",
    "ThreeBets",
    "Wager",
    "board_hits",
    "chance_within",
    "continuing_share",
    "dealt_chance",
    "from_odds",
    "hit_chance",
    "keep_hits",
    "pocket_chance",
    "posterior",
    "real_outs",
    "rule_of_thumb",
    "to_odds",
]
