"""Tables for the load benchmark, each with a socket a seat."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from itertools import count
from random import Random
from typing import Self

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from bench.clients import PATIENCE_SECONDS, decode, dial, move_for, send, ticket
from bench.serving import Server
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.server.protocol import Do, Done, Join, LookAt, NewTable, Ping, Refused, Ticket, Update
from toutilix.tables.commands import AddBot, Command, Play, Start
from toutilix.tables.settings import Settings
from toutilix.tables.view import TableView

_SETTINGS = Settings(LongwordixOptions(), referee="trust", pace="instant")
_TABLES_IN_A_SCHOOL = 20
_AT_ONCE = 100
_ids = map(str, count())


async def for_each[T](items: Iterable[T], job: Callable[[T], Awaitable[object]]) -> None:
    async def work() -> None:
        for item in waiting:
            await job(item)

    waiting = iter(items)
    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))


class People:
    """Four people at Longwordix."""

    def __init__(self, server: Server, number: int) -> None:
        self.number = number
        self.seats: list[Ticket] = []
        self._server = server
        self._rng = Random(number)
        self._views: dict[int, TableView] = {}
        self._sockets: list[ClientConnection] = []
        self._reading: list[asyncio.Task[None]] = []
        self._heard = asyncio.Event()
        self._refused = False

    async def open(self) -> Self:
        school = self.number // _TABLES_IN_A_SCHOOL
        host = await ticket(self._server, "tables", NewTable(_SETTINGS, "Ana"), school)
        self.seats = [host]
        for name in "Ben", "Cleo", "Dev":
            self.seats += [
                await ticket(self._server, f"tables/{host.code}/join", Join(name), school)
            ]
        await self.connect()
        return self

    async def connect(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()
        self._views = {}
        self._sockets = [await dial(self._server, seat) for seat in self.seats]
        self._reading = [asyncio.create_task(self._read(*at)) for at in enumerate(self._sockets)]
        await self._until(lambda: len(self._views) == len(self.seats))

    async def move(self) -> float:
        """The milliseconds from sending a command until the last seat has seen its effect."""
        while True:
            version, (seat, command) = self._views[0].version, self._next()
            self._refused, began = False, time.perf_counter()
            await send(self._sockets[seat], Do(next(_ids), command))
            await self._until(lambda: self._refused or self._all_past(version))  # noqa: B023
            if not self._refused:  # Chance may spell something rude.
                return (time.perf_counter() - began) * 1000

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()

    def _next(self) -> tuple[int, Command]:
        for seat, view in self._views.items():
            if view.game and (move := move_for(view.game, self._rng)):
                return seat, Play(seat, move, view.turn)
        return self._views[0].host, Start()

    def _all_past(self, version: int) -> bool:
        return all(view.version > version for view in self._views.values())

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._heard.clear()
                await self._heard.wait()

    async def _read(self, seat: int, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                match decode(await socket.recv(decode=False)):
                    case Update(view) | Done(view=TableView() as view):
                        self._views[seat] = view
                    case Refused():
                        self._refused = True
                self._heard.set()


async def experts(server: Server, on_move: Callable[[], object]) -> None:
    """Four `expert` bots play game after game with no pause, while their host looks on."""
    table = NewTable(_SETTINGS, "Ana", sit=False, then=(AddBot("expert"),) * 4)
    async with await dial(server, await ticket(server, "tables", table)) as socket:
        async for message in socket:
            if isinstance(reply := decode(message), Update):
                on_move()
                if not reply.view.playing:
                    await send(socket, Do(next(_ids), Start()))


async def stall(server: Server, seat: Ticket) -> float:
    """Asks for views and reads none. Gives the seconds until the server hangs up."""
    socket = await dial(server, seat)
    await socket.recv()
    socket.transport.pause_reading()
    began = time.perf_counter()
    with suppress(ConnectionClosed):
        async with asyncio.timeout(PATIENCE_SECONDS):
            for _ in range(200):
                await send(socket, LookAt("look", None))
                await asyncio.sleep(0.005)
            while True:
                await send(socket, Ping("ping"))
                await asyncio.sleep(0.2)
    return time.perf_counter() - began
