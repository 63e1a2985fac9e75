"""The protocol over a WebSocket."""

import asyncio
from contextlib import suppress

import msgspec
from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from toutilix.rules.refusal import Refusal
from toutilix.server.logs import log_fault
from toutilix.server.protocol import Done, Gone, Hello, Refused, Update
from toutilix.server.visit import NoTicket, Visit
from toutilix.server.web import address_of, decoded, hall_of
from toutilix.server.wire import Wire

HELLO_SECONDS = 10
_REST_SECONDS = 0.002
"""After a refusal, so that a flood of them leaves the processor to others."""
_encode = msgspec.json.Encoder().encode


class _Line:
    """Only the latest view is ever sent, so a slow client makes no queue."""

    def __init__(self, socket: WebSocket, visit: Visit) -> None:
        self._socket = socket
        self._wire: Wire = socket.state.wire
        self._visit = visit
        self._shown: object = None
        self._answering = False
        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def set(self) -> None:
        """The room has changed. An answer on its way will bring the new view itself."""
        if self._answering or self._ended.done() or self._wire.stalled:
            return
        try:
            if (sight := self._visit.sight) != self._shown or self._visit.room.closed:
                self._shown = sight
                self._wire.push(_encode(Update(self._visit.view())))
        except Exception as error:  # It is this line's trouble, not the mover's.
            self._end(error)

    async def serve(self) -> None:
        with self._visit.listening(self):
            self._wire.on_drained = self.set
            # In a task of its own, a message does not have to wake every layer of middleware.
            answering = asyncio.create_task(self._keep_answering())
            try:
                await self._ended
            finally:
                answering.cancel()
                self._wire.on_drained = None

    async def _keep_answering(self) -> None:
        try:
            while True:
                self.set()
                await self._answer(await _receive(self._socket))
        except WebSocketDisconnect:
            self._end(None)
        except Exception as error:
            self._end(error)

    def _end(self, error: Exception | None) -> None:
        if self._ended.done():
            return
        if error:
            self._ended.set_exception(error)
        else:
            self._ended.set_result(None)

    async def _answer(self, message: str | bytes) -> None:
        if self._wire.stalled:
            await self._wire.writable.wait()
        self._answering, before = True, self._visit.room.table
        reply = await self._visit.answer(message)
        if isinstance(reply, Done) and reply.view:
            self._shown = self._visit.sight
        self._wire.push(_encode(reply))
        self._answering = False
        # Unless it waited for the disk, a line with messages in hand would let nobody else speak.
        if self._visit.room.table is before:
            await asyncio.sleep(_REST_SECONDS if isinstance(reply, Refused) else 0)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def live(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        if code := await _converse(socket):
            with suppress(RuntimeError):  # Uvicorn has closed it already.
                await socket.close(code)


async def _converse(socket: WebSocket) -> int | None:
    """Gives the code to close with, unless the client has gone."""
    wire: Wire = socket.state.wire
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = decoded(await _receive(socket), Hello)
        hall, code = hall_of(socket), socket.path_params["code"]
        visit = await Visit.begin(hall, address_of(socket), code, hello.token, hello.look)
        wire.forget_handshake()
        await _Line(socket, visit).serve()
    except WebSocketDisconnect:
        pass
    except TimeoutError:
        return status.WS_1008_POLICY_VIOLATION
    except NoTicket as refusal:
        wire.push(_encode(Gone(refusal.message)))
        return status.WS_1008_POLICY_VIOLATION
    except Refusal as refusal:
        wire.push(_encode(Refused.of(refusal)))
        unreadable = refusal.code == "refusal.bad_request"
        return status.WS_1008_POLICY_VIOLATION if unreadable else status.WS_1013_TRY_AGAIN_LATER
    except Exception as error:
        log_fault(error)
        return status.WS_1011_INTERNAL_ERROR
    return None
