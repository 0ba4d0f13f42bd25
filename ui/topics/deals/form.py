"""What the deals page asks of a table that has come from another page."""

from core import InputError
from ui.link import state
from ui.widgets import fields

_ELSEWHERE = ("other-stacks", "players-left", "average", "spread")


def refuse_other_tables() -> None:
    """Give no deal for only some of the players left, and offer to list or to drop the rest."""
    inputs = state.current()
    link = inputs.link()
    if not link.get("other-stacks") and not link.get("players-left"):
        return

    def drop() -> None:
        for name in _ELSEWHERE:
            inputs.edit(name, None)

    def list_them() -> None:
        inputs.edit("stacks", f"{inputs.values['stacks']},{link['other-stacks']}")
        drop()

    with fields.checking("stacks"):
        raise InputError("A deal is between all the players left, and some are at other tables.")
    if not link.get("players-left"):
        fields.button("Add them to the stacks", list_them)
    fields.button("Leave them out", drop)
