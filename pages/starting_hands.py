"""How all 169 starting hands fare all-in."""

import streamlit as st

from core.equity.grids import CURVE_ERROR, DEFAULT_ERROR
from ui.app import frame
from ui.topics.starting_hands import PAGE, views
from ui.topics.starting_hands.charts import MEASURES, Setting
from ui.topics.starting_hands.views import Heatmaps
from ui.widgets import inputs

SIZES = {players: str(players) for players in range(2, 11)}
COMPARISONS = {"off": "Off", "side": "Side by side", "difference": "Difference"}
CURVES = {"off": "Off", "side": "Both curves"}
LAYOUTS = {"grid": "One grid", "triangles": "Two triangles"}
SCALES = {"auto": "Fit the values", "fixed": "Fixed"}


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

match page.view:
    case "hands":
        views.hands(page, settings, heatmaps, error=error, seed=seed)
    case "sizes":
        views.sizes(page, settings, hand, measure, error=error, seed=seed)
