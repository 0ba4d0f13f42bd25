"""Questions as JSON values, for version 1 of homework. `docs/links.md` lists the keys.

A record never leans on a default of the solvers, which may change: only what is empty is left out.
"""

from dataclasses import asdict
from typing import Any

import numpy as np

from .. import limits, postflop, preflop
from ..cards import Cards, format_cards
from ..combos import COMBO_CLASS, class_totals
from ..errors import InputError, quote
from ..notation import format_range, parse_range
from ..ranges import EMPTY, RANDOM, Range
from ..tournament import Blinds
from ..tournament.bounties import Bounties
from ..tournament.push_fold import Table, parse_node
from ..tournament.push_fold.table import check_future_hands
from .charts import ChartQuestion
from .decisions import Outcome, PostflopQuestion, PreflopQuestion
from .shoves import PushFoldQuestion

SpotQuestion = PushFoldQuestion | PreflopQuestion | PostflopQuestion | ChartQuestion
Record = dict[str, Any]


def plain(value: Any) -> Any:
    """Return one form for equal values: lists, whole numbers as `int`, and no empty entries."""
    if isinstance(value, dict):
        entries = {key: plain(one) for key, one in value.items()}
        return {key: one for key, one in entries.items() if one not in (None, "", [], {})}
    if isinstance(value, list | tuple):
        return [plain(one) for one in value]
    value = value.item() if isinstance(value, np.generic) else value
    return int(value) if isinstance(value, float) and value.is_integer() else value


def range_text(hands: Range, board: Cards = ()) -> str:
    """Write a range. Blocked combos get their class's weight, which makes the text far shorter."""
    weights = hands.weights * (hands.weights >= limits.SMALLEST_WEIGHT)
    live, highest = RANDOM.without(board).weights, np.zeros(169)
    np.maximum.at(highest, COMBO_CLASS, weights)
    is_even = class_totals(live * (weights != highest[COMBO_CLASS])) == 0
    return (
        format_range(Range(np.where(is_even[COMBO_CLASS], highest[COMBO_CLASS], weights))) or "none"
    )


def _range(text: str) -> Range:
    return EMPTY if text == "none" else parse_range(text)


def _table(table: Record) -> Table:
    heads = table.get("bounties")
    built: Record = {
        "blinds": Blinds(**table["blinds"]),
        "bounties": Bounties(**heads) if heads else None,
    }
    return Table(**table | built)


def _fields(source: object, names: str) -> Record:
    return {name: getattr(source, name) for name in names.split()}


def spot_record(asked: SpotQuestion) -> Record:
    """Return all of a question but its line and its hand, so that questions can share it."""
    record: Record
    match asked:
        case PushFoldQuestion():
            record = {
                "kind": "push_fold",
                "table": asdict(asked.table),
                "locks": {node: range_text(asked.locks[node]) for node in sorted(asked.locks)},
                **_fields(asked, "best_reply future_hands one_deck seed"),
            }
        case PreflopQuestion(spot=before):
            record = {
                "kind": "preflop",
                "table": asdict(before.table),
                "betting": _fields(before.betting, "open reraise limps calls push_fold"),
                **_fields(before, "after_flop rake rake_cap folds"),
                "locks": preflop.format_locks(before.locks),
                "target": asked.target,
            }
        case PostflopQuestion(spot=after):
            record = {
                "kind": "postflop",
                "oop": range_text(after.oop, after.board),
                "ip": range_text(after.ip, after.board),
                "board": format_cards(after.board),
                "betting": _fields(after.betting, "bets raises ip_bets ip_raises all_in_below"),
                **_fields(after, "pot stack ip_stack rake rake_cap payouts others"),
                "locks": postflop.format_locks(after.locks),
                **_fields(asked, "big_blind target"),
            }
        case ChartQuestion():
            record = {"kind": "chart", "name": asked.name, "range": range_text(asked.range)}
    return dict(plain(record))


def turn_record(asked: SpotQuestion) -> Record:
    """Return a question's line and hand."""
    if isinstance(asked, ChartQuestion):
        return {"hand": asked.hand}
    line = asked.node if isinstance(asked, PushFoldQuestion) else ",".join(asked.line)
    hand = asked.hand if isinstance(asked.hand, str) else format_cards(asked.hand)
    return dict(plain({"line": line, "hand": hand}))


def _checked(asked: PushFoldQuestion) -> PushFoldQuestion:
    """Refuse now what the solver would refuse only once the student has guessed."""
    if not isinstance(asked.best_reply, bool) or not isinstance(asked.one_deck, bool):
        raise InputError("`best_reply` and `one_deck` are `true` or `false`.")
    check_future_hands(asked.table, asked.future_hands, limits.PUSH_FOLD_FUTURE_HANDS)
    limits.SEED.check(asked.seed)
    for node in asked.locks:
        parse_node(node, asked.table.seats)
    if asked.node not in asked.table.decisions:
        raise InputError(f"{quote(asked.node)} has no choice at this table.")
    return asked


def from_records(spot: Record, turn: Record) -> SpotQuestion:
    """Undo `spot_record` and `turn_record`. A value of the wrong type raises what Python does."""
    rest, line, hand = dict(spot), turn.get("line", ""), turn["hand"]
    if not isinstance(line, str) or not isinstance(hand, str):
        raise InputError("Its line and its hand must be text.")
    stored = tuple(Outcome(*map(float, row)) for row in turn.get("answer", ()))
    match rest.pop("kind"):
        case "push_fold":
            locks = {node: _range(text) for node, text in rest.pop("locks", {}).items()}
            return _checked(PushFoldQuestion(_table(rest.pop("table")), line, hand, locks, **rest))
        case "preflop":
            target, table = rest.pop("target", None), _table(rest.pop("table"))
            before = preflop.Spot(table, betting=preflop.Betting(**rest.pop("betting")), **rest)
            return PreflopQuestion(before, line, hand, target=target, stored=stored)
        case "postflop":
            own = {"target": rest.pop("target"), "big_blind": rest.pop("big_blind", None)}
            after = postflop.Spot(betting=postflop.Betting(**rest.pop("betting")), **rest)
            return PostflopQuestion(after, line, hand, stored=stored, **own)
        case "chart":
            return ChartQuestion(rest.get("name", ""), _range(rest["range"]), hand)
    raise InputError(f"Its kind, {quote(spot['kind'])}, is unknown. Update Holdem Lab to open it.")
