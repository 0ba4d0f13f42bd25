"""What each ending of the betting is worth to each player."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from .spot import Spot
from .tree import Stage, State

# The share of the pot that goes to each player: out of position wins, ties and loses.
_SHOWDOWN_SHARES = np.array([[1.0, 0.0], [0.5, 0.5], [0.0, 1.0]])


def ending_payoffs(spot: Spot, endings: Sequence[State]) -> Floats:
    """Return (ending, player, 3): the worth of holding the better, an equal and the worse hand.

    Worth is counted from giving up the pot at the start. After a fold, all three are the same.
    """
    called = np.array([min(state.put) for state in endings])[:, None, None]
    shares = np.array(
        [
            _SHOWDOWN_SHARES[[0 if state.player else 2] * 3 if state.stage is Stage.FOLD else ...]
            for state in endings
        ]
    )
    pots = spot.pot + 2 * called
    rake = np.minimum(spot.rake * pots, np.inf if spot.rake_cap is None else spot.rake_cap)
    stacks = np.array(spot.stacks) - called + shares * (pots - rake)
    distinct, index = np.unique(stacks.reshape(-1, 2), axis=0, return_inverse=True)
    worth = spot.worth(distinct)[index].reshape(-1, 3, 2) - spot.stakes(spot.tree.root).left
    return np.stack([worth[:, :, 0], worth[:, ::-1, 1]], axis=1)
