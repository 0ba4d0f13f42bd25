"""Tables as plain columns by their titles.

Streamlit sends Arrow to the browser. Going straight there is several times quicker than going
through pandas, which is left to write the CSV file once the reader asks for it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from core.arrays import Ints
from ui.markup import disarm, disarm_all

# All numbers or all text. A missing number is NaN or None, and a missing text is None.
Column = Sequence[Any] | NDArray[Any]
Columns = Mapping[str, Column]


def from_rows(titles: Sequence[str], rows: Sequence[Sequence[object]]) -> dict[str, Column]:
    """Return the columns of some rows, of which there may be none.

    >>> from_rows(["Hand", "Combos"], [("AA", 6), ("AKs", 4)])
    {'Hand': ['AA', 'AKs'], 'Combos': [6, 4]}
    """
    return {title: [row[place] for row in rows] for place, title in enumerate(titles)}


def from_records(records: Iterable[Mapping[str, object]]) -> dict[str, Column]:
    """Return the columns of some rows that each have the same titles.

    >>> from_records([{"Hand": "AA", "Combos": 6}, {"Hand": "AKs", "Combos": 4}])
    {'Hand': ['AA', 'AKs'], 'Combos': [6, 4]}
    """
    rows = list(records)
    return {title: [row[title] for row in rows] for title in (rows[0] if rows else ())}


def take(columns: Columns, rows: Sequence[int] | Ints | slice) -> dict[str, Column]:
    """Return the rows at these places, in this order."""
    return {title: np.asarray(column)[rows] for title, column in columns.items()}


def ranked(columns: Columns, scores: NDArray[Any]) -> dict[str, Column]:
    """Return the rows with the highest score first. Ties keep their order, and NaN comes last."""
    return take(columns, np.argsort(-scores, kind="stable"))


def to_arrow(columns: Columns) -> pa.Table:
    """Return the table to show, in which no title or cell can run as a spreadsheet's formula."""
    return pa.Table.from_arrays(list(map(_array, columns.values())), list(map(disarm, columns)))


def _array(column: Column) -> pa.Array:
    cells = np.asarray(column)
    is_numeric = cells.dtype.kind in "iuf"
    # `from_pandas` only makes NaN a missing value, which the grid shows as its placeholder.
    return pa.array(cells if is_numeric else disarm_all(cells.tolist()), from_pandas=True)


def to_csv(table: pa.Table) -> bytes:
    """Return a table's CSV file, whose byte-order mark tells Excel that it is UTF-8."""
    text: str = table.to_pandas().to_csv(index=False, float_format="%.10g")
    return text.encode("utf-8-sig")
