"""What the open hands are played for: each tournament's prizes and stage, each cash game's rake."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import limits
from core.amounts import Amounts
from core.history import Hand
from core.review import Rake, Stage, Terms, known_stages
from core.review.terms import game_of, rakes_of
from core.tournament import Bounties
from ui.link import edits, state
from ui.link.grammar import write_number
from ui.link.lists import read_list, write_list
from ui.link.state import Given
from ui.plot import formats
from ui.widgets import fields, inputs, lists
from ui.widgets.numbers import optional_number

from . import form
from .histories import Opened, choose

_STAGE = ("payouts", "pool", "other-stacks", "players-left", "average", "spread")
_RAKE = ("rake", "rake-cap")


def game(hand: Hand) -> Hashable:
    """Return what a hand shares with the others of its tournament or cash game."""
    return game_of(hand) if hand.is_cash else (hand.site, hand.tournament)


@dataclass(frozen=True)
class Stakes:
    """The stage or the rake of each `game`, and the bounties that were typed for a hand."""

    games: Mapping[Hashable, Stage | Rake | None]
    bounties: Mapping[Hand, Bounties] = field(default_factory=dict)

    def terms(self, hand: Hand) -> Terms:
        """Return a hand's terms, or raise if its table does not fit its stage."""
        stake = self.games.get(game(hand))
        if not isinstance(stake, Stage):
            return Terms(rake=stake)
        terms = stake.terms(hand)
        if terms.event and stake.payouts.unit != "%" and hand in self.bounties:
            return Terms(replace(terms.event, bounties=self.bounties[hand]))
        return terms


def of_hand(opened: Opened) -> Terms:
    """Read what the chosen hand is played for."""
    _follow(opened)
    with _place(opened):
        if opened.hand.is_cash:
            return Terms(rake=_rake(opened))
        review = form.review(opened, whole=True)
        _stage(opened, review.spot.payouts)
    return Terms(review.event if review.event.payouts else None)


def of_all(opened: Opened) -> Stakes:
    """Read what the chosen hand's game is played for, and return that with the other games'."""
    _follow(opened)
    menu = st.container()
    with _place(opened):
        if opened.hand.is_cash:
            _rake(opened)
        else:
            _stage(opened, form.prizes(opened).payouts)
    games = _from_files(opened) | _set(opened)
    with menu:
        _menu(opened, games)
    return Stakes(games, dict(form.typed_bounties()))


def _place(opened: Opened) -> DeltaGenerator:
    """Return the place for a rake or for prizes, and empty the other.

    In one place, Streamlit would leave the other's fields on screen for as long as a solve lasts.
    """
    rake, prizes = (
        st.container(gap="xsmall") if is_cash == opened.hand.is_cash else st.empty()
        for is_cash in (True, False)
    )
    return rake if opened.hand.is_cash else prizes


def _from_files(opened: Opened) -> dict[Hashable, Stage | Rake | None]:
    """Return each game's stakes as far as the files tell them."""
    if "stakes" not in opened.kept:
        found: dict[Hashable, Stage | Rake | None] = dict.fromkeys(map(game, opened.history.hands))
        stages = known_stages(opened.history)
        for hand in opened.history.hands:
            if not hand.is_cash and (stage := stages.get(hand.tournament)):
                found[game(hand)] = Stage(Amounts(stage.payouts.amounts, unit=stage.payouts.unit))
        found.update(rakes_of(opened.history.hands).items())
        opened.kept["stakes"] = found
    return dict(opened.kept["stakes"])


def _set(opened: Opened) -> dict[Hashable, Stage | Rake | None]:
    """Return the stakes that the user has set. The user's own outlast a change of files."""
    place = state.current().private if opened.is_own else opened.kept
    found: dict[Hashable, Stage | Rake | None] = place.setdefault("stakes set", {})
    return found


def _note(opened: Opened, stake: Stage | Rake | None) -> None:
    key = game(opened.hand)
    if stake == _from_files(opened)[key]:
        _set(opened).pop(key, None)
    else:
        _set(opened)[key] = stake


def _link(stake: Stage | Rake | None) -> dict[str, str]:
    if isinstance(stake, Rake):
        cap = "" if stake.cap_bb is None else write_number(stake.cap_bb)
        return {"rake": write_number(round(100 * stake.share, 6)), "rake-cap": cap}
    return {"payouts": write_list(stake.payouts)} if stake else {}


def _follow(opened: Opened) -> None:
    """Put the inputs of the chosen hand's game into the fields, and so into the link."""
    if not opened.is_own:
        return
    page, key = state.current(), game(opened.hand)
    names = _RAKE if opened.hand.is_cash else _STAGE
    typed = page.private.setdefault("typed by game", {})
    shown = page.private.setdefault("stakes shown", {})
    now = {name: page.given[name] for name in names if name in page.given}
    if now != shown.get(names, {}):
        typed[key] = now
    usual = {name: Given(text) for name, text in _link(_from_files(opened)[key]).items()}
    shown[names] = wanted = typed.get(key) or usual
    for name in names:
        if wanted.get(name) != now.get(name):
            page.edit(name, wanted.get(name))


def _rake(opened: Opened) -> Rake:
    usual = _from_files(opened)[game(opened.hand)]
    assert isinstance(usual, Rake)
    left, right = st.columns(2, gap="xsmall", wrap=False)
    with left:
        help = "Of each pot that sees a flop. At first it is estimated from the hands."
        share = inputs.percent("rake", "Rake", usual.share, limits.RAKE_PERCENT, help)
    with right:
        label, help = "Its cap, in bb", "Empty: no cap."
        cap = optional_number("rake-cap", label, limits.RAKE_CAP, help=help, default=usual.cap_bb)
    rake = Rake(round(share, 8), cap)
    if not state.current().faults:
        _note(opened, rake)
    return rake


def _stage(opened: Opened, payouts: Amounts) -> None:
    """Note the stage that the fields hold, and say where the prizes stand."""
    page, given = state.current(), form.event_inputs()
    if page.faults:
        return
    stage, slot = None, page.slots["payouts"][1]
    summary = opened.history.prizes.get(opened.hand.tournament)
    if payouts.amounts:
        others = read_list(given["other-stacks"]).amounts if "other-stacks" in given else ()
        stage = Stage(Amounts(payouts.amounts, unit=payouts.unit), others)
        if "players-left" in given:
            left, average = int(given["players-left"]), float(given["average"])
            spread = float(given["spread"]) / 100
            stage = replace(stage, players_left=left, average=average, spread=spread)
        elif stage == _from_files(opened)[game(opened.hand)]:
            slot.caption("**These prizes are from the tournament's summary.**")
        elif opened.is_own and not others:
            st.caption("With nobody at other tables, this table counts as the last one.")
    elif summary:
        with slot.container(gap="xxsmall"):
            st.caption(
                "**Judged in chips.** The summary has the prizes, but not how many were left: "
                "give that under “Players at other tables”."
            )
            fields.button("Use the summary's prizes", partial(lists.put, "payouts", summary))
    else:
        slot.caption("**Judged in chips:** a history does not hold the prizes.")
    if stage and opened.is_own and not opened.hand.tournament and len(opened.history.hands) > 1:
        st.caption(
            f"These prizes count for every {opened.hand.site} hand that has no tournament number."
        )
    _note(opened, stage)


def _menu(opened: Opened, games: Mapping[Hashable, Stage | Rake | None]) -> None:
    """Offer each game whose stakes can be set, by turning to its first hand."""
    places: dict[Hashable, list[int]] = {}
    for place, hand in enumerate(opened.history.hands):
        places.setdefault(game(hand), []).append(place)
    if len(places) < 2:
        return
    labels = {}
    for key, own in places.items():
        hand = opened.history.hands[own[0]]
        number = f"#{hand.tournament[:24]}" if hand.tournament else "unnumbered"
        name = f"{hand.site} {number}, {'for prizes' if games[key] else 'in chips'}"
        if hand.is_cash:
            name = f"{hand.site} cash, big blind {formats.amount(hand.big_blind)} {hand.currency}"
        labels[own[0]] = f"{name.strip()}: {formats.count(len(own), 'hand')}"
    first = places[game(opened.hand)][0]
    key = edits.key("game-menu", first, partial(choose, opened), identity=tuple(labels.items()))
    options = list(labels)
    label = "Set the prizes or the rake of"
    st.selectbox(label, options, options.index(first), format_func=labels.__getitem__, key=key)
