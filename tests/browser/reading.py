"""Read a page as a visitor would."""

from playwright.sync_api import expect


def answer(page):
    return expect(page.locator(".st-key-answer"))


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def type_into(page, label, text):
    field(page, label).fill(text)
    field(page, label).press("Enter")


def copied_link(page):
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).first.click()
    return started.value.path()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
