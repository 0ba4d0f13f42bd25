"""The benchmark reads an outside program's timings as its docstring says."""

import sys

import pytest

from benchmarks.measure import race
from benchmarks.outside import VARIABLE, Outside


@pytest.fixture
def answer_with(tmp_path, monkeypatch):
    def install(expression):
        script = tmp_path / "peer.py"
        script.write_text(f"import json, sys\njob = json.load(sys.stdin)\nprint({expression})")
        monkeypatch.setenv(VARIABLE, f'"{sys.executable}" "{script}"')

    return install


def test_the_programs_own_time_counts_scaled_to_the_deals_asked_for(answer_with):
    answer_with('json.dumps({"name": job["kind"], "seconds": 30, "deals": 3 * job["deals"]})')
    outside = Outside("sample", spots=[{}, {}], deals=100)
    assert race(outside, rounds=1)[0].cpu == pytest.approx(20)
    assert outside.name == "sample"


def test_a_program_may_pass_on_a_job(answer_with):
    answer_with("{}")
    outside = Outside("icm")
    outside()
    assert not outside.name


@pytest.mark.parametrize(
    ("expression", "cause"), [("'fast'", "printed: fast"), ("1/0", "status 1")]
)
def test_a_broken_program_is_named(answer_with, expression, cause):
    answer_with(expression)
    with pytest.raises(SystemExit, match=cause):
        Outside("icm")()
