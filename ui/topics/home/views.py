"""The views of the home page."""

from collections.abc import Iterator

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui.app import menu, sharing
from ui.app.menu import Group, Page

from .glossary import GLOSSARY
from .thumbnails import thumbnail
from .ways_in import PATHS, TASKS


def _cards() -> Iterator[tuple[DeltaGenerator, Group, list[Page]]]:
    """Yield a titled card for each group of the menu."""
    row = st.container(key="topics")
    for group, pages in menu.groups().items():
        card = row.container(border=True, gap="xxsmall", height="stretch")
        card.subheader(group.value, anchor=False)
        yield card, group, pages


def tasks() -> None:
    """Show what people come to do."""
    row = st.container(key="tasks")
    for task in TASKS:
        with row.container(border=True, gap="xxsmall", height="stretch"):
            st.page_link(
                menu.pages()[task.route].script,
                label=f"**{task.label}**",
                icon=f":material/{task.icon}:",
                query_params=task.link,
            )
            st.caption(task.line)


def topics() -> None:
    """Show each group with a picture, a question, a path for a beginner and its pages."""
    for card, group, pages in _cards():
        picture, line = thumbnail(group)
        card.image(picture, width="stretch", alt=f"A picture for {group.value.lower()}")
        card.markdown(line)
        card.caption("New to it? Start here")
        with card:
            for place, step in enumerate(PATHS[group], 1):
                sharing.carry(step.route, step.label, step.link, icon=f":material/counter_{place}:")
        card.caption("Pages")
        for page in pages:
            card.page_link(page.script, label=page.title, icon=page.icon, help=page.summary)


def examples() -> None:
    """Show a link to every worked example."""
    for card, _, pages in _cards():
        with card:
            for page in pages:
                (first, defaults), *others = page.examples.items()
                sharing.carry(page.route, f"**{page.title}:** {first}", defaults)
                for label, values in others:
                    sharing.carry(page.route, label, values, icon=":material/arrow_forward:")


def glossary() -> None:
    """Show the glossary in two columns."""
    entries = [f"**{word}.** {GLOSSARY[word]}" for word in sorted(GLOSSARY, key=str.lower)]
    half = (len(entries) + 1) // 2
    for column, part in zip(st.columns(2), (entries[:half], entries[half:]), strict=True):
        column.markdown("\n\n".join(part))
