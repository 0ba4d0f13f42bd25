"""The five views of the equity calculator. Each computes only what it shows."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from core import Range, format_range
from core.cards import card_name
from core.combos import CLASS_NAMES, combo_name
from core.equity import Z_95, EquityResult, by_next_card, final_hands, range_equities
from core.odds import board_hits
from ui.app.frame import Frame
from ui.plot import formats
from ui.plot.theme import Caption
from ui.widgets import fields, inputs, show
from ui.widgets.picker import known_cards
from ui.widgets.show import Columns

from . import charts, words
from .charts import CATEGORIES, SHARES, Table
from .form import HITS, Seats

# Parts of a result are sampled less finely than the whole, so that they take about as long.
_COARSER = {"hands": 25, "next": 5, "final": 1.5}


@dataclass(frozen=True)
class Views:
    """One spot, and the seat that the user looks at."""

    page: Frame
    seats: Seats
    table: Table
    seat: int
    error: float
    seed: int

    def options(self, view: str = "") -> dict[str, Any]:
        """Return the arguments that `core` needs besides the ranges."""
        error = min(self.error * _COARSER.get(view, 1), 0.1)
        return {
            "board": self.table.board,
            "dead": self.table.dead,
            "error": error,
            "seed": self.seed,
        }

    def overall(self, result: EquityResult, *, preview: bool = False, note: str = "") -> None:
        """Show every seat's equity, wins and ties. A note says why another view cannot show."""
        self.page.answer.markdown(words.overall(self.table, result))
        with self.page.chart.container():
            if note:
                st.info(note, icon=":material/playing_cards:")
            show.chart(charts.shares(self.table, result), "equity", preview=preview)
        if preview:
            return
        columns = {f"{name} %": 100 * result.values(measure) for measure, name in SHARES.items()}
        columns["Equity ± (95%)"] = 100 * Z_95 * result.stderrs()
        players = [f"P{seat}" for seat in range(1, len(self.table.ranges) + 1)]
        ranges = list(map(format_range, self.table.ranges))
        with self.page.details:
            rows: Columns = {"Player": players, **columns, "Range": ranges}
            show.table(rows, "equity", dict.fromkeys(columns, "%.3f"))
            show.heading("As text for a post")
            st.code(words.forum_text(self.table, result), language=None)

    def hands(self, hand: str) -> None:
        """Show the equity of each hand in a range, and every range's distribution."""
        with self.page.watch(label="Dealing every combo…") as watch:
            results = range_equities(self.table.ranges, **self.options("hands"), progress=watch)
        result = results[self.seat]
        if hand == "best":
            hand = CLASS_NAMES[int(np.nanargmax(result.class_equities))]
        self.page.answer.markdown(words.one_hand(self.table, self.seat, result, hand))
        with self.page.chart.container():
            figure = charts.class_equities(self.table, self.seat, result, hand)
            show.chart(figure, "equity-by-hand", on_click=inputs.choose_hand)
        held = np.argsort(-result.equities, kind="stable")[: np.count_nonzero(result.chances)]
        columns = {
            "Equity %": 100 * result.equities[held],
            "Equity ± (95%)": 100 * Z_95 * result.stderrs[held],
            "Share of range %": 100 * result.chances[held],
        }
        with self.page.details:
            if not np.isnan(result.class_equities[CLASS_NAMES.index(hand)]):
                show.chart(
                    charts.combo_equities(self.table, self.seat, result, hand), f"{hand}-combos"
                )
            show.chart(charts.distributions(self.table, results), "equity-distribution")
            rows: Columns = {"Combo": list(map(combo_name, held)), **columns}
            show.table(rows, "combos", dict.fromkeys(columns, "%.2f"))

    def next_card(self, result: EquityResult) -> None:
        """Show the equity after each next card."""
        with self.page.watch(label="Trying every card…") as watch:
            after = by_next_card(self.table.ranges, **self.options("next"), progress=watch)
        now = result.players[self.seat].equity
        self.page.answer.markdown(words.next_card(self.table, self.seat, now, after))
        with self.page.chart.container():
            figure = charts.next_cards(self.table, self.seat, now, after)
            show.chart(figure, "next-card", on_click=self.seats.deal)
            st.caption("Click a card to deal it.")
        equities = np.array([each.values() for each in after.values()]).T
        columns = {f"P{seat} equity %": 100 * column for seat, column in enumerate(equities, 1)}
        columns["± (95%)"] = (
            100 * Z_95 * np.max([each.stderrs() for each in after.values()], axis=1)
        )
        with self.page.details:
            rows = show.best_first(
                {"Card": list(map(card_name, after)), **columns}, equities[self.seat]
            )
            show.table(rows, "next-card", dict.fromkeys(columns, "%.2f"))

    def hits(self, result: EquityResult) -> None:
        """Show how a range hits the board, and what its filter keeps."""
        others = [hands for seat, hands in enumerate(self.table.ranges) if seat != self.seat]
        seen = [
            *self.table.board,
            *self.table.dead,
            *(c for hands in others for c in known_cards(hands)),
        ]
        given, kept = (
            ranges[self.seat].without(seen) for ranges in (self.seats.given, self.table.ranges)
        )
        combos = board_hits(given, self.table.board)
        self.page.answer.markdown(
            words.filtered(self.seat, kept=kept.combos, combos=given.combos, result=result)
        )
        with self.page.chart.container():
            figure = charts.hits(
                self.table,
                self.seat,
                self.seats.given[self.seat],
                tuple(seen),
                combos,
                self.seats.filters[self.seat],
            )
            show.chart(figure, "board-hits", on_click=lambda hit: self.seats.toggle(self.seat, hit))
        found = {HITS[name]: count for name, count in combos.items() if count}
        counts = np.array(list(found.values()))
        rows: Columns = {
            "Hand or draw": list(found),
            "Combos": counts,
            "Share %": 100 * counts / given.combos,
        }
        with self.page.details:
            self._next_street(seen)
            show.chart(self._kept_grid(kept), "kept-range")
            show.table(rows, "board-hits", {"Combos": "%g", "Share %": "%.1f"})

    def final(self) -> None:
        """Show each seat's chance of each final hand."""
        with self.page.watch(label="Dealing every river…") as watch:
            result = final_hands(self.table.ranges, **self.options("final"), progress=watch)
        self.page.answer.markdown(words.final(self.table, self.seat, result))
        with self.page.chart.container():
            show.chart(charts.final_hands(self.table, result), "final-hands")
        columns = {f"P{seat} %": 100 * row for seat, row in enumerate(result.chances, 1)}
        columns["± (95%)"] = 100 * Z_95 * result.stderrs.max(axis=0)
        with self.page.details:
            rows = pd.DataFrame({"Hand": CATEGORIES, **columns})[::-1]
            show.table(rows, "final-hands", dict.fromkeys(columns, "%.3f"))

    def _next_street(self, seen: list[int]) -> None:
        if len(self.table.board) == 5:
            return
        taken = {*seen, *known_cards(self.table.ranges[self.seat])}
        street = "turn" if len(self.table.board) == 3 else "river"
        fields.action_menu(
            "deal",
            f"Carry the filtered ranges to the {street}",
            [card_name(card) for card in range(51, -1, -1) if card not in taken],
            None,
            self.seats.deal,
            placeholder=f"Choose the {street} card",
            width=320,
        )

    def _kept_grid(self, kept: Range) -> Any:
        chosen = ", ".join(HITS[name].lower() for name in self.seats.filters[self.seat])
        caption = Caption(
            f"Combos that P{self.seat + 1} keeps{self.table.street()}",
            f"Of {formats.hands(self.seats.given[self.seat], 60)}: {chosen or 'every hand'}.",
            "Exact.",
            ranges={f"P{self.seat + 1}, before the filter": self.seats.given[self.seat]},
        )
        return charts.range_grid(kept, caption)
