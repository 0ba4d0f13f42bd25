"""A Plotly figure as plain dictionaries.

Plotly's own objects check every property as it is set, which takes longer than all the rest of a
page. These are written in plotly.js's full form instead, and the tests have Plotly check them.
"""

from base64 import b64encode
from dataclasses import dataclass
from typing import Any

import numpy as np
import plotly.graph_objects as go

_PLAIN = {str, int, bool, type(None)}
# From this size up, coordinates go as bytes: writing a float's 17 digits takes a microsecond.
_LEAST_PACKED = 64


@dataclass(frozen=True)
class Figure:
    """A figure's traces and layout. Plotly's shorthands, such as `title_text`, do not work."""

    data: list[dict[str, Any]]
    layout: dict[str, Any]

    def unchecked(self) -> go.Figure:
        """Return what Streamlit takes for a figure that has been checked."""
        data = [
            trace | {axis: _packed(trace[axis]) for axis in "xyz" if axis in trace}
            for trace in self.data
        ]
        # Streamlit writes the page's colours and fonts into the template.
        return _Unchecked(
            _plain({"data": data, "layout": self.layout | {"template": {"layout": {}}}})
        )


class _Unchecked(go.Figure):  # type: ignore[misc]
    def __init__(self, spec: dict[str, Any]) -> None:
        self._spec = spec

    def to_dict(self) -> dict[str, Any]:
        return self._spec


def _packed(values: Any) -> Any:
    """Return a long array of floats as one of plotly.js's typed arrays, and all else as it is."""
    if not isinstance(values, np.ndarray) or values.dtype.kind != "f":
        return values
    if values.size < _LEAST_PACKED:
        return values
    dtype = f"f{values.itemsize}"
    raw = np.where(np.isinf(values), np.nan, values).astype(f"<{dtype}").tobytes()
    shape = ",".join(map(str, values.shape))
    return {"dtype": dtype, "bdata": b64encode(raw).decode(), "shape": shape}


def _plain(value: Any) -> Any:
    """Return a value as JSON holds it. Plotly's encoder starts again if it meets a NaN."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        return {
            key: item if type(item) in _PLAIN else _plain(item)
            for key, item in value.items()
            if item is not None
        }
    if isinstance(value, float):
        return float(value) if abs(value) < np.inf else None
    if isinstance(value, list | tuple | range):
        if _PLAIN.issuperset(map(type, value)):
            return list(value)
        return [item if type(item) in _PLAIN else _plain(item) for item in value]
    array = np.asarray(value)
    if array.dtype.kind == "f" and not (finite := np.isfinite(array)).all():
        array = np.where(finite, array.astype(object), np.array(None))
    return array.tolist()
