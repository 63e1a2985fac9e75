"""All the tables of a server: opening, finding, putting away and erasing them."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from toutilix.rules.refusal import Refusal
from toutilix.server.config import Config
from toutilix.server.ledger import Ledger
from toutilix.server.limits import Rates
from toutilix.server.logs import log_fault
from toutilix.server.protocol import NewTable
from toutilix.server.room import Room, next_wake, now, world
from toutilix.server.thinkers import Thinkers
from toutilix.store import Store, Unavailable
from toutilix.tables import saved
from toutilix.tables.commands import Admit, GiveTimeBack
from toutilix.tables.run import open_table, run
from toutilix.tables.seats import OWNER

_ROUND_SECONDS = 1
_IDLE_SECONDS = 120
_NEVER = 2**62


class Hall:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.ledger = Ledger(store)
        self.thinkers = Thinkers()
        self.rates = Rates()
        self.rooms: dict[str, Room] = {}
        self.stopping = False
        self._loading: dict[str, asyncio.Task[Room]] = {}
        # Tables that were waiting on the clock when the last server stopped, and when that was.
        self._interrupted = set(store.waking("server", _NEVER))
        self._stopped_at = store.last_beat()

    async def open(self, request: NewTable, key: str) -> str:
        results = [open_table(request.settings, Admit(key, request.name, request.sit), world())]
        for command in request.then:
            results.append(result := run(results[-1].table, OWNER, command, world()))
            if result.refusal:
                raise result.refusal
        if await self.ledger.read(self.store.count) >= self.config.max_tables:
            raise Refusal("refusal.server_full")
        wake = next_wake(results[-1].table)
        code = await self.ledger.write(saved.create, self.store, "server", results, wake)
        await self.room(code)
        return code

    async def room(self, code: str) -> Room:
        if (room := self.rooms.get(code)) and not room.closed:
            room.used_at = time.monotonic()
            return room
        if not (len(code) == saved.CODE_DIGITS and code.isascii() and code.isdigit()):
            raise Refusal("refusal.no_such_table")
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Room:
        try:
            if await self.ledger.read(self.store.origin_of, code) != "server":
                raise Refusal("refusal.no_such_table")
            rows = await self.ledger.read(self.store.read, code)
            room = Room(code, rows, self.ledger, self.thinkers, self.config.host_away_seconds)
            if code in self._interrupted:
                await room.obey(GiveTimeBack(self._stopped_at))
                self._interrupted.discard(code)
            room.set_alarm()
            self.rooms[code] = room
            return room
        finally:
            del self._loading[code]

    async def erase(self, room: Room) -> None:
        await self.ledger.write(self.store.erase, room.code)
        room.close()

    def stop(self) -> None:
        """Lets waiting polls answer, so that shutting down need not wait for them."""
        self.stopping = True
        for room in self.rooms.values():
            for listener in room.listeners:
                listener.set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._do_rounds())
        try:
            yield
        finally:
            rounds.cancel()
            for room in self.rooms.values():
                room.close()
            await self.ledger.close()
            self.thinkers.close()

    async def _do_rounds(self) -> None:
        while True:
            with suppress(Unavailable):
                await self._resume_interrupted()
                self._put_away_idle()
                if any(room.wake is not None for room in self.rooms.values()):
                    await self.ledger.write(self.store.beat, now())
            await asyncio.sleep(_ROUND_SECONDS)

    async def _resume_interrupted(self) -> None:
        for code in list(self._interrupted):
            try:
                await self.room(code)
            except Unavailable:
                raise
            except Exception as error:  # One unreadable table must not hold up the others.
                log_fault(error)
                self._interrupted.discard(code)

    def _put_away_idle(self) -> None:
        long_ago = time.monotonic() - _IDLE_SECONDS
        for room in list(self.rooms.values()):
            idle = not room.listeners and room.wake is None and room.used_at < long_ago
            if idle or room.closed:
                room.close()
                del self.rooms[room.code]
