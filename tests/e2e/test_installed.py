"""The built wheel, used from another folder."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from benchmarks.server import serve
from tests.e2e.reading import answer
from tests.support.helpers import ROOT

SHIPPED = ("cli", "core", "pages", "ui", ".streamlit")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    litter = shutil.ignore_patterns(
        "__pycache__", ".venv", ".git", ".*_cache", "build", "*.egg-info"
    )
    source = shutil.copytree(ROOT, folder / "source", ignore=litter)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, source]
    subprocess.run(build, check=True, capture_output=True)
    install = [
        "install",
        "--no-deps",
        "--no-index",
        "--target",
        folder / "site",
        *folder.glob("*.whl"),
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    return folder / "site"


def files(root):
    paths = (path for name in SHIPPED for path in (root / name).rglob("*"))
    return {
        path.relative_to(root)
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_the_wheel_holds_every_file_under_one_name(site):
    assert files(site / "holdem_lab") == files(ROOT)
    assert {path.name.partition("-")[0] for path in site.iterdir()} == {"holdem_lab", "bin"}


def test_the_api_and_the_command_share_a_kernel_cache_safely(site, tmp_path):
    def output(*command):
        variables = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.run(
            command, cwd=tmp_path, env=variables, check=True, capture_output=True
        ).stdout

    script = "from holdem_lab.core.equity import equity\n"
    script += "print(equity(['AA', 'KK'], deals=999).players[0].equity)"
    by_command = output(
        shutil.which("holdem-lab", path=site / "bin"), "equity", "AA", "KK", "--deals=999", "--json"
    )
    assert json.loads(by_command)["players"][0]["equity"] == float(
        output(sys.executable, "-c", script)
    )


@pytest.mark.browser
def test_the_installed_dashboard_has_its_theme(site, tmp_path, visit):
    command = [shutil.which("holdem-lab", path=site / "bin"), "serve"]
    with serve(command, folder=tmp_path, variables={"PYTHONPATH": str(site)}) as installed:
        page = visit(f"{installed.url}/starting_hands", color_scheme="dark")
        answer(page).to_contain_text("AA has 85.2% equity")
        background = page.get_by_test_id("stApp").evaluate(
            "app => getComputedStyle(app).backgroundColor"
        )
        assert background == "rgb(17, 21, 28)"
