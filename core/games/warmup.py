"""Compile the games' kernels before anybody waits for them."""

import numpy as np

from ..cards import mask_of, parse_cards


def warm_up() -> None:
    """Run each kernel once on a tiny task, the most wanted first."""
    from ..evaluator import evaluate
    from .batches import HandDealer
    from .callers import caller_tally
    from .rivers import equilibrium_sums, strength_counts

    river = parse_cards("2c7d9hJsKc")
    HandDealer(0, 2, 0).deal(1, 1)
    caller_tally(3, np.ones(169), 0)(0, 1)
    evaluate(river)
    equilibrium_sums(np.array([mask_of(river)]), np.ones(1), 0.5)
    strength_counts(np.array([mask_of(river)]), np.ones(1))
