"""The tournament and cash game views in words."""

from collections.abc import Iterable
from math import inf, isfinite

import streamlit as st

from core.equity import Z_95, Estimate
from core.variance import CashGame, Outlook, Schedule, ScheduleRow
from ui.plot import formats
from ui.plot.formats import amount, count, percent, tex
from ui.widgets import show
from ui.widgets.markup import aside

from .schedule_field import described, price

Play = Schedule | CashGame

# A caption lists a schedule's rows up to this many.
_CAPTION_ROWS = 4


def money(play: Play, number: float, *, signed: bool = False) -> str:
    """Return an amount, with its unit if it is in big blinds."""
    text = amount(number, 0 if abs(number) >= 100 else 2) if abs(number) > 1e-9 else "0"
    sign = "+" if signed and number > 1e-9 else ""
    return f"{sign}{text}\u00a0bb" if isinstance(play, CashGame) else sign + text


def unit_of(outlook: Outlook) -> str:
    """Return the unit of amounts, to follow the title of an axis or a column."""
    return ", bb" if isinstance(outlook.play, CashGame) else ""


def edge_of(play: Play) -> float:
    """Return the ROI in percent, or the win rate."""
    return round(play.edge if isinstance(play, CashGame) else 100 * play.edge, 8)


def edge_title(play: Play) -> str:
    """Name what `edge_of` returns."""
    return "Win rate, bb/100" if isinstance(play, CashGame) else "ROI, %"


def widest(stderrs: Iterable[float]) -> str:
    """Return the widest margin of some chances, or nothing if all are exact."""
    return f"up to {formats.margin(stderr)} pt" if (stderr := max(stderrs)) else ""


def setting(play: Play, *, with_edge: bool = True) -> str:
    """Return what a figure assumes."""
    if isinstance(play, CashGame):
        rate = f" at {amount(play.edge)} bb/100" if with_edge else ""
        return f"{count(play.count, 'hand')}{rate}, with an SD of {amount(play.sd_bb100)} bb/100."
    rows = ". ".join(map(described, play.rows))
    if len(play.rows) > _CAPTION_ROWS:
        fields = [row.entrants for row in play.rows]
        rows = (
            f"{count(play.count, 'tournament')} of {len(play.rows)} kinds, at "
            f"{amount(play.cost / play.count)} on average, with {min(fields):,} to "
            f"{max(fields):,} players and {amount(edge_of(play))}% ROI"
        )
    return f"{rows}. Places by ICM{'' if with_edge else ', as the ROI is moved'}."


def _chance(chance: Estimate) -> str:
    margin = f" ({formats.margin(chance.stderr)} pt)" if chance.stderr else ""
    return f"**{percent(chance.value)}**{margin}"


def _margin(play: Play, stderr: float) -> str:
    if not isfinite(stderr):
        return "too few runs for a margin"
    return formats.margin(stderr, points=False) + ("\u00a0bb" if isinstance(play, CashGame) else "")


def _amount(play: Play, estimate: Estimate) -> str:
    margin = f" ({_margin(play, estimate.stderr)})" if estimate.stderr else ""
    return f"**{money(play, estimate.value)}**{margin}"


def _in_buy_ins(play: Play, number: float) -> str:
    if isinstance(play, CashGame):
        return f"{amount(number / 100, 1)} buy-ins of 100\u00a0bb"
    average = "average " if len({row.cost for row in play.rows}) > 1 else ""
    return f"{amount(number * play.count / play.cost, 1)} {average}entries"


def answer(outlook: Outlook, risk: float) -> str:
    """Return the profit, the two risks and the bankroll needed."""
    play, needed = outlook.play, outlook.needed(risk)
    note = "Exact for normal results."
    if isinstance(play, Schedule):
        chances = formats.margin(max(outlook.behind.stderr, outlook.ruin.stderr))
        note = (
            f"Profit: exact. 95% margins: chances {chances} pt, bankroll "
            f"{_margin(play, needed.stderr)}."
        )
    return (
        f"Expect **{money(play, play.mean, signed=True)}** from {count(play.count, play.step)}, "
        f"with a **{percent(outlook.behind.value)}** chance of ending behind and a "
        f"**{percent(outlook.ruin.value)}** risk of ruin with {money(play, outlook.bankroll)}. "
        f"For a {amount(100 * risk)}% risk over that stretch, hold "
        f"**{money(play, needed.value)}**. {aside(note)}"
    )


def spread(outlook: Outlook) -> str:
    """Return where the profit ends."""
    play = outlook.play
    ends = zip(outlook.quantiles[:, -1], outlook.quantile_stderrs[:, -1], strict=True)
    lowest, _, median, _, highest = (_amount(play, Estimate(*end)) for end in ends)
    return (
        f"95% of runs end between {lowest} and {highest}, and half end below {median}. The "
        f"standard deviation is {money(play, play.sd)}. The chance of ending behind is "
        f"{_chance(outlook.behind)}."
    )


def downswings(outlook: Outlook) -> str:
    """Return the usual worst downswing, and a bad one."""
    play, usual = outlook.play, outlook.depth.quantile(0.5)

    def length(share: float) -> str:
        found = outlook.length.quantile(share)
        margin = f" (±{Z_95 * found.stderr:,.0f})" if 0 < found.stderr < inf else ""
        return f"**{count(round(found.value), play.step)}**{margin}"

    return (
        f"Half of all runs fall {_amount(play, usual)} or more from a peak, which is "
        f"{_in_buy_ins(play, usual.value)}, and one in 20 falls "
        f"{_amount(play, outlook.depth.quantile(0.95))}. Half stay below a peak for {length(0.5)} "
        f"or more, and one in 20 for {length(0.95)}. A downswing counts only until the run ends."
    )


def ruin(outlook: Outlook, risk: float) -> str:
    """Return the risk of ruin and the bankroll needed, within the stretch and in endless play."""
    play, needed, accepted = outlook.play, outlook.needed(risk), f"{amount(100 * risk)}%"
    endless = "Without an edge, endless play ruins any bankroll."
    if isfinite(ever := play.needed_ever(risk)):
        risks = " to ".join(dict.fromkeys(map(percent, play.ruin_ever(outlook.bankroll))))
        endless = (
            f"If you play on for ever, the risk is **{risks}**, and {accepted} takes "
            f"**{money(play, ever)}**."
        )
    note = "Ruin is reaching 0. Exact for normal results."
    if isinstance(play, Schedule):
        note = "Ruin is having less than the next entry costs. Endless play: Lundberg's bounds."
    return (
        f"Within {count(play.count, play.step)}, a bankroll of {money(play, outlook.bankroll)} has "
        f"a risk of ruin of {_chance(outlook.ruin)}. For {accepted} you need "
        f"{_amount(play, needed)}, which is {_in_buy_ins(play, needed.value)}. {endless} "
        f"{aside(note)}"
    )


def doubt(play: Play) -> str:
    """Return how well this much play would measure the edge."""
    if isinstance(play, CashGame):
        name, margin = "win rate", f"{amount(Z_95 * 100 * play.sd / play.count, 1)} bb/100"
    else:
        name, margin = "ROI", f"{amount(Z_95 * 100 * play.sd / play.cost, 1)} points"
    several = isinstance(play, Schedule) and len(play.rows) > 1
    return (
        f"Your true {name} is hard to know: results from {count(play.count, play.step)} measure it "
        f"only to about ±{margin}."
        + (" Here every row's ROI moves by the same number of points." if several else "")
    )


def explain_places(row: ScheduleRow, number: int | None) -> None:
    """Work out how a row's ROI becomes chances. `number` is its place among several rows."""
    which = f"Take row {number}, which swings most. " if number else ""
    strength, rivals = tex(row.strength, 4), row.entrants - 1
    st.markdown(
        "**From an ROI to the chance of each place.** An ROI alone does not say how often you take "
        "each place, so a model must. You are taken to start with s times the stack of each other "
        f"player, and to finish as ICM says. {which}An ROI of {amount(100 * row.roi, 4)}% on "
        f"{price(row)} needs a mean prize of {amount(row.cost * (1 + row.roi))}. Among N = "
        f"{row.entrants:,} players, only s = {amount(row.strength, 3)} gives that."
    )
    show.formulas(
        [r"P(k \mid \text{no better})", r"s / (s + N - k)"],
        [
            r"P(\text{1st})",
            f"{strength} / ({strength} + {tex(rivals)})",
            rf"{tex(100 * row.chances[0], 3)}\%",
        ],
    )
    st.markdown(
        f"You then finish in the money {percent(row.in_the_money)} of the time, and each run draws "
        "every tournament's place from these chances. A player who earns the same ROI by more "
        "small prizes and fewer wins has smaller swings. Bounties, re-entries and deals are not "
        "modelled. A ruined run plays on, so only the risk of ruin depends on the bankroll."
    )


def normal_model(outlook: Outlook) -> str:
    """Return the normal model's risk of ruin beside the simulated one."""
    play = outlook.play
    return (
        "**Why not the normal model?** With the same mean and standard deviation, it gives a risk "
        f"of ruin of **{percent(play.normal.ruin(outlook.bankroll))}**, where real finishing "
        f"places give {_chance(outlook.ruin)}. It spreads the variance of the large prizes over "
        "the losses too, although a tournament loses one entry at most. The larger the field, the "
        "more the two differ."
    )


def explain_cash(outlook: Outlook, game: CashGame) -> None:
    """Work out a cash game's mean, spread and risks."""
    rate, sd, blocks = tex(game.win_rate_bb100), tex(game.sd_bb100), tex(game.count / 100)
    st.markdown(
        f"You win w = {amount(game.edge)} big blinds per 100 hands (bb/100), with a standard "
        f"deviation σ of {amount(game.sd_bb100)} bb/100. Over n hands the mean grows with n and "
        "the swings only with √n. Results are taken as normal, which suits cash games over "
        "thousands of hands, since no pot is worth more than a few buy-ins. Only the downswings "
        "and the sample runs are simulated. B is the bankroll, in big blinds."
    )
    chains = [
        [r"\text{mean}", "w n / 100", rf"{rate} \times {blocks} = {tex(game.mean)}"],
        [r"\text{SD}", r"\sigma \sqrt{n / 100}", rf"{sd} \sqrt{{{blocks}}} = {tex(game.sd, 4)}"],
        [r"\text{behind}", rf"\Phi(-\text{{mean}} / \text{{SD}}) = {outlook.behind.value:.4f}"],
    ]
    if game.edge > 0:
        filled = rf"e^{{-2 \times {rate} \times {tex(outlook.bankroll)} / {sd}^2}}"
        ever = f"{game.ruin_ever(outlook.bankroll)[0]:.4f}"
        chains.append([r"\text{ruin ever}", r"e^{-2 w B / \sigma^2}", f"{filled} = {ever}"])
    show.formulas(*chains)
