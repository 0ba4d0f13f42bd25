"""Write to a browser's socket once for a batch of messages, not once for each."""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol


class Gathering:
    """A transport that joins what is written to it within one turn of the event loop."""

    def __init__(self, transport: asyncio.WriteTransport) -> None:
        self._transport, self._waiting = transport, list[bytes]()
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        """Send some bytes, when the loop has nothing more to add to them."""
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(bytes(data))

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting and not self.is_closing():
            self._transport.write(b"".join(waiting))

    def __getattr__(self, name: str) -> Any:
        self._flush()  # Nothing else, such as `close`, may overtake a write.
        return getattr(self._transport, name)


def install() -> None:
    """Gather the writes of every connection that is opened from now on."""
    protocol: Any = AutoWebSocketsProtocol
    connect = protocol.connection_made
    protocol.connection_made = lambda self, transport: connect(self, Gathering(transport))
