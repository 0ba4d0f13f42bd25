"""The three views of the flops page, and its links to other pages."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import streamlit as st

from core import format_cards, parse_cards
from core.arrays import Floats
from core.cards import Cards
from core.equity import TEXTURES
from core.odds import DRAWS, MADE_HANDS
from ui.app import sharing
from ui.app.frame import Frame
from ui.link import state
from ui.plot import formats
from ui.widgets import inputs, show
from ui.widgets.postflop_links import ranges_link
from ui.widgets.showdown import showdown_link

from . import charts, form, words
from .form import Form
from .survey import FEATURES, HITS, MEASURES, SEATS, Crossing, Survey

_OPENED = "opened flop"
_PLACES = {
    "equity": "the equity calculator",
    "postflop": "the postflop solver",
    "hits": "Made hands and draws",
}


@dataclass(frozen=True)
class Views:
    """The results, and the place among them of the one flop that the user has given, if any."""

    page: Frame
    form: Form
    survey: Survey
    one: int | None

    def textures(self) -> None:
        """Show the flops in groups, by two features."""
        crossing = Crossing.of(self.survey, self.form.rows, self.form.columns)
        self.page.answer.markdown(
            words.textures(self.survey, crossing)
            if self.one is None
            else words.single_flops(self.survey, self.form.board, self.one)
        )
        with self.page.chart.container():
            figure = charts.textures(self.survey, crossing)
            show.chart(figure, "flop-textures", on_click=form.show_group)
            self._hint("Click a cell to see its flops.")
        groups, flops = list(crossing.cells.values()), self.survey.flops
        rows = {
            "Flops": [group.name for group in groups],
            "Stands for": [group.weight for group in groups],
            "Chance %": [100 * group.chance for group in groups],
        }
        means = {
            title: [flops.mean(values, group.chosen) for group in groups]
            for title, values in self._columns().items()
        }
        self._table(rows | means, "flop-textures")

    def single_flops(self) -> None:
        """Show the flops one by one."""
        survey, target = self.survey, self.form.target
        where = _PLACES[target] + (self._assumed() if target == "postflop" else "")
        self.page.answer.markdown(words.single_flops(survey, self.form.board, self.one))
        with self.page.chart.container():
            show.chart(charts.single_flops(survey, self.one), "flops", on_click=self._open)
            self._hint(f"Click a flop, or tick its row below, to open it in {where}.")
        flops, ranked = survey.flops, survey.ranked
        names = list(map(format_cards, flops.boards[ranked].tolist()))
        rows = {
            "Flop": names,
            **{title: values[ranked] for title, values in self._columns().items()},
            "Stands for": flops.weights[ranked],
            "Chance %": 100 * flops.chances[ranked],
            **{
                label: np.array(list(TEXTURES[feature].values()))[flops.textures[feature][ranked]]
                for feature, label in FEATURES.items()
            },
        }
        self._table(rows, "flops", on_pick=lambda row: self._open(names[row]))

    def hits(self) -> None:
        """Show both ranges' made hands and draws, on the one flop or over all that are kept."""
        flops, question, chosen = self.survey.flops, self.survey.question, self.survey.chosen
        on = question.kept()
        if self.one is not None:
            chosen, on = np.arange(len(chosen)) == self.one, formats.cards(self.form.board)
        shares = {key: flops.mean(self.survey.measured(key), chosen) for key in MEASURES}
        held = {key: shares[key] for key in HITS if shares[key].any()}
        made, draws = (
            question.caption(f"Made hands on {on}", "How often each holds one."),
            question.caption(f"Draws on {on}", "A hand may have several."),
        )
        longest = float(np.max(list(held.values())))
        figures = {
            name: charts.hits(found, caption, beside, longest)
            for name, keys, caption, beside in (
                ("flop-made-hands", MADE_HANDS, made, draws),
                ("flop-draws", DRAWS, draws, made),
            )
            if (found := {key: held[key] for key in keys if key in held})
        }
        self.page.answer.markdown(words.hits(on, shares))
        with self.page.chart.container():
            show.row(figures, on_click=form.show_measure)
            self._hint("Click a bar to see which flops bring it.")
        by_seat = 100 * np.array(list(shares.values())).T
        columns = {f"{seat} %": column for seat, column in zip(SEATS, by_seat, strict=True)}
        self._table({"Measure": list(MEASURES.values()), **columns}, "flop-hits")

    def links(self) -> None:
        """Follow a click on a flop, and offer the one flop, or else the first, to other pages."""
        if opened := state.current().private.pop(_OPENED, None):
            sharing.follow(self.form.target, self._link(self.form.target, parse_cards(opened)))
        board = self.form.board or tuple(self.survey.flops.boards[self.survey.ranked[0]].tolist())
        name = formats.cards(board)
        sharing.carry(
            "equity", f"Open {name} in the equity calculator", self._link("equity", board)
        )
        sharing.carry("postflop", f"Solve {name}{self._assumed()}", self._link("postflop", board))

    def _link(self, route: str, board: Cards) -> dict[str, str]:
        ranges = self.survey.question.ranges
        if route == "equity":
            return showdown_link(ranges, board)
        return ranges_link(ranges, board) | self.form.money

    def _assumed(self) -> str:
        missing = [name for name in ("pot", "stack") if name not in self.form.money]
        return f", with an example's {' and '.join(missing)}" if missing else ""

    def _open(self, board: str) -> None:
        if self.form.target == "hits":
            inputs.set_choice("board", board)
            inputs.set_choice("view", "hits")
        else:
            state.current().private[_OPENED] = board

    def _hint(self, text: str) -> None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(text, width="stretch")
            if self.form.board or any(self.survey.question.filters.values()):
                inputs.button("Show all flops", form.show_all, icon=":material/filter_alt_off:")

    def _columns(self) -> dict[str, Floats]:
        """Return, in percent by flop, both seats' equity, strong hands and chosen measure."""
        return {
            f"{seat} {'two pair+' if key == 'strong' else MEASURES[key].lower()} %": 100 * values
            for key in dict.fromkeys([self.survey.question.measure, "equity", "strong"])
            for seat, values in zip(SEATS, self.survey.measured(key), strict=True)
        }

    def _table(self, rows: dict[str, Any], name: str, **more: Any) -> None:
        styles = {title: "%.2f" for title in rows if title.endswith("%")} | {"Chance %": "%.3f"}
        with self.page.details:
            self.links()
            show.table(rows, name, styles, **more)
