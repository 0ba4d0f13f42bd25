"""How all 169 starting hands fare all-in."""

from functools import partial

import streamlit as st

from core.equity import Grid, by_table_size, grid
from core.equity.grids import CURVE_ERROR, DEFAULT_ERROR
from core.notation import parse_range
from ui.app import frame, sharing
from ui.topics.starting_hands import PAGE, words
from ui.topics.starting_hands.charts import (
    MEASURES,
    Curve,
    Curves,
    Setting,
    by_rivals,
    table_size_curve,
)
from ui.topics.starting_hands.views import Heatmaps, hands_table, sizes_table
from ui.widgets import inputs
from ui.widgets.showdown import showdown_link

SIZES = {players: str(players) for players in range(2, 11)}
COMPARISONS = {"off": "Off", "side": "Side by side", "difference": "Difference"}
CURVES = {"off": "Off", "side": "Both curves"}
LAYOUTS = {"grid": "One grid", "triangles": "Two triangles"}
SCALES = {"auto": "Fit the values", "fixed": "Fixed"}
RANGE_FIELDS = ("opponents", "opponents2")


def read_comparison() -> str:
    """Read how to compare. Either way of comparing grids gives both curves."""
    label = "Compare with a second setting"
    if page.view == "hands":
        return inputs.choice("compare", label, COMPARISONS, "off")
    return inputs.choice(
        "compare", label, CURVES, "off", read=lambda text: "side" if text == "difference" else text
    )


def read_setting(suffix: str, label: str, players: int) -> Setting:
    """Read one table's inputs."""
    if page.view == "hands":
        players = inputs.choice(f"players{suffix}", f"{label}Players, you included", SIZES, players)
    opponents = inputs.hand_range(
        f"opponents{suffix}", f"{label}Opponents' range", unfolded=not label
    )
    with inputs.section(f"{label}Board and dead cards"):
        return Setting(players, opponents, *inputs.board_and_dead(suffix))


def read_heatmaps() -> Heatmaps:
    """Read how the grids are to be drawn."""
    triangles = inputs.choice("layout", "Layout", LAYOUTS, "grid") == "triangles"
    scale_help = "Fixed is 10% to 90%, or −0.5 to 2 for EV, so that separate charts compare."
    fixed = inputs.choice("scale", "Colour scale", SCALES, "auto", help=scale_help) == "fixed"
    return Heatmaps(measure, hand, compare == "difference", triangles, fixed)


def show_hands() -> None:
    """Answer for every hand at one table."""

    def draw(grids: list[Grid], *, preview: bool = False) -> None:
        page.answer.markdown(words.answer(hand, settings[: len(grids)], grids, measure))
        with page.chart.container():
            heatmaps.draw(settings, grids, preview=preview)

    grids: list[Grid] = []
    for setting, field in zip(settings, RANGE_FIELDS, strict=False):
        with (
            inputs.blame(field),
            page.watch(lambda rough: draw([*grids, rough], preview=True)) as watch,
        ):
            grids.append(grid(**vars(setting), error=error, seed=seed, progress=watch))
    draw(grids)

    with page.details:
        first = settings[0]
        seats = [parse_range(hand), *[first.opponents] * (first.players - 1)]
        spot = showdown_link(seats, first.board, first.dead)
        sharing.carry("equity", f"Open {hand} at this table in the equity calculator", spot)
    with page.explanation():
        words.explain(hand, grids[0])
        st.subheader("Every hand", anchor=False)
        hands_table(grids, measure)


def show_sizes() -> None:
    """Answer for one hand at every table."""

    def draw(curves: Curves, *, preview: bool = False) -> None:
        figure = table_size_curve(hand, curves, measure, whole=not preview)
        sentence = words.sizes_answer(hand, curves, measure)
        page.present(sentence, {f"{hand}-by-table-size": figure}, preview=preview)

    def preview(rivals: str, so_far: Curve) -> None:
        draw(curves | {rivals: so_far}, preview=True)

    curves: Curves = {}
    for (rivals, setting), field in zip(by_rivals(settings).items(), RANGE_FIELDS, strict=False):
        with (
            inputs.blame(field),
            page.watch(partial(preview, rivals), "Dealing each table size…") as watch,
        ):
            curves[rivals] = by_table_size(
                hand,
                setting.opponents,
                board=setting.board,
                dead=setting.dead,
                error=error,
                seed=seed,
                progress=watch,
            )
    draw(curves)
    with page.explanation():
        words.explain_sizes(hand, next(iter(curves.values())))
        sizes_table(hand, curves)


page = frame.start(PAGE)

with page.inputs:
    left, right = st.columns(2, wrap=False)
    with left:
        measure = inputs.choice("measure", "Measure", MEASURES, "equity", menu=True)
    with right:
        hand = inputs.hand() if page.view == "hands" else inputs.hand("Hand")
    compare = read_comparison()
    if compare == "off":
        settings = [read_setting("", "", 2)]
    else:
        settings = [read_setting("", "A: ", 2), read_setting("2", "B: ", 5)]
    with inputs.section("Layout, colours and precision" if page.view == "hands" else "Precision"):
        if page.view == "hands":
            heatmaps = read_heatmaps()
        error, seed = inputs.precision(DEFAULT_ERROR if page.view == "hands" else CURVE_ERROR)
page.inputs_done()

if page.view == "hands":
    show_hands()
else:
    show_sizes()
