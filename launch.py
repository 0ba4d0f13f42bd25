"""Start the `holdem-lab` command, installed or from a checkout."""

import os
import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    """Run the command line with this folder importable, as Streamlit has it for the pages."""
    sys.path.insert(0, str(Path(__file__).parent))
    arguments = sys.argv[1:] or ["serve"]
    try:
        if any(name.startswith("HOLDEM_LAB_") for name in os.environ):
            import_module("core.settings")
    except ValueError as error:  # A host's setting in the environment is bad.
        print(f"holdem-lab: {error}", file=sys.stderr)
        sys.exit(2)
    if arguments[0] == "serve":
        from cli.serve import serve

        sys.exit(serve(arguments[1:]))
    from cli.main import run

    sys.exit(run(arguments))


if __name__ == "__main__":
    main()
