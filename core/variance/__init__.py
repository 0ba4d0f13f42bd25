"""The swings of tournaments and cash games. `docs/api.md` lists what is public."""

from .cash import CashGame
from .distribution import Distribution
from .normal import NormalModel
from .notation import format_schedule, parse_schedule
from .schedule import Schedule, ScheduleRow
from .simulation import Outlook, simulate_variance, vary_edge

__all__ = [
    "CashGame",
    "Distribution",
    "NormalModel",
    "Outlook",
    "Schedule",
    "ScheduleRow",
    "format_schedule",
    "parse_schedule",
    "simulate_variance",
    "vary_edge",
]
