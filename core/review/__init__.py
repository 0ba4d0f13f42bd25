"""What each decision of a hand was worth. `docs/api.md` lists what is public."""

from .after_flop import StreetRange
from .calls import Price, price_call
from .decisions import Decision, decisions
from .event import Event
from .groups import Groups, format_edits, group_combos, parse_edits
from .habits import STATS, Rate, habits
from .hand import HandReview, exact_cost, review_hand
from .luck import AllIn, all_in
from .plays import Equity, Judgement, Option, Play
from .session import Session
from .survey import Results, Survey, results
from .terms import Rake, Stage, Terms, known_stages, rake_of
from .totals import Found, Tally, mistakes, tally, tally_by
from .verdicts import Verdict, judge

__all__ = [
    "STATS",
    "AllIn",
    "Decision",
    "Equity",
    "Event",
    "Found",
    "Groups",
    "HandReview",
    "Judgement",
    "Option",
    "Play",
    "Price",
    "Rake",
    "Rate",
    "Results",
    "Session",
    "Stage",
    "StreetRange",
    "Survey",
    "Tally",
    "Terms",
    "Verdict",
    "all_in",
    "decisions",
    "exact_cost",
    "format_edits",
    "group_combos",
    "habits",
    "judge",
    "known_stages",
    "mistakes",
    "parse_edits",
    "price_call",
    "rake_of",
    "results",
    "review_hand",
    "tally",
    "tally_by",
]
