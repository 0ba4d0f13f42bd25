"""Every bound on input and work. `docs/limits.md` lists them for users."""

from dataclasses import dataclass
from numbers import Integral, Real

from .errors import InputError, quote


@dataclass(frozen=True)
class Limit:
    """An inclusive range of allowed values. If both ends are `int`, only integers are allowed."""

    name: str
    low: float
    high: float

    @property
    def whole(self) -> bool:
        """Whether only whole numbers are allowed."""
        return isinstance(self.low, int) and isinstance(self.high, int)

    def check(self, value: object) -> None:
        """Raise `InputError` unless `value` is a number within the limit."""
        # The plain types come first, since `isinstance` is slow for an abstract base class.
        kind = (int, Integral) if self.whole else (float, int, Real)
        if isinstance(value, kind) and self.low <= value <= self.high:  # type: ignore[operator]
            return
        raise self.refusal(value)

    def refusal(self, value: object) -> InputError:
        """Return the error for a value that is not allowed."""
        noun = "a whole number" if self.whole else "a number"
        low, high = (f"{end:,.10f}".rstrip("0").rstrip(".") for end in (self.low, self.high))
        return InputError(f"{self.name} must be {noun} from {low} to {high}, not {quote(value)}.")


# Showdowns

PLAYERS = Limit("The number of players", 2, 10)
DEALS = Limit("The number of deals", 1, 2_000_000_000)
ERROR = Limit("The standard error", 0.00005, 0.1)
# A page is shared, so it allows less work than the command line.
PAGE_ERROR = Limit(ERROR.name, 0.0001, ERROR.high)
SEED = Limit("The seed", 0, 2**32 - 1)
THREADS = Limit("The number of threads", 1, 1024)
PERCENT = Limit("A percentage of hands", 0.0, 100.0)

# Games and experiments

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

ALL_IN_STAKE = Limit("The stake", 0.01, 1e9)
ALL_IN_BLIND = Limit("A blind", 0.0, 1e9)
SAMPLES = Limit("The number of sampled deals", 10_000, 20_000_000)
RANK_SUM = Limit("A threshold for the sum of ranks", 4, 27)
LOWEST_PAIR = Limit("The rank of the lowest pair", 2, 15)
FORCED = Limit("The forced share of the stake", 0.0, 1.0)
BOARDS = Limit("The number of boards", 1_000, 200_000)

BANKROLL = Limit("The bankroll", 0.01, 1e12)
BANKROLL_DEALS = Limit("The number of deals", 1, 10_000_000)
WIN_RATE = Limit("The win rate", -1e9, 1e9)
DEVIATION = Limit("The standard deviation", 0.001, 1e9)
RISK = Limit("The risk of ruin", 0.000001, 0.99)
RISK_PERCENT = Limit("The risk of ruin, in percent,", 0.0001, 99.0)
PATHS = Limit("The number of paths", 100, 20_000)
# A strategy's paths are played deal by deal, so their product is the work.
PATH_DEALS = 1_000_000_000

# Odds, bluffs and Bayes

CHANCE = Limit("A chance", 0.0, 1.0)
CHANCE_PERCENT = Limit("A chance in percent", 0.0, 100.0)

POT = Limit("The pot", 0.001, 1e12)
BET = Limit("The bet", 0.001, 1e12)
FACED_BET = Limit(BET.name, 0.0, BET.high)
BLINDS = Limit("The total of blinds and antes", POT.low, POT.high)
STAKE = Limit("A stake", 0.001, 1e12)
ODDS = Limit("The value", -1e9, 1e9)
OUTS = Limit("The number of outs", 0, 46)
DECK = Limit("The size of the deck", 1, 1000)
CARD_COUNT = Limit("A number of cards", 1, DECK.high)
HANDS_DEALT = Limit("The number of hands", 1, 1_000_000)
POCKETS = Limit("The number of pockets", 1, 12)
EMPTY_POCKETS = Limit("The number of empty pockets", 0, POCKETS.high)
CURVES = Limit("The number of curves", 1, 5)
BET_PERCENT = Limit("A bet in percent of the pot", 0.0, 500.0)
RANGE_PERCENT = Limit("A range in percent", 0.1, 100.0)

# Tournaments

MOST_ENTRIES = 20_000
# Room for the most players, each on a line of a tournament summary.
LIST_CHARACTERS = 2_000_000
LIST_FILE_BYTES = 8_000_000
# Longer lines of a list are truncated.
LIST_LINE = 400
NAME_CHARACTERS = 60
AMOUNT_DIGITS = 40

FIELD = Limit("The number of players", 1, MOST_ENTRIES)
PAID_PLACES = Limit("The number of paid places", 1, MOST_ENTRIES)
SEATS = Limit("The number of seats at a table", 2, 10)
FOLDS = Limit("The number of seats that have folded", 0, 8)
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

# Variance

BUY_IN = Limit("The buy-in", 0.01, 1e9)
FEE = Limit("The fee", 0.0, BUY_IN.high)
ENTRANTS = Limit("The number of entrants", 2, 100_000)
ROI = Limit("The ROI", -1.0, 1_000.0)
ROI_PERCENT = Limit("The ROI, in percent,", -100.0, 100_000.0)
TOURNAMENTS = Limit("The number of tournaments", 1, 1_000_000)
SCHEDULE_ROWS = Limit("The number of rows in a schedule", 1, 50)
WIN_RATE_BB100 = Limit("The win rate, in big blinds per 100 hands,", -1_000.0, 1_000.0)
SD_BB100 = Limit("The standard deviation, in big blinds per 100 hands,", 1.0, 10_000.0)
CASH_HANDS = Limit("The number of hands", 100, 10_000_000)
RUNS = Limit("The number of runs", 100, 1_000_000)
# Runs are played tournament by tournament, so their product is the work.
RUN_TOURNAMENTS = 2_000_000_000
EDGE_CHANGES = Limit("The number of ROIs or win rates to compare", 1, 21)

# Push/fold

# Amounts far apart in size would lose the smaller one to rounding.
STACK_BB = Limit("A stack, in big blinds,", 0.001, 100_000.0)
ANTE_BB = Limit("An ante, in big blinds,", 0.0, 100.0)
# Deeper than this, players have better moves than all-in.
PUSH_FOLD_BB = 20.0
DEPTH_BB = Limit("The stack, in big blinds,", 1.0, PUSH_FOLD_BB)
TOLERANCE = Limit("The tolerance", 1e-9, 0.01)
ITERATIONS = Limit("The number of iterations", 1, 20_000)
BOUNTY = Limit("A bounty", 0.0, LARGEST_AMOUNT)
FUTURE_HANDS = Limit("The number of future hands", 0, 3)
# The most hands to look ahead, by the most seats that it is allowed for.
ICM_FUTURE_HANDS = {4: 3, 10: 1}
PUSH_FOLD_FUTURE_HANDS = {6: 1, 10: 0}

# Postflop

# Smaller numbers are usually fractions of the pot, such as 0.75 or 1/3.
SIZE_PERCENT = Limit("A size in percent of the pot", 5.0, 10_000.0)
RAISE_MULTIPLE = Limit("A raise, in times the bet,", 1.1, 100.0)
STREET_SIZES = 6
STREET_RAISES = 50
ALL_IN_BELOW = Limit("The all-in threshold, in pots,", 0.0, 100.0)
STACK_BEHIND = Limit("The stack", 0.001, 1e12)
STACK_TO_POT = Limit("The stack, in pots,", 0.0001, 1_000.0)
RAKE_PERCENT = Limit("The rake, in percent,", 0.0, 50.0)
RAKE_CAP = Limit("The cap on the rake", 0.0, 1e12)
TARGET_PERCENT = Limit("The target, in percent of the pot,", 0.001, 100.0)
POSTFLOP_LOCKS = 200
TREE_NODES = 100_000
TREE_MB = Limit("The memory budget, in MB,", 1, 1_000_000)

# Preflop

RAISE_BB = Limit("A raise, in big blinds,", 2.0, STACK_BB.high)
TARGET_BB = Limit("The target, in big blinds,", 0.00001, 10.0)
# The second largest stack, when flops are valued by the model.
PREFLOP_BB = 300.0
PREFLOP_MB = 2_000

# Hand histories

HISTORY_BYTES = 20 * 2**20
HISTORY_HANDS = 50_000
HISTORY_FILES = 1_000
HAND_LINES = 1_000
# Longer lines are truncated. Only chat is ever that long.
HISTORY_LINE = 400
# A hand on one line, as a link holds it.
HAND_CHARACTERS = 8_000
LARGEST_STACK = 1e11
CALL_RIVALS = 3

# The trainer

QUESTIONS = Limit("The number of questions", 1, 30)
NOTE_CHARACTERS = 1_000
# A link of `LINK_CHARACTERS` has room for this much, once it is packed and has its address.
HOMEWORK_LINK_CHARACTERS = 7_400
HOMEWORK_BYTES = 3_000_000
# A spot that takes longer to solve, as estimated, is sent with its answer.
HOMEWORK_SECONDS = 2.0
BIG_BLIND = Limit("The big blind", POT.low, POT.high)
CHAT_CHARACTERS = 1_000_000
CHAT_CODES = 2_000

# The library

LIBRARY_ITEMS = 2_000
LIBRARY_NAME = 80
FOLDER_DEPTH = 8
# Browsers store about 5,000,000 characters for a site, names included.
LIBRARY_CHARACTERS = 2_000_000
LIBRARY_FILE_BYTES = 8_000_000

# Text, work and links

# A solver's export with a long weight on each of the 1,326 combos is about 35,000.
TEXT_CHARACTERS = 100_000
# Smaller weights in a text are solver noise, and are read as 0.
SMALLEST_WEIGHT = 1e-6

# Work is estimated from the spot alone, in seconds on one ordinary core, and never
# timed, so that every machine picks the same method and gives the same answer.
QUICK_SECONDS = 1.0
EXACT_SECONDS = 240.0
# Sampling towards an error stops here, whatever it has reached.
SAMPLING_CHUNKS = 10_000

# Proxies and messengers start to cut links at about this length.
LINK_CHARACTERS = 8_000
SPOT_FILE_BYTES = 5_000_000
# A tab that has sent this much in lists and spot files can send no more.
TAB_UPLOAD_BYTES = 8_000_000
