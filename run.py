"""Set up a private environment in `.venv`, then run Holdem Lab. Needs only Python.

python run.py            start the dashboard
python run.py test       run the tests (further arguments go to pytest)
python run.py lint       run ruff, mypy and import-linter
python run.py bench      compare speed and memory with other libraries
python run.py COMMAND…   any `holdem-lab` command, such as `equity AKs QQ`
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))


def install(*extras: str) -> None:
    """Install whatever the product and the named extras of `pyproject.toml` still lack."""
    import tomllib

    groups = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    wanted = (ROOT / "requirements.txt").read_text().split()
    wanted += [requirement for extra in extras for requirement in groups[extra]]
    # The record is written last, so that an interrupted set-up is simply done again.
    record = ENVIRONMENT / "installed.txt"
    present = record.read_text().split() if record.exists() and Path(PYTHON).exists() else []
    if set(wanted) <= set(present):
        return
    print(f"Installing packages into {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if not present:
        create_environment()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *wanted], stdout=sys.stderr):
        sys.exit("The packages could not be installed; pip's message is above.")
    record.write_text("\n".join(sorted({*present, *wanted})))


def create_environment() -> None:
    """Make an empty environment with pip in it."""
    try:
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    except subprocess.CalledProcessError:
        sys.exit("This Python lacks its venv module. On Debian or Ubuntu, install python3-venv.")


def main(arguments: list[str]) -> int:
    """Run one task, and return its exit status."""
    task, rest = arguments[:1], arguments[1:]
    if task == ["test"]:
        install("test")
        return subprocess.call([PYTHON, "-m", "pytest", *rest], cwd=ROOT)
    if task == ["bench"]:
        install("bench")
        return subprocess.call([PYTHON, "-m", "benchmarks", *rest], cwd=ROOT)
    if task == ["lint"]:
        install("lint", "test")
        checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
        return max(subprocess.call([PROGRAMS / tool, *flags], cwd=ROOT) for tool, *flags in checks)
    install()
    command = [PYTHON, str(ROOT / "launch.py"), *arguments]
    if os.name != "nt":  # Becoming the server lets a stop signal reach it.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Holdem Lab needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
