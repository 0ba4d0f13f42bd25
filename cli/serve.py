"""Start the dashboard."""

import os
import threading
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

_DASHBOARD = Path(__file__).resolve().parent.parent / "dashboard.py"
_PRELOAD_DELAY_SECONDS = 0.5


def serve(flags: Sequence[str]) -> int:
    """Run Streamlit on this machine's own address, unless a flag or its variable says another."""
    from streamlit.web import cli

    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "127.0.0.1")
    os.environ.setdefault("STREAMLIT_SERVER_FILE_WATCHER_TYPE", "none")
    # Every page needs pandas, which can load while the browser fetches Streamlit's scripts.
    preload = threading.Timer(_PRELOAD_DELAY_SECONDS, import_module, ["pandas"])
    preload.daemon = True
    preload.start()
    cli.main(["run", str(_DASHBOARD), *flags], prog_name="holdem-lab serve")
    return 0
