"""Read a page as a visitor would."""

from playwright.sync_api import expect

from benchmarks.server import settle
from tests.support.app import PAGES


def answer(page):
    return expect(page.locator(".st-key-answer"))


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def type_into(page, label, text):
    field(page, label).fill(text)
    field(page, label).press("Enter")


def paste(page, label, text):
    field(page, label).fill(text)
    field(page, label).blur()


def menu(page, label):
    return page.get_by_role("combobox", name=label, exact=True)


def choose(page, label, option):
    # Any scroll closes an open menu, and a click scrolls a field that is under the page's header.
    settle(page)
    menu(page, label).evaluate("field => field.scrollIntoView({block: 'center'})")
    settle(page)
    menu(page, label).click()
    page.get_by_role("option", name=option).first.click()


def cell(page, name):
    return page.get_by_role("group", name="Range grid").get_by_role("button", name=name, exact=True)


def copied_link(page, button="Copy link"):
    page.get_by_role("button", name=button).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def download(page, button, within=None):
    settle(page)  # A chart that is still being drawn has no image to give.
    with page.expect_download() as started:
        (within or page).get_by_role("button", name=button).first.click()
    return started.value.path()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def go_by_menu(page, group, title):
    page.get_by_role("button", name=group).click()
    page.get_by_role("menuitem", name=title).or_(
        page.get_by_role("link", name=title, exact=True)
    ).click()
    expect(page).to_have_title(f"{title} · Holdem Lab")
    settle(page)


def go_to(page, link):
    """Open a link in the running app, as Forward does. Loading the app again takes far longer."""
    script = "url => (history.pushState({}, '', url), dispatchEvent(new PopStateEvent('popstate')))"
    route, _, query = link.partition("?")
    title = page.get_by_role("heading", level=1)
    page.evaluate(script, "home?view=glossary")
    expect(title).to_have_text("Holdem Lab")
    page.evaluate(script, link)
    expect(title).to_have_text(PAGES[route].heading or PAGES[route].title)
    settle(page)
    if (
        not query and "?" in page.url
    ):  # A bare address brings the last inputs, until it comes again.
        page.evaluate(script, link)
        expect(page.locator(".st-key-examples [aria-checked=true]")).to_have_text(
            next(iter(PAGES[route].examples))
        )
        settle(page)
