"""The one exception that bad input raises."""

_LONGEST_QUOTE = 40


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, on one line.

    Whatever the user wrote stands between backticks (see `quote`), so that an
    interface can show it as plain text.
    """


def quote(value: object) -> str:
    """Return a user's text in backticks, cut short and safe to print.

    >>> quote("A`K\\nz")
    "`A'K z`"
    """
    text = "".join(char if char.isprintable() else " " for char in str(value)[:200])
    text = text.replace("`", "'").strip() or "(nothing)"
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f"`{text}`"
