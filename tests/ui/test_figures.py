import json
from base64 import b64decode

import numpy as np
import plotly.io
import pytest

from ui.charts.figures import Figure


def sent(trace, layout):
    return json.loads(plotly.io.to_json(Figure([trace], layout).unchecked(), validate=False))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_long_array_is_sent_as_bytes_row_by_row_with_gaps_for_what_is_not_finite(dtype):
    z = (np.arange(200, dtype=dtype) / 7).reshape(20, 10).T
    expected = z.copy()
    z[0, 1], z[2, 3] = np.nan, -np.inf
    expected[0, 1] = expected[2, 3] = np.nan
    packed = sent({"type": "heatmap", "z": z}, {})["data"][0]["z"]
    assert packed["shape"] == "10,20"
    values = np.frombuffer(b64decode(packed["bdata"]), f"<{packed['dtype']}")
    np.testing.assert_array_equal(values.reshape(10, 20), expected)


def test_short_arrays_and_the_layout_stay_lists():
    figure = sent({"y": np.array([0.5, np.nan])}, {"xaxis": {"tickvals": np.arange(200.0)}})
    assert figure["data"][0]["y"] == [0.5, None]
    assert figure["layout"]["xaxis"]["tickvals"] == list(range(200))
