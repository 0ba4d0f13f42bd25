"""How all 169 starting hands fare all-in."""

import streamlit as st

from core import limits
from core.equity import EquityResult, Grid, by_table_size, grid
from core.equity.grids import DEFAULT_ERROR
from core.notation import parse_range
from ui import inputs, layout, sharing, shell, show
from ui.charts.starting_hands import MEASURES, Setting, table_size_curve
from ui.explanations.starting_hands import answer, explain
from ui.inputs.seats import showdown_link
from ui.views.starting_hands import Heatmaps, table

SIZES = {players: str(players) for players in range(2, 11)}
COMPARISONS = {"off": "Off", "side": "Side by side", "difference": "Difference"}
LAYOUTS = {"grid": "One grid", "triangles": "Two triangles"}
SCALES = {"auto": "Fit the values", "fixed": "Fixed"}


def read_setting(suffix: str, label: str, players: int) -> Setting:
    """Read one table's inputs."""
    players = inputs.choice(f"players{suffix}", f"{label}Players, you included", SIZES, players)
    opponents = inputs.hand_range(
        f"opponents{suffix}", f"{label}Opponents' range", unfolded=not label
    )
    with inputs.section(f"{label}Board and dead cards"):
        return Setting(players, opponents, *inputs.board_and_dead(suffix))


def draw(grids: list[Grid], *, preview: bool = False) -> None:
    """Show the answer and the heatmaps, over any earlier estimate."""
    page.answer.markdown(answer(hand, settings[: len(grids)], grids, measure))
    with page.chart.container():
        heatmaps.draw(settings, grids, preview=preview)


shell.ensure()
page = layout.frame("starting_hands", "Starting hands")

with page.inputs:
    left, right = st.columns(2, wrap=False)
    with left:
        measure = inputs.choice("measure", "Measure", MEASURES, "equity", menu=True)
    with right:
        hand = inputs.hand()
    compare = inputs.choice("compare", "Compare with a second setting", COMPARISONS, "off")
    if compare == "off":
        settings = [read_setting("", "", 2)]
    else:
        settings = [read_setting("", "A: ", 2), read_setting("2", "B: ", 5)]
    with inputs.section("Layout, colours and precision"):
        triangles = inputs.choice("layout", "Layout", LAYOUTS, "grid") == "triangles"
        scale_help = "Fixed is 10% to 90%, or −0.5 to 2 for EV, so that separate charts compare."
        fixed = inputs.choice("scale", "Colour scale", SCALES, "auto", help=scale_help) == "fixed"
        error, seed = inputs.precision(DEFAULT_ERROR)
page.inputs_done()
page.reuse_answer()

heatmaps = Heatmaps(measure, hand, compare == "difference", triangles, fixed)
grids: list[Grid] = []
for setting, field in zip(settings, ["opponents", "opponents2"], strict=False):
    with (
        inputs.blame(field),
        page.watch(lambda rough: draw([*grids, rough], preview=True)) as watch,
    ):
        grids.append(grid(**vars(setting), error=error, seed=seed, progress=watch))
draw(grids)
page.answer_done()

with page.details:
    first = settings[0]
    seats = [parse_range(hand), *[first.opponents] * (first.players - 1)]
    spot = showdown_link(seats, first.board, first.dead)
    sharing.carry("equity", f"Open {hand} at this table in the equity calculator", spot)
    curve = st.container()
with page.explanation():
    explain(hand, grids[0])
    st.subheader("Every hand", anchor=False)
    table(grids, measure)

curves: dict[str, dict[int, EquityResult]] = {}
for setting, result in zip(settings, grids, strict=True):
    with page.watch(label=f"Dealing {hand} at every table size…") as watch:
        points = by_table_size(
            hand,
            setting.opponents,
            board=setting.board,
            dead=setting.dead,
            error=min(2 * error, limits.ERROR.high),
            seed=seed,
            progress=watch,
        )
    points = curves.setdefault(setting.rivals(), points)
    if setting.players in points:
        points[setting.players] = result.only(hand)  # The same sample as the sentence.
with curve:
    show.chart(table_size_curve(hand, curves, measure), f"{hand}-by-table-size")
