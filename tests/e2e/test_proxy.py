"""Two copies of the server behind nginx, set up as `docs/hosting.md` says."""

import os
import re
import shutil
import subprocess
import time

import pytest
from playwright.sync_api import expect

from benchmarks.server import free_port, serve, settle
from cli.health import is_up
from tests.e2e.reading import answer, copied_link, download, type_into
from tests.support.helpers import ROOT

pytestmark = pytest.mark.browser

COPY = {"STREAMLIT_SERVER_BASE_URL_PATH": "poker", "STREAMLIT_SERVER_COOKIE_SECRET": "for-the-test"}
FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def proxy(tmp_path):
    if not shutil.which("nginx"):
        (pytest.fail if os.environ.get("HOLDEM_LAB_REQUIRE_BROWSER") else pytest.skip)("No nginx.")
    settings = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    with serve(variables=COPY) as first, serve(variables=COPY) as second:
        port = free_port()
        places = {"8501": first.url, "8502": second.url, "8080": f":{port}"}
        settings = re.sub(r"8501|8502|8080", lambda old: places[old[0]].split(":")[-1], settings)
        settings = settings.replace("access_log off;", "")  # The test logs which copy answered.
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{"
            + "".join(f"{name}_temp_path {tmp_path};" for name in FOLDERS)
            + "add_header Strict-Transport-Security max-age=60;"
            + f"log_format copy $upstream_addr; access_log {tmp_path}/log copy;\n{settings}}}"
        )
        nginx = subprocess.Popen(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"])
        try:
            while not is_up(port, "poker"):
                assert nginx.poll() is None
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/poker", (first.url, second.url), tmp_path / "log"
        finally:
            nginx.kill()
            nginx.wait()


def test_links_files_and_answers_are_right_behind_the_proxy(visit, proxy):
    url, copies, log = proxy
    for _ in range(40):  # Each of these is a new visitor.
        assert is_up(int(url.split(":")[-1].split("/")[0]), "poker")
    assert set(log.read_text().split()) == {copy.removeprefix("http://") for copy in copies}

    page = visit(f"{url}/push_fold?stacks=20,12,9,6&payouts=500,300,200")
    assert page.request.get(url + "/").headers["strict-transport-security"] == "max-age=60"
    type_into(page, "Locked ranges", "bb v co = QQ+")
    expect(page.get_by_text("BB calls CO: 1.4%")).to_be_visible()
    settle(page)
    link, sentence = copied_link(page), page.locator(".st-key-answer").inner_text()
    assert link.startswith(f"{url}/push_fold?view=ranges&stacks=20,12,9,6")
    assert "CO,20," in download(page, "Download CSV").read_text()
    page.get_by_role("button", name="File").click()
    saved = download(page, "Save this spot")

    for copy in copies:
        answer(visit(link.replace(url, f"{copy}/poker"))).to_have_text(sentence)
    other = visit(f"{url}/deals")
    other.get_by_role("button", name="File").click()
    other.locator("input[type=file]").set_input_files(saved)
    answer(other).to_have_text(sentence)
    other.get_by_role("link", name="See these stacks' places and values").click()
    expect(other).to_have_url(re.compile(f"^{url}/icm"))
