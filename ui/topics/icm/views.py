"""The views and the tables of the ICM page."""

import numpy as np
import pandas as pd

from core import limits
from core.arrays import Floats
from core.tournament import place_chances, value_curve
from ui.app import sharing
from ui.app.frame import Frame
from ui.plot import formats
from ui.plot.tournament import ShownTournament, ordinal
from ui.widgets import fields, inputs, show
from ui.widgets.show import Columns

from . import charts
from .words import answer, swing_answer

_MOST_PLACED = 30
_PLACE_COLUMNS = 10
_CURVE_POINTS = 120


def curve(page: Frame, spot: ShownTournament, values: Floats, player: int) -> None:
    """Show one player's value against their stack."""
    page.answer.markdown(answer(spot, values, player))
    field = spot.field
    # In a large field, all the chips in play would squeeze every real stack into a corner.
    reach = min(field.sum(), max(10 * field.mean(), 3 * field[player]), limits.LARGEST_AMOUNT)
    chips = reach * np.linspace(0, 1, _CURVE_POINTS) ** 2
    with page.watch(label="Valuing every stack size…") as watch:
        worth = value_curve(field, spot.prizes, player, chips, progress=watch)
    with page.chart:
        show.chart(charts.curve(spot, player, chips, worth, values[player]), "icm-curve")


def swings(
    page: Frame, spot: ShownTournament, values: Floats, player: int, opponent: int, chips: float
) -> None:
    """Show what a pot between two players does to everybody."""
    with inputs.blame("chips"), page.watch(label="Valuing both outcomes…") as watch:
        changes = spot.swings(chips, player=player, opponent=opponent, progress=watch)
    page.answer.markdown(swing_answer(spot, player, opponent, chips, changes))
    with page.chart:
        show.chart(charts.swings(spot, player, opponent, chips, changes), "icm-win-or-lose")
    numbers = {"Value now": values}
    for outcome, word in (("win", "won"), ("lose", "lost")):
        numbers |= {f"If {word}": values + changes[outcome], f"Change if {word}": changes[outcome]}
    listed = len(spot.stacks)
    labels = spot.labels
    if len(spot.others):
        labels = [*labels, "Other tables together"]
        numbers = {
            title: np.append(row[:listed], row[listed:].sum()) for title, row in numbers.items()
        }
    styles = dict.fromkeys(numbers, f"%.{spot.digits}f")
    styles |= dict.fromkeys(["Change if won", "Change if lost"], f"%+.{spot.digits}f")
    with page.details:
        show.heading("What it does to everyone")
        show.table({"Player": labels, **numbers}, "icm-win-or-lose", styles)


def places(page: Frame, spot: ShownTournament, values: Floats, player: int) -> Floats:
    """Show the table of places and values, and return the chosen player's chances."""
    listed, players, paid = len(spot.stacks), len(spot.field), len(spot.prizes)
    seats = spot.shown(_MOST_PLACED if listed <= _MOST_PLACED else charts.MOST_BARS, player)
    depth = players if players <= _PLACE_COLUMNS else max(paid, 3)
    with page.watch(label="Working out every place…") as watch:
        chances = place_chances(spot.field, players=seats, places=depth, progress=watch)
    shares = {
        "Chips %": 100 * spot.chip_shares,
        "Prizes %": 100 * values[:listed] / spot.pool,
    }
    rows: Columns = {
        "Player": spot.labels,
        "Stack": spot.stacks,
        "Value": values[:listed],
        **shares,
    }
    by_place = {
        f"{ordinal(place)} %": 100 * column
        for place, column in enumerate(chances.T[:_PLACE_COLUMNS], 1)
    }
    if paid < players:
        by_place["Paid %"] = 100 * chances[:, :paid].sum(axis=1)
    percent = "%.2f" if players < 100 else "%.4f"
    styles = dict.fromkeys([*shares, *by_place], percent) | {"Value": f"%,.{spot.digits}f"}
    styles["Stack"] = "localized"
    show.heading("Places and values")
    show.table(
        pd.DataFrame(rows).iloc[seats].assign(**by_place),
        "icm-places",
        styles,
    )
    if depth > _PLACE_COLUMNS:
        title = f"The chance of each of the {depth:,} paid places"
        if (every_place := fields.fold("every-place", title)).open:
            columns = {
                f"{spot.labels[seat]} %": 100 * row
                for seat, row in zip(seats, chances, strict=True)
            }
            ladder: Columns = {"Place": range(1, depth + 1), "Prize": spot.prizes, **columns}
            with every_place:
                show.table(ladder, "icm-every-place", dict.fromkeys(columns, "%.4f"))
    if len(seats) < listed:
        show.heading(f"All {formats.count(listed, 'player')}")
        show.table(rows, "icm-values", styles)
    mine: Floats = chances[seats.index(player)]
    return mine


def onward(spot: ShownTournament) -> None:
    """Offer the table on the pages that can take it."""
    if not spot.stacks.all() or len(spot.stacks) < 2:
        return
    sharing.carry_table("bubble", "Judge an all-in call")
    sharing.carry_table("push_fold", "Solve push/fold")
    if len(spot.field) == len(spot.stacks) <= limits.DEALERS.high:
        sharing.carry_table("deals", "Compare deals for these players")
