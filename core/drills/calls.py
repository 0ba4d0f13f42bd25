"""Call or fold under ICM, against a shove of a stated range."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats
from ..combos import CLASS_NAMES
from ..equity import Grid, grid
from ..tournament import Blinds, Call, facing_shove
from .marks import Mark, big_blind_worth, close_hands, mark_choice
from .stream import Stream

# Links depend on every entry below and on its place: see docs/methods/trainer.md.
_TOURNAMENTS = (
    (3, (500, 300, 200)),
    (3, (650, 350)),
    (4, (500, 300, 200)),
    (4, (400, 300, 200, 100)),
    (4, (250, 250, 250)),
    (5, (400, 300, 200, 100)),
    (5, (370, 250, 170, 120, 90)),
    (6, (370, 250, 170, 120, 90)),
    (6, (340, 230, 160, 120, 85, 65)),
)
_SHOVES = (
    "22+,A8s+,KTs+,QJs,ATo+,KQo",
    "22+,A2s+,K9s+,QTs+,JTs,A7o+,KJo+",
    "22+,A2+,K9+,QT+,JT",
    "22+,A2+,K2s+,Q8s+,J8s+,T8s+,98s,87s,K8o+,QTo+,JTo",
    "22+,A2+,K2+,Q2s+,J4s+,T6s+,96s+,86s+,75s+,65s,54s,Q7o+,J8o+,T8o+,98o",
    "random",
)
_FEWEST_HANDS = 3


@dataclass(frozen=True)
class CallQuestion:
    """The hero is the big blind, in the last seat, and everybody but the shover has folded."""

    stacks_bb: tuple[int, ...]
    prizes: tuple[int, ...]
    bb_ante: int
    shover: int
    shoved: str
    hand: str

    @property
    def blinds(self) -> Blinds:
        """The forced bets, in big blinds."""
        return Blinds(small=0.5, big=1, bb_ante=self.bb_ante)

    @cached_property
    def call(self) -> Call:
        """What the hero has after each outcome."""
        hero = len(self.stacks_bb) - 1
        return facing_shove(
            self.stacks_bb,
            self.prizes,
            self.blinds,
            shover=self.shover,
            caller=hero,
            sb_seat=hero - 1,
        )

    @property
    def showdowns(self) -> Grid:
        """How each class fares against the shove."""
        return grid(2, self.shoved)

    @property
    def worth(self) -> float:
        """The prize money that counts as one big blind."""
        players, field_bb = len(self.stacks_bb), sum(self.stacks_bb)
        return big_blind_worth(prizes=np.array(self.prizes), players=players, field_bb=field_bb)

    @property
    def gains_bb(self) -> Floats:
        """What each class gains by calling."""
        return self.call.money.gains(self.showdowns) / self.worth

    @property
    def gain_bb(self) -> float:
        """What the hero's hand gains by calling."""
        return float(self.gains_bb[CLASS_NAMES.index(self.hand)])

    def mark(self, guess: float) -> Mark:
        """Mark a call (`True`) or a fold (`False`)."""
        return mark_choice(self.gain_bb, plays=bool(guess))


def draw_call(stream: Stream) -> CallQuestion:
    """Return a close call, whose answer is as likely to be a fold as not."""
    calls = stream.below(2)
    while True:
        seats, prizes = stream.pick(_TOURNAMENTS)
        stacks = tuple(4 + stream.below(27) for _ in range(seats))
        bb_ante, shover = stream.below(2), stream.below(seats - 1)
        # Early seats shove the tighter ranges.
        shoved = _SHOVES[max(3 - (seats - 2 - shover), 0) + stream.below(3)]
        spot = (stacks, prizes, bb_ante, shover, shoved)
        if min(stacks[shover], stacks[-1]) > 16:
            continue
        sides = close_hands(CallQuestion(*spot, "AA").gains_bb)
        if min(map(len, sides)) >= _FEWEST_HANDS:
            return CallQuestion(*spot, CLASS_NAMES[stream.pick(sides[calls])])
