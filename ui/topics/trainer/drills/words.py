"""Words and seats that several kinds of question share."""

from collections.abc import Collection, Sequence
from textwrap import wrap

import streamlit as st
from plotly.graph_objects import Figure

from core.cards import Cards
from core.combos import CLASS_COMBOS, CLASS_NAMES, COMBO_CARDS
from core.drills.marks import TOSS_UP_BB
from core.tournament import Blinds
from ui.plot import formats
from ui.plot.seating import Seat, table
from ui.plot.theme import Caption
from ui.plot.tournament import blinds_text
from ui.topics.trainer import charts as trainer
from ui.widgets import show

_LISTED_PRIZES = 6
# What fits between the seats on a phone.
_MIDDLE_COLUMNS = 21


def big_blinds(amount: float) -> str:
    """Describe an amount in big blinds."""
    return f"{formats.amount(amount)}\u00a0bb"


def best_choice(action: str, gain_bb: float, *, in_money: bool = False) -> str:
    """Say whether to shove or call (`action`) or to fold, and by how much."""
    unit = " in prize money, not in chips" if in_money else ""
    if abs(gain_bb) < TOSS_UP_BB:
        return f"It is a toss-up: a {action} and a fold are within {TOSS_UP_BB} bb."
    return (
        f"**{action.capitalize() if gain_bb > 0 else 'Fold'}**: a {action} "
        f"{'gains' if gain_bb > 0 else 'loses'} **{trainer.lost(abs(gain_bb))}**{unit}."
    )


def forced_bets(blinds: Blinds) -> str:
    """Describe the blinds and antes, in big blinds."""
    scaled = blinds.in_big_blinds()
    return blinds_text(scaled) + ("." if blinds.ante or blinds.bb_ante else ", no ante.")


def cards_of(hand: str) -> Cards:
    """Return two cards that stand for a class."""
    return tuple(COMBO_CARDS[CLASS_COMBOS[CLASS_NAMES.index(hand)][-1]].tolist())


def preflop_table(
    names: Sequence[str],
    stacks: Sequence[float],
    blinds: Blinds,
    *,
    hero: int,
    all_in: Collection[int],
    hand: str,
    caption: Caption,
    prizes: Sequence[str],
    bounties: Sequence[float] = (),
) -> Figure:
    """Draw the table at the hero's turn. The last two seats are the blinds."""
    posted, dead = blinds.post(stacks, sb_seat=len(names) - 2)
    cards = cards_of(hand)
    seats = []
    for seat, (name, stack) in enumerate(zip(names, stacks, strict=True)):
        folded = seat < hero and seat not in all_in
        role = (
            ": you" if seat == hero else " all-in" if seat in all_in else " folds" if folded else ""
        )
        lines = [big_blinds(stack / blinds.big)]
        lines += [f"KO {formats.amount(bounties[seat])}"] if bounties else []
        seats.append(
            Seat(name + role, lines, folded, seat in all_in, cards if seat == hero else ())
        )
    middle = f"{played_for(prizes)}<br>Posted: {big_blinds((posted + dead).sum() / blinds.big)}"
    return table(seats, hero, middle, (), caption)


def played_for(texts: Sequence[str]) -> str:
    """Return the prizes, for the middle of a table."""
    if not texts:
        return "<b>For chips</b>"
    if len(texts) > _LISTED_PRIZES:
        return f"<b>{len(texts):,} prizes</b><br>{texts[0]} to {texts[-1]}"
    return "<br>".join(["<b>Prizes</b>", *wrap("\u00a0/ ".join(texts), _MIDDLE_COLUMNS)])


def explain_worth(gain: float, worth: float) -> None:
    """Show how a gain in money is scored in big blinds."""
    st.markdown(
        "The score counts money in big blinds. One is worth the money still played for, divided "
        "by the big blinds in play. The gain in chips is another figure, which may have the other "
        "sign."
    )
    steps = rf"{formats.tex(gain, 4)} / {formats.tex(worth, 4)} = {gain / worth:+.2f} \text{{ bb}}"
    show.formulas([r"\text{gain}", steps])
