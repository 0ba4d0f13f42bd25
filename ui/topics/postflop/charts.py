"""The figures of a postflop strategy: by class, combo, kind of hand and card."""

from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np
from plotly.graph_objects import Figure

from core.cards import card_name
from core.combos import CLASS_NAMES, CLASS_SIZES, combo_name
from core.odds import DRAWS, MADE_HANDS
from core.postflop import Node
from core.postflop.betting import PLAYERS
from core.postflop.reports import Deal, Summary
from core.ranges import RANDOM
from ui.plot import actions, formats, theme
from ui.plot.card_map import Cell, card_map
from ui.plot.colours import Scale
from ui.plot.formats import Unit
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption

from .shown import Shown, action_label, choices, street

Measure = Literal["value", "equity", "realised"]
KINDS = {**MADE_HANDS, **DRAWS}
# The steps of the line take a row above the chart.
_HEIGHT = theme.LAPTOP_HEIGHT - 38


def _hover(shown: Shown, node: Node, summary: Summary, names: Sequence[str]) -> list[str]:
    """Return what the pointer shows for each group of a summary."""
    labels = [action_label(action.name) for action in node.actions]
    texts = []
    for group, name in enumerate(names):
        lines = [f"<b>{name}</b>: not here"]
        if summary.shares[group]:
            equity = formats.percent(summary.equities[group])
            lines = [
                f"<b>{name}</b>: {formats.amount(summary.combos[group])} combos",
                f"EV {shown.number(summary.values[group])}, equity {equity}",
            ]
            rows = zip(labels, summary.frequencies, summary.action_values, strict=False)
            lines += [
                f"{label}: {often[group]:.0%}, EV {shown.number(worth[group])}"
                for label, often, worth in rows
            ]
        texts.append("<br>".join(lines))
    return texts


def grid_caption(shown: Shown, node: Node) -> Caption:
    """Return the caption of `strategy`."""
    return shown.caption(
        f"{PLAYERS[node.player or 0]}'s strategy on the {street(node.board)}", node
    )


def strategy(shown: Shown, node: Node, classes: Summary, hand: str) -> Figure:
    """Draw the grid of the player to act, with each cell split by action."""
    live = RANDOM.without(node.board).class_weights * CLASS_SIZES
    weights = np.where(classes.shares > 0, classes.combos / np.maximum(live, 1), 0)
    return actions.strategy_grid(
        choices(node),
        classes.frequencies,
        weights / weights.max(),
        grid_caption(shown, node),
        hover=_hover(shown, node, classes, CLASS_NAMES),
        marked=hand,
        height=_HEIGHT,
    )


def combos(shown: Shown, node: Node, hand: str, held: Sequence[int], summary: Summary) -> Figure:
    """Draw the strategy of each combo in one class."""
    names = list(map(combo_name, held))
    notes = [
        f"{shown.number(value)} · {equity:.0%}"
        for value, equity in zip(summary.values, summary.equities, strict=True)
    ]
    return actions.strategy_bars(
        choices(node, shares=False),
        summary.frequencies,
        names,
        shown.caption(f"{PLAYERS[node.player or 0]}'s {hand}, combo by combo", node),
        hover=_hover(shown, node, summary, names),
        notes=notes,
        notes_title="EV · equity",
    )


def kinds(shown: Shown, node: Node, title: str, names: Sequence[str], summary: Summary) -> Figure:
    """Draw the strategy of some made hands or draws."""
    labels = [KINDS[name] for name in names]
    return actions.strategy_bars(
        choices(node, shares=False),
        summary.frequencies,
        labels,
        shown.caption(f"{PLAYERS[node.player or 0]}'s strategy by {title}", node),
        hover=_hover(shown, node, summary, labels),
        notes=list(map(formats.percent, summary.shares)),
        notes_title="Of range",
    )


def values(
    shown: Shown, node: Node, classes: Sequence[Summary], measure: Measure, hand: str
) -> list[Figure]:
    """Draw each class's EV, equity or share of it realised, for both players on one scale."""
    match measure:
        case "value":
            grids = [one.values / worth for one, worth in zip(classes, node.pot_worth, strict=True)]
            title, scale = "EV, in % of the pot", Scale(0, 2)
        case "equity":
            grids, title, scale = (
                [one.equities for one in classes],
                "equity, in %",
                Scale(0, 1, 0.5),
            )
        case "realised":
            grids = [one.realised for one in classes]
            title, scale = "equity realised, in %", Scale(0, 2, 1)
    unit = Unit(100, 0, suffix="%")
    figures = []
    for player, (grid, summary) in enumerate(zip(grids, classes, strict=True)):
        figure = hand_grid(
            grid,
            shown.caption(f"{PLAYERS[player]}'s {title}", node),
            scale=scale,
            unit=unit,
            hover=_hover(shown, node, summary, CLASS_NAMES),
            marked=hand,
            blanks=True,
        )
        figures.append(theme.shorten(figure, _HEIGHT))
    return figures


def _card_caption(shown: Shown, title: str, node: Node, deal: Deal, note: str = "") -> Caption:
    line = [*deal.before, f"each {street(node.board)} card", *deal.after]
    return shown.caption(title, node, note, line=line)


def card_values(shown: Shown, deal: Deal, nodes: Mapping[int, Node], player: int) -> Figure:
    """Draw a player's EV after each card, as a share of the pot."""
    by_card = {}
    for card, node in nodes.items():
        share = node.values[player] / node.pot_worth[player]
        by_card[card] = Cell(share, f"{100 * share:z.0f}", f"EV {shown.value(node.values[player])}")
    shares = np.array([cell.value for cell in by_card.values()])
    likeliest = max(nodes.values(), key=lambda node: node.chance)
    title = f"{PLAYERS[player]}'s EV by {street(likeliest.board)} card, in % of the pot"
    scale = Scale.spanning(shares, middle=float(np.median(shares)))
    return card_map(by_card, _card_caption(shown, title, likeliest, deal), scale)


def card_strategies(shown: Shown, deal: Deal, nodes: Mapping[int, Node]) -> Figure:
    """Draw how often the player to act takes each action, after each card."""
    likeliest = max(nodes.values(), key=lambda node: node.chance)
    hover = [
        "<br>".join([f"<b>{card_name(card)}</b>", *(label for _, label in choices(node))])
        for card, node in nodes.items()
    ]
    title = f"{PLAYERS[likeliest.player or 0]}'s strategy by {street(likeliest.board)} card"
    return actions.strategy_cards(
        choices(likeliest, shares=False),
        np.transpose([[action.share for action in node.actions] for node in nodes.values()]),
        list(nodes),
        list(map(card_name, nodes)),
        _card_caption(shown, title, likeliest, deal),
        hover=hover,
    )
