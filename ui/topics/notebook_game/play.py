"""Play the notebook game. The seed and the stakes so far are the whole game, so it is a link."""

import re
from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st

from core import InputError, format_cards, limits
from core.errors import quote
from core.games.notebook import Rules
from core.games.notebook_play import Round, deal, play, stake_limit
from ui.app import sharing
from ui.app.frame import Frame
from ui.link import edits, state
from ui.plot import formats
from ui.plot.names import contrast
from ui.widgets import faces, inputs, show
from ui.widgets.show import heading

from . import words
from .charts import notebooks


def _write(stakes: Sequence[int]) -> str:
    return ",".join(map(str, stakes))


def stakes_so_far(rules: Rules) -> list[int]:
    """Read the input `played`."""

    def parse(text: str) -> list[int]:
        pieces = re.findall(r"[^\s,;]+", text)
        if len(pieces) > rules.rounds:
            raise InputError(
                f"There are {len(pieces):,} stakes, but the game has {quote(rules.rounds)} rounds."
            )
        for piece in pieces:
            stake_limit(rules).check(int(piece) if re.fullmatch("[0-9]{1,9}", piece) else piece)
        return [int(piece) for piece in pieces]

    label, hint = "Your stakes so far", "Filled in as you play"
    return inputs.text("played", label, "", parse=parse, write=_write, placeholder=hint) or []


def new_seed_button(label: str, seed: int) -> None:
    """Show a button that moves on to the next seed, which ends any game in progress."""

    def renew() -> None:
        link, following = state.current().link(), str((seed + 1) % (limits.SEED.high + 1))
        is_playing = bool(link.pop("played", ""))
        state.current().load(link | {"seed": following}, can_undo=is_playing)

    inputs.button(label, renew, icon=":material/refresh:")


def game(page: Frame, rules: Rules, stakes: list[int], seed: int) -> None:
    """Show the next hand, the last showdown and the notebook."""
    rounds = play(rules, stakes, seed=seed)
    page.answer.markdown(words.play_answer(rules, rounds))
    with page.chart.container():
        now, before = st.columns(2, border=True)
        with now:
            if len(rounds) < rules.rounds:
                _next_round(rules, stakes, seed)
            else:
                st.markdown("**The game is over.**")
                new_seed_button("Play again", seed)
        with before:
            if rounds:
                _last_round(rounds[-1], len(rounds))
            else:
                st.caption("Choose a stake to see your rival's cards and the board.")
        show.chart(notebooks(rules, rounds, seed), "your-notebook")
    with page.details:
        heading("Skill and luck")
        words.explain_play(rules, rounds)
        if rounds:
            last = rounds[-1].deal
            cards = {"p1": last.hand, "p2": last.rival, "board": last.board}
            values = {name: format_cards(held) for name, held in cards.items()}
            values |= {"view": "showdown", "players": "2"}
            sharing.carry("hand_ranking", "See why the last showdown went that way", values)
            heading("Your notebook")
            _table(rounds)


def _next_round(rules: Rules, stakes: list[int], seed: int) -> None:
    private, name = state.current().private, f"stake-of-{rules.max_stake}"
    chosen = private.setdefault(name, rules.max_stake // 2)

    def note(stake: int | None) -> None:
        inputs.set_choice("played", _write([*stakes, private[name] if stake is None else stake]))

    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**Round {len(stakes) + 1}.** You hold", width="content")
        st.html(faces.row(deal(seed, len(stakes)).hand), width="content")
    key = edits.key(name, chosen, lambda new: private.update({name: new}))
    st.slider("Stake", 0, rules.max_stake, chosen, key=key, label_visibility="collapsed")
    # Each round has buttons of its own, so that a late click cannot stake on an unseen hand.
    with st.container(horizontal=True, gap="xsmall", key="single-clicks"):
        inputs.button("Stake 0", partial(note, 0), key=f"stake-nothing-{len(stakes)}")
        inputs.button(
            f"Stake {chosen}",
            partial(note, None),
            key=f"stake-chosen-{len(stakes)}",
            type="primary",
        )
        inputs.button(
            f"Stake {rules.max_stake}",
            partial(note, rules.max_stake),
            key=f"stake-all-{len(stakes)}",
        )


def _last_round(played: Round, number: int) -> None:
    cards, result = played.deal, played.deal.show_down()
    with st.container(horizontal=True, gap="small"):
        for label, held in (("You", cards.hand), ("Rival", cards.rival), ("Board", cards.board)):
            st.html(f"<small>{label}</small>{faces.row(held)}", width="content")
    verdict = {(0,): "beat", (1,): "lost to", (0, 1): "tied with"}[result.winners]
    ours, theirs = contrast(*result.hands)
    st.markdown(
        f"Round {number}: {ours} **{verdict}** {theirs}. You staked {played.stake} and scored "
        f"**{formats.signed(played.score, 0)}**; the optimal stake was {played.best_stake}."
    )


def _table(rounds: Sequence[Round]) -> None:
    rows = pd.DataFrame(
        {
            "Round": number,
            "You": formats.cards(played.deal.hand),
            "Rival": formats.cards(played.deal.rival),
            "Board": formats.cards(played.deal.board),
            "Stake": played.stake,
            "Score": played.score,
            "Optimal stake": played.best_stake,
            "Optimal score": played.best_score,
            "Expected cost": played.cost,
        }
        for number, played in enumerate(rounds, 1)
    )
    show.table(rows[::-1], "notebook", {"Expected cost": "%.2f"})
