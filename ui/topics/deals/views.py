"""The table of the deals page."""

from core.tournament import Deals
from ui.plot.tournament import ShownTournament
from ui.widgets import show
from ui.widgets.show import Columns

from .charts import METHODS


def table(spot: ShownTournament, deals: Deals) -> None:
    """Show every share and gain, with a row of totals."""
    methods = [method for method in METHODS if method in deals.cents]
    shares = {METHODS[method]: deals.shares(method) for method in methods}
    if deals.left:
        shares["Mean of what is left"] = deals.left_shares
    gains = {f"Gain: {METHODS[method]}": deals.gains(method) for method in methods[1:]}
    columns = {
        title: [*column, round(column.sum(), 2) + 0.0] for title, column in (shares | gains).items()
    }
    rows: Columns = {"Player": [*spot.labels, "Total"], **columns}
    show.table(rows, "deals", dict.fromkeys(shares, "%,.2f") | dict.fromkeys(gains, "%+.2f"))
