"""The public Python API and the command may grow, but nothing in them may go or change.

Each release has a file of names, `api*.txt`. Add to the newest, and flags and keys here.
Never edit what is there.
"""

import dataclasses
import inspect
import json
import re
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from benchmarks.made_hands import play, stars_text
from cli.main import _parser, run
from tests.support.helpers import ROOT

# `module:name`, then a signature if it is for calling, then a class's members after a bar.
_LINE = re.compile(r"(?P<path>[\w.:]+)(?:\((?P<signature>.*)\))?(?: \| (?P<members>.*))?")
FILES = sorted(Path(__file__).parent.glob("api*.txt"))
LINES = [line for path in FILES for line in path.read_text(encoding="utf-8").splitlines()]
API = {line["path"]: line for line in map(_LINE.fullmatch, LINES)}

_SHOWDOWN = "--board= --dead= --seed=1 --threads"
FLAGS = {
    "range": "--json",
    "equity": f"--json --exact --deals --error=0.0002 {_SHOWDOWN}",
    "grid": f"--json --players --opponents=random --error=0.0005 {_SHOWDOWN}",
    "flops": "--json --high= --pairing= --suits= --connectedness= --each --threads",
    "hands": "--json",
    "icm": "--json --stacks --payouts --decimal:dot:comma --players-left --average --spread=70.0 "
    "--threads",
    "postflop": "--json --board --pot --stack --ip-stack --bets=33/75/75 --raises=3x --ip-bets "
    "--ip-raises --all-in-below=0.25 --rake=0.0 --rake-cap --payouts --other-stacks "
    "--decimal:dot:comma --lock --line= --hands --target=0.3 --iterations=10000 --memory=4000 "
    "--estimate --threads",
    "preflop": "--json --stacks --big-blind=1.0 --small-blind --ante=0.0 --bb-ante=0.0 --payouts "
    "--other-stacks --bounties --knockout:fixed:progressive --other-bounty --decimal:dot:comma "
    "--open=auto --reraise=auto --limps=sb --calls=all --push-fold=none --after-flop=model "
    "--after-flop:showdown --rake=0.0 --rake-cap --folds=0 --lock --line --hands --target "
    "--iterations=5000 --memory=400 --estimate --threads",
    "pushfold": "--json --stacks --big-blind=1.0 --small-blind --ante=0.0 --bb-ante=0.0 --payouts "
    "--other-stacks --bounties --knockout:fixed:progressive --other-bounty --lock --reply=solve "
    "--reply:best --future-hands=0 --cards=base --cards:one-deck --decimal:dot:comma --seed=1 "
    "--threads",
    "review": "--json --payouts --other-stacks --players-left --average --tournament "
    "--decimal:dot:comma --rake --rake-cap --exact --flops --threads",
    "variance": "--json --buy-in --fee --entrants --roi --count --payouts --schedule --win-rate "
    "--sd --hands --bankroll --risk=5 --vary --runs --decimal:dot:comma --seed=1 --threads",
}
_RESULT = "equity stderr win tie partial draw won loss ev"
# By the command's arguments, the keys at each path.
KEYS = {
    "range AA": {"": "combos text notes"},
    "equity AhKh QsQd --board Jh7h2c": {"": "exact deals seed players notes", "players.0": _RESULT},
    "grid --players 2": {"": "exact deals seed hands notes", "hands.AKs": _RESULT},
    "flops AA KK --high 3": {
        "": "weight chance equity hits flops groups notes",
        "flops.0": "board weight chance equity high pairing suits connectedness hits",
        "groups.0": "feature value weight chance equity hits",
        "hits": "strong top_pair flush_draw",
    },
    "icm --stacks 5;3 --payouts 7;3": {"": "stacks payouts values names payout_unit places notes"},
    "pushfold --stacks 10;10": {
        "": "exploitability stderr held_out converged model pool fallback stacks positions worth "
        "values value_stderrs nodes notes",
        "nodes.0": "seat after name share range chance locked",
    },
    "postflop AA QQ --board 2c3c4d8h9h --pot 1 --stack 1": {
        "": "values exploitability converged iterations model pot_worth cost node notes",
        "cost": "bytes seconds decisions",
        "node": "player position line board pot chance values equities actions hands",
        "node.actions.0": "name chips share range locked",
        "node.hands.AsAh": "chance equity value realised frequencies values",
    },
    "preflop --stacks 10;10": {
        "": "values exploitability model_error converged iterations chart model pool stacks "
        "positions worth cost node first_in notes",
        "node": "line seat position pot bets stacks chance values ranges assumed actions flop "
        "hands",
        "node.actions.0": "name size share range locked",
        "node.hands.AA": "chance frequencies values",
        "first_in.0": "seat position actions",
    },
    "preflop --stacks 10;10 --line call,check": {"node.flop": "seats positions ranges pot stacks"},
    "variance --buy-in 1 --entrants 2 --roi 5 --count 3 --bankroll 2 --runs 100 --vary": {
        "": "edge mean sd behind behind_stderr ruin ruin_stderr needed needed_stderr unit count "
        "bankroll risk runs seed ruin_ever needed_ever normal fan downswings schedule rows varied "
        "notes",
        "normal": "behind ruin needed",
        "fan": "played shares profits stderrs",
        "downswings.0": "share depth depth_stderr length length_stderr",
        "rows.0": "prizes chances strength in_the_money sd",
        "varied.0": "edge mean sd behind behind_stderr ruin ruin_stderr needed needed_stderr",
    },
    "review hand.txt": {
        "": "decisions coverage losses stats results skipped notes",
        "decisions.0": "hand street played best cost_bb model reason grade error_bb source line "
        "options notes tournament action cards position kind total_bb pot_bb to_call_bb price "
        "equities hand_line",
        "coverage": "decisions judged close mistakes loss_bb reasons",
        "losses": "street position kind",
        "stats": "all position depth",
        "stats.all.all.vpip": "times chances judged equilibrium share interval",
        "results.tournament": "hands all_ins won_bb expected_bb",
    },
    "hands hand.txt missing.txt": {
        "": "hands skipped",
        "hands.0": "site number tournament small_blind big_blind ante ante_type small_blind_posted "
        "knockout button seats hero hero_cards board actions pots results",
        "hands.0.seats.0": "seat name stack",
        "hands.0.actions.0": "street seat action chips all_in",
        "hands.0.results.0": "seat cards net",
        "skipped.0": "reason file line",
    },
}


def written(parameter):
    """Return a parameter as `api.txt` has it. A default that is no plain constant is `…`."""
    default = parameter.default
    if default is parameter.empty:
        return parameter.name
    is_plain = default is None or type(default) in (bool, int, float, str)
    return f"{parameter.name}={repr(default) if is_plain else '…'}"


def breaks(promised, function):
    """Return the parameters over which a call that fits the promised signature may now fail."""
    now = inspect.signature(function).parameters
    places = [name for name, one in now.items() if one.kind is one.POSITIONAL_OR_KEYWORD]
    texts = re.findall(r"[^ ,]+", promised)
    placed = texts.index("*") if "*" in texts else len(texts)
    old = {text.partition("=")[0]: text for text in texts if text != "*"}
    return [
        *(name for name, text in old.items() if name not in now or not _keeps(now[name], text)),
        *(
            name
            for place, name in enumerate(old)
            if place < placed and [name] != places[place:][:1]
        ),
        *(name for name, one in now.items() if name not in old and one.default is one.empty),
    ]


def _keeps(parameter, text):
    return text in (parameter.name, written(parameter))


def members(kind):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return {*dir(kind), *getattr(kind, "__annotations__", ()), *(field.name for field in fields)}


@pytest.mark.parametrize(
    ("function", "broken"),
    [
        (lambda a, b=1, e=0, *, c=2, d=3: 0, []),
        (lambda a=0, b=1, c=2: 0, []),
        (lambda a, b=1: 0, ["c"]),
        (lambda a, b=2, *, c=2: 0, ["b"]),
        (lambda a, *, b=1, c=2: 0, ["b"]),
        (lambda a, b=1, *, c=2, d: 0, ["d"]),
    ],
)
def test_what_counts_as_a_break(function, broken):
    assert breaks("a, b=1, *, c=2", function) == broken


def test_public_names_keep_their_signatures_and_members():
    for path, line in API.items():
        found = resolve_name(path)
        if line["signature"] is not None:
            assert breaks(line["signature"], found) == [], path
        assert set((line["members"] or "").split()) <= members(found), path


def test_the_manual_names_all_that_is_public():
    manual = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").rglob("*.md"))
    code = " ".join(re.findall(r"^>>> .*|`[^`\n]+`", manual, re.MULTILINE))
    assert {re.split("[:.]", path)[-1] for path in API} - set(re.findall(r"\w+", code)) == set()
    for module in {path.partition(":")[0] for path in API}:
        exported = getattr(import_module(module), "__all__", ())
        assert {f"{module}:{name}" for name in exported} <= API.keys()


@pytest.mark.parametrize("command", FLAGS)
def test_flags_keep_their_names_defaults_and_choices(command):
    parser = _parser()._subparsers._group_actions[0].choices[command]
    for promised in FLAGS[command].split():
        flag, has_default, default = promised.partition("=")
        flag, *choices = flag.split(":")
        action = parser._option_string_actions[flag]
        assert not has_default or str(action.default) == default, flag
        assert set(choices) <= set(action.choices or ()), flag


@pytest.mark.parametrize("arguments", KEYS)
def test_json_keeps_its_keys(arguments, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hand.txt").write_text(stars_text(play(1)), encoding="utf-8")
    assert run([*arguments.split(), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    for path, keys in KEYS[arguments].items():
        found = answer
        for step in filter(None, path.split(".")):
            found = found[int(step) if step.isdigit() else step]
        assert set(keys.split()) <= found.keys(), path
