"""The bounds of the games. `docs/experiments.md` lists them for users."""

from ..limits import Limit

MAX_STAKE = Limit("The largest stake", 1, 999)
ROUNDS = Limit("The number of rounds", 1, 1_000)
EXPERIMENT_DEALS = Limit("The number of deals for each hand", 10, 1_000_000)
NOTEBOOK_PATHS = Limit("The number of notebooks", 1, 1_000)

# The fields of a page are in percent, and the API's arguments from 0 to 1.
CONFIDENCE = Limit("The confidence level", 0.5, 0.9999)
CONFIDENCE_PERCENT = Limit("The confidence level, in percent,", 50.0, 99.99)
MARGIN = Limit("The margin", 0.00001, 0.5)
MARGIN_PERCENT = Limit("The margin, in percent,", 0.001, 50.0)
EV_MARGIN = Limit("The margin of EV", 0.0001, 10.0)
BATCH_DEALS = Limit("The number of deals in a batch", 1, 1_024)
BATCHES = Limit("The number of batches between looks", 2, 256)
CAP = Limit("The cap on each hand's deals", 100, 5_000_000)
TOY_DECK = Limit("The number of cards in the deck", 2, 1_000)

STAKE = Limit("The stake", 0.01, 1e9)
BLIND = Limit("A blind", 0.0, 1e9)
SAMPLES = Limit("The number of sampled deals", 10_000, 20_000_000)
RANK_SUM = Limit("A threshold for the sum of ranks", 4, 27)
LOWEST_PAIR = Limit("The rank of the lowest pair", 2, 15)
CHANCE = Limit("A chance", 0.0, 1.0)
CHANCE_PERCENT = Limit("A chance, in percent,", 0.0, 100.0)
FORCED = Limit("The forced share of the stake", 0.0, 1.0)
BOARDS = Limit("The number of boards", 1_000, 200_000)

BANKROLL = Limit("The bankroll", 0.01, 1e12)
BANKROLL_DEALS = Limit("The number of deals", 1, 10_000_000)
WIN_RATE = Limit("The win rate", -1e9, 1e9)
SPREAD = Limit("The standard deviation", 0.001, 1e9)
RISK = Limit("The risk of ruin", 0.000001, 0.99)
RISK_PERCENT = Limit("The risk of ruin, in percent,", 0.0001, 99.0)
PATHS = Limit("The number of paths", 100, 20_000)
# A strategy's paths are played deal by deal, so their product is the work.
PATH_DEALS = 1_000_000_000
