"""The notebook game: solved, compared, sampled and played."""

import streamlit as st

from core import limits
from core.games import notebook
from core.games.notebook import Rules, Ties
from ui import inputs, layout, shell
from ui.charts.notebook_game import STRATEGIES
from ui.inputs import games
from ui.views import notebook_game as views
from ui.views import notebook_play

VIEWS = {
    "stakes": "Stakes",
    "rates": "Win rates",
    "compare": "Strategies",
    "experiment": "Experiment",
    "play": "Play",
}
TIES: dict[Ties, str] = {"loss": "A loss", "nothing": "Nothing", "win": "A win"}
PAINTED = "22+,A2+,K9+,QT+,JT"


def read_rules() -> Rules:
    """Read the rules of the game."""
    ties = inputs.choice("ties", "A tie counts as", TIES, Rules.ties)
    left, right = st.columns(2, wrap=False)
    with left:
        max_stake = games.whole("max-stake", "Largest stake", Rules.max_stake, limits.MAX_STAKE)
    with right:
        rounds = games.whole("rounds", "Rounds", Rules.rounds, limits.ROUNDS)
    return Rules(ties=ties, max_stake=max_stake, rounds=rounds)


shell.ensure()
page = layout.frame("notebook_game", "Notebook game")
with page.views:
    view = inputs.view(VIEWS)

with page.inputs:
    if view == "compare":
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
    if view in ("stakes", "compare", "play"):
        rules = read_rules()
    if view in ("stakes", "rates"):
        hand = inputs.hand()
    if view == "experiment":
        deals = games.whole("deals", "Deals for each hand", 10_000, limits.EXPERIMENT_DEALS)
    if view == "play":
        played = notebook_play.stakes_so_far(rules)
    if view in ("compare", "experiment", "play"):
        seed = games.seed()
        notebook_play.new_seed_button("New game" if view == "play" else "Deal again", seed)
page.inputs_done()
page.reuse_answer()

if view == "stakes":
    views.optimal_stakes(page, rules, hand)
elif view == "rates":
    views.win_rates(page, hand)
elif view == "compare":
    with inputs.blame("range"):
        stakes = notebook.painted(rules, painted)
    views.compare(page, rules, stakes, chosen, seed)
elif view == "experiment":
    views.experiment(page, deals, seed)
else:
    with inputs.blame("played"):
        notebook_play.game(page, rules, played, seed)
