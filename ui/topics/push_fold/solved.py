"""A push/fold solution as its page and its figures describe it."""

from dataclasses import dataclass
from typing import Self

from core import Range
from core.drills import PushFoldQuestion
from core.tournament.push_fold import Node, Solution, Table
from core.tournament.push_fold.names import node_positions
from core.tournament.values import Listener
from ui.plot import formats
from ui.plot.theme import Caption
from ui.plot.tournament import (
    THREE_WAY_ERROR,
    ShownTournament,
    TableUnits,
    blinds_text,
    depth_warning,
)


def node_label(name: str) -> str:
    """Return a node's name in words.

    >>> node_label("CO"), node_label("BB:CO,BTN")
    ('CO shoves', 'BB calls CO and BTN')
    """
    seat, after = node_positions(name)
    return f"{seat} calls {' and '.join(after)}" if after else f"{seat} shoves"


def move(node: Node) -> str:
    """Return what going all-in is called at a node."""
    return "call" if node.after else "shove"


def _brief(hands: Range) -> str:
    return formats.hands(hands, formats.SHORT_RANGE) if hands.combos else "no hand"


@dataclass(frozen=True, eq=False)
class Solved(TableUnits):
    """A solution with the tournament that it is for.

    With `best_reply`, the free seats answer the locks instead of solving again.
    """

    solution: Solution
    best_reply: bool = False

    @classmethod
    def of(
        cls, spot: ShownTournament, question: PushFoldQuestion, progress: Listener | None = None
    ) -> Self:
        """Solve a question's table."""
        return cls(spot, question.solve(progress), question.best_reply and bool(question.locks))

    @property
    def table(self) -> Table:
        """The table that was solved."""
        return self.solution.table

    def distance(self) -> str:
        """Return the exploitability, in the unit that its promise is made in."""
        solution, table = self.solution, self.solution.table
        if table.seats == 2 and not table.payouts:
            size = self.factor * solution.exploitability
            return "under 0.00001 bb" if size < 1e-5 else f"{formats.amount(size)} bb"
        share, whole = solution.exploitability / table.pool, "pool" if table.payouts else "chips"
        text = "under 0.0001" if share < 1e-6 else formats.amount(100 * share)
        if dealt := solution.dealt:
            text += f" {formats.margin(dealt.stderr / table.pool)}"
        return f"{text}% of the {whole}"

    def accuracy(self) -> str:
        """Give the exploitability, and the sample behind it if there is one."""
        dealt = self.solution.dealt
        sample = f"; {formats.count(dealt.deals, 'deal')}, seed {dealt.seed}" if dealt else ""
        return f"Exploitability {self.distance()}{sample}."

    def warnings(self) -> list[str]:
        """Say where the solution should not be taken at its word."""
        found = [depth_warning(self.solution.table)]
        if not self.solution.converged and not self.best_reply:
            found.append(
                f"The work limit came first: the exploitability is still {self.distance()}."
            )
        return list(filter(None, found))

    def remarks(self, node: Node | None) -> list[str]:
        """Say what else to bear in mind, about the solution and about one node."""
        found = []
        if self.best_reply:
            found.append(
                "Each range is the best reply to the locks and to the others' equilibrium ranges. "
                "Together they are not an equilibrium."
            )
        if node and not node.is_reached:
            found.append(
                "The ranges before this decision never lead to it, so its own range says little."
            )
        if self.solution.fallback > 1e-9:
            share = formats.small_percent(self.solution.fallback)
            found.append(
                f"Plain ICM values {share} of endings, where the next hand cannot be played."
            )
        return found

    def caption(
        self, title: str, note: str = "", *, node: Node | None = None, stacks: bool = True
    ) -> Caption:
        """Return a caption with the spot, the locks, the model and the exploitability."""
        solution, table = self.solution, self.solution.table
        locks = {one.name: one.range for one in solution.nodes if one.locked}
        locked = "; ".join(f"{name} {_brief(hands)}" for name, hands in locks.items())
        after = node.after if node else ()
        faced = {
            table.positions[seat]: one.range
            for one in solution.nodes
            if (seat := one.seat) in after
            and one.after == after[: after.index(seat)]
            and not one.locked
        }
        model = solution.model if table.payouts else ", ".join(solution.assumptions).capitalize()
        notes = [
            note,
            f"{self.spot.assumptions(stacks=stacks)} {blinds_text(table.blinds)}.",
            *(f"{name} holds {_brief(hands)}." for name, hands in faced.items() if hands.combos),
            f"Locked*: {locked}." if locked else "",
            f"{model}{self.spot.assumed()}.",
            THREE_WAY_ERROR if table.seats > 2 else "",
            self.accuracy(),
        ]
        warning = " ".join(self.warnings() + self.remarks(node))
        ranges = faced | {f"{name}, locked": hands for name, hands in locks.items()}
        return Caption(title, " ".join(filter(None, notes)), "", warning, ranges)
