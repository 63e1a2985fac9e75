"""Players who go on through any fault, and note all that they were told, to compare afterwards."""

import asyncio
import http.client
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from random import Random

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from bench.clients import decode, dial, move_for, send, ticket
from bench.serving import Server
from toutilix.rules.composix.values import ComposixOptions
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.server.protocol import Do, Done, Gone, Join, NewTable, Refused, Ticket
from toutilix.server.tokens import new_token
from toutilix.store import Store
from toutilix.tables import saved
from toutilix.tables.commands import AddBot, Command, Play, Start
from toutilix.tables.evolve import history
from toutilix.tables.record import read_record, write_record
from toutilix.tables.settings import Settings
from toutilix.tables.view import TableView, table_view

_RETRY_SECONDS = 0.1
_THOUGHT_SECONDS = 0.1
_CUT_OFF = (OSError, WebSocketException, http.client.HTTPException)


class Witness:
    """One person. Like the browser, it sends an unanswered command again with the same id."""

    def __init__(self, game: Game, seat: Ticket, number: int) -> None:
        self.game, self.seat, self.number = game, seat, number
        self.views: list[TableView] = []
        self.acknowledged: list[str] = []
        self.socket: ClientConnection | None = None
        self._unanswered: Do | None = None
        self._ids = count()

    async def play(self) -> None:
        for attempt in count(self.number):
            with suppress(*_CUT_OFF):
                server = self.game.servers[attempt % len(self.game.servers)]
                self.socket = await dial(server, self.seat)
                try:
                    await self._converse(self.socket)
                    return
                finally:
                    self.socket.transport.abort()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _converse(self, socket: ClientConnection) -> None:
        self._hear(await socket.recv())
        sent = None
        while not (self.views and self._has_ended() and not self._unanswered):
            if not self._unanswered and self.views and (command := self._choose(self.views[-1])):
                await asyncio.sleep(self.game.rng.uniform(0, _THOUGHT_SECONDS))
                self._unanswered = Do(str(next(self._ids)), command)
            if self._unanswered and self._unanswered is not sent:
                await send(socket, sent := self._unanswered)
            self._hear(await socket.recv())

    def _has_ended(self) -> bool:
        return bool(self.views[-1].games and not self.views[-1].playing)

    def _choose(self, view: TableView) -> Command | None:
        if view.game is None:
            return Start() if view.me == view.host else None
        move = move_for(view.game, self.game.rng)
        # With no `turn`, only its id keeps a repeated move from being played twice.
        return Play(view.game.seat or 0, move) if move else None

    def _hear(self, message: str | bytes) -> None:
        reply = decode(message)
        if isinstance(reply, Gone):
            raise RuntimeError("A seat was lost.")
        if isinstance(reply, Refused):
            if not reply.id or reply.message.code == "refusal.not_saved":
                raise ConnectionError
            self._unanswered = None
            return
        if isinstance(reply, Done):
            self.acknowledged.append(reply.id)
            self._unanswered = None
        if reply.view and (not self.views or reply.view.version >= self.views[-1].version):
            self.views.append(reply.view)


class Game:
    """Three people and a bot. Each person starts on another of the servers."""

    def __init__(self, servers: Sequence[Server], number: int) -> None:
        self.servers, self.number = servers, number
        self.rng = Random(number)
        self.people: list[Witness] = []

    async def play(self) -> None:
        options = (LongwordixOptions(), ComposixOptions(hands=1))[self.number % 2]
        settings = Settings(options, ("en", "fr")[self.number // 2 % 2], "trust", pace="instant")
        seats = [await self._insist("tables", NewTable(settings, "Ana", then=(AddBot("easy"),)))]
        path = f"tables/{seats[0].code}/join"
        for name in ("Ben", "Cleo"):
            seats += [await self._insist(path, Join(name, token=new_token()))]
        self.people = [Witness(self, seat, self.number + at) for at, seat in enumerate(seats)]
        async with asyncio.TaskGroup() as playing:
            for person in self.people:
                playing.create_task(person.play())

    async def _insist(self, path: str, request: object) -> Ticket:
        while True:
            with suppress(*_CUT_OFF):
                return await ticket(self.rng.choice(self.servers), path, request)
            await asyncio.sleep(_RETRY_SECONDS)

    def audit(self, store: Store) -> Counter[str]:
        """What was heard, against what the store has."""
        rows = store.read(self.people[0].seat.code)
        tables = dict(enumerate(history(map(saved.step_of, rows)), start=1))
        stored = Counter(row.command for row in rows if row.command)
        found = Counter(doubled=sum(stored.values()) - len(stored))
        for person in self.people:
            for number in person.acknowledged:
                found["acknowledged"] += 1
                found["lost"] += f"{person.views[0].me}:{number}" not in stored
            for view in person.views:
                table = tables.get(view.version)
                found["views"] += 1
                found["untrue"] += not table or table_view(table, view.me, 0).game != view.game
        match = tables[len(rows)].match
        if match and match.outcome:
            found["finished"] = int(read_record(write_record(match)).state == match.state)
        return found
