"""Time a program that is not on PyPI, in turns with our own jobs.

Set `HOLDEM_LAB_PEER` to a command. For each round of each job the benchmark runs it, writes the
job to its standard input as one JSON object, and reads one JSON object from its standard output.

    kind       other keys       the job, on one thread
    evaluate   hands            value that many random hands, each an array of seven cards
    sample     spots, deals     sample that many deals of each spot
    exact      spots            count every deal of each spot
    icm        stacks, prizes   find every player's expected prize
    postflop   see below        solve until the exploitability is `target` of the pot

A spot is like `{"players": ["QQ+,AK", "random"], "board": "Ks9h4h"}`. A postflop job has `oop`,
`ip`, `board`, `pot`, `stack`, `bets`, `raises` and `target`, under the rule of `docs/postflop.md`
with no all-in threshold. The answer is `{}` for a job that the program does not do, and otherwise
has these keys:

    name       what to call the program
    seconds    the CPU time of the job alone, without starting up or reading the input
    deals      optional: the deals sampled in all, if not as asked; the time is scaled to match
    values     optional: each player's prize, or the first spot's equities from seat 1 on
    bytes      optional: the least memory that it needs for a postflop tree
"""

import json
import os
import subprocess
from typing import Any

from .measure import Seconds

VARIABLE = "HOLDEM_LAB_PEER"


class Outside:
    """One job for the outside program. Call it in a `race`; `name` stays empty if it has none."""

    def __init__(self, kind: str, **details: Any) -> None:
        self._job = {"kind": kind, **details}
        self.name = ""
        self.values: list[float] = []
        self.bytes = 0

    def __call__(self) -> Seconds:
        """Run the job once, and return the time that the program reports."""
        command = os.environ.get(VARIABLE)
        if not command:
            return Seconds(0, 0)
        run = subprocess.run(
            command, shell=True, input=json.dumps(self._job), stdout=subprocess.PIPE, text=True
        )
        if run.returncode:
            raise SystemExit(f"{VARIABLE} ended with status {run.returncode}: {command}")
        try:
            answer = json.loads(run.stdout)
            if answer == {}:
                return Seconds(0, 0)
            self.name, self.values = str(answer["name"]), answer.get("values", [])
            self.bytes = int(answer.get("bytes", 0))
            seconds = float(answer["seconds"])
            if "deals" in answer and "deals" in self._job:
                seconds *= self._job["deals"] * len(self._job["spots"]) / answer["deals"]
        except (ValueError, KeyError, TypeError, ZeroDivisionError):
            raise SystemExit(
                f"{VARIABLE} must print a JSON object with a name and seconds, as "
                f"benchmarks/outside.py describes, but printed: {run.stdout[:200]}"
            ) from None
        return Seconds(seconds, seconds)
