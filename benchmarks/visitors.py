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
    """One run of a page: its wait in seconds, and what it showed."""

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
        started = time.perf_counter()
        self.ask(link)
        messages = list(self.run())
        seconds = time.perf_counter() - started
        elements = [message.delta.new_element for message in messages]
        kinds = [element.WhichOneof("type") for element in elements]
        alerts = sum(element.alert.format == Alert.ERROR for element in elements)
        return Visit(seconds, kinds.count("plotly_chart"), alerts + kinds.count("exception"))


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
        max_queue=None,
    ) as socket:
        yield Visitor(socket)
