"""Keep users' text from becoming links, pictures or formulas."""

import re

import pandas as pd

_MARKDOWN = re.compile(r"([\\*_$\[\]<>#~|:!])")
# Where commas mark decimals, a spreadsheet starts a new cell at each semicolon.
_FORMULA = re.compile(r'^(?=\s*[=+\-@]|[\t\r])|(?<=;)(?="*[=+\-@])')


def safe(message: str) -> str:
    """Return Markdown for a message in which users' text stands as `core.errors.quote` left it.

    >>> print(safe("`![x](y)` costs 5$-10$"))
    `![x](y)` costs 5\\$-10\\$
    """
    pieces = message.split("`")
    pieces[::2] = [_MARKDOWN.sub(r"\\\1", piece) for piece in pieces[::2]]
    return "`".join(pieces)


def literal(text: str) -> str:
    """Return Markdown for one line of a user's text, whole, in a code span.

    >>> literal("*UTG* `opens`")
    "`*UTG* 'opens'`"
    """
    return "`" + " ".join(text.replace("`", "'").split()) + "`"


def aside(text: str) -> str:
    """Return Markdown for a quiet remark after a sentence, such as its margin."""
    return f":gray[:small[{text}]]"


def disarmed(rows: pd.DataFrame) -> pd.DataFrame:
    """Return a table in which no title or cell can run as a spreadsheet's formula."""
    texts = rows.select_dtypes(exclude="number")
    return rows.assign(**{str(title): texts[title].map(disarm) for title in texts}).rename(
        columns=lambda title: str(disarm(title))
    )


def disarm(cell: object) -> object:
    """Put an apostrophe before any text that a spreadsheet would run as a formula.

    >>> disarm("=1+1"), disarm("A-B"), disarm(-1)
    ("'=1+1", 'A-B', -1)
    """
    return _FORMULA.sub("'", cell) if isinstance(cell, str) and _FORMULA.search(cell) else cell
