import platform
import subprocess
import sys
import sysconfig

import pytest

import launch
import run
from cli import serve
from tests.support.helpers import ROOT


@pytest.mark.parametrize(
    ("system", "machine", "detail", "named"),
    [
        ("Linux", "x86_64", ("glibc", "2.36"), ""),
        ("Linux", "aarch64", ("glibc", "2.28"), ""),
        ("Linux", "x86_64", ("glibc", "2.17"), "Linux with glibc 2.17"),
        ("Linux", "x86_64", ("", ""), "Linux without glibc"),
        ("Linux", "riscv64", ("glibc", "2.36"), "Linux on riscv64"),
        ("FreeBSD", "amd64", None, "FreeBSD on amd64"),
        ("Darwin", "arm64", ("14.5",), ""),
        ("Darwin", "arm64", ("11.7",), "macOS 11.7"),
        ("Darwin", "x86_64", ("14.5",), "an Intel Mac"),
        ("Windows", "AMD64", "win-amd64", ""),
        ("Windows", "ARM64", "win-amd64", ""),
        ("Windows", "ARM64", "win-arm64", "Python for Windows on ARM"),
    ],
)
def test_platforms_without_wheels_are_named(monkeypatch, system, machine, detail, named):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    for module, name in (
        (platform, "libc_ver"),
        (platform, "mac_ver"),
        (sysconfig, "get_platform"),
    ):
        monkeypatch.setattr(module, name, lambda: detail)
    found = run.unsupported_platform()
    assert (found.startswith(named), bool(found)) == (True, bool(named))


def test_nothing_is_installed_on_an_unsupported_platform(tmp_path):
    (tmp_path / "run.py").write_bytes((ROOT / "run.py").read_bytes())
    code = (
        "import platform, runpy; platform.system = lambda: 'Haiku'; "
        "runpy.run_path('run.py', run_name='__main__')"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, "cannot be installed on Haiku" in done.stderr) == (1, True)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("flags", [[], ["--server.port", "8599"], ["--server.port=8599"]])
def test_streamlits_flags_start_the_dashboard(monkeypatch, flags):
    monkeypatch.setattr(sys, "argv", ["launch.py", *flags])
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(serve, "serve", lambda given: ("served", given))
    with pytest.raises(SystemExit) as ended:
        launch.main()
    assert ended.value.code == ("served", flags)
