"""The postflop page in words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import streamlit as st

from core.cards import card_name
from core.combos import CLASS_NAMES
from core.odds import MADE_HANDS
from core.postflop import Node
from core.postflop.betting import PLAYERS
from core.postflop.reports import Deal, Summary
from core.postflop.sizes import EVERY_SIZE, NO_BET, SizeStudy, SizeValue
from core.postflop.textbook import Bet
from ui.plot import formats
from ui.plot.formats import percent, tex
from ui.widgets import markup, show

from .bet_charts import SELDOM, size_label
from .shown import Shown, action_label, street

_VERBS = {"fold": "folds", "check": "checks", "call": "calls"}
# A sentence leaves out actions and kinds of hand that are rarer than this.
_WORTH_NAMING = 0.005


def _mix(node: Node, shares: Sequence[float]) -> str:
    """Say how often a range folds, goes on, and bets or raises. The legend has each size."""
    taken = defaultdict[str, float](float)
    for action, share in zip(node.actions, shares, strict=True):
        attack = "raises" if node.actions[0].name == "fold" else "bets"
        taken[_VERBS.get(action.name, attack)] += share
    common = [(verb, share) for verb, share in taken.items() if share >= _WORTH_NAMING]
    return formats.listed([f"{verb} **{share:.0%}**" for verb, share in common])


def _ended(shown: Shown, node: Node, sentence: str) -> str:
    warning = shown.warning(node)
    return f"{f':orange[{warning}] ' if warning else ''}{sentence} {markup.aside(shown.accuracy())}"


def strategy(shown: Shown, node: Node) -> str:
    """Say what the player to act does, and what their range is worth."""
    player, mix = node.player or 0, _mix(node, [action.share for action in node.actions])
    worth = f"**{shown.value(node.values[player])}** in a pot of {shown.chips(node.pot)}"
    return _ended(shown, node, f"{PLAYERS[player]} {mix} of the time, for an EV of {worth}.")


def values(shown: Shown, node: Node, ranges: Sequence[Summary]) -> str:
    """Say what both ranges are worth, beside their equity."""
    oop, ip = (
        f"**{shown.value(one.values[0])}** with {percent(one.equities[0])} equity" for one in ranges
    )
    start = "From" if node.actions or node.next_cards else "The hand is over. From"
    return _ended(
        shown, node, f"{start} a pot of {shown.chips(node.pot)}, OOP takes {oop}, and IP {ip}."
    )


def kinds(shown: Shown, node: Node, names: Sequence[str], summary: Summary) -> str:
    """Say what top pair does, or else the commonest made hand."""
    made = [place for place, name in enumerate(names) if name in MADE_HANDS]
    top = [place for place in made if names[place] == "top_pair" and summary.shares[place] > 0.02]
    place = max(top or made, key=lambda one: summary.shares[one])
    kind, share = MADE_HANDS[names[place]], percent(summary.shares[place])
    mix = _mix(node, summary.frequencies[:, place].tolist())
    sentence = f"{kind} is {share} of {PLAYERS[node.player or 0]}'s range, and {mix} of the time."
    return _ended(shown, node, sentence)


def cards(
    shown: Shown, deal: Deal, nodes: Mapping[int, Node], player: int, *, assumed: bool
) -> str:
    """Name a player's best and worst card. An `assumed` line to the deal is named too."""
    worst, *_, best = sorted(2 * [*nodes], key=lambda card: nodes[card].values[player])
    likeliest = max(nodes.values(), key=lambda node: node.chance)
    steps = ", ".join(action_label(name).lower() for name in deal.before)
    start = f"After the likeliest line without a fold ({steps}), " if assumed else ""
    high, low = (nodes[card].values[player] for card in (best, worst))
    sentence = (
        f"{start}{PLAYERS[player]}'s best {street(likeliest.board)} is the **{card_name(best)}**, "
        f"worth **{shown.value(high)}**, and the worst the **{card_name(worst)}**, worth "
        f"**{shown.number(low)}**. Click a card to deal it."
    )
    return _ended(shown, likeliest, sentence)


def textbook(shown: Shown, node: Node, bet: Bet) -> str:
    """Set a bet's folds and bluffs beside the formulas'."""
    bettor = node.player or 0
    move = f"{'raise' if bet.faced else 'bet'} of {shown.chips(bet.chips)}"
    seldom = ":orange[This size is almost never used.] " if bet.share < SELDOM else ""
    sentence = (
        f"{seldom}To a {move} into {shown.chips(bet.pot + bet.faced)}, {PLAYERS[1 - bettor]} folds "
        f"**{percent(bet.folds)}** (formula: {percent(bet.folds_needed)}). Bluffs are "
        f"**{percent(bet.bluffs)}** of it (formula: {percent(bet.balanced_bluffs)})."
    )
    return _ended(shown, node, sentence)


def sizes(shown: Shown, study: SizeStudy, found: Mapping[str, SizeValue]) -> str:
    """Name the best single size, unless it is too close to call."""
    singles = [name for name in found if name not in (NO_BET, EVERY_SIZE)]
    best, *others = sorted(singles, key=lambda name: -found[name].value)

    def lead(name: str) -> tuple[float, float]:
        return found[best].value - found[name].value, found[best].margin + found[name].margin

    def short(name: str) -> str:
        return size_label(name).removeprefix("Only ")

    gain, margin = lead(NO_BET)
    bettor, aside = PLAYERS[study.player], markup.aside(f"±{formats.amount(margin)}.")
    if gain <= margin:
        return (
            f"No size of {bettor}'s first bet gains clearly over **checking every hand**. {aside}"
        )
    close = [short(name) for name in others if np.less_equal(*lead(name))]
    tie = f" It is too close to call against {formats.listed(close)}." if close else ""
    return (
        f"With one size for the first bet, {bettor} does best with **{short(best)}**: "
        f"**{shown.value(gain, 2)}** more than by never betting there.{tie} {aside}"
    )


def explain(shown: Shown, node: Node, classes: Summary | None, hand: str) -> None:
    """Say what an equilibrium is, and work out one hand's EV."""
    st.markdown(
        "Both players know each other's ranges, and may use only the tree's sizes. The solver "
        "plays every combo on every runout, and shifts each hand towards the actions that would "
        "have earned it more, until neither player gains much by changing. **Exploitability** is "
        "the mean of what the two would still gain by an exact best reply. An **EV** is what a "
        "hand takes from here on, less what it still puts in, so folding is worth 0."
    )
    cell = CLASS_NAMES.index(hand)
    if classes is not None and classes.shares[cell] and len(classes.frequencies):
        st.markdown(
            f"The EV of {hand} is that of each action, weighed by how often it is taken. Its "
            "**realised** equity is that EV over its equity's share of the pot."
        )
        show.formulas(*_hand_formulas(shown, node, classes, cell))
    st.markdown(
        "A cell is filled as high as the share of its hands that get here. A hand mixes actions "
        "only where they are worth the same, so other mixes can be as good: trust the EVs before "
        "the exact frequencies."
        + (
            ""
            if shown.spot.is_constant_sum
            else " With rake or prizes the game is not zero-sum, and its equilibria may differ."
        )
    )


def _hand_formulas(shown: Shown, node: Node, classes: Summary, cell: int) -> list[list[str]]:
    value, equity = classes.values[cell], classes.equities[cell]
    terms = [
        rf"{often:.2f} \times {tex(worth, 4)}"
        for often, worth in zip(classes.frequencies[:, cell], classes.played[:, cell], strict=True)
        if often >= _WORTH_NAMING
    ]
    chains = [[r"\text{EV}", r" \\ &\quad + ".join(terms), tex(value, 4)]]
    if equity > 1e-9:
        pot = tex(node.pot_worth[node.player or 0], 4)
        ratio = rf"\frac{{{tex(value, 4)}}}{{{equity:.3f} \times {pot}}}"
        chains.append([r"\text{realised}", f"{ratio} = {classes.realised[cell]:z.2f}"])
    return chains


def explain_bet(shown: Shown, node: Node, bet: Bet) -> None:
    """Show the two formulas, and why a real game leaves them."""
    st.markdown(
        "A bluff with no equity risks *R* to win the pot *P*, so it needs the folds *Y*. The "
        "opponent pays *C* to call, so a hand that beats only bluffs breaks even when they are the "
        "share *S* of the bets. Here a **bluff** is a hand with under 50% equity against the range "
        "that it bets into."
    )
    risk, pot, call = (tex(one, 4) for one in (bet.chips, node.pot, bet.chips - bet.faced))
    final = tex(bet.pot + 2 * bet.chips, 4)
    show.formulas(
        ["Y", rf"\frac{{R}}{{P + R}} = \frac{{{risk}}}{{{pot} + {risk}}} = {bet.folds_needed:.3f}"],
        ["S", rf"\frac{{C}}{{P + R + C}} = \frac{{{call}}}{{{final}}} = {bet.balanced_bluffs:.3f}"],
    )
    st.markdown(
        "They hold exactly for the nuts or air against a bluff-catcher on the river. Real ranges "
        "differ: a bluff that could have won by checking needs more folds, a draw needs fewer and "
        "allows more bluffs, and blockers, raises, rake and prizes all move both numbers."
    )


def explain_sizes() -> None:
    """Say how the sizes are compared."""
    st.markdown(
        "In an equilibrium with several sizes, a hand that mixes them earns the same from each, so "
        "that says nothing of which is best. Here the street is solved again for each size, as the "
        "only one allowed for its first bet, and once with no bet there. The opponent knows that, "
        "and adapts. All later bets keep every size. The EV is the bettor's, at the start of the "
        "street. To see IP's sizes, click **Check** first."
    )
