"""Hands that are entered as a line, with blinds of 1 and 2."""

from core.history import Entry
from core.tournament import Blinds


def entered(stacks, hero, cards, line, *, shown=None, cash=False, rake=0, **antes):
    blinds = Blinds(small=1, big=2, **antes)
    return Entry(tuple(stacks), blinds, hero, cards, line, cash).hand(shown, rake=rake)
