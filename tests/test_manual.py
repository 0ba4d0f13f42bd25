"""The manual's links lead somewhere, and it covers every page."""

import re

import pytest

from tests.support.helpers import ROOT
from ui.app import menu
from ui.widgets.tournament import TABLE_INPUTS

DOCS = ROOT / "docs"
README = ROOT / "README.md"
FILES = sorted(DOCS.rglob("*.md"))


def prose(path):
    """Return a file's text without its blocks of code."""
    return re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(path):
    """Return the anchors that GitHub gives to a file's headings."""
    headings = re.findall(r"^#+ (.*)", prose(path), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(path):
    """Yield the file and the anchor of each relative link or picture."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(path)):
        name, _, anchor = target.partition("#")
        yield (path.parent / name if name else path).resolve(), anchor


def code_names(path):
    """Return the names in a file's code spans. "`p1` to `p3`" also names `p2`."""
    text = prose(path)
    names = set(re.findall(r"`([\w-]+)`", text))
    for stem, first, end, last in re.findall(r"`([a-z]+)(\d+)([\w-]*)` to `\1(\d+)\3`", text):
        names |= {f"{stem}{number}{end}" for number in range(int(first), int(last))}
    return names


def test_links_and_anchors_resolve():
    broken = [
        f"{path.relative_to(ROOT)}: {target.name}#{anchor}"
        for path in (README, *FILES)
        for target, anchor in links(path)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_files_that_the_source_names_exist():
    named = {
        name
        for folder in ("benchmarks", "cli", "core", "pages", "ui")
        for path in (ROOT / folder).rglob("*.py")
        for name in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))
    }
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_lists_every_file():
    assert {path.resolve() for path in FILES} - {target for target, _ in links(README)} == set()


def test_the_guide_has_each_page_in_the_menus_order():
    pages = [menu.pages()["home"], *(page for group in menu.groups().values() for page in group)]
    parts = [part.partition("\n") for part in prose(DOCS / "guide.md").split("\n## ")[1:]]
    sections = {title: text for title, _, text in parts}
    assert list(sections) == ["Every page", *(page.title for page in pages)]
    for page in pages:
        assert f"](pictures/{page.route}.png)" in sections[page.title]
        assert f"](reference/{page.route}.md)" in sections[page.title]


@pytest.mark.parametrize("page", menu.pages().values(), ids=menu.pages())
def test_a_pages_reference_names_its_inputs_and_views(page):
    path, table = DOCS / "reference" / f"{page.route}.md", DOCS / "reference" / "table.md"
    named = code_names(path)
    if (table.resolve(), "") in links(path):
        named |= code_names(table)
    wanted = f"{page.inputs} {page.table_inputs} {TABLE_INPUTS if page.table else ''}".split()
    assert {*wanted, *page.views} - named == set()
