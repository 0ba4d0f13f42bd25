"""Keep users' text from becoming links, pictures or formulas."""

import re

import pandas as pd

_MARKDOWN = re.compile(r"([\\*_$\[\]<>#~|:!])")
_FORMULA = re.compile(r"^(?=\s*[=+\-@]|[\t\r])")


def safe(message: str) -> str:
    """Return Markdown for a message in which users' text stands as `core.errors.quote` left it.

    >>> print(safe("`![x](y)` costs 5$-10$"))
    `![x](y)` costs 5\\$-10\\$
    """
    pieces = message.split("`")
    pieces[::2] = [_MARKDOWN.sub(r"\\\1", piece) for piece in pieces[::2]]
    return "`".join(pieces)


def aside(text: str) -> str:
    """Return Markdown for a quiet remark after a sentence, such as its margin."""
    return f":gray[:small[{text}]]"


def without_formulas(table: pd.DataFrame) -> pd.DataFrame:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""

    def disarm(cell: object) -> object:
        return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell

    texts = table.select_dtypes(exclude=["number", "bool"])
    disarmed = table.assign(**{str(name): texts[name].map(disarm) for name in texts})
    return disarmed.rename(columns=disarm)
