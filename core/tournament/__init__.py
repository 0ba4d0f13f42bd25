"""Tournament chips as prize money. `docs/api.md` lists what is public."""

from .bounties import Bounties
from .bubble import Call, Stakes, Widths, facing_shove, gain_by_width
from .changes import bubble_factors, transfer, value_curve
from .deals import Deals, compare_deals
from .fields import other_stacks, payout_presets, typical_payouts
from .model import Tournament
from .pots import Blinds, settle
from .seating import acting_order, acting_turns, seat_positions
from .values import icm, place_chances, table_values

__all__ = [
    "Blinds",
    "Bounties",
    "Call",
    "Deals",
    "Stakes",
    "Tournament",
    "Widths",
    "acting_order",
    "acting_turns",
    "bubble_factors",
    "compare_deals",
    "facing_shove",
    "gain_by_width",
    "icm",
    "other_stacks",
    "payout_presets",
    "place_chances",
    "seat_positions",
    "settle",
    "table_values",
    "transfer",
    "typical_payouts",
    "value_curve",
]
