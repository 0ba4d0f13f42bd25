"""The bounds on tournaments. `docs/tournaments.md` lists them for users."""

from ..amounts.limits import MOST_ENTRIES
from ..limits import Limit

FIELD = Limit("The number of players", 1, MOST_ENTRIES)
PAID_PLACES = Limit("The number of paid places", 1, MOST_ENTRIES)
SEATS = Limit("The number of seats at a table", 2, 10)
DEALERS = Limit("The number of players in a deal", 2, 30)
# Place chances cost the square of the number of players that they are asked for.
PLACED_PLAYERS = Limit("The number of players whose places are listed", 1, 100)

LARGEST_AMOUNT = 1e15
SMALLEST_AMOUNT = 1e-9
# A float holds whole cents exactly well beyond this.
LARGEST_DEAL = 1e12

PLAYERS_LEFT = Limit("The number of players left", 1, MOST_ENTRIES)
AVERAGE_STACK = Limit("The average stack", SMALLEST_AMOUNT, LARGEST_AMOUNT)
SPREAD = Limit("The spread of stacks, in percent,", 0.0, 200.0)
POOL = Limit("The prize pool", 0.01, LARGEST_AMOUNT)
CHIPS = Limit("The number of chips", 0.0, LARGEST_AMOUNT)
BLIND = Limit("A blind", 0.0, LARGEST_AMOUNT)
ANTE = Limit("An ante", 0.0, LARGEST_AMOUNT)
LEFT_TO_PLAY = Limit("The money left to play for", 0.0, LARGEST_DEAL)
SKILL = Limit("A skill edge, in percent,", -90.0, 200.0)
