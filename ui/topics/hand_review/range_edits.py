"""The ranges of a reviewed hand: their origin, and the input `edits` that reweights them."""

from contextlib import suppress
from functools import partial

import streamlit as st

from core import InputError, format_cards, format_range
from core.history import Hand, format_hand, parse_hand
from core.history.record import STREETS
from core.review import Groups, HandReview, StreetRange, format_edits, parse_edits
from core.review.groups import Edits
from ui.app import sharing
from ui.link import edits, state
from ui.plot import formats
from ui.widgets import fields, markup, show

from . import replay_charts as charts

_GROUPS = {
    "value": ("Value", "Top pair or better."),
    "draws": ("Draws", "The other flush and straight draws."),
    "marginal": ("Marginal", "The other pairs, and ace high."),
    "bluffs": ("Bluffs", "The rest, which can win only by betting."),
}


def read(hand: Hand) -> Edits:
    """Read `edits`. Its field shows only while it holds something, since sliders set it."""
    page = state.current()
    if not page.read("edits", "").text:
        return {}
    found = fields.text(
        "edits",
        "Your range edits",
        "",
        parse=partial(parse_edits, hand),
        write=partial(format_edits, hand),
        help="A street, a seat's number, and the percent of value, draws, marginal hands and "
        "bluffs that play so. Empty it to take all edits back.",
    )
    return found or {}


def _change(line: str, key: tuple[int, int], shown: Groups | None, group: str, value: int) -> None:
    """Set one weight of a range, or without `shown` take its edit back."""
    page, hand, made = state.current(), parse_hand(line), {}
    with suppress(InputError):
        made = parse_edits(hand, page.link().get("edits", ""))
    if shown is None:
        made.pop(key, None)
    else:
        made[key] = made.get(key, shown)._replace(**{group: value / 100})
    page.edit("edits", format_edits(hand, made) or None)
    page.edit("step", str(page.private["step"] + 1))  # Or it would follow the costliest mistake.


def section(review: HandReview, street: int) -> None:
    """Show one player's range on a street, by default an opponent's on the street in view."""
    if not review.ranges:
        return
    hand, private = review.hand, state.current().private
    line, streets = format_hand(hand), sorted({one.street for one in review.ranges})
    show.heading("The ranges")
    picked = private.setdefault("range shown", {})
    if picked.get("for") != (line, street):
        is_same_hand = picked.get("for", ("",))[0] == line
        picked.update(
            {"for": (line, street), "street": min(streets, key=lambda n: abs(n - street))}
        )
        picked["player"] = picked["player"] if is_same_hand else None
    with st.container(horizontal=True):
        number = _pick(picked, "street", {n: STREETS[n] for n in streets})
        held = {one.player: one for one in review.ranges if one.street == number}
        names = {
            player: hand.positions[player] + (" (hero)" if player == hand.hero else "")
            for player in sorted(held, key=lambda player: player == hand.hero)
        }
        chosen = held[_pick(picked, "player", names)]
    left, right = st.columns(2)
    with left:
        show.chart(charts.grid(hand, chosen), "range", in_row_of=2)
    with right, st.container(gap="xsmall"):
        st.markdown(markup.safe(" ".join(chosen.origin)))
        _sliders(hand, line, chosen)
        if chosen.player != hand.hero and chosen.end.combos:
            own = format_cards(hand.seats[hand.hero or 0].cards)
            values = {"p1": own, "p2": format_range(chosen.end)}
            sharing.carry(
                "equity", "Open in Equity", values | {"board": format_cards(chosen.board)}
            )


def _pick(picked: dict[str, object], name: str, labels: dict[int, str]) -> int:
    shown = next((one for one in labels if one == picked[name]), next(iter(labels)))
    apply = partial(picked.__setitem__, name)
    st.segmented_control(
        name.capitalize(),
        list(labels),
        default=shown,
        required=True,
        format_func=labels.__getitem__,
        key=edits.key(f"range-{name}", shown, apply, identity=tuple(labels.items())),
        label_visibility="collapsed",
    )
    return shown


def _sliders(hand: Hand, line: str, held: StreetRange) -> None:
    key = held.street, held.player
    own = [one.kind for one in hand.actions if one[:2] == key and one.kind != "fold"]
    does = f"{own[-1]}s here" if own else "reaches this street"
    st.caption(f"How much of each group {does}? Move a slider, and the hand is judged again.")
    for (group, (label, help)), weight, combos in zip(
        _GROUPS.items(), held.weights, held.combos, strict=True
    ):
        if group == "draws" and STREETS[held.street] == "River":
            continue
        percent, apply = round(100 * weight), partial(_change, line, key, held.weights, group)
        st.slider(
            f"{label}: {formats.amount(combos, 1)} combos",
            0,
            100,
            percent,
            format="%d%%",
            key=edits.key(f"weight-{group}", percent, apply, identity=(line, key)),
            help=help,
        )
    if held.is_edited:
        undo = partial(_change, line, key, None, "", 0)
        fields.button("Take this edit back", undo, icon=":material/undo:", type="tertiary")
