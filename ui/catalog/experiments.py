"""The notebook game and the simulation experiments."""

from .page import Page

PAGES = [
    Page(
        "simulation",
        "Starting hands",
        "Simulation",
        ":material/casino:",
        "How many deals an estimate needs: watch a stopping rule close in on the exact value.",
        {
            "95%, ±2%": {},
            "Strict, 5 players": {"players": "5", "confidence": "99", "margin": "1"},
            "Stopped by the cap": {"margin": "0.1", "cap": "50000"},
            "Four outcomes": {"view": "outcomes", "players": "3", "hand": "AKo"},
            "Four-card game": {"view": "toy"},
        },
    ),
    Page(
        "strategies",
        "Starting hands",
        "Strategies",
        ":material/strategy:",
        "What folding changes: selective opponents, the sum rule, best replies and equilibria.",
        {
            "Naive beside selective": {},
            "Five players": {"players": "5"},
            "Both selective": {"hero2": "selective"},
            "Reply with blinds": {"view": "reply", "small-blind": "0.05", "big-blind": "0.1"},
            "Sum rule, 5 players": {"view": "rule", "players": "5"},
            "Shortcut, 5 players": {"view": "shortcut", "players": "5"},
            "Two rounds, 10 + 10": {"view": "rounds"},
            "Ante of 10%": {"view": "ante"},
        },
    ),
    Page(
        "bankroll",
        "Starting hands",
        "Bankroll",
        ":material/savings:",
        "What a strategy or a win rate does to a bankroll: gain, swings and risk of ruin.",
        {
            "Five players": {},
            "Against selective players": {"opponents": "selective"},
            "5 bb/100 in cash games": {"source": "typed"},
        },
    ),
    Page(
        "notebook_game",
        "Notebook game",
        "Notebook game",
        ":material/edit_note:",
        "Stake 0 to 99 on two cards, a hundred times. Solve the game, then play it.",
        {
            "Ties lose": {},
            "Ties score nothing": {"ties": "nothing"},
            "Ties win": {"ties": "win"},
            "Proportional stakes": {"view": "compare", "strategy": "proportional"},
            "Paint your own": {"view": "compare", "strategy": "painted"},
            "10,000 deals a hand": {"view": "experiment"},
            "Play": {"view": "play"},
        },
    ),
    Page(
        "hand_ranking",
        "Notebook game",
        "Hand ranking",
        ":material/playing_cards:",
        "The best five cards, who wins and why, and the one number that ranks every hand.",
        {
            "Weight 1205040301": {},
            "Weight 1110090806": {"cards": "9cQdJhTs7c"},
            "Best five of seven": {"cards": "AhJdJc8s8h4d4c"},
            "The wheel": {"cards": "Ah2d3c4s5hKd"},
            "A kicker decides": {"view": "showdown"},
            "Frequencies": {"view": "categories"},
        },
    ),
]
