"""All the tables of a server: opening, finding, putting away and erasing them."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import batched
from typing import TYPE_CHECKING

from toutilix.rules.refusal import Refusal
from toutilix.server.clock import now, world
from toutilix.server.config import Config
from toutilix.server.ledger import Ledger
from toutilix.server.limits import Rates
from toutilix.server.protocol import NewTable
from toutilix.server.pulse import Pulse
from toutilix.server.room import Room, replayed
from toutilix.server.steward import Steward
from toutilix.server.tasks import every, quietly, spawn
from toutilix.server.thinkers import Thinkers
from toutilix.store import Store, groups
from toutilix.store.signals import Listener, Signal
from toutilix.tables import saved
from toutilix.tables.commands import Admit, SetWords, Tick
from toutilix.tables.errands import next_wake
from toutilix.tables.run import open_table, run
from toutilix.tables.seats import OWNER
from toutilix.tables.settings import OwnWords

if TYPE_CHECKING:
    from toutilix.server.metrics import Metrics

_ROUND_SECONDS = 1
_IDLE_SECONDS = 120
_OVERDUE_MS = 1000
_SWEEP_SECONDS = 3600
_ERASED_AT_ONCE = 500
_PURGE_SECONDS = 30
_HOSTED_DAYS = 400
_DAY_MS = 86_400_000


def _metrics() -> Metrics:
    from toutilix.server.metrics import Metrics  # Only an operator pays for its import.

    return Metrics()


class Hall:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.ledger = Ledger(store)
        self.pulse = Pulse(self.ledger)
        self.thinkers = Thinkers()
        self.rates = Rates()
        self.metrics = _metrics() if config.metrics else None
        self.rooms: dict[str, Room] = {}
        self.stopping = False
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def open(self, request: NewTable, key: str) -> str:
        results = [open_table(request.settings, Admit(key, request.name, request.sit), world())]
        words = [SetWords(OwnWords(self.config.words))] if self.config.words else []
        for command in *words, *request.then:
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
        """The table as it stands, with all that any process has committed so far."""
        if code not in self._loading and (room := self.rooms.get(code)):
            room.used_at = time.monotonic()
            if self.store.is_shared:
                await room.refresh()
            if not room.closed:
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
            room = Room(code, await replayed(rows), rows, self.ledger, self.pulse)
            steward = Steward(room, self.pulse, self.thinkers, self.config.host_away_seconds)
            room.on_change = steward.look
            self.rooms[code] = room
            steward.look()
            await room.catch_up()  # What happened while it was loading found no room to tell.
            if room.closed:
                raise Refusal("refusal.no_such_table")
            if room.wake is not None:  # Time lost in an outage is back before anyone looks.
                await quietly(room.obey(Tick()))
            return room
        finally:
            del self._loading[code]

    async def erase(self, *codes: str) -> None:
        await self.ledger.write(self.store.erase, *codes)
        for code in self.rooms.keys() & codes:
            self.rooms[code].close()

    def stop(self) -> None:
        """Lets waiting polls answer, so that shutting down need not wait for them."""
        self.stopping = True
        for room in self.rooms.values():
            room.tell()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        soon = asyncio.get_running_loop().call_soon_threadsafe
        listener = Listener(
            self.store.engine, lambda signal: soon(self._hear, signal), lambda: soon(self._missed)
        )
        if self.store.is_shared:
            listener.start()
        chores = [
            every(_ROUND_SECONDS, self._do_round),
            every(_SWEEP_SECONDS, self._erase_idle),
            every(_PURGE_SECONDS, self._finish_erasing),
        ]
        try:
            yield
        finally:
            listener.stopping.set()
            for chore in chores:
                chore.cancel()
            for room in self.rooms.values():
                room.close()
            self.thinkers.close()
            self.ledger.close()

    def _hear(self, signal: Signal) -> None:
        match signal.kind, self.rooms.get(signal.code):
            case "step", Room() as room if signal.version > room.table.version:
                spawn(room.refresh(signal.version))
            case "presence", Room() as room:
                spawn(room.read_presence())
            case "attempt", Room() as room:
                room.attempts.hear(signal)
            case "erased", Room() as room:
                room.close()

    def _missed(self) -> None:
        for room in self.rooms.values():
            spawn(room.catch_up())

    async def _erase_idle(self) -> None:
        days = self.config.erase_after_days
        if days is None and self.store.is_shared:
            days = _HOSTED_DAYS
        if days:
            since = now() - int(days * _DAY_MS)
            idle = await self.ledger.read(self.store.idle, "server", since)
            for codes in batched(idle, _ERASED_AT_ONCE, strict=False):
                await self.erase(*codes)
            await self.ledger.write(groups.erase_idle, self.store, since)

    async def _finish_erasing(self) -> None:
        if self.store.holds_erased:
            nobody = not any(room.listeners for room in self.rooms.values())
            await self.ledger.write(lambda: self.store.purge(at_leisure=nobody))

    async def _do_round(self) -> None:
        long_ago = time.monotonic() - _IDLE_SECONDS
        for room in list(self.rooms.values()):
            idle = not room.listeners and room.wake is None and room.used_at < long_ago
            if idle or room.closed:
                room.close()
                del self.rooms[room.code]
        if self.metrics:
            visits = sum(len(room.listeners) for room in self.rooms.values())
            self.metrics.count(len(self.rooms), visits)
        # A lone server with no clock running leaves the disk asleep.
        if self.store.is_shared or any(room.wake is not None for room in self.rooms.values()):
            await self.pulse.beat()
        for room in self.rooms.values():
            if room.is_behind:
                spawn(room.catch_up())
        # These were left waiting by a process that has stopped.
        for code in await self.ledger.read(self.store.waking, "server", now() - _OVERDUE_MS):
            if code not in self.rooms:
                spawn(self.room(code))
