import subprocess
import sys

import pytest

from cli.main import run
from tests.support.helpers import ROOT


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["range", "AA,\nKz"], "`Kz`"),
        (["range", "@no-such-file"], "`no-such-file`"),
        (["equity", "AA"], "2 to 10"),
        (["equity", "AA", "AA", "AA"], "cannot be dealt together"),
        (["equity", "AA", "KK", "--deals", "many"], "--deals"),
        (["equity", "AA", "KK", "--deals", "5", "--exact"], "--exact"),
        (["equity", *["random"] * 6, "--exact"], "limit"),
        (["grid"], "--players"),
        (["gird"], "gird"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(capsys, arguments, cause):
    assert run(arguments) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.count("\n") == 1
    assert cause in printed.err


@pytest.mark.parametrize(
    "arguments", [["--help"], ["range", "15%"], ["grid", "--players", "9"], ["equity", "AA", "20%"]]
)
def test_quick_commands_load_neither_numba_nor_streamlit(arguments):
    command = [sys.executable, "-X", "importtime", ROOT / "launch.py", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "numpy" in imports
    assert "numba" not in imports
    assert "streamlit" not in imports
    assert "chardet" not in imports
