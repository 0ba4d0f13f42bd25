"""The figures of one push/fold solution: a node's range and gains, the sheet and the table."""

from textwrap import wrap

import numpy as np
from plotly.graph_objects import Figure

from core import format_range
from core.combos import CLASS_NAMES, CLASS_SIZES
from core.tournament.push_fold import Node
from ui.plot import formats, theme, traces
from ui.plot.colours import IN_RANGE, Scale, cells
from ui.plot.hand_grid import hand_grid, outline
from ui.plot.seating import Seat
from ui.plot.seating import table as seated
from ui.plot.theme import Caption
from ui.plot.tournament import plain

from .solved import Solved, move, node_label

# A small grid of the sheet and the gap after it, in cells.
_ACROSS, _DOWN = 14, 18
_SHEET_HEIGHT, _HEADS_HEIGHT = 400, 48
# A screen has room to letter the sheet's cells up to this many seats, and an image always.
LETTERED_SEATS = 4
_NAMES = np.array(CLASS_NAMES, object).reshape(13, 13)


def _hover(solved: Solved, node: Node) -> list[str]:
    margins = [
        f" {formats.margin(solved.factor * error, points=False)}" if error else ""
        for error in node.stderrs.tolist()
    ]
    return [
        f"<b>{name}</b> {move(node)}s {weight:.0%}<br>Gain over folding "
        f"{solved.change(gain)}{margin}"
        for name, weight, gain, margin in zip(
            CLASS_NAMES, node.weights.tolist(), node.gains.tolist(), margins, strict=True
        )
    ]


def range_caption(solved: Solved, node: Node, setting: str = "") -> Caption:
    """Return the caption of a node's range."""
    title = f"{node_label(node.name)} with {formats.percent(node.share)}"
    return solved.caption(f"{setting}: {title}" if setting else f"{title} of hands", node=node)


def range_grid(
    solved: Solved,
    node: Node,
    caption: Caption,
    *,
    marked: str | None,
    beside: Caption | None = None,
) -> Figure:
    """Draw the hands that go all-in at a node. A hand that only sometimes does shows how often."""
    return hand_grid(
        np.where(node.weights >= 0.005, node.weights, np.nan),
        caption,
        scale=IN_RANGE,
        unit=formats.PERCENT,
        hover=_hover(solved, node),
        labels=["" if weight >= 0.995 else f"{weight:.0%}" for weight in node.weights.tolist()],
        blanks=True,
        marked=marked,
        beside=beside,
    )


def gains(solved: Solved, node: Node, hand: str) -> Figure:
    """Draw what each hand gains at a node by going all-in, with a line around the range."""
    unit, name = solved.cell_unit(node.gains)
    note = f"In {name}; the line is around the range."
    if worst := node.stderrs.max():
        note += f" 95% margin up to {formats.margin(unit.factor * worst, points=False)}."
    return hand_grid(
        node.gains,
        solved.caption(f"{node_label(node.name)}: gain over folding", note, node=node),
        scale=Scale.spanning(node.gains, middle=0),
        unit=unit,
        hover=_hover(solved, node),
        marked=hand,
        bordered=node.weights >= 0.5,
    )


def _heads(solved: Solved, unit: str) -> list[str]:
    """Return each seat's position over its stack in big blinds."""
    table = solved.solution.table
    return [
        f"<b>{name}</b><br>{formats.amount(stack / table.blinds.big, 1)}{unit}"
        for name, stack in zip(table.positions, table.stacks, strict=True)
    ]


def _range_hover(node: Node) -> str:
    lines = wrap(format_range(node.range).replace(",", ", "), 36)
    return "<br>".join([f"<b>{node_label(node.name)}: {formats.percent(node.share)}</b>", *lines])


def overview(solved: Solved, chosen: Node, beside: Caption) -> Figure:
    """Draw the share of hands for each first shove and each call of it. A click gives the node."""
    table = solved.solution.table
    seats, nodes = table.seats, [node for node in solved.solution.nodes if len(node.after) < 2]
    rows = [(node.after or (node.seat,))[0] for node in nodes]
    shares, texts = np.full((seats - 1, seats), np.nan), np.full((seats - 1, seats), "", object)
    for node, row in zip(nodes, rows, strict=True):
        text = formats.PERCENT.text(node.share) if node.share < 0.9995 else "100"
        shares[row, node.seat] = node.share if node.is_reached else 0
        texts[row, node.seat] = text + ("*" if node.locked else "") if node.is_reached else "–"
    font = {"size": 13 if seats < 8 else 11}
    drawn = [
        trace | {"textfont": trace["textfont"] | font}
        for trace in cells(shares, texts, Scale(0, 1), formats.PERCENT, bar=False)
    ]
    names, hover = [node.name for node in nodes], list(map(_range_hover, nodes))
    axis = {"showgrid": False, "zeroline": False, "tickfont": font, "tickangle": 0}
    ticks = {"tickvals": list(range(seats))}
    return theme.figure(
        [*drawn, traces.targets([node.seat for node in nodes], rows, names, hover)],
        overview_caption(solved),
        plot_height=290,
        margin=(44, 2, 38),
        beside=beside,
        xaxis=axis | ticks | {"ticktext": _heads(solved, ""), "range": [-0.55, seats - 0.45]},
        yaxis=axis | ticks | {"ticktext": table.positions, "range": [seats - 1.45, -0.55]},
        shapes=[outline(rows[nodes.index(chosen)], chosen.seat)] if chosen in nodes else [],
        hoverdistance=40,
    )


def overview_caption(solved: Solved) -> Caption:
    """Return the caption of `overview`."""
    note = "On the diagonal, the row shoves first in; elsewhere the column calls it. Stacks in bb."
    return solved.caption("Shoves and calls, in % of hands", note, stacks=False)


def sheet(solved: Solved) -> Figure:
    """Draw a small grid for each first shove and each call of it: a row for each shover."""
    table = solved.solution.table
    seats, nodes = table.seats, [node for node in solved.solution.nodes if len(node.after) < 2]
    # Shoves run from 0 to 1 and calls from 2 to 3, so that one heatmap colours them apart.
    z = np.full(((seats - 1) * _DOWN, seats * _ACROSS), np.nan, np.float32)
    names, tops = np.full(z.shape, "", object), []
    for node in nodes:
        top, left = (node.after or (node.seat,))[0] * _DOWN + 4, node.seat * _ACROSS
        square = slice(top, top + 13), slice(left, left + 13)
        # Pairs that fold are a shade darker, so that the diagonal can be found.
        weights = np.maximum(node.weights * node.is_reached, 0.1 * (CLASS_SIZES == 6))
        z[square] = (weights + (2 if node.after else 0)).reshape(13, 13)
        names[square] = _NAMES
        tops.append((left + 6, top - 0.5))
    x, y = np.array(tops).T
    pale = "#e9ebee"
    colours = [
        (0, pale),
        (1 / 3, "#5b9fd6"),
        (0.5, "#5b9fd6"),
        (0.5, pale),
        (2 / 3, pale),
        (1, "#4dbf9a"),
    ]
    lettered = {"texttemplate": "%{text}", "xgap": 0.5, "ygap": 0.5}
    grids = {
        "type": "heatmap",
        "z": z,
        "text": names,
        "textfont": {"color": "#10151d"},
        "zmin": 0,
        "zmax": 3,
        "colorscale": colours,
        "showscale": False,
        "hoverinfo": "skip",
    }
    digits = 1 if seats < 8 else 0
    shares = {
        "type": "scatter",
        "mode": "text",
        "x": x,
        "y": y,
        "text": [
            formats.percent(node.share, digits) + ("*" if node.locked else "")
            if node.is_reached
            else "–"
            for node in nodes
        ],
        "textposition": "top center",
        "textfont": {"size": 13 if seats < 7 else 10, "weight": 600},
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    hover = list(map(_range_hover, nodes))
    note = "Blue: the row shoves first in. Green: the column calls it."
    font = {"size": 12 if seats < 7 else 10}
    named = _heads(solved, " bb")
    # The columns' heads stand inside the plot, above the first row's percentages.
    height = _SHEET_HEIGHT if seats <= LETTERED_SEATS else 2 * _SHEET_HEIGHT
    row_height = (height - _HEADS_HEIGHT) / len(z)
    head = 3.5 - _HEADS_HEIGHT / row_height
    heads = shares | {
        "x": 6 + _ACROSS * np.arange(seats),
        "y": [head] * seats,
        "text": named if seats < 7 else _heads(solved, ""),
        "textposition": "bottom center",
        "textfont": font,
    }
    # The image is large enough to letter every cell.
    cell = max(15, 800 // z.shape[1]) if seats > 4 else 1100 // z.shape[1]
    titles = [
        f"{table.positions[node.seat]} {move(node)}s "
        f"{formats.percent(node.share)}{'*' if node.locked else ''}"
        if node.is_reached
        else "Never comes up"
        for node in nodes
    ]
    hidden = {"showgrid": False, "zeroline": False, "tickfont": font}
    return theme.figure(
        [
            grids | (lettered if seats <= LETTERED_SEATS else {}),
            shares,
            heads,
            traces.targets(x, y + 7, [node.name for node in nodes], hover),
        ],
        solved.caption("Every seat's shoves and calls", note, stacks=False),
        plot_height=height,
        poster_plot_height=cell * (len(z) + 4),
        poster_width=cell * z.shape[1] + 100,
        poster_changes={
            "traces": [
                lettered,
                {"text": titles, "textfont": {"size": 16}},
                {"text": named, "y": [-4] * seats, "textfont": {"size": 18}},
            ],
            "axes": {"yaxis": {"range": [len(z) - 0.5, -4.5], "tickfont": {"size": 18}}},
        },
        margin=(44, 2, 2),
        xaxis={"visible": False, "range": [-0.5, z.shape[1] - 1.5]},
        yaxis=hidden
        | {
            "tickvals": 10 + _DOWN * np.arange(seats - 1),
            "ticktext": table.positions[:-1],
            "range": [len(z) - 1, head],
        },
        hoverdistance=80,
        showlegend=False,
    )


def seating(solved: Solved, node: Node) -> Figure:
    """Draw the table: each seat's stack, first shove and expected change, and the node's seats."""
    solution, table = solved.solution, solved.solution.table
    shoves = {first.seat: first.share for first in solution.nodes if not first.after}
    seats = []
    for seat, position in enumerate(table.positions):
        lines = [plain(solved.spot.labels[seat], 12)] if solved.spot.listed.names else []
        lines += [f"shoves {formats.percent(shoves[seat])}"] if seat in shoves else []
        lines.append(solved.change(solution.values[seat]))
        seats.append(Seat(f"{position} {solved.depth(seat)}", lines, all_in=seat in node.after))
    words = wrap(node_label(node.name), 20)
    middle = "<br>".join([*words, f"with <b>{formats.percent(node.share)}</b> of hands"])
    note = (
        f"Each seat's stack, first-in shove and expected change in {solved.unit}. Play goes "
        "clockwise."
    )
    caption = solved.caption("What each seat shoves and expects", note, stacks=False)
    return seated(seats, node.seat, middle, (), caption)
