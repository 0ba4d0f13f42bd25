"""Start the dashboard. This module loads none of the engine, so that the server is up sooner."""

import os
import sys
import threading
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

_DASHBOARD = Path(__file__).resolve().parent.parent / "dashboard.py"
_PRELOADED = ("ui.shell", "ui.inputs", "ui.views.starting_hands")
_POLL_SECONDS = 0.1


def serve(flags: Sequence[str]) -> int:
    """Run Streamlit on this machine's own address, unless a flag or its variable says another."""
    from streamlit.web import cli

    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "127.0.0.1")
    os.environ.setdefault("STREAMLIT_SERVER_FILE_WATCHER_TYPE", "none")
    _preload()
    cli.main(["run", str(_DASHBOARD), *flags], prog_name="holdem-lab serve")
    return 0


def _preload() -> None:
    """Load what the pages need once the server is up, while the browser loads Streamlit."""
    from streamlit import runtime

    loaded = threading.Event()

    def load() -> None:
        try:
            while not runtime.exists() or runtime.get_instance().state.name == "INITIAL":
                time.sleep(_POLL_SECONDS)
            time.sleep(_POLL_SECONDS)  # The browser's first requests go first.
            for module in _PRELOADED:
                import_module(module)
        finally:
            threading.setprofile(None)
            loaded.set()

    def hold_early_run(*_: object) -> None:
        # Two threads that import one package from different ends can fail with a deadlock error.
        sys.setprofile(None)
        if threading.current_thread().name.startswith("ScriptRunner"):
            loaded.wait()

    threading.setprofile(hold_early_run)
    threading.Thread(target=load, daemon=True).start()
