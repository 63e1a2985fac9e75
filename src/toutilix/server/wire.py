"""Uvicorn's WebSocket, with what ASGI lacks: sending at once, and dropping a stalled client."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any
from weakref import proxy

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

STALL_SECONDS = 10
_SYSTEM_BUFFER_BYTES = 64_000
"""Left alone, the system would queue megabytes of old views for a slow client."""


class Wire(WebSocketsSansIOProtocol):
    """A route finds it as `socket.state.wire`."""

    def __init__(self, *, app_state: dict[str, Any], **rest: Any) -> None:
        super().__init__(app_state=app_state | {"wire": proxy(self)}, **rest)
        self.on_drained: Callable[[], None] | None = None
        self._stall: asyncio.TimerHandle | None = None

    @property
    def stalled(self) -> bool:
        return self._stall is not None

    def push(self, text: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))

    def forget_handshake(self) -> None:
        """Its headers are kept three times over, and are a third of a socket's memory."""
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"].clear()  # type: ignore[attr-defined]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Closing waits for the last byte to be sent, so even one that is left starts the clock.
        self.transport.set_write_buffer_limits(0)
        plug = transport.get_extra_info("socket")
        plug.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER_BYTES)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_clock()
        if self.on_drained:
            self.loop.call_soon(self.on_drained)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # A cycle, which would wait long for the collector.
        self._stop_clock()

    def _stop_clock(self) -> None:
        if self._stall:
            self._stall.cancel()
        self._stall = None
