"""Start the `holdem-lab` command, installed or from a checkout."""

import os
import re
import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    """Run the command line with this folder importable, as Streamlit has it for the pages."""
    sys.path.insert(0, str(Path(__file__).parent))
    arguments = sys.argv[1:]
    # Streamlit's flags all have a section, as in `--server.port`.
    if not arguments or re.match(r"--\w+\.", arguments[0]):
        arguments = ["serve", *arguments]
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
