"""The input `line`: the actions so far, as text and as steps to click."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError
from core.errors import quote
from ui.link import state

from . import fields, markup

Line = tuple[str, ...]
Parse = Callable[[str], Line]


def read(parse: Parse | None, *, default: str = "", example: str) -> Line:
    """Read `line`. Without `parse`, as when another input is bad, its text is only kept.

    When a change of the game makes the line impossible, a bet takes the one size now on offer, and
    the rest is cut back to where it still holds.
    """
    inputs = state.current()
    text = inputs.link().get("line", default)
    if parse and (text == inputs.private.get("line") or "line" not in inputs.given):
        possible = _possible_part(parse, text)
        if len(possible) < text.count(",") + bool(text):
            resized = _resized(parse, text, possible)
            inputs.edit("line", ",".join(resized))
            if text == inputs.private.get("line"):
                now = (
                    "was cut back" if resized == possible else f"became {quote(','.join(resized))}"
                )
                notice = f"The line {quote(text)} is no longer possible, so it {now}."
                st.toast(markup.safe(notice), icon=":material/undo:")
    line = fields.text(
        "line",
        "Line",
        default,
        parse=parse or (lambda typed: (typed,)),
        write=",".join,
        from_link=lambda value: value.replace(",", ", "),
        placeholder=f"e.g. {example}",
        help="The actions so far. Click them above the chart, or type them here.",
    )
    if parse and line is not None:
        inputs.private["line"] = ",".join(line)
    return line or ()


def _possible_part(parse: Parse, text: str) -> Line:
    names = text.split(",")
    for length in range(len(names), 0, -1):
        with suppress(InputError):
            return parse(",".join(names[:length]))
    return ()


def _resized(parse: Parse, text: str, line: Line) -> Line:
    """Carry `line`, the possible part of `text`, on with the sizes that are now on offer."""
    for name in text.split(",")[len(line) :]:
        kind = next((kind for kind in ("bet", "raise") if name.startswith(kind)), name)
        longer = _possible_part(parse, ",".join([*line, kind]))
        if len(longer) <= len(line) or not longer[len(line)].startswith(kind):
            break
        line = longer[: len(line) + 1]
    return line


def go_to(line: Sequence[str]) -> None:
    """Set the line, in answer to a click."""
    state.current().edit("line", ",".join(line))


def steps(
    line: Line,
    parse: Parse,
    labels: Callable[[Line], Sequence[str]],
    prompt: str,
    choices: Mapping[str, str],
) -> DeltaGenerator:
    """Show a line's steps, and the labels of the `choices` that can follow it, as buttons.

    After a step back the later steps stay, to go forwards again. Returns the place of the choices.
    """
    private, loaded = state.current().private, {**state.current().loaded, "line": "", "view": ""}
    # Another example or link is another game, whose later steps would mislead.
    longest: Line = private["longest line"] if private.get("line of") == loaded else ()
    is_behind = longest[: len(line)] == line
    longest = _possible_part(parse, ",".join(longest)) if is_behind and longest != line else line
    private.update({"longest line": longest, "line of": loaded})
    with st.container(key="single-clicks", horizontal=True, vertical_alignment="center"):
        with st.container(key="line-steps", horizontal=True, gap="xxsmall", width="content"):
            for depth, label in enumerate(["Start", *labels(longest)]):
                fields.button(
                    label if depth <= len(line) else f":gray[{label}]",
                    partial(go_to, longest[:depth]),
                    key=f"step-{','.join(longest[:depth])}",
                    type="primary" if depth == len(line) else "tertiary",
                    icon=":material/chevron_right:" if depth else None,
                )
        place = st.container(
            key="line-choices",
            horizontal=True,
            gap="xxsmall",
            width="content",
            vertical_alignment="center",
        )
    with place:
        if prompt:
            st.markdown(prompt, width="content")
        for name, label in choices.items():
            after = (*line, name)
            fields.button(label, partial(go_to, after), key=f"choice-{','.join(after)}")
    return place
