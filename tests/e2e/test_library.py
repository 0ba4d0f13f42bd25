"""The library in a real browser's storage."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from core.library import parse_library
from tests.e2e.reading import (
    answer,
    cell,
    choose,
    copied_link,
    download,
    field,
    go_by_menu,
    menu,
    type_into,
)

pytestmark = pytest.mark.browser

PREFIX = "holdem-lab/library/"
# Fills the storage to its last character.
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; )
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)) } catch { size /= 2 }
}"""


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def save(page, name):
    field(page, "Name").fill(name)
    click(page, "Save to my library")


def assert_stored(page, ranges):
    """Wait until the browser has just these ranges, by their names."""
    script = """([prefix, wanted]) => JSON.stringify(Object.entries(localStorage)
      .filter(([key]) => key.startsWith(`${prefix}ranges/`))
      .map(([key, text]) =>
        [JSON.parse(key.slice(prefix.length + 7)).join("/"), JSON.parse(text).range])
      .sort()) === JSON.stringify(wanted.sort())"""
    page.wait_for_function(script, arg=[PREFIX, list(map(list, ranges.items()))], polling=100)
    settle(page)


def test_a_range_saved_in_one_field_outlasts_a_reload_and_loads_in_another(visit):
    page = visit("probabilities?view=hands&range=QQ%2B")
    place = cell(page, "AA").bounding_box()
    click(page, "Library")
    page.get_by_role("tab", name="Save").click()
    save(page, "<i>Nits</i>")
    assert_stored(page, {"<i>Nits</i>": "QQ+"})
    assert cell(page, "AA").bounding_box() == place
    page.reload()
    settle(page)
    go_by_menu(page, "Starting hands", "Starting hands")
    page.locator(".st-key-inputs").get_by_role("button", name="Library").click()
    expect(menu(page, "Range")).to_have_attribute("placeholder", "Choose or search among 1…")
    expect(menu(page, "Range")).to_be_in_viewport(ratio=1)
    choose(page, "Range", "Nits")
    expect(field(page, "Opponents' range")).to_have_value("QQ+")
    page.keyboard.press("Escape")
    stranger = visit(copied_link(page))
    expect(stranger.locator(".gtitle-subtitle")).to_contain_text("“<i>Nits</i>”")


def test_the_panel_of_a_field_near_the_windows_foot_shows_whole(visit):
    page = visit("equity")
    click(page, "Library")
    expect(menu(page, "Range")).to_be_in_viewport(ratio=1)
    choose(page, "Range", "CO")
    answer(page).not_to_contain_text("AhKh")


def test_two_tabs_keep_each_others_changes(visit):
    first = visit("library?range=AA")
    second = first.context.new_page()
    # This tab hears nothing from the other, as when both act at the same moment.
    second.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation(), true)")
    second.goto(first.url.replace("AA", "KK"))
    for page in (first, second):
        page.get_by_text("Save as…").click()
        settle(page)
    save(first, "A")
    assert_stored(first, {"A": "AA"})
    save(second, "A")
    expect(second.get_by_text("this tab's is kept as")).to_be_visible()
    assert_stored(second, {"A": "AA", "A (2)": "KK"})
    expect(first.get_by_text("My library: 2 ranges")).to_be_visible()
    first.get_by_text("Rename, move or delete", exact=True).click()
    click(first, "Delete")
    assert_stored(first, {"A (2)": "KK"})
    save(second, "B")
    assert_stored(first, {"A (2)": "KK", "B": "KK"})
    click(first, "Undo")
    assert_stored(first, {"A": "AA", "A (2)": "KK", "B": "KK"})


def test_full_storage_is_named_and_the_range_is_stored_once_there_is_room(visit):
    page = visit("library?range=AA")
    page.evaluate(FILL)
    page.get_by_text("Save as…").click()
    save(page, "A")
    expect(page.get_by_text("storage is full")).to_be_visible()
    rescued = parse_library(download(page, "Save the library as a file").read_bytes())
    assert [(one.name, one.text) for one in rescued] == [("A", "AA")]
    page.evaluate("localStorage.clear()")
    save(page, "B")
    assert_stored(page, {"A": "AA", "B": "AA"})
    expect(page.get_by_text("storage is full")).to_be_hidden()


def test_without_storage_the_library_lasts_for_the_tab(visit):
    off = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied.", "SecurityError") } })"""
    page = visit("library?range=AA", prepare=lambda page: page.add_init_script(off))
    expect(page.get_by_text("storage is off")).to_be_visible()
    page.get_by_text("Save as…").click()
    save(page, "A")
    expect(page.get_by_text("My library: 1 range")).to_be_visible()


def test_files_come_in_and_a_folder_goes_to_somebody_else(visit, tmp_path):
    (folder := tmp_path / "Pio" / "Opens").mkdir(parents=True)
    (folder / "UTG.txt").write_text("AA,KK:0.5")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("BB.txt", "AKs")
    page = visit("library?view=files")
    page.evaluate("key => localStorage.setItem(key, '{')", f'{PREFIX}payouts/["Odd"]')
    files, directory = page.locator(".st-key-top input[type=file]").all()
    directory.set_input_files(folder.parent)
    assert_stored(page, {"Pio/Opens/UTG": "AA,KK:0.5"})
    files.set_input_files({"name": "Calls.zip", "mimeType": "", "buffer": packed.getvalue()})
    assert_stored(page, {"Pio/Opens/UTG": "AA,KK:0.5", "Calls/BB": "AKs"})
    files.set_input_files({"name": "big.json", "mimeType": "", "buffer": b" " * 8_000_001})
    expect(page.get_by_text("more than the limit of 8 MB")).to_be_visible()
    expect(page.get_by_text("is left as it is")).to_be_visible()
    assert len(json.loads(download(page, "Save my library").read_bytes())["ranges"]) == 2
    page.get_by_text("Ranges", exact=True).click()
    choose(page, "Folder", "Pio")
    expect(page.get_by_text("My library / Pio: 1 range")).to_be_visible()
    click(page, "Copy folder's link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    student = visit(page.evaluate("navigator.clipboard.readText()"))
    answer(student).to_contain_text("9 combos")
    assert_stored(student, {})
    click(student, "Add to my library")
    assert_stored(student, {"Pio/Opens/UTG": "AA,KK:0.5"})


def test_the_editor_paints_any_weight_and_undoes_each_stroke(visit):
    page = visit("library?view=edit&range=AA&range-name=Aces")
    hands = field(page, "Hands")
    page.get_by_role("spinbutton", name="Weight in percent").fill("35")
    for name in ("KK", "QQ"):
        cell(page, name).click()
    expect(hands).to_have_value("AA, KK-QQ:0.35")
    assert "Aces" not in page.url
    type_into(page, "Hands", "22")
    answer(page).to_contain_text("6 combos")
    for text in ("AA, KK-QQ:0.35", "AA, KK:0.35", "AA"):
        click(page, "Undo")
        expect(hands).to_have_value(text)
    expect(page.locator(".st-key-inputs")).to_contain_text("Aces")
    page.keyboard.press("Control+Shift+Z")
    expect(hands).to_have_value("AA, KK:0.35")
