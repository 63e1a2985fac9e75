"""The protocol over a WebSocket."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from toutilix.rules.refusal import Refusal
from toutilix.server.protocol import Done, Gone, Hello, Refused, Reply, Update
from toutilix.server.visit import NoTicket, Visit
from toutilix.server.web import address_of, decoded, hall_of

_HELLO_SECONDS = 10
_encode = msgspec.json.Encoder().encode


class _Line:
    """Only the latest view is ever sent, so a slow client makes no queue."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._shown: object = None

    async def send(self, reply: Reply) -> None:
        await self._socket.send({"type": "websocket.send", "text": _encode(reply).decode()})

    async def receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    async def keep_up(self, visit: Visit, changed: asyncio.Event) -> None:
        while True:
            changed.clear()
            if visit.sight != self._shown or visit.room.closed:
                self._shown = visit.sight
                await self.send(Update(visit.view()))
            await changed.wait()

    async def answer(self, visit: Visit) -> None:
        while True:
            reply = await visit.answer(await self.receive())
            if isinstance(reply, Done) and reply.view:
                self._shown = visit.sight
            await self.send(reply)


async def live(socket: WebSocket) -> None:
    await socket.accept()
    line = _Line(socket)
    # Starlette raises RuntimeError for a send that comes after the client has gone.
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        try:
            await _serve(socket, line)
        except NoTicket as refusal:
            await line.send(Gone(refusal.message))
        except Refusal as refusal:
            await line.send(Refused.of(refusal))
        await socket.close()


async def _serve(socket: WebSocket, line: _Line) -> None:
    async with asyncio.timeout(_HELLO_SECONDS):
        hello = decoded(await line.receive(), Hello)
    code = socket.path_params["code"]
    visit = await Visit.begin(hall_of(socket), address_of(socket), code, hello.token, hello.look)
    with visit.listening() as changed:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(line.keep_up(visit, changed))
                await line.answer(visit)
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
