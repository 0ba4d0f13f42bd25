"""A Plotly figure as plain dictionaries.

Plotly's own objects check every property as it is set, which takes longer than all the rest of a
page. These are written in plotly.js's full form instead, and the tests have Plotly check them.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import plotly.graph_objects as go

_PLAIN = (str, int, bool)


@dataclass(frozen=True)
class Figure:
    """A figure's traces and layout. Plotly's shorthands, such as `title_text`, do not work."""

    data: list[dict[str, Any]]
    layout: dict[str, Any]

    def unchecked(self) -> go.Figure:
        """Return what Streamlit takes for a figure that has been checked."""
        # Streamlit writes the page's colours and fonts into the template.
        return _Unchecked(
            _plain({"data": self.data, "layout": self.layout | {"template": {"layout": {}}}})
        )


class _Unchecked(go.Figure):  # type: ignore[misc]
    def __init__(self, spec: dict[str, Any]) -> None:
        self._spec = spec

    def to_dict(self) -> dict[str, Any]:
        return self._spec


def _plain(value: Any) -> Any:
    """Return a value as JSON holds it. Plotly's encoder starts again if it meets a NaN."""
    if type(value) in _PLAIN or value is None:
        return value
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, float):
        return float(value) if abs(value) < np.inf else None
    if isinstance(value, list | tuple | range):
        return [item if type(item) is str else _plain(item) for item in value]
    array = np.asarray(value)
    if array.dtype.kind == "f" and not (finite := np.isfinite(array)).all():
        array = np.where(finite, array.astype(object), np.array(None))
    return array.tolist()
