"""The sockets that the server listens on. A second opens when the family's phones are let in."""

import asyncio
import socket
from collections.abc import Callable, Generator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from toutilix.rules.refusal import Refusal
from toutilix.server.limits import MAX_MESSAGE_BYTES
from toutilix.server.network import lan_addresses, listen, reachable_at
from toutilix.server.protocol import Network
from toutilix.server.tokens import new_token
from toutilix.server.wire import Wire

_SHUTDOWN_SECONDS = 5


def door_settings(app: ASGIApp | Callable[[], ASGIApp], **settings: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws=Wire,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # It costs much CPU, for messages of a few kB.
        access_log=False,  # An address holds a table's code.
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        **settings,
    )


class _SideDoor(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Generator[None]:
        yield  # The main door has them.


class Doors:
    def __init__(self, listener: socket.socket, *, may_open: bool) -> None:
        self._may_open = may_open
        self.opener = new_token()
        """Given only to the browser that the command opens."""
        self._listeners = [listener]
        self._side_doors: list[tuple[_SideDoor, asyncio.Task[None]]] = []

    def network(self) -> Network:
        addresses = [url for listener in self._listeners for url in reachable_at(listener)]
        return Network(local_only=not addresses, addresses=tuple(addresses))

    def open_lan(self, app: ASGIApp) -> None:
        if not self.network().local_only:
            return
        if not self._may_open:  # Each worker would need the same port.
            raise Refusal("refusal.opener_only")
        port = self._listeners[0].getsockname()[1]
        listeners = [listen(address, port) for address in lan_addresses()]
        if not listeners:
            raise Refusal("refusal.no_network")
        door = _SideDoor(door_settings(app, lifespan="off"))
        self._listeners += listeners
        self._side_doors.append((door, asyncio.create_task(door.serve(listeners))))

    async def close_lan(self) -> None:
        doors, self._side_doors = self._side_doors, []
        del self._listeners[1:]
        for door, serving in doors:
            door.should_exit = True
            await serving
