"""`docs/limits.md` and `core/limits.py` list the same limits, and the code reads each of them."""

import ast
import math
import re

import pytest

from core import InputError, limits
from tests.support.helpers import ROOT

LIMITS = {name: value for name, value in vars(limits).items() if re.fullmatch("[A-Z0-9_]+", name)}
ROWS = {
    name: row.split("|")[2]
    for row in (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()
    if row.startswith("|")
    for name in re.findall("`([A-Z0-9_]+)`", row.split("|")[3])
}
UNITS = {"%": 0.01, " MB": 10**6, " MiB": 2**20}
NUMBER = rf"(-?\d+(?:\.\d+|e-?\d+)?)({'|'.join(UNITS)})?"


def stated(row, pattern):
    """Return the numbers of each match in a row: as written, and converted by their units."""
    plain = re.sub("10(?=[⁻¹⁹])", "1e", row).translate(str.maketrans("−⁻⁰¹²⁵⁹", "--01259", ","))
    found = []
    for match in re.findall(pattern, plain):
        numbers, units = list(map(float, match[::2])), match[1::2]
        found += [numbers, [n * UNITS.get(unit, 1) for n, unit in zip(numbers, units, strict=True)]]
    return found


def names_read(path):
    """Yield what a module reads from `core.limits`. Look-alike names do not count."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Attribute(value=ast.Name(id="limits"), attr=name):
                yield name
            case ast.ImportFrom(module="limits" | "core.limits", names=aliases):
                yield from (alias.name for alias in aliases)


def test_the_docs_list_every_limit_and_no_other():
    assert ROWS.keys() == LIMITS.keys()


def test_the_docs_give_each_limit_its_value():
    wrong = []
    for name, limit in LIMITS.items():
        if isinstance(limit, limits.Limit):
            wanted, pattern = [[limit.low, limit.high]], f"{NUMBER} to {NUMBER}"
        elif isinstance(limit, dict):
            wanted = [[hands, seats] for seats, hands in limit.items()]
            pattern = f"{NUMBER} with up to {NUMBER}"
        else:
            wanted, pattern = [[limit]], NUMBER
        found = stated(ROWS[name], pattern)
        if not all(pytest.approx(numbers, rel=1e-9, abs=0) in found for numbers in wanted):
            wrong.append(name)
    assert wrong == []


def test_every_limit_is_read_by_the_product():
    paths = [path for top in ("core", "ui", "pages", "cli") for path in (ROOT / top).rglob("*.py")]
    assert LIMITS.keys() - {name for path in paths for name in names_read(path)} == set()


@pytest.mark.parametrize("limit", [limits.Limit("Seats", 2, 10), limits.Limit("Share", 0.5, 1.0)])
def test_a_limit_allows_its_ends_and_nothing_beyond(limit):
    limit.check(limit.low)
    limit.check(limit.high)
    below, above = math.nextafter(limit.low, 0), math.nextafter(limit.high, math.inf)
    for value in (below, above, limit.low - 1, limit.high + 1, 2.5, math.nan, "3", None):
        with pytest.raises(InputError, match=f"^{limit.name} must be a .*, not `"):
            limit.check(value)
