"""Record what drawing does to Streamlit, and do the same again."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple

import streamlit as st
from streamlit import runtime
from streamlit.elements.lib import agent_spec, utils
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.scriptrunner import ScriptRunContext, ScriptRunnerEvent, get_script_run_ctx
from streamlit.runtime.state import SafeSessionState
from streamlit.runtime.state.common import RegisterWidgetResult, WidgetMetadata

from core import limits

# What the objects around a step's data take, generously.
_STEP_BYTES = 2048
_OWN_SHELF_BYTES = 2**20


class Sent(NamedTuple):
    """A message to the browser, and the place on the page that it fills."""

    message: ForwardMsg
    path: tuple[int, ...]


class Claimed(NamedTuple):
    """An element's id, which no other may have in the same run."""

    kind: str
    id: str


class Registered(NamedTuple):
    """A widget, and as `state` all that its message and its value can depend on."""

    metadata: WidgetMetadata[Any]
    key: str | None
    state: str


class Offered(NamedTuple):
    """A file that is made when the reader asks for it. The next message is its button."""

    make: Callable[[], Any]
    arguments: tuple[Any, ...]
    options: dict[str, Any]


Step = Sent | Claimed | Registered | Offered


class Shelf:
    """Keep the most recently used tapes, up to a size in bytes."""

    def __init__(self, max_bytes: int) -> None:
        self._room = max_bytes
        self._entries: OrderedDict[bytes, tuple[Sequence[Step], Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: bytes) -> tuple[Sequence[Step], Any]:
        """Return a tape and the value that goes with it. The tape is empty if none is kept."""
        with self._lock:
            if key not in self._entries:
                return (), None
            self._entries.move_to_end(key)
            return self._entries[key][:2]

    def put(self, key: bytes, steps: Sequence[Step], value: object = None) -> None:
        """Keep a tape."""
        sent = sum(step.message.ByteSize() for step in steps if isinstance(step, Sent))
        size = len(key) + 2 * sent + _STEP_BYTES * len(steps)
        with self._lock:
            self._room += self._entries.pop(key, ((), None, 0))[2] - size
            self._entries[key] = (steps, value, size)
            while self._room < 0:
                self._room += self._entries.popitem(last=False)[1][2]


SHARED = Shelf(limits.CACHE_BYTES // 2)


@dataclass
class Run:
    """The steps of one run so far."""

    context: ScriptRunContext
    shelf: Shelf = SHARED
    steps: list[Step] = field(default_factory=list)
    # Where the page's answer starts among the steps, and its key, while it is fit to be shared.
    answer: tuple[int, bytes] | None = None

    def send(self, message: ForwardMsg) -> None:
        """Send a message again. Unlike Streamlit, do not look for a newer run before each one."""
        if message.metadata.cacheable:  # The browser may have a copy.
            _enqueue(self.context, message)
        else:
            for listener in self._listeners:
                listener(event=ScriptRunnerEvent.ENQUEUE_FORWARD_MSG, forward_msg=message)

    @cached_property
    def _listeners(self) -> list[Callable[..., object]]:
        runner = self.context._enqueue.__self__  # type: ignore[attr-defined]
        return [partial(listener, runner) for listener in runner.on_event._get_live_receivers()]


RUN = ContextVar[Run | None]("run", default=None)


@contextmanager
def recording() -> Iterator[Run]:
    """Record a run."""
    context = get_script_run_ctx()
    assert context is not None
    run = Run(context)
    # A program that drives the page through Streamlit's agent API gets fuller messages.
    token = RUN.set(None if agent_spec.is_recording() else run)
    try:
        yield run
    finally:
        RUN.reset(token)


def use_own_shelf() -> None:
    """Keep this run's tapes for as long as its session lasts, and for that session alone."""
    if run := RUN.get():
        run.shelf = st.session_state.setdefault("shelf", Shelf(_OWN_SHELF_BYTES))


def play(run: Run, steps: Sequence[Step]) -> bool:
    """Do some steps again. If a widget is not as it was, draw nothing and return False."""
    context = run.context
    # Registering twice does no harm, so the commands can still be run after this.
    for widget in (step for step in steps if isinstance(step, Registered)):
        if _state(_register(context.session_state, widget.metadata, widget.key)) != widget.state:
            return False
    file_id = ""
    for step in steps:
        if isinstance(step, Sent) and file_id:
            _enqueue(context, _with_file(step.message, file_id))
            file_id = ""
        elif isinstance(step, Sent):
            run.send(step.message)
        elif isinstance(step, Claimed):
            _claim(context, *step)
        elif isinstance(step, Offered):
            files = runtime.get_instance().media_file_mgr
            file_id = _offer(files, step.make, *step.arguments, **step.options)
    run.steps += steps
    return True


def _with_file(button: ForwardMsg, file_id: str) -> ForwardMsg:
    message = ForwardMsg()
    message.CopyFrom(button)
    message.delta.new_element.download_button.deferred_file_id = file_id
    message.hash = ""
    return message


def _state(result: RegisterWidgetResult[Any]) -> str:
    # A row of buttons corrects the browser if that still has an option's old label.
    return repr((result.value, result.value_changed or result.incoming_serialized_values))


_enqueue = ScriptRunContext.enqueue
_claim = utils._register_element_id
_register = SafeSessionState.register_widget
_offer = MediaFileManager.add_deferred


def install() -> None:
    """Have Streamlit note each step on the tape of the run that takes it."""

    def note(step: Step) -> None:
        if run := RUN.get():
            run.steps.append(step)

    def enqueue(context: ScriptRunContext, message: ForwardMsg) -> None:
        _enqueue(context, message)
        note(Sent(message, tuple(message.metadata.delta_path)))

    def claim(context: ScriptRunContext, kind: str, element_id: str) -> None:
        _claim(context, kind, element_id)
        note(Claimed(kind, element_id))

    def register(session: SafeSessionState, metadata: WidgetMetadata[Any], key: str | None) -> Any:
        result = _register(session, metadata, key)
        note(Registered(metadata, key, _state(result)))
        return result

    def offer(files: MediaFileManager, make: Any, *arguments: Any, **options: Any) -> str:
        note(Offered(make, arguments, options))
        return _offer(files, make, *arguments, **options)

    for owner, name, hook in (
        (ScriptRunContext, "enqueue", enqueue),
        (utils, "_register_element_id", claim),
        (SafeSessionState, "register_widget", register),
        (MediaFileManager, "add_deferred", offer),
    ):
        setattr(owner, name, hook)
