"""The views of a solved postflop game. None of them solves again."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from core import Range, format_range
from core.cards import card_name
from core.combos import CLASS_COMBOS, CLASS_NAMES, combo_name
from core.odds import MADE_HANDS
from core.postflop import Node, Solver, reports, textbook
from core.postflop.betting import PLAYERS
from core.postflop.reports import Summary
from ui.app.frame import Frame
from ui.widgets import fields, inputs, show
from ui.widgets import line as line_input
from ui.widgets.locks import Decision
from ui.widgets.show import Column

from . import bet_charts, charts, words
from .charts import Measure
from .shown import Shown, action_label

MOST_MIXED = "mixed"


@dataclass(frozen=True)
class Focus:
    """What the user has singled out. `player` is None for the one who acts."""

    hand: str = MOST_MIXED
    player: int | None = None
    measure: Measure = "value"


@dataclass(frozen=True)
class Views:
    """One line of a game. A `preview` draws only the answer and its charts."""

    page: Frame
    solver: Solver
    line: tuple[str, ...]
    shown: Shown
    focus: Focus
    preview: bool = False

    @cached_property
    def node(self) -> Node:
        """Where the line leads."""
        return self.solver.node(self.line)

    @cached_property
    def classes(self) -> Summary:
        """The classes of the player to act, or else of OOP."""
        return reports.by_class(self.node, self.node.player or 0)

    @cached_property
    def hand(self) -> str:
        """The chosen class: by default the one whose combos are split most between actions."""
        if self.focus.hand != MOST_MIXED:
            return self.focus.hand
        split = 1.01 - np.nan_to_num(self.classes.frequencies).max(axis=0, initial=0)
        return CLASS_NAMES[int(np.argmax(split * self.classes.shares))]

    def show(self) -> None:
        """Show the chosen view, or the nearest one that the node has."""
        node = self.node
        is_betting_over = not node.actions and not (node.next_cards and min(node.stacks) > 0)
        if not node.chances.any():
            self.page.answer.info("No hands take this line, so there is nothing to show. Go back.")
            self.page.chart.empty()
            return
        match self.page.view:
            case "textbook":
                self._textbook()
            case "cards":
                self._cards()
            case _ if self.page.view == "values" or is_betting_over:
                self._values()
            case _ if not node.actions:
                self._cards()
            case "kinds":
                self._kinds()
            case _:
                self._strategy()

    def lock_menus(self, decision: Decision) -> None:
        """Offer to lock the decision."""
        node = self.node
        if not node.actions or not node.chances.any():
            return
        solved, is_here = {}, node.chances[node.player or 0] > 0
        for action, by_class in zip(node.actions, self.classes.frequencies, strict=True):
            # A combo that does not get here follows its class, which keeps the text short.
            usual = Range.from_classes(np.nan_to_num(by_class).clip(0, 1)).weights
            solved[action.name] = Range(np.where(is_here, action.frequencies, usual).round(2))
        decision.menus(solved, self.hand)

    def _strategy(self, note: str = "") -> None:
        node, shown, player = self.node, self.shown, self.node.player or 0
        if not node.actions:
            self._values(note)
            return
        cell = CLASS_COMBOS[CLASS_NAMES.index(self.hand)]
        held = [int(combo) for combo in cell[::-1] if node.chances[player, combo]]
        figures = {
            "postflop-strategy": partial(charts.strategy, shown, node, self.classes, self.hand)
        }
        if held:
            summary = reports.by_combo(node, player, held)
            figures["postflop-combos"] = partial(
                charts.combos, shown, node, self.hand, held, summary
            )
        elif self.focus.hand != MOST_MIXED:
            note += f":gray[{PLAYERS[player]} has no {self.hand} here.] "
        sentence = note + words.strategy(shown, node)
        self.page.present(sentence, figures, preview=self.preview, on_click=inputs.choose_hand)
        if not self.preview:
            with self.page.details:
                self._actions_table()
                self._combos_table(player)

    def _values(self, note: str = "") -> None:
        node = self.node
        classes = [reports.by_class(node, player) for player in (0, 1)]
        figures = charts.values(self.shown, node, classes, self.focus.measure, self.hand)
        ranges = [reports.whole_range(node, player) for player in (0, 1)]
        self.page.present(
            note + words.values(self.shown, node, ranges),
            dict(zip(("postflop-oop", "postflop-ip"), figures, strict=True)),
            preview=self.preview,
            on_click=inputs.choose_hand,
        )
        if not self.preview:
            with self.page.details:
                for player in (0, 1):
                    self._combos_table(player)

    def _kinds(self) -> None:
        node = self.node
        names, summary = reports.by_kind(node, node.player or 0)
        is_made = np.isin(names, list(MADE_HANDS))
        figures = {
            f"postflop-{title.replace(' ', '-')}s": charts.kinds(
                self.shown, node, title, np.array(names)[chosen].tolist(), summary.part(chosen)
            )
            for title, chosen in (("made hand", is_made), ("draw", ~is_made))
            if chosen.any()
        }
        sentence = words.kinds(self.shown, node, names, summary)
        self.page.present(sentence, figures, preview=self.preview)
        if not self.preview:
            with self.page.details:
                self._table("Kind", [charts.KINDS[name] for name in names], summary, "kinds")

    def _cards(self) -> None:
        deal = reports.nearest_deal(self.solver, self.line)
        if deal is None:
            self._strategy(":gray[The board is complete, so no card comes next.] ")
            return
        nodes = reports.by_card(self.solver, deal)
        if not nodes:
            self._strategy(":gray[No hands get to the next card.] ")
            return
        first = next(iter(nodes.values()))
        player = (first.player or 0) if self.focus.player is None else self.focus.player
        figures = {"postflop-cards": partial(charts.card_values, self.shown, deal, nodes, player)}
        if first.actions:
            figures["postflop-card-strategy"] = partial(
                charts.card_strategies, self.shown, deal, nodes
            )
        assumed = deal.before != self.line[: len(deal.before)]
        self.page.present(
            words.cards(self.shown, deal, nodes, player, assumed=assumed),
            figures,
            preview=self.preview,
            on_click=lambda card: line_input.go_to([*deal.before, card, *deal.after]),
        )
        if self.preview:
            return
        values = np.array([node.values for node in nodes.values()]).T
        columns = {f"{name} EV": row for name, row in zip(PLAYERS, values, strict=True)}
        formats = dict.fromkeys(columns, self._value_format)
        for place, action in enumerate(first.actions):
            title = f"{action_label(action.name)}, %"
            columns[title] = np.array([100 * one.actions[place].share for one in nodes.values()])
            formats[title] = "%.1f"
        with self.page.details:
            rows = show.best_first({"Card": list(map(card_name, nodes)), **columns}, values[player])
            show.table(rows, "postflop-cards", formats)

    @cached_property
    def bets(self) -> tuple[Node, list[textbook.Bet], textbook.Bet | None]:
        """The decision whose bets the line is about, those bets, and the one faced or likeliest."""
        node = textbook.betting_node(self.solver, self.line)
        bets = textbook.bets_at(self.solver, node)
        faced = [bet for bet in bets if (bet.name,) == self.line[len(node.line) :][:1]]
        return node, bets, max(faced or bets, key=lambda bet: bet.share, default=None)

    def _textbook(self) -> None:
        node, bets, chosen = self.bets
        if chosen is None:
            self._strategy(":gray[No hand bets here, so there is no bet to compare.] ")
            return
        figure = bet_charts.textbook(self.shown, node, bets, chosen)
        sentence = words.textbook(self.shown, node, chosen)
        self.page.present(sentence, {"postflop-textbook": figure}, preview=self.preview)
        if self.preview:
            return
        shares = {
            "Used %": [bet.share for bet in bets],
            "Folds %": [bet.folds for bet in bets],
            "Folds needed %": [bet.folds_needed for bet in bets],
            "Bluffs %": [bet.bluffs for bet in bets],
            "Balanced bluffs %": [bet.balanced_bluffs for bet in bets],
        }
        columns: dict[str, Column] = {"Action": [action_label(bet.name) for bet in bets]}
        columns |= {title: 100 * np.array(column) for title, column in shares.items()}
        with self.page.details:
            show.table(columns, "postflop-textbook", dict.fromkeys(shares, "%.1f"))
            show.heading("The formulas")
            words.explain_bet(self.shown, node, chosen)

    @property
    def _value_format(self) -> str:
        return f"%.{self.shown.digits + 1}f"

    def _actions_table(self) -> None:
        actions, whole = self.node.actions, reports.whole_range(self.node, self.node.player or 0)
        values = {
            "EV of those hands": whole.played[:, 0],
            "EV if all did": whole.action_values[:, 0],
        }
        columns: dict[str, Column] = {
            "Action": [action_label(action.name) for action in actions],
            "Puts in": [action.chips for action in actions],
            "Share %": [100 * action.share for action in actions],
            **values,
        }
        formats = {"Puts in": "%.4g", "Share %": "%.1f"} | dict.fromkeys(values, self._value_format)
        show.table(columns, "postflop-actions", formats)
        texts = fields.fold("ranges", "Each action's range as text")
        if texts.open:
            for action in actions:
                texts.caption(action_label(action.name))
                texts.code(format_range(action.range) or "none", language=None, wrap_lines=True)

    def _combos_table(self, player: int) -> None:
        combos = fields.fold(f"combos-{player}", f"Every combo of {PLAYERS[player]}")
        if combos.open:
            held = np.flatnonzero(self.node.chances[player])[::-1].tolist()
            summary = reports.by_combo(self.node, player, held)
            with combos:
                self._table("Combo", list(map(combo_name, held)), summary, PLAYERS[player].lower())

    def _table(self, title: str, names: list[str], summary: Summary, name: str) -> None:
        shares = {
            "Of range %": summary.shares,
            "Equity %": summary.equities,
            "Realised %": summary.realised,
        }
        values = {"EV": summary.values}
        rows = zip(self.node.actions, summary.frequencies, summary.action_values, strict=False)
        for action, frequencies, worth in rows:
            shares[f"{action_label(action.name)}, %"] = frequencies
            values[f"{action_label(action.name)}, EV"] = worth
        columns: dict[str, Column] = {title: names, "Combos": summary.combos}
        columns |= {heading: 100 * column for heading, column in shares.items()} | values
        formats = dict.fromkeys(shares, "%.1f") | dict.fromkeys(values, self._value_format)
        show.table(columns, f"postflop-{name}", formats | {"Combos": "%.2f"})
