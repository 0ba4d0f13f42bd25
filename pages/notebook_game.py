"""The notebook game: solved, compared, sampled and played."""

import streamlit as st

from core import limits
from core.games import notebook
from core.games.notebook import Rules, Ties
from ui.app import frame
from ui.topics.notebook_game import PAGE, play, views
from ui.topics.notebook_game.charts import STRATEGIES
from ui.widgets import inputs

TIES: dict[Ties, str] = {"loss": "A loss", "nothing": "Nothing", "win": "A win"}
PAINTED = "22+,A2+,K9+,QT+,JT"


def read_rules() -> Rules:
    """Read the rules of the game."""
    ties = inputs.choice("ties", "A tie counts as", TIES, Rules.ties)
    left, right = st.columns(2, wrap=False)
    with left:
        max_stake = inputs.whole("max-stake", "Largest stake", Rules.max_stake, limits.MAX_STAKE)
    with right:
        rounds = inputs.whole("rounds", "Rounds", Rules.rounds, limits.ROUNDS)
    return Rules(ties=ties, max_stake=max_stake, rounds=rounds)


page = frame.start(PAGE)

with page.inputs:
    if page.view == "compare":
        chosen = inputs.choice("strategy", "Strategy to study", STRATEGIES, "optimal", menu=True)
        painted = inputs.hand_range(
            "range",
            "Your strategy: a weight is a share of the largest stake",
            PAINTED,
            unfolded=True,
        )
    st.caption(
        "See two cards and note a stake. Win the showdown against a random hand and you add the "
        "stake to your notebook; lose it and you subtract it."
    )
    if page.view in ("stakes", "compare", "play"):
        rules = read_rules()
    if page.view in ("stakes", "rates"):
        hand = inputs.hand()
    if page.view == "experiment":
        deals = inputs.whole("deals", "Deals for each hand", 10_000, limits.EXPERIMENT_DEALS)
    if page.view == "play":
        played = play.stakes_so_far(rules)
    if page.view in ("compare", "experiment", "play"):
        seed = inputs.seed()
        play.new_seed_button("New game" if page.view == "play" else "Deal again", seed)
page.inputs_done()

match page.view:
    case "stakes":
        views.optimal_stakes(page, rules, hand)
    case "rates":
        views.win_rates(page, hand)
    case "compare":
        with inputs.blame("range"):
            stakes = notebook.painted(rules, painted)
        views.compare(page, rules, stakes, chosen, seed)
    case "experiment":
        views.experiment(page, deals, seed)
    case "play":
        with inputs.blame("played"):
            play.game(page, rules, played, seed)
