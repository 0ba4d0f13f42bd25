"""`docs/limits.md` and `core/limits.py` list the same limits, with the same values."""

import re

import pytest

from core import limits
from tests.support.helpers import ROOT

LIMITS = {name: value for name, value in vars(limits).items() if re.fullmatch("[A-Z_]+", name)}
del LIMITS["SHORTCUTS"]  # A host's switch, which has no bounds.
ROWS = {
    name: row.split("|")[2]
    for row in (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()
    for name in re.findall("`([A-Z_]+)`", row)
}
UNITS = {"%": 0.01, " MB": 10**6, " MiB": 2**20}


def numbers(text):
    """Return the numbers in a text. One with a unit is there both as written and converted."""
    plain = re.sub("10(?=[⁻¹⁹])", "1e", text).translate(str.maketrans("−⁻⁰¹²⁵⁹", "--01259", ","))
    found = re.findall(rf"(-?\d+(?:\.\d+|e-?\d+)?)({'|'.join(UNITS)})?", plain)
    return [float(number) * scale for number, unit in found for scale in (1, UNITS.get(unit, 1))]


def test_the_docs_list_every_limit_and_no_other():
    assert ROWS.keys() == LIMITS.keys()


def test_the_docs_give_each_limit_its_value():
    for name, limit in LIMITS.items():
        if isinstance(limit, limits.Limit):
            ends = [limit.low, limit.high]
        else:
            ends = [*limit, *limit.values()] if isinstance(limit, dict) else [limit]
        for end in ends:
            assert pytest.approx(end, rel=1e-9, abs=0) in numbers(ROWS[name]), name


def test_every_limit_is_used():
    paths = [path for top in ("core", "ui", "pages", "cli") for path in (ROOT / top).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths if path.stem != "limits")
    assert LIMITS.keys() <= set(re.findall(r"\b[A-Z_]{3,}\b", source))
