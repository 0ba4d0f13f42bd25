"""Named ranges and payouts, kept in the browser."""

from core.library import NamedRange, starter_library
from ui.app.menu import Group, Page


def _starter(game: str, depth: int, action: str, start: str) -> NamedRange:
    ranges = starter_library().within((game, f"{depth} bb", action))
    return next(one for one in ranges if one.name.startswith(start))


def _link(name: str, named: NamedRange) -> dict[str, str]:
    return {name: named.text, f"{name}-name": named.name}


_CASH, _TOURNAMENT = "Cash, 6 players", "Tournament, 9 players"
FIRST, SECOND = (_starter(_CASH, 100, "Opens", seat) for seat in ("BTN", "CO"))

PAGE = Page(
    route="library",
    group=Group.STUDY,
    place=25,
    title="Library",
    heading="Range library",
    icon=":material/collections_bookmark:",
    summary="Your ranges and payouts by name, ready in every field, and a starter set of charts.",
    views={
        "ranges": "Ranges",
        "edit": "Edit",
        "compare": "Compare",
        "payouts": "Payouts",
        "files": "Import and export",
    },
    inputs="range other folder payouts",
    examples={
        "Button open": {},
        "Shove with 10 bb": _link("range", _starter(_TOURNAMENT, 10, "Shoves", "BTN")),
        "Button v cutoff": {"view": "compare"},
    },
)
