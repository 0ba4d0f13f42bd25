"""Take the pictures of `docs/guide.md`: each page's first answer and chart, as a laptop shows them.

python -m benchmarks.pictures [ROUTE…]
"""

import sys
from io import BytesIO
from urllib.parse import urlencode

from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

from ui.app import menu

from .server import ROOT, open_browser, serve, settle

FOLDER = ROOT / "docs" / "pictures"

# The window is tall, so that nothing has to scroll.
_WIDTH, _HEIGHT = 1366, 1400
_BORDER = 16
_COLOURS = 256
# The page's answer and chart. The home page has its cards instead.
_ANSWER = ".st-key-top, .st-key-topics"
# The pages that another example than their first shows best.
_EXAMPLES = {"hand_review": "A cash hand"}


def picture(page: Page, url: str) -> Image.Image:
    """Return the answer and the chart at an address, with a palette to keep the file small."""
    page.goto(url)
    settle(page)
    shot = Image.open(BytesIO(page.locator(_ANSWER).screenshot())).convert("RGB")
    return ImageOps.expand(shot, _BORDER, "white").quantize(_COLOURS, Image.Quantize.MAXCOVERAGE)


def main(routes: list[str]) -> None:
    """Save the pictures of some pages, or else of all."""
    if unknown := sorted(set(routes) - menu.pages().keys()):
        sys.exit(f"There is no page {', '.join(unknown)}.")
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright, serve() as server:
        browser = open_browser(playwright)
        if browser is None:
            sys.exit("No Chromium, Chrome or Edge was found.")
        page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT}, color_scheme="light")
        for route in routes or menu.pages():
            path = FOLDER / f"{route}.png"
            values = menu.pages()[route].examples[_EXAMPLES[route]] if route in _EXAMPLES else {}
            picture(page, f"{server.url}/{route}?{urlencode(values)}").save(path, optimize=True)
            print(f"{path.name}: {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main(sys.argv[1:])
