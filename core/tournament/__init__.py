"""Tournament chips as prize money. `docs/tournaments.md` lists what is public."""

from .pots import Blinds, settle
from .values import icm, place_chances, table_values

__all__ = ["Blinds", "icm", "place_chances", "settle", "table_values"]
