"""Start the dashboard."""

import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

_DASHBOARD = Path(__file__).resolve().parent.parent / "dashboard.py"


def serve(flags: Sequence[str]) -> int:
    """Run Streamlit on this machine's own address, unless a flag or its variable says another."""
    from streamlit.web import cli

    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "127.0.0.1")
    _import_interface()
    cli.main(["run", str(_DASHBOARD), *flags], prog_name="holdem-lab serve")
    return 0


def _import_interface() -> None:
    """Import before any visitor comes, as threads that import one package at once can deadlock."""
    for module in walk_packages([str(_DASHBOARD.with_name("ui"))], "ui."):
        import_module(module.name)
