"""The order in which missed questions come back."""

from collections.abc import Iterable

# So many other guesses pass before a missed question is asked again, if there are that many left.
GAP = 3


def next_question(length: int, guesses: Iterable[tuple[int, bool]]) -> int | None:
    """Return the question to ask now, counted from 1, or None once each has been got right.

    `guesses` are all so far, in order: a question's number, and whether the guess was right.

    >>> next_question(9, [(1, False), (2, True), (3, True)])
    4
    >>> next_question(9, [(1, False), (2, True), (3, True), (4, True)])
    1
    """
    listed = [(number, right) for number, right in guesses if 1 <= number <= length]
    last = {number: turn for turn, (number, _) in enumerate(listed)}
    known = {number for number, right in listed if right}
    missed = sorted(last.keys() - known, key=last.__getitem__)
    due = [number for number in missed if len(listed) - last[number] > GAP]
    # A new question comes between two repeats, or a few hard ones would hold up all the others.
    was_repeat = bool(listed) and listed[-1][0] in dict(listed[:-1])
    new = [number for number in range(1, length + 1) if number not in last]
    return next(iter((new if was_repeat else due + new) + missed), None)


def first_guesses(guesses: Iterable[tuple[int, float]]) -> dict[int, float]:
    """Return the guess that counts at each question, from numbers and guesses in order.

    >>> first_guesses([(1, 2), (2, 0), (1, 0)])
    {1: 2, 2: 0}
    """
    return dict(sorted(dict(reversed(list(guesses))).items()))
