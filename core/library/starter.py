"""The starter set: ranges from the preflop solver. `core.generators` builds its table."""

from functools import cache

from .. import data
from .items import NamedRange
from .model import Library

NAME = "starter_ranges"
# Between the parts of a path in the table.
SEPARATOR = "/"


@cache
def starter_library() -> Library:
    """Return the starter set, in folders by game, depth and action.

    >>> starter_library().folders[:3]
    (('Cash, 6 players',), ('Cash, 6 players', '100 bb'), ('Cash, 6 players', '100 bb', 'Calls'))
    """
    paths, texts = data.read(NAME, "paths", "texts")
    ranges = []
    for path, text in zip(paths.tolist(), texts.tolist(), strict=True):
        *folder, name = path.decode().split(SEPARATOR)
        ranges.append(NamedRange(name, text.decode(), tuple(folder)))
    return Library(ranges)
