"""The hands that are open, and the one of them that the link holds."""

from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from pathlib import PurePath
from typing import Any

import streamlit as st

from core.errors import quote
from core.history import Hand, History, format_hand, parse_hand
from core.review.decisions import decisions
from core.review.luck import all_in_players
from ui.app.frame import Frame
from ui.link import edits, state
from ui.link.state import Given
from ui.plot import formats
from ui.widgets import fields, markup

from . import PAGE
from .hand_charts import summary
from .samples import CASH, SAMPLE
from .sources import LABEL, Change, Sources

_SERIALS = count()
_MENU_HANDS = 400
# The views of a whole file.
_LISTS = ("costs", "luck", "mistakes", "stats")
# The inputs that mean nothing in another hand.
_PER_HAND = (
    *("decision", "bounties", "knockout", "range", "range2", "range3"),
    *("step", "table", "flop", "edits"),
)


@dataclass(eq=False)
class Opened:
    """Some hands in one browser tab, the results `kept` for them, and the chosen one's place."""

    kept: dict[str, Any]
    index: int = 0
    is_own: bool = False
    # The prizes that a sample is played for.
    payouts: str = ""
    serial: int = field(default_factory=_SERIALS.__next__)

    @property
    def history(self) -> History:
        """The hands, or none while the server does not have them."""
        history: History = self.kept.get("history", History(()))
        return history

    @property
    def hand(self) -> Hand:
        """The chosen hand."""
        return self.history.hands[self.index]

    def turn_to(self, line: str) -> bool:
        """Choose the hand that a link holds, if it is one of these."""
        if self.history.hands and format_hand(self.hand) == line:
            return True
        for index, hand in enumerate(self.history.hands):
            if f":{int(hand.seats[0].stack)}" in line and format_hand(hand) == line:
                self.index = index
                return True
        return False


@cache
def _sample(lines: tuple[str, ...]) -> History:
    return History(tuple(map(parse_hand, lines)))


def hands(page: Frame) -> Opened:
    """Read `hand`. Names and the other hands of a file stay in this tab, out of the link."""
    inputs = state.current()
    given, private = inputs.read("hand", SAMPLE[0]), inputs.private
    if "sources" not in private:
        private["sources"] = Sources()
        private["own"] = Opened(private["sources"].holding.kept, is_own=True)
        private["sample"] = Opened({"history": _sample(SAMPLE)}, payouts="500,300,200")
        private["cash sample"] = Opened({"history": _sample(CASH)})
    own: Opened = private["own"]
    private["sources"].show()
    if change := private["sources"].read(page):
        _take_in(own, change, given.text)
        st.rerun()
    opened: Opened = private["sample"]
    with fields.checked("hand", LABEL, given):
        opened = _holding(given.text)
        inputs.values["hand"] = format_hand(opened.hand)
    private["is own shown"] = opened is own
    _way_back(own, opened)
    if not inputs.faults:
        _reading(opened)
        if page.view != "entry":
            _menu(opened)
    if opened is private.get("linked") and page.view in _LISTS:
        page.above.info("A link holds one hand alone. Paste or open the others to see them here.")
    return opened


def choose(opened: Opened, index: int, *, view: str = "") -> None:
    """Turn to another hand, with what was typed for it. `best` is the all-in view that fits it."""
    if index >= len(opened.history.hands):  # The click came from before the hands were let go.
        return
    opened.index = index
    _turn(format_hand(opened.hand))
    if view:
        state.current().jumps += 1
        state.current().edit("view", _best_view(opened.hand) if view == "best" else view)


def open_line(line: str) -> None:
    """Review a hand that is in no file."""
    _turn(line)
    state.current().edit("view", "hand")


def _turn(line: str) -> None:
    inputs = state.current()
    typed: dict[str, dict[str, Given]] = inputs.private.setdefault("typed by hand", {})
    left = inputs.values.get("hand") or inputs.given.get("hand", Given(SAMPLE[0])).text
    typed[left] = {name: inputs.given[name] for name in _PER_HAND if name in inputs.given}
    for name in _PER_HAND:
        inputs.edit(name, typed.get(line, {}).get(name))
    inputs.edit("hand", line)
    inputs.values["hand"] = line


def _take_in(own: Opened, change: Change, line: str) -> None:
    """Show what was just opened. After a removal, stay with the same hand if it is still there."""
    inputs = state.current()
    own.index, own.serial = 0, next(_SERIALS)
    if change.fault and not own.turn_to(line):  # Beside other hands, it is listed as skipped.
        inputs.edit("hand", Given(line, fault=change.fault))
    elif change.places:
        if _is_example():
            _resume()
        choose(own, change.places[0], view="mistakes" if len(change.places) > 1 else "hand")
    elif own.turn_to(line) or not inputs.private.get("is own shown"):
        if inputs.given.get("hand", Given("")).fault:
            inputs.edit("hand", line)
    elif own.history.hands:
        choose(own, 0)
    else:
        _turn(SAMPLE[0])


def _way_back(own: Opened, opened: Opened) -> None:
    """Note the user's own inputs, and offer them back while another hand is shown."""
    inputs = state.current()
    if not _is_example() and (opened is own or not own.history.hands):
        inputs.private["own inputs"] = dict(inputs.given)
    elif own.history.hands:
        label = f"Back to your {formats.count(len(own.history.hands), 'hand')} and prizes"
        fields.button(label, _resume, icon=":material/undo:", type="tertiary")


def _is_example() -> bool:
    inputs = state.current()
    return inputs.given == inputs.loaded and inputs.link() in PAGE.examples.values()


def _resume() -> None:
    inputs = state.current()
    inputs.load(inputs.private.get("own inputs", {}))
    inputs.values.pop("hand", None)


def _best_view(hand: Hand) -> str:
    made = decisions(hand)
    if all(decision.obstacle for decision in made):
        if any(decision.facing for decision in made):
            return "call"
        if all_in_players(hand):
            return "showdown"
    return "decision"


def _holding(line: str) -> Opened:
    """Return the user's own hands or the sample, if the linked hand is there; else it alone."""
    private = state.current().private
    for name in ("own", "sample", "cash sample", "linked"):
        opened: Opened | None = private.get(name)
        if opened and opened.turn_to(line):
            return opened
    private["linked"] = linked = Opened({"history": History((parse_hand(line),))})
    return linked


def _reading(opened: Opened) -> None:
    history = opened.history
    if not opened.is_own:
        return
    sites = ", ".join(dict.fromkeys(hand.site for hand in history.hands))
    read = f"**{formats.count(len(history.hands), 'hand')} read** from {sites}."
    if summaries := len(history.prizes):
        read += f" The prizes of {formats.count(summaries, 'tournament')} came with them."
    st.caption(f"{read} A link holds the chosen hand alone, without names.")
    if history.skipped:
        reason, file, line, _ = history.skipped[0]
        if line:
            place = f"{quote(file)}, line" if file else "Line"
            reason = f"{place} {line:,}: {reason}"
        elif file and quote(PurePath(file).name) not in reason:
            reason = f"{quote(file)}: {reason}"
        first = markup.safe(reason)
        more = " The foot of the page lists all." * (len(history.skipped) > 1)
        st.warning(f"**{len(history.skipped):,} skipped.** {first}{more}")


def _menu(opened: Opened) -> None:
    listed = opened.history.hands
    if len(listed) == 1:
        return
    first = max(min(opened.index - _MENU_HANDS // 2, len(listed) - _MENU_HANDS), 0)
    key = edits.key(
        "hand-menu", opened.index, partial(_step, opened), identity=(opened.serial, first)
    )
    # Streamlit keeps `format_func` for the session's life, so it must not refer to the hands.
    places = range(first, min(first + _MENU_HANDS, len(listed)))
    labels = {index: f"{index + 1}. {summary(listed[index])}" for index in places}
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        st.selectbox(
            f"Hand, of {len(listed):,}" if opened.is_own else "Sample hand",
            places,
            opened.index - first,
            format_func=labels.__getitem__,
            key=key,
        )
        for label, icon, step in (("Previous", "left", -1), ("Next", "right", 1)):
            fields.button(
                f":material/chevron_{icon}:",
                partial(_step, opened, opened.index + step),
                help=f"{label} hand",
                key=f"{label.lower()}-hand",
                disabled=not 0 <= opened.index + step < len(listed),
            )


def _step(opened: Opened, index: int | None) -> None:
    if index is not None:
        view = state.current().values.get("view")
        choose(opened, index, view="best" if view == "costs" else "hand" if view in _LISTS else "")
