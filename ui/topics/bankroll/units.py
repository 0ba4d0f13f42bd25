"""The inputs that the views share by name, as the command's flags do, but not by unit.

A name belongs to the view that is showing. The others' values wait under `VIEW-NAME`.
"""

from ui.link import state

_NAMES = {
    "deals": ("bankroll", "win-rate", "sd"),
    "tournaments": ("bankroll",),
    "cash": ("bankroll", "win-rate", "sd"),
}
WAITING = " ".join(f"{view}-{name}" for view, names in _NAMES.items() for name in names)


def keep_apart(view: str) -> None:
    """Give the shared names to `view`. Call this before it reads them."""
    inputs = state.current()
    loaded, left = inputs.private.get("units of", (None, view))
    inputs.private["units of"] = inputs.loaded, view
    # A link or an example brings values that are already its own view's.
    if loaded is inputs.loaded and left != view:
        for name in _NAMES[left]:
            _move(name, f"{left}-{name}")
    for name in _NAMES[view]:
        if name not in inputs.given:
            _move(f"{view}-{name}", name)


def _move(old: str, new: str) -> None:
    inputs = state.current()
    if given := inputs.given.get(old):
        text = inputs.link()[old]
        inputs.edit(old, None)
        inputs.edit(new, given)
        inputs.note_parsed(new, text)
