"""Play back all that follows a page's inputs, for a link that anybody has opened lately.

An answer is not kept if it looks at the session, or if a callback in it could hold on to one.
"""

import hashlib
import marshal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, wraps
from types import FunctionType
from typing import Any

from streamlit.runtime.state import SessionStateProxy

from .tape import RUN, Registered, Run, Sent, Step, play


class _Played(BaseException):
    """Ends the page's script. After `st.stop`, Streamlit would not tidy its widgets."""


def install() -> None:
    """Have any use of `st.session_state` keep the answer from being shared."""

    def watched(method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def use(*arguments: Any) -> Any:
            if run := RUN.get():
                run.answer = None
            return method(*arguments)

        return use

    for name in ("__getitem__", "__setitem__", "__delitem__", "__iter__"):
        setattr(SessionStateProxy, name, watched(getattr(SessionStateProxy, name)))


@contextmanager
def keeping(run: Run) -> Iterator[None]:
    """Enclose a run, and keep its answer if it gets to the end."""
    with suppress(_Played):
        yield
        if run.answer and RUN.get() is run:
            start, key = run.answer
            if all(map(_can_be_shared, run.steps[start:])):
                run.shelf.put(key, run.steps[start:])


def reuse(inputs: object) -> None:
    """End the run with the kept answer to some inputs, or else mark where the answer starts."""
    if (run := RUN.get()) is None:
        return
    # Messages name their places, so the page so far must have the same shape too.
    shape = [step.path for step in run.steps if isinstance(step, Sent) and step.path]
    key = hashlib.sha256(marshal.dumps((inputs, shape), 2)).digest()  # type: ignore[arg-type]
    steps, _ = run.shelf.get(key)
    if steps and play(run, steps):
        raise _Played
    run.answer = len(run.steps), key


def _can_be_shared(step: Step) -> bool:
    if not isinstance(step, Registered):
        return True
    widget = step.metadata
    callbacks = (widget.callback, *(widget.callbacks or {}).values())
    arguments = (*(widget.callback_args or ()), *(widget.callback_kwargs or {}).values())
    return all(map(_is_plain, (*callbacks, *arguments)))


def _is_plain(value: object) -> bool:
    """Tell whether a value is text, a number, or a function that encloses nothing else."""
    if isinstance(value, partial):
        return all(map(_is_plain, (value.func, *value.args, *value.keywords.values())))
    if isinstance(value, FunctionType):
        defaults = (*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values())
        # The globals of a page's script belong to one run.
        is_lasting = value.__module__ != "__main__"
        return is_lasting and not value.__closure__ and all(map(_is_plain, defaults))
    return isinstance(value, str | int | float | None)
