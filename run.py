"""Set up a private environment in `.venv`, then run Holdem Lab. Needs only Python.

python run.py            start the dashboard (flags, such as `--server.port 8599`, go to Streamlit)
python run.py test       run the quick tests (further arguments go to pytest)
python run.py test --all also run those that need a server, a browser, a wheel or minutes
python run.py lint       run ruff, mypy and import-linter
python run.py bench      compare speed and memory with other libraries
python run.py COMMAND…   any `holdem-lab` command, such as `equity AKs QQ`
"""

import os
import platform
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))

# What numba and pyarrow both have wheels for. Anywhere else, pip would try to compile them.
SUPPORTED = (
    "Linux with glibc 2.28 or later on x86-64 or ARM64, macOS 12 or later on Apple silicon, "
    "and Windows on x86-64, with a 64-bit CPython 3.11 to 3.15"
)


def unsupported_platform() -> str:
    """Name this platform if the packages have no wheels for it, and else return nothing."""
    system, machine = platform.system(), platform.machine().lower()
    if platform.python_implementation() != "CPython":
        return platform.python_implementation()
    if not (3, 11) <= sys.version_info[:2] <= (3, 15):
        return f"Python {platform.python_version()}"
    if sys.maxsize < 2**32:
        return "a 32-bit Python"
    if system == "Windows":  # An x86-64 Python also runs on ARM, so it is the build that counts.
        is_native_arm = sysconfig.get_platform() != "win-amd64"
        return (
            "Python for Windows on ARM (the x86-64 Python runs there too)" if is_native_arm else ""
        )
    if system == "Darwin":
        if machine != "arm64":
            return "an Intel Mac, or Python for Intel on Apple silicon"
        version = platform.mac_ver()[0]
        return f"macOS {version}" if int(version.split(".")[0]) < 12 else ""
    if system != "Linux" or machine not in ("x86_64", "aarch64"):
        return f"{system} on {machine}"
    library, version = platform.libc_ver()
    if library != "glibc":
        return "Linux without glibc, such as Alpine"
    return f"Linux with glibc {version}" if int(version.split(".")[1]) < 28 else ""


def install(*extras: str) -> None:
    """Install whatever the product and the named extras of `pyproject.toml` still lack."""
    import tomllib  # An old Python lacks it, and must get as far as the message about platforms.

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
        chosen = [] if "--all" in rest else ["-m", "not slow"]
        flags = [flag for flag in rest if flag != "--all"]
        return subprocess.call([PYTHON, "-m", "pytest", *chosen, *flags], cwd=ROOT)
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
    if name := unsupported_platform():
        sys.exit(f"Holdem Lab cannot be installed on {name}. It needs one of: {SUPPORTED}.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
