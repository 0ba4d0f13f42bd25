"""What the postflop page solves: its game, or one game for each size of a bet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.postflop import Cost, Solver, Spot, Status
from core.postflop.betting import IP, OOP
from core.postflop.cost import MEGABYTE
from core.postflop.presets import TREES
from core.postflop.sizes import NO_BET, SizeStudy
from core.postflop.tree import Stage
from ui.app import solving
from ui.app.frame import Frame
from ui.app.solving import Need, Task
from ui.widgets import fields, inputs, show
from ui.widgets.show import Column

from . import bet_charts, words
from .form import Question, use_tree
from .shown import Shown


def task(spot: Spot, target: float, cost: Cost) -> Task[Solver]:
    """Return the work of solving a game."""
    return Task(
        spot,
        partial(Solver, spot, megabytes=cost.bytes // MEGABYTE + 1),
        target,
        lambda one: one.exploitability <= target * spot.pot_worth,
        Need(cost.bytes, cost.seconds),
    )


def solver(
    page: Frame, asked: Question, preview: Callable[[Solver, Status], object]
) -> Solver | None:
    """Return the game's solver, or None while it waits for a click."""
    spot, work = asked.spot, task(asked.spot, asked.target, asked.cost)
    found, tiny = solving.solved(page, work, preview), TREES["Tiny"]
    if found is None and not spot.locks and spot.betting in TREES.values() and spot.betting != tiny:
        with page.details:
            fields.button("Use a tiny tree, with raises on the flop only", partial(use_tree, tiny))
    return found


def street_start(spot: Spot, line: tuple[str, ...]) -> tuple[str, ...]:
    """Return a line as far as the first decision of its last street that has one."""
    steps = spot.tree.follow(line)
    starts = [
        depth
        for depth, step in enumerate(steps, 1)
        if step.before.stage is Stage.DEAL and step.after.stage is Stage.DECISION
    ]
    return line[: max(starts, default=0)]


def sizes(page: Frame, asked: Question) -> None:
    """Show the value of each size for the first bet on the line's street."""
    spot, start = asked.spot, street_start(asked.spot, asked.line)
    is_rough = False
    if start:
        if (whole := solver(page, asked, lambda *_: None)) is None:
            return
        with inputs.blame("line"):
            spot = whole.node(start).as_spot()
        is_rough = whole.exploitability > asked.target * asked.spot.pot_worth
    is_checked_to = asked.line[len(start) :][:1] == ("check",)
    study = SizeStudy(spot, IP if is_checked_to else OOP, asked.target)
    with inputs.blame("bets"):
        need = Need(study.cost.bytes, study.cost.seconds)
    if not solving.may_start(
        page, study, need, f"Solving {len(study.games)} games, one for each size,"
    ):
        return
    with page.watch(label="Solving each size…", on_stop=partial(solving.stop, study)) as watch:
        found = study.values(watch)
    ranges = spot.ranges if start else asked.ranges
    shown = Shown(replace(spot, locks=study.locks), ranges, asked.unit, 0.0, study.target)
    warnings = {
        "The ranges come from a solve that was stopped early.": is_rough,
        "The lock on this decision is left out.": study.locks != spot.locks,
    }
    warning = " ".join(text for text, holds in warnings.items() if holds)
    page.present(
        (warning and f":orange[{warning}] ") + words.sizes(shown, study, found),
        {"postflop-sizes": bet_charts.sizes(shown, study, found, warning)},
    )
    values = {
        "EV": [one.value for one in found.values()],
        "±": [one.margin for one in found.values()],
        "Over never betting": [one.value - found[NO_BET].value for one in found.values()],
    }
    columns: dict[str, Column] = {"Sizes": list(map(bet_charts.size_label, found))}
    columns |= {"Bets %": [100 * one.frequency for one in found.values()], **values}
    formats = {"Bets %": "%.1f"} | dict.fromkeys(values, f"%.{shown.digits + 2}f")
    with page.details:
        show.table(columns, "postflop-sizes", formats)
    with page.explanation():
        words.explain_sizes()
