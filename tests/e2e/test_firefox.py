"""The main flows in an installed Firefox, which Playwright drives by WebDriver BiDi."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e.reading import answer, cell, centre, download, field, go_to, type_into

pytestmark = pytest.mark.browser


@pytest.fixture
def page(playwright, server):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        (pytest.fail if os.environ.get("HOLDEM_LAB_REQUIRE_BROWSER") else pytest.skip)(
            "No Firefox."
        )
    firefox = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    # Firefox has no command yet for the media features that Playwright would set.
    unset = dict.fromkeys(["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null")
    page = firefox.new_page(viewport={"width": 1440, "height": 1200}, **unset)
    page.set_default_timeout(60_000)
    yield page
    firefox.close()


def test_typing_painting_clicking_copying_saving_back_and_reload(page, server):
    page.goto(f"{server.url}/starting_hands")
    type_into(page, "Opponents' range", "kk qq")
    answer(page).to_contain_text("with KK-QQ")
    cell(page, "AA").click()
    answer(page).to_contain_text("with QQ+")
    settle(page)
    page.mouse.click(*centre(page.locator(".heatmap-label", has_text="AKs").first))
    answer(page).to_contain_text("AKs has")
    settle(page)
    assert "QQ+" in download(page, "SVG").read_text(encoding="utf-8")

    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    page.go_back()
    answer(page).to_contain_text("AA has")
    field(page, "Opponents' range").press("ControlOrMeta+a")
    field(page, "Opponents' range").press("ControlOrMeta+v")
    expect(field(page, "Opponents' range")).to_have_value(re.compile("hand=AKs.*opponents=QQ%2B"))

    go_to(page, "trainer?drill=outs")
    page.get_by_role("button", name="Fold", exact=True).click()
    answer(page).to_contain_text("clean out")
    settle(page)
    page.reload()
    answer(page).to_contain_text("clean out")
