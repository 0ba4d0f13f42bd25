"""Visitors without browsers: each speaks to a server as Streamlit's page would."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Subprotocol

from .server import Server


class Visit(NamedTuple):
    """One run of a page: the waits for its first chart and for its end, and what it showed."""

    chart_seconds: float
    seconds: float
    charts: int
    errors: int


class Visitor:
    """One browser tab."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    def send(self, message: BackMsg) -> None:
        """Send the server a message."""
        self._socket.send(message.SerializeToString())

    def receive(self) -> ForwardMsg:
        """Wait for the server's next message."""
        message: ForwardMsg = ForwardMsg.FromString(self._socket.recv(timeout=300, decode=False))
        return message

    def run(self) -> Iterator[ForwardMsg]:
        """Yield the server's messages until a run has finished."""
        while True:
            yield (message := self.receive())
            is_over = message.WhichOneof("type") == "script_finished"
            if is_over and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return

    def ask(self, link: str) -> None:
        """Start a run of a page with the inputs in a link."""
        message = BackMsg()
        rerun = message.rerun_script
        rerun.page_name, _, rerun.query_string = link.partition("?")
        self.send(message)

    def open(self, link: str) -> Visit:
        """Run a page, and wait until it has finished."""
        started, arrivals, errors = time.perf_counter(), [], 0
        self.ask(link)
        for message in self.run():
            errors += is_error(message)
            if message.delta.new_element.HasField("plotly_chart"):
                arrivals.append(time.perf_counter() - started)
        seconds = time.perf_counter() - started
        return Visit(min(arrivals, default=seconds), seconds, len(arrivals), errors)


def is_error(message: ForwardMsg) -> bool:
    """Whether a message shows an error or an exception."""
    element = message.delta.new_element
    return bool(element.alert.format == Alert.ERROR or element.HasField("exception"))


@contextmanager
def visitor(server: Server) -> Iterator[Visitor]:
    """Open a tab on a server."""
    address = f"{server.url.replace('http', 'ws', 1)}/_stcore/stream"
    protocols = [Subprotocol("streamlit")]
    with connect(
        address,
        subprotocols=protocols,
        max_size=None,
        proxy=None,
        compression=None,
        ping_interval=None,
        open_timeout=300,
        max_queue=None,
    ) as socket:
        yield Visitor(socket)
