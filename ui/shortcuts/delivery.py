"""Hand a run's messages to the browser in batches.

Streamlit wakes its event loop for each message.
"""

from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Any

from streamlit import config, runtime
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunner, ScriptRunnerEvent, get_script_run_ctx
from streamlit.runtime.session_manager import SessionClientDisconnectedError

# Longer than most runs, and too short to be seen.
_HOLD_SECONDS = 0.04
# Streamlit drops a visitor who has 500 messages waiting.
_MOST_AT_ONCE = 200
_HELD = (ScriptRunnerEvent.ENQUEUE_FORWARD_MSG, ScriptRunnerEvent.SCRIPT_STARTED)

# Runs that began before `install` still report to this, and hold it by a weak reference only.
_PASS_ON = AppSession._on_scriptrunner_event
_flush = AppSession.flush_browser_queue
_write_theme = app_session._populate_theme_msg


class _Batch:
    """The events of a session's runs that its event loop has yet to hear of."""

    def __init__(self) -> None:
        self.events: deque[tuple[ScriptRunner | None, ScriptRunnerEvent, dict[str, Any]]] = deque()
        self.is_due = False

    def deliver(self, session: AppSession) -> None:
        self.is_due = False
        while self.events:
            sender, event, details = self.events.popleft()
            if event != ScriptRunnerEvent.ENQUEUE_FORWARD_MSG:
                session._handle_scriptrunner_event_on_event_loop(sender, event, **details)
            elif sender is session._scriptrunner:
                session._browser_queue.enqueue(details["forward_msg"])
        if session._message_enqueued_callback:
            session._message_enqueued_callback()


def _hold(
    session: AppSession, sender: ScriptRunner | None, event: ScriptRunnerEvent, **details: Any
) -> None:
    batch = vars(session).get("_batch") or vars(session).setdefault("_batch", _Batch())
    batch.events.append((sender, event, details))
    if event not in _HELD:
        session._call_soon_on_event_loop(lambda: batch.deliver(session))
    elif not batch.is_due:
        batch.is_due = True
        later: Callable[..., Any] = session._event_loop.call_later
        session._call_soon_on_event_loop(lambda: later(_HOLD_SECONDS, batch.deliver, session))


def catch_up() -> None:
    """Deliver the current run's messages now, and raise if that run is no longer wanted."""
    context = get_script_run_ctx()
    assert context is not None
    context.session_state._yield_callback()
    if visitor := runtime.get_instance()._session_mgr.get_session_info(context.session_id):
        session = visitor.session
        if (batch := vars(session).get("_batch")) and batch.events:
            session._call_soon_on_event_loop(lambda: batch.deliver(session))


def _send_together(session: AppSession) -> list[ForwardMsg]:
    """Send the waiting messages with no pause between them, and return any that are left."""
    messages = _flush(session)
    server = runtime.get_instance()
    if not messages or not (visitor := server._session_mgr.get_active_session_info(session.id)):
        return messages
    try:
        for message in messages[:_MOST_AT_ONCE]:
            server._send_message(visitor, message)
    except SessionClientDisconnectedError:
        return messages[-1:]  # Streamlit will fail on it too, and close the session.
    return messages[_MOST_AT_ONCE:]


@cache
def _theme(section: str) -> CustomThemeConfig:
    theme = CustomThemeConfig()
    _write_theme(theme, section)
    return theme


def _copy_theme(message: CustomThemeConfig, section: str = "theme") -> None:
    # Merging an empty theme would still mark it as present.
    if (theme := _theme(section)).ByteSize():
        message.MergeFrom(theme)


def install() -> None:
    """Batch the messages, and read the theme that leads each run only when it has changed."""
    for owner, name, hook in (
        (AppSession, "_on_scriptrunner_event", _hold),
        (AppSession, "flush_browser_queue", _send_together),
        (app_session, "_populate_theme_msg", _copy_theme),
    ):
        setattr(owner, name, hook)
    config.on_config_parsed(_theme.cache_clear, force_connect=True)
