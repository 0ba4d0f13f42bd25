"""How many deals an estimate needs, and the checks that keep a simulation honest."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="simulation",
    group=Group.STARTING_HANDS,
    place=20,
    title="Simulation",
    icon=":material/casino:",
    summary="How many deals an estimate needs: watch a stopping rule close in on the exact value.",
    views={
        "stopping": "Stopping rule",
        "outcomes": "Four outcomes",
        "symmetry": "Suit symmetry",
        "zero_sum": "Zero sum",
        "toy": "Toy game",
    },
    inputs="players measure hand confidence margin margin-type cap batch-deals batches ev-margin "
    "seed deck",
    examples={
        "95%, ±2%": {},
        "Strict, 5 players": {"players": "5", "confidence": "99", "margin": "1"},
        "Stopped by the cap": {"margin": "0.1", "cap": "50000"},
        "Four outcomes": {"view": "outcomes", "players": "3", "hand": "AKo"},
        "Four-card game": {"view": "toy"},
    },
)
