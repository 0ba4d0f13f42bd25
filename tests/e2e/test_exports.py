"""Every page's exported image can be read alone."""

import re
from html import unescape
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from core import parse_range
from core.combos import CLASS_NAMES
from tests.e2e import labels
from tests.e2e.reading import download, field, go_to
from tests.support.app import PAGES

pytestmark = pytest.mark.browser

LONG = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,97s+,86s+,75s+,64s+,54s,ATo+,KJo+,QJo:0.5"
# For each page: a link's inputs, in which {} is the long range, and what the image must say.
EXPORTS = {
    "starting_hands": ("opponents={}", ["Each opponent: 21.4%"]),
    "simulation": ("margin=0.01&cap=1000", ["The cap stopped this hand", "seed 1"]),
    "strategies": ("opponents=range&opponents-range={}", ["Each opponent: 21.4%"]),
    "equity": ("p2={}&board=Jh7h2c&dead=3d", ["AhKh", "P2: 21.4%", "Jh 7h 2c", "dead: 3d"]),
    "probabilities": ("view=hands&range=TT%2B&dead=As", ["TT+", "dead: As"]),
    "pot_odds": ("view=real&opponent={}", ["Ts Jc on 5s 9h Qd", "The opponent: 21.4%"]),
    "fold_equity": ("called=ranges&callers={}&raise-to=800", ["KhTh", "Ah 4c 2h", "legal minimum"]),
    "range_reading": ("view=ev&opens={}", ["Opens: 21.4%", "JJ+"]),
    "icm": ("view=future&future-hands=1&big-blind=50", ["poor model", "half a point"]),
    "bubble": ("range={}", ["The shove: 21.4%", "prizes 500 / 300 / 200"]),
    "deals": ("stacks=9000,500,500", ["more than first prize", "Stacks 9,000"]),
    "push_fold": ("stacks=30,30,30&view=hands&node=BB:SB&lock=SB%3D{}", ["poor model", "half a"]),
    "preflop": ("lock=raise2%3D{}", ["Locked: raise2", "Stacks 20 / 20 / 20", "Flop model ±"]),
    "postflop": ("ip={}&line=check&rake=5", ["IP: 21.4%", "Th 7d 2c 8s 6h, then check", "Rake 5%"]),
    "hand_review": ("view=call&range={}", ["SB: 21.4%", "Ah Jd"]),
    "trainer": ("drill=spot&stacks=30,30&node=BB:SB&lock=SB%3D{}", ["poor model", "SB, locked"]),
    "library": ("view=compare&range={}&range-name=Mine", ["First: 21.4%", "First: “Mine”"]),
    "bankroll": ("players=2&hero=range&hero-range={}", ["You: 21.4%"]),
    "notebook_game": ("view=compare&range={}", ["Yours: 21.4%"]),
    "hand_ranking": ("view=showdown", ["The board", "Holds Ah Kd", "card that decides"]),
}


def words_in(svg):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", svg)).split())


def drawn_ranges(svg):
    """Return, for each small grid, the hands that are written in dark ink."""
    grids = re.findall(r'<g class="range".*?</g>', svg, re.DOTALL)
    return [set(re.findall(r'fill="#10151d">(\w+)<', grid)) for grid in grids]


def test_each_image_holds_what_it_rests_on_and_no_label_is_cut_or_covered(visit):
    page, faults = visit(""), {}
    weights = zip(CLASS_NAMES, parse_range(LONG).class_weights, strict=True)
    held = {name for name, weight in weights if weight}
    for route in PAGES:
        inputs, texts = EXPORTS.get(route, ("", []))
        go_to(page, f"{route}?{inputs.format(quote(LONG))}")
        svg = download(page, "SVG").read_text(encoding="utf-8")
        faults[route] = labels.in_image(page, svg)
        for text in [*texts, "Made with Holdem Lab"]:
            if text not in words_in(svg):
                faults[route].append(f"{text} is missing")
        if "{}" in inputs and held not in drawn_ranges(svg):
            faults[route].append("the range is not drawn")
    assert {route: found for route, found in faults.items() if found} == {}


def test_crowded_charts_fit_a_phone(visit):
    page = visit("", width=390)
    for link in (
        "deals?stacks=Maximilian:5,Wolfgang:3&payouts=1250000,830000&skill=10&offer=60%25,40%25",
        "hand_ranking?view=showdown&board=TsJsQsKs9s&players=2",
        "push_fold?stacks=5,6,7,8,9,10,11,12,13",
    ):
        go_to(page, link)
        page.wait_for_selector(".js-plotly-plot .main-svg text")
        assert labels.on_page(page) == []


def test_an_own_title_stays_text_in_the_image_and_the_copied_answer(visit):
    page = visit("pot_odds?pot=1000&bet=600")
    own = "Tom & Jerry's <b>river</b> for $5 or $10, " + "a very long story " * 3
    usual = page.locator(".gtitle").first.text_content()
    page.get_by_role("button", name="Title").first.click()
    field(page, "Chart title").press_sequentially(own)
    page.reload()
    expect(page.locator(".gtitle").first).to_contain_text("Tom & Jerry's <b>river</b> for $5")
    svg = download(page, "SVG").read_text(encoding="utf-8")
    assert own.strip() in words_in(svg)
    assert usual[:20] in words_in(svg)
    assert labels.in_image(page, svg) == []
    field(page, "Bet to call").fill("500")  # The click that copies also applies it.
    page.get_by_role("button", name="Copy text").first.click()
    expect(page.get_by_text("Copied")).to_be_visible()
    sentence, _, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert "25.0% equity" in sentence
    assert re.search(r"/pot_odds\?.*bet=500", link)
