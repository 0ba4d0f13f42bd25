import numpy as np
import pytest

from core import format_range
from core.generators import starter_ranges
from core.library import format_folder, starter_library
from core.tournament import Blinds
from core.tournament.push_fold import Table, solve
from ui.link import grammar

GAMES = starter_ranges.games()
NINE = "Tournament, 9 players"


@pytest.mark.parametrize(
    "folder",
    [
        ("Tournament, heads-up", "20 bb"),
        pytest.param((NINE, "10 bb"), marks=pytest.mark.slow),
        pytest.param(("Cash, 6 players", "100 bb"), marks=pytest.mark.slow),
    ],
)
def test_the_table_is_what_the_solver_gives(folder):
    built = {each.path: each.range for each in starter_ranges.ranges_of(folder, GAMES[folder])}
    shipped = {each.path: each.range for each in starter_library().within(folder)}
    assert built.keys() == shipped.keys()
    for path, hands in built.items():
        assert np.abs(hands.weights - shipped[path].weights).sum() < 2, path


def test_every_game_has_its_actions_and_each_of_those_fits_a_link():
    library = starter_library()
    assert {folder for folder in library.folders if len(folder) == 2} == GAMES.keys()
    kinds = {each.folder[2] for each in library.within((NINE, "20 bb"))}
    assert kinds >= {"Opens", "Calls", "Re-raises", "Shoves"}
    for folder in (folder for folder in library.folders if len(folder) == 3):
        assert grammar.fits(grammar.query_string({"folder": format_folder(library.folder(folder))}))
    assert all(format_range(each.range) == each.text for each in library.ranges[::20])


def test_later_seats_open_wider():
    opens = starter_library().within(("Cash, 6 players", "100 bb", "Opens"))
    shares = {each.name.split()[0]: each.range.share for each in opens}
    assert 0.1 < min(shares.values()) <= shares["HJ"] < shares["CO"] < shares["BTN"] < 0.6


def test_a_short_shove_is_called_much_as_in_push_fold():
    (call,) = starter_library().within(("Tournament, heads-up", "10 bb", "Calls of a shove"))
    (shove,) = starter_library().within(("Tournament, heads-up", "10 bb", "Shoves"))
    table = Table([10, 10], Blinds(small=0.5, big=1, bb_ante=1))
    reply = solve(table, locks={"SB": shove.range}).node("BB:SB").range
    assert np.abs(call.range.weights - reply.weights).sum() < 0.05 * 1326
