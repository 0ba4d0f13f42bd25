"""What is personal stays in the user's browser, and out of links."""

from collections.abc import Callable, Mapping

from ui.link import state

from . import scripts


def keep_in_browser(
    name: str, text: str, restore: Callable[[str, str], object], *, key: str = "store"
) -> None:
    """Have the browser store a text under a name, or forget it if it is empty.

    If the browser has a text that this session has not seen, as after a reload, `restore` gets its
    name and that text first. The user can edit it, so `restore` must check it. Each call on a
    page needs its own `key`.
    """
    inputs = state.current()
    prefix = f"holdem-lab/{inputs.route}/"
    restored: set[str] = inputs.private.setdefault("restored", set())

    def receive(event: Mapping[str, str]) -> None:
        restored.add(event["key"])
        restore(event["key"].removeprefix(prefix), event["text"])

    data = {"key": prefix + name, "text": text, "isRestored": prefix + name in restored}
    scripts.mount("browser_store", key, data, receive)
