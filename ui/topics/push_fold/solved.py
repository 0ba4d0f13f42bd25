"""A push/fold solution as its page and its figures word it."""

from dataclasses import dataclass
from functools import cached_property

from core.arrays import Floats
from core.tournament.push_fold import Node, Solution
from ui.plot import formats
from ui.plot.formats import Unit
from ui.plot.theme import Caption
from ui.plot.tournament import ShownTournament, blinds_text


def node_label(name: str) -> str:
    """Return a node's name in words.

    >>> node_label("CO"), node_label("BB:CO,BTN")
    ('CO shoves', 'BB calls CO and BTN')
    """
    seat, _, after = name.partition(":")
    return f"{seat} calls {after.replace(',', ' and ')}" if after else f"{seat} shoves"


def move(node: Node) -> str:
    """Return what going all-in is called at a node."""
    return "call" if node.after else "shove"


@dataclass(frozen=True, eq=False)
class Solved:
    """A solution with the tournament that it is for."""

    spot: ShownTournament
    solution: Solution

    @cached_property
    def factor(self) -> float:
        """What turns a value into `unit`."""
        table = self.solution.table
        return 1.0 if table.payouts else 1 / table.blinds.big

    @property
    def unit(self) -> str:
        """What values are shown in."""
        return self.spot.money_unit if self.solution.table.payouts else "big blinds"

    @property
    def digits(self) -> int:
        """The decimals that a change in value needs."""
        return self.spot.digits if self.solution.table.payouts else 3

    def change(self, value: float) -> str:
        """Return a gain or a loss."""
        if self.solution.table.payouts:
            return self.spot.change(value)
        return f"{formats.signed(self.factor * value, 3)} bb"

    def depth(self, seat: int) -> str:
        """Return a seat's stack in big blinds."""
        table = self.solution.table
        return f"{formats.amount(table.stacks[seat] / table.blinds.big, 1)} bb"

    def cell_unit(self, gains: Floats) -> tuple[Unit, str]:
        """Return a unit in which gains fit the cells of a grid, and its name."""
        return formats.cell_unit(gains, self.unit, self.factor)

    def distance(self) -> str:
        """Return the exploitability, in the unit that its promise is made in."""
        solution, table = self.solution, self.solution.table
        if table.seats == 2 and not table.payouts:
            size = self.factor * solution.exploitability
            return "under 0.00001 bb" if size < 1e-5 else f"{formats.amount(size)} bb"
        share, whole = solution.exploitability / table.pool, "pool" if table.payouts else "chips"
        size_text = "under 0.0001%" if share < 1e-6 else f"{formats.amount(100 * share)}%"
        if dealt := solution.dealt:
            size_text = f"{size_text[:-1]} {formats.margin(dealt.stderr / table.pool)}%"
        return f"{size_text} of the {whole}"

    def accuracy(self) -> str:
        """Give the exploitability, and the sample behind it if there is one."""
        dealt = self.solution.dealt
        sample = f"; {formats.count(dealt.deals, 'deal')}, seed {dealt.seed}" if dealt else ""
        return f"Exploitability {self.distance()}{sample}."

    def caption(self, title: str, note: str = "", *, stacks: bool = True) -> Caption:
        """Return a caption that gives the spot, the model and the exploitability."""
        solution = self.solution
        locked = ", ".join(node.name for node in solution.nodes if node.locked)
        spot = f"{self.spot.assumptions(stacks=stacks)} {blinds_text(solution.table.blinds)}."
        model = solution.model.removeprefix("Chips, ").removeprefix("ICM, ")
        model = f"ICM, {model}" if solution.table.payouts else model.capitalize()
        notes = [note, spot, f"Locked*: {locked}." if locked else ""]
        notes += [f"{model}{self.spot.assumed()}.", self.accuracy()]
        return Caption(title, " ".join(filter(None, notes)), "")
