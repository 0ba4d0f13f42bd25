"""Start the dashboard."""

import os
from collections.abc import Sequence
from pathlib import Path

_DASHBOARD = Path(__file__).resolve().parent.parent / "dashboard.py"


def serve(flags: Sequence[str]) -> int:
    """Run Streamlit on this machine's own address, unless a flag or its variable says another."""
    from streamlit.web import cli

    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "127.0.0.1")
    cli.main(["run", str(_DASHBOARD), *flags], prog_name="holdem-lab serve")
    return 0
