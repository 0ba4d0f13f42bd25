"""The main flows in an installed Firefox. Playwright can only drive a build of its own."""

import os
import shutil
import time

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from benchmarks.server import free_port

pytestmark = pytest.mark.browser

# Components keep their buttons in shadow trees.
BUTTON = """
const shadows = [...document.querySelectorAll("*")].flatMap(one => one.shadowRoot ?? []);
return [document, ...shadows].flatMap(root => [...root.querySelectorAll("button")])
    .find(button => button.innerText.trim() === arguments[0]) ?? null;
"""
RANGE = "input[aria-label*=' range']"


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, message=""):
        ignored = errors.NoSuchElementException, errors.StaleElementException
        return Wait(self.driver, 60, ignored_exceptions=ignored).until(condition, message=message)

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def button(self, text):
        return self.until(lambda driver: driver.execute_script(BUTTON, [text]))

    def answers(self, text):
        self.until(lambda _: text in self.find(".st-key-answer").text, message=text)
        self.find("[data-test-script-state=notRunning] .js-plotly-plot .gtitle")

    def retype(self, selector, *keys):
        self.find(selector).send_keys(Keys.CONTROL, "a")
        self.find(selector).send_keys(*keys)


@pytest.fixture
def firefox(tmp_path):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        is_required = os.environ.get("HOLDEM_LAB_REQUIRE_BROWSER")
        (pytest.fail if is_required else pytest.skip)("No Firefox.")
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    driver = Marionette(
        bin=path, port=free_port(), headless=True, prefs=saving, gecko_log=str(tmp_path / "log")
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1440, height=1300)
        yield Firefox(driver)
    finally:
        driver.cleanup()


def test_typing_painting_clicking_copying_saving_back_and_reload(firefox, server, tmp_path):
    driver = firefox.driver
    driver.navigate(f"{server.url}/starting_hands")
    firefox.answers("AA has 85.2%")
    firefox.retype(RANGE, "kk qq", Keys.ENTER)
    firefox.answers("with KK-QQ")
    firefox.button("AA").click()
    firefox.answers("with QQ+")

    def click_the_middle_cell(_):
        middle = firefox.find(".js-plotly-plot .nsewdrag")
        mouse = driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=middle).click().perform()
        time.sleep(1)
        return "hand=88" in driver.get_url()

    firefox.until(click_the_middle_cell)  # The new chart may still be on its way.
    firefox.answers("88 has")
    firefox.button("Copy link").click()
    firefox.button("Copied")
    firefox.button("SVG").click()
    firefox.until(lambda _: any("QQ+" in one.read_text() for one in tmp_path.glob("*.svg")))
    driver.execute_script("history.back()")
    firefox.answers("AA has")
    firefox.retype(RANGE, Keys.CONTROL, "v")
    assert "hand=88" in firefox.find(RANGE).get_property("value")

    driver.navigate(f"{server.url}/trainer?drill=outs")
    firefox.button("Fold").click()
    firefox.answers("clean out")
    firefox.until(
        lambda _: driver.execute_script("return JSON.stringify(localStorage)").count("guesses")
    )
    driver.refresh()
    firefox.answers("clean out")
