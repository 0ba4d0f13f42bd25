"""A preflop game as its page and its figures describe it."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.preflop import Node, Spot
from core.tournament.push_fold import Table
from ui.plot import formats, locks
from ui.plot.actions import Choice
from ui.plot.theme import Caption
from ui.plot.tournament import TableUnits, blinds_text


def action_label(name: str, *, is_unraised: bool = False) -> str:
    """Return an action's name in words. A call of the big blind alone is a limp.

    >>> action_label("raise2.5"), action_label("allin"), action_label("call", is_unraised=True)
    ('Raise to 2.5', 'All-in', 'Limp')
    """
    if name.startswith("raise"):
        return f"Raise to {name.removeprefix('raise')}"
    return {"allin": "All-in", "call": "Limp" if is_unraised else "Call"}.get(name, name.title())


def label_after(spot: Spot, line: Sequence[str], name: str) -> str:
    """Return `action_label` for an action that follows a line. An all-in call is no limp."""
    if name != "call" or not set(line) <= {"fold", "call"}:
        return action_label(name)
    here = spot.tree.reached(line)
    return action_label(name, is_unraised=spot.tree.most(here) > here.faced)


def label_at(node: Node, name: str) -> str:
    """Return the label of one of a decision's actions."""
    return label_after(node.spot, node.line, name)


def step_labels(spot: Spot, line: Sequence[str]) -> list[str]:
    """Return who does what at each step of a line."""
    labels = []
    for depth, step in enumerate(spot.tree.follow(line)):
        seat, does = step.before.seat, label_after(spot, line[:depth], step.name).lower()
        is_shut_out = spot.tree.is_forced(step.before) and seat >= spot.folds
        labels.append(f"{spot.table.positions[seat]} {does}{' (pot full)' if is_shut_out else ''}")
    return labels


def story(spot: Spot, line: Sequence[str]) -> str:
    """Tell a line without its first folds: nothing if nobody has entered."""
    steps = zip(step_labels(spot, line), spot.tree.follow(line), strict=True)
    return ", ".join(
        label
        for label, step in steps
        if step.name != "fold" or step.before.seat in step.before.entrants
    )


def choices(node: Node) -> list[Choice]:
    """Return a decision's actions for a legend, with the share that takes each."""
    return [
        Choice(
            action.name,
            f"{label_at(node, action.name)}{' (locked)' if action.locked else ''}: "
            f"{formats.percent(action.share)}",
        )
        for action in node.actions
    ]


@dataclass(frozen=True, eq=False)
class Shown(TableUnits):
    """A game with its tournament, and how far its solve has got."""

    game: Spot
    exploitability: float
    is_solved: bool

    @property
    def table(self) -> Table:
        """The table of the hand."""
        return self.game.table

    def small(self, value: float) -> str:
        """Return an error, to two digits."""
        size = self.factor * value
        unit = (self.spot.payouts.unit or " in prizes") if self.table.payouts else " bb"
        return f"{formats.amount(float(f'{size:.2g}')) if size >= 1e-5 else 'under 0.00001'}{unit}"

    def accuracy(self, model_error: float) -> str:
        """Give the flop model's error, where there is one, and the exploitability."""
        name = "Flop model" if self.game.after_flop == "model" else "Checking down"
        model = f"{name} ±{self.small(model_error)} a hand; e" if model_error > 0 else "E"
        return f"{model}xploitability {self.small(self.exploitability)}."

    def warning(self, nodes: Sequence[Node]) -> str:
        """Say why some decisions should not be taken at their word, if they should not."""
        found = ["" if self.is_solved else "Not solved to its target.", self.game.warning]
        if assumed := [lock for node in nodes for lock in node.assumed]:
            step = step_labels(self.game, assumed[0].line.split(","))[-1]
            found.append(f"No hand plays “{step}”, so its range is assumed.")
        return " ".join(filter(None, found))

    def caption(self, title: str, nodes: Sequence[Node], note: str = "") -> Caption:
        """Return a caption with all that a figure of some nodes rests on."""
        locked, ranges = locks.described(self.game.locks)
        assumed, more = locks.described(nodes[0].assumed, "Assumed")
        notes = [
            note,
            f"{self.spot.assumptions()} {blinds_text(self.table.blinds)}.",
            self.rule(),
            locked,
            assumed,
            self.accuracy(max(node.model_error for node in nodes)),
        ]
        return Caption(title, " ".join(filter(None, notes)), "", self.warning(nodes), ranges | more)

    def rule(self) -> str:
        """Say how the game differs from the usual one."""
        game, usual = self.game, vars(type(self.game.betting)())
        own = [
            f"{name} {text}"
            for name, text in vars(game.betting).items()
            if text != usual[name] and name != "push_fold"
        ]
        if game.betting.push_fold != "none":
            seats = zip(self.table.positions, game.betting.options(self.table.seats), strict=True)
            held = [position for position, options in seats if options.is_push_fold]
            own.append(f"{formats.listed(held)} held to all-in or fold")
        if game.rake:
            cap = "" if game.rake_cap is None else f" up to {formats.amount(game.rake_cap)}"
            own.append(f"rake {100 * game.rake:g}%{cap}")
        own += ["at most three in a pot"] if self.table.seats > 3 else []
        text = "; ".join(own) + self.spot.assumed()
        text = text.removeprefix("; ")
        return text and f"{text[0].upper()}{text[1:]}."
