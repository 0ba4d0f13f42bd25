"""The figures of the hand review: a decision, a call, and a whole file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.arrays import Floats, Ints
from core.combos import CLASS_NAMES
from core.history import Hand
from core.review import Decision, Event, Price, Survey, Verdict
from core.review.decisions import Facing
from core.review.verdicts import Values
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, MARK, NEUTRAL, Scale
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption
from ui.plot.tournament import THREE_WAY_ERROR, ShownTournament

from .hand_charts import level, seat_summary

_COSTLIEST = 8
_NO_BOUNTIES = "Bounties are left out."
_PREPOSITIONS = {"BTN": "on the"} | dict.fromkeys(["LJ", "HJ", "CO", "SB", "BB"], "in the")


@dataclass(frozen=True, eq=False)
class Review:
    """A hand in its tournament. `spot` lists the players as `hand.seats` does."""

    hand: Hand
    spot: ShownTournament
    event: Event

    @property
    def lacks_bounties(self) -> bool:
        """Whether the event pays bounties whose amounts are not known."""
        return bool(self.hand.knockout) and not self.event.bounties

    def assumptions(self) -> str:
        """Describe the spot, for a caption."""
        return f"{self.spot.assumptions()} {level(self.hand)}"

    def caption(self, title: str, note: str, accuracy: str, ranges: Mapping[int, Range]) -> Caption:
        """Return a caption with the spot and the rivals' ranges, which are given by player."""
        owners = {self.hand.positions[player]: hands for player, hands in ranges.items()}
        held = [f"{owner} holds {formats.hands(hands, 40)}." for owner, hands in owners.items()]
        spot = " ".join([note, self.assumptions(), *held]).strip()
        return Caption(title, spot, accuracy, _NO_BOUNTIES if self.lacks_bounties else "", owners)

    def players(self, players: Sequence[int]) -> str:
        """Name some players by their positions."""
        return " and ".join(self.hand.positions[player] for player in players)

    def where(self, player: int) -> str:
        """Say where a player sits, as players do."""
        position = self.hand.positions[player]
        return f"{_PREPOSITIONS.get(position, 'from')} {position}"


def verb(decision: Decision) -> str:
    """Return what going all-in is called in a spot."""
    return "call" if decision.shoved else "shove"


def solved(verdict: Verdict) -> str:
    """Say how near to equilibrium a solution is."""
    gap = formats.amount(max(100 * verdict.exploitability / verdict.pool, 1e-5), 1)
    return f"Push/fold model; exploitable by at most {gap}% of the pool."


def _verdict_caption(
    title: str, note: str, review: Review, decision: Decision, verdict: Verdict
) -> Caption:
    shoves = dict(zip(decision.shoved, map(Range.from_classes, verdict.shoves), strict=True))
    error = f" {THREE_WAY_ERROR}" if len(review.hand.order) > 2 else ""
    return review.caption(title, note, solved(verdict) + error, shoves)


def choices(review: Review, decision: Decision, verdict: Verdict) -> Figure:
    """Draw the worth of a fold and of an all-in, in money and in chips, each on its own scale."""
    spot, names = review.spot, ["Fold", verb(decision).capitalize()]
    units: tuple[tuple[str, Values, Callable[[float], str]], ...] = (
        (f"In {spot.money_unit}", verdict.money, spot.money),
        ("In chips", verdict.chips, partial(formats.amount, digits=0)),
    )
    drawn, titles = [], []
    for top, (title, values, word) in zip((0.0, 3.1), units, strict=True):
        played = [" (played)" if decision.choice == choice else "" for choice in ("fold", "all_in")]
        texts = [word(value) + mark for value, mark in zip(values, played, strict=True)]
        colours = [GOOD if value == max(values) else BAD for value in values]
        bars = traces.bars(names, np.array(values) / (max(values) or 1), texts, colour=colours)
        drawn.append(bars | {"y": [top, top + 1]})
        place = {"x": 0, "y": top - 0.85, "xanchor": "left", "showarrow": False}
        titles.append(place | {"text": f"<b>{title}</b>"})
    against = f" against {review.players(decision.shoved)}" if decision.shoved else ""
    where = review.where(decision.action.player)
    return theme.figure(
        drawn,
        _verdict_caption(
            f"{verdict.hand} {where}{against}: fold or {verb(decision)}?",
            "What each choice leaves the hero, on average.",
            review,
            decision,
            verdict,
        ),
        plot_height=260,
        poster_plot_height=300,
        margin=(48, 112, 4),
        xaxis={"visible": False, "range": [0, 1]},
        yaxis={"tickvals": [0, 1, 3.1, 4.1], "ticktext": names * 2, "range": [4.7, -1.3]}
        | {"showgrid": False, "zeroline": False},
        annotations=titles,
    )


def gains(review: Review, decision: Decision, verdict: Verdict) -> Figure:
    """Draw what each starting hand gains by going all-in where the hero stood."""
    spot, values = review.spot, verdict.gains
    unit, name = formats.cell_unit(values, spot.money_unit)
    hero = review.players([decision.action.player])
    against = f" against {review.players(decision.shoved)}" if decision.shoved else ""
    caption = _verdict_caption(
        f"{hero} {verb(decision)}s {formats.percent(verdict.strategy.share)} of hands{against}",
        f"A {verb(decision)}'s gain in {name}.",
        review,
        decision,
        verdict,
    )
    hover = [
        f"<b>{name}: {spot.change(gain)}</b><br>The equilibrium {verb(decision)}s it {share:.0%}"
        for name, gain, share in zip(
            CLASS_NAMES, np.nan_to_num(values), verdict.strategy.class_weights, strict=True
        )
    ]
    return hand_grid(
        values,
        caption,
        scale=Scale.spanning(values, middle=0),
        unit=unit,
        bordered=verdict.weights >= 0.5,
        hover=hover,
        marked=verdict.hand,
    )


def price_accuracy(price: Price, spot: ShownTournament) -> str:
    """Say that a call's figures are exact, or give their margin."""
    return spot.accuracy() if price.exact else formats.accuracy([price], price.stderr)


def thresholds(review: Review, facing: Facing, ranges: Sequence[Range], price: Price) -> Figure:
    """Draw the hero's equity beside the equity that the call needs."""
    hand, money = review.hand, price.money.required_equity
    cards = formats.cards(hand.seats[hand.hero or 0].cards)
    rows = [(f"{cards} holds", price.equity, MARK), ("Needed in money", money, GOOD)]
    if review.event.bounties:
        rows.append(("Without bounties", price.plain.required_equity, NEUTRAL))
    rows.append(("Needed in chips", price.chips.required_equity, BAD))
    labels, shares, colours = zip(*(row for row in rows if not np.isnan(row[1])), strict=True)
    held = dict(zip(facing.rivals, ranges, strict=True))
    texts = [formats.percent(share) for share in shares]
    return theme.figure(
        [traces.bars(labels, 100 * np.array(shares), texts, colour=colours)],
        review.caption(
            "Is the hand good enough to call?", "", price_accuracy(price, review.spot), held
        ),
        plot_height=46 * len(labels),
        poster_plot_height=260,
        margin=(116, 44, 48),
        xaxis={"title": "Equity, %", "range": [0, 100], "showgrid": True},
        yaxis={"autorange": "reversed"},
    )


def costs(survey: Survey, spot: ShownTournament) -> Figure:
    """Draw the costliest mistakes. A click on one gives its hand's place."""
    hands, worst = survey.hands, survey.mistakes[:_COSTLIEST]
    verdicts = [finding.verdict for finding in survey.findings if finding.verdict]
    least_sure = max(verdicts, key=lambda one: one.exploitability / one.pool, default=None)
    prizes = [formats.amount(prize) + spot.payouts.unit for prize in spot.payouts.amounts]
    assumptions = (
        f"{survey.judged:,} of {formats.count(survey.decisions, 'preflop decision')} judged, in "
        f"{formats.count(len(hands), 'hand')}; prizes "
        f"{' / '.join(prizes if len(prizes) <= 9 else [*prizes[:9], '…'])}; "
        f"{formats.count(len(spot.others), 'player') if len(spot.others) else 'nobody'} elsewhere."
    )
    note = f"{solved(least_sure)} {THREE_WAY_ERROR}" if least_sure else ""
    lacks_bounties = any(
        verdict and hands[place].knockout and not verdict.has_bounties
        for place, _, verdict, _ in survey.findings
    )
    warning = "Bounties are left out where a hand shows no amounts." if lacks_bounties else ""
    labels = [
        f"{place + 1}. {verdict.hand}, {seat_summary(hands[place])}" for place, verdict in worst
    ]
    rows = _COSTLIEST if survey.waiting else max(len(worst), 3)  # Nothing moves while bars come in.
    lengths = [verdict.cost or 0 for _, verdict in worst]
    bars = traces.bars(labels, lengths, list(map(spot.money, lengths)), colour=BAD)
    empty = {"text": f"No mistake in the {survey.judged:,} judged", "showarrow": False}
    bars |= {"customdata": [str(place) for place, _ in worst], "hoverinfo": "none"}
    return theme.figure(
        [bars],
        Caption("The costliest push/fold mistakes", assumptions, note, warning),
        plot_height=34 * rows,
        poster_plot_height=44 * max(len(worst), 4),
        margin=(160, 56, 48),
        xaxis={"title": f"Cost, in {spot.money_unit}", "rangemode": "tozero", "showgrid": True}
        | {"visible": bool(worst)},
        yaxis={
            "range": [rows - 0.5, -0.5],
            "type": "category",
            "zeroline": False,
            "showgrid": False,
        },
        annotations=[]
        if worst
        else [empty | {"xref": "paper", "yref": "paper", "x": 0.4, "y": 0.5}],
    )


def luck(places: Ints, won: Floats, expected: Floats, unit: str) -> Figure:
    """Draw the chips won, hand by hand, beside the chips that the all-ins were worth."""
    x = np.append(0, np.array(places) + 1)
    curves = (("Won", won, GOOD, "solid"), ("All-in expectation", expected, BAD, "dash"))
    return theme.figure(
        [
            traces.line(
                x,
                np.append(0, np.cumsum(gains)),
                name,
                colour=colour,
                dash=dash,
                hovertemplate="%{y:+,.1f}",
            )
            for name, gains, colour, dash in curves
        ],
        Caption(
            "Results against all-in expectation",
            f"{formats.count(len(places), 'hand')}. An all-in before the river, with every hand "
            "shown, counts at its equity when the betting ended.",
            "Exact.",
        ),
        margin=(62, 12, 48),
        xaxis={"title": "Hand", "dtick": 1 if len(x) < 13 else None},
        yaxis={"title": f"Running total, {unit}"},
        hovermode="x unified",
    )
