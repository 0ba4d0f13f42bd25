"""What bounties and other changes do to a decision, in words."""

import math

import numpy as np

from core import Range
from core.tournament import Blinds, Call
from ui.plot import formats
from ui.plot.tournament import ShownTournament

from . import markup
from .tournament_words import who

MODEL_NOTE = (
    "Future bounties are an assumption: each player is expected to win the bounties still on heads "
    "in proportion to their chips. A bounty's worth in chips is its cash, divided by the prizes "
    "and bounties left for each chip in play."
)


def effect(spot: ShownTournament, blinds: Blinds, call: Call, plain: Call) -> str:
    """Return the shover's bounty in chips, and the equity needed with and without bounties."""
    chips, name = spot.bounty_chips[call.shover], who(spot, call.shover)
    size = f"{formats.amount(chips, 1)} {'bb' if blinds.big == 1 else 'chips'}"
    text = f"The cash for knocking out {name} is worth **{size}**"
    text += f" ({formats.amount(chips / blinds.big, 1)} bb)" if blinds.big not in (0, 1) else ""
    if call.stacks["win"][call.shover] > 0:
        text += ", but the caller has too few chips to do it"
    needed = [one.money.required_equity for one in (call, plain)]
    with_them, without = (
        "any" if math.isnan(share) else formats.percent(share) for share in needed
    )
    return f"{text}. The call needs **{with_them}** equity with bounties, and {without} without."


def moved(subject: str, before: Range, after: Range, setting: str) -> str:
    """Return how a range differs from what it is in another setting, as Markdown."""
    text = f"{subject} is **{formats.percent(after.share)}** of hands, against "
    text += f"{formats.percent(before.share)} {setting}."
    old, new = (hands.class_weights >= 0.5 for hands in (before, after))
    for verb, changed in (("adds", new & ~old), ("drops", old & ~new)):
        if np.any(changed):
            text += f" It {verb} {markup.safe(formats.hands(Range.from_classes(changed), 400))}."
    return text
