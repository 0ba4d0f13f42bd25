"""The record of one action of the hero, with its verdict or the reason why it has none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .. import postflop, preflop
from ..history.record import STREETS, Hand
from ..history.steps import Step, steps

Grade = Literal["good", "close", "mistake"]
Source = Literal["chart", "rounded", "exact", "postflop"]

WAITING = "It has not been reviewed yet."
# An action that the equilibrium takes this often with the hero's hand is one of its own.
_MIXED = 0.05
# Costs below this, in big blinds, are rounding.
_DUST = 0.0005


class Option(NamedTuple):
    """An action in the model, with the hero's cards.

    total_bb: the hero's whole bet on this street after it.
    frequency: how often the equilibrium takes it with these cards, and `share` with all hands.
    value_bb: what it gains over folding.
    """

    name: str
    total_bb: float
    frequency: float
    share: float
    value_bb: float


@dataclass(frozen=True, eq=False, slots=True)
class Judgement:
    """A decision's options, from `solve(spot).node(line)` of the solver that `spot` belongs to.

    source: a shipped `chart`, a chart's table `rounded` from the real one and solved with its limps
    and sizes, the `exact` table, or the `postflop` solver.
    played: the name of the option that stands for the hero's action.
    error_bb: how far the model can be out on the cost.
    bb_worth: a big blind in the unit of the solver's values, which is money if there are prizes.
    target, iterations: the arguments of that `solve`.
    notes: what the model assumed or left out.
    """

    source: Source
    model: str
    spot: preflop.Spot | postflop.Spot = field(repr=False)
    line: tuple[str, ...]
    options: tuple[Option, ...]
    played: str
    error_bb: float
    bb_worth: float
    target: float
    iterations: int
    notes: tuple[str, ...] = ()

    @property
    def chosen(self) -> Option:
        """The option that was played."""
        return next(option for option in self.options if option.name == self.played)

    @property
    def best(self) -> Option:
        """The option that is worth the most. Of equals, it is the one played."""
        return best_of(self.options, self.chosen)

    @property
    def cost_bb(self) -> float:
        """What the best option gains over the one played."""
        return self.best.value_bb - self.chosen.value_bb

    @property
    def grade(self) -> Grade:
        """`good` if the equilibrium plays so, too `close` to call, or a `mistake`."""
        if not self.cost_bb or self.chosen.frequency >= _MIXED:
            return "good"
        return "mistake" if self.cost_bb > self.error_bb else "close"


def best_of(options: Sequence[Option], chosen: Option) -> Option:
    """Return the option of the highest value, or the chosen one if that is as good."""
    best = max(options, key=lambda option: option.value_bb)
    return best if best.value_bb - chosen.value_bb > _DUST else chosen


def with_fold(options: Sequence[Option], played: str) -> tuple[Option, ...]:
    """Add the fold of one who could have checked, which no tree offers."""
    if played == "fold" and options[0].name != "fold":
        return (Option("fold", 0.0, 0.0, 0.0, 0.0), *options)
    return tuple(options)


class Equity(NamedTuple):
    """The hero's exact share of a showdown against one player's range, as it is at a decision."""

    player: int
    equity: float


@dataclass(frozen=True, eq=False, slots=True)
class Play:
    """The hero's action `Hand.actions[index]`. It has either a `judgement` or a `reason`.

    street: `preflop`, `flop`, `turn` or `river`.
    kind: the kind of spot, such as `first in` or `facing a bet`.
    played: `fold`, `check`, `call`, `bet`, `raise` or `allin`, to `total_bb` on this street.
    price: the equity at which a call breaks even, or 0 with nothing to call.
    depth_bb: the most that the hero could lose to one player who is still in, before posting.
    equities: against each opponent, after the flop.
    """

    index: int
    street: str
    position: str
    kind: str
    played: str
    total_bb: float
    pot_bb: float
    to_call_bb: float
    price: float
    depth_bb: float
    judgement: Judgement | None = None
    reason: str | None = WAITING
    equities: tuple[Equity, ...] = ()

    @property
    def cost_bb(self) -> float | None:
        """The cost against the best option, if there is a verdict."""
        return self.judgement.cost_bb if self.judgement else None

    @property
    def grade(self) -> Grade | None:
        """The verdict, if there is one."""
        return self.judgement.grade if self.judgement else None

    @property
    def loss_bb(self) -> float:
        """The cost of a mistake, and otherwise 0."""
        return (self.cost_bb or 0.0) if self.grade == "mistake" else 0.0


def unjudged(hand: Hand) -> list[Play]:
    """Return a record for each action of the hero, with no model's work in it yet."""
    big, playable, positions = hand.big_blind, hand.playable, hand.positions
    return [
        Play(
            index=step.place,
            street=STREETS[action.street].lower(),
            position=positions[action.player],
            kind=_kind(hand, step),
            played="allin" if action.all_in and action.kind != "call" else action.kind,
            total_bb=(action.total or step.bets[action.player]) / big,
            pot_bb=step.pot / big,
            to_call_bb=step.to_call / big,
            price=step.price,
            depth_bb=min(
                playable[action.player],
                max((playable[n] for n in step.live if n != action.player), default=0.0),
            )
            / big,
        )
        for step in steps(hand)
        if (action := step.action).player == hand.hero
    ]


def _kind(hand: Hand, step: Step) -> str:
    street = step.action.street
    earlier = [action for action in hand.actions[: step.place] if action.street == street]
    raises = [action for action in earlier if action.kind in ("bet", "raise")]
    if raises and (raises[-1].all_in or step.to_call >= step.stacks[step.action.player]):
        return "facing an all-in"
    if street:
        if raises:
            return "facing a bet" if len(raises) == 1 else "facing a raise"
        return "checked to" if earlier else "first to act"
    if raises:
        return "facing an open" if len(raises) == 1 else "facing a re-raise"
    return "facing limpers" if any(action.chips for action in earlier) else "first in"
