"""A table while it is in use. The store is the authority: this is a copy, with its visitors."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol

from toutilix.rules.refusal import Refusal
from toutilix.server.attempts import Attempts
from toutilix.server.clock import world
from toutilix.server.ledger import Ledger
from toutilix.server.presence import Presence
from toutilix.server.pulse import Pulse
from toutilix.store import Append, Stored, Unavailable
from toutilix.tables import saved
from toutilix.tables.commands import GiveTimeBack, Order
from toutilix.tables.draft import World
from toutilix.tables.errands import next_wake
from toutilix.tables.run import Result, obey
from toutilix.tables.table import Table

_REMEMBERED_COMMANDS = 500
_QUICKLY_REPLAYED_STEPS = 20

type Job = Callable[[Table, World], Result]


class Listener(Protocol):
    def set(self) -> None:
        """The room has changed."""


async def replayed(rows: list[Stored], table: Table | None = None) -> Table:
    """A year of games takes a while, in which other tables must go on."""
    if len(rows) > _QUICKLY_REPLAYED_STEPS:
        return await asyncio.to_thread(saved.restore, rows, table)
    return saved.restore(rows, table)


class Room:
    def __init__(
        self, code: str, table: Table, rows: list[Stored], ledger: Ledger, pulse: Pulse
    ) -> None:
        self.code = code
        self.table = table
        self.wake = next_wake(self.table)
        self.closed = False
        self.used_at = time.monotonic()
        self.listeners: set[Listener] = set()
        self.presence = Presence(self.tell, partial(pulse.note_presence, code))
        self.attempts = Attempts(code, ledger, self.tell)
        self.on_change: Callable[[], None] = lambda: None
        self._ledger = ledger
        self._pulse = pulse
        self._commands = deque([row.command for row in rows], _REMEMBERED_COMMANDS)
        self._lock = asyncio.Lock()
        self._stale = False
        self._presence_stale = False

    @property
    def is_behind(self) -> bool:
        """Whether a read or a write has failed, and nothing under way will make up for it."""
        return (self._stale or self._presence_stale) and not self._lock.locked()

    async def act(self, job: Job, command: str | None = None) -> None:
        """Runs a job and commits its step before anyone hears of it. Raises its refusal."""
        await self._ledger.gate.passed(self.code)
        async with self._lock:
            fresh = not self._ledger.store.is_shared
            while True:
                if self._stale:
                    await self._read_on()
                    fresh = True
                if self.closed:
                    raise Refusal("refusal.no_such_table")
                if command and command in self._commands:
                    return
                if self.wake is not None and not await self._give_time_back():
                    continue
                result = job(self.table, world())
                if result.step:
                    if await self._commit(result, command):
                        break
                elif fresh:
                    break
                else:  # With nothing to append, only a read shows that this copy was up to date.
                    self._stale = True
        if result.refusal:
            raise result.refusal

    async def obey(self, order: Order) -> None:
        await self.act(lambda table, world: obey(table, order, world))

    async def refresh(self, version: int | None = None) -> None:
        """Reads what other processes have appended, unless this version is already here."""
        async with self._lock:
            if version is None or version > self.table.version:
                self._stale = True
                await self._read_on()

    async def read_presence(self) -> None:
        self._presence_stale = True
        async with self._lock:  # Or else an older answer could arrive last.
            if self._presence_stale:
                self._presence_stale = False
                try:
                    self.presence.set_elsewhere(await self._pulse.present_elsewhere(self.code))
                except Unavailable:
                    self._presence_stale = True
                    raise

    async def catch_up(self) -> None:
        """Reads all that a signal could have told of."""
        self._presence_stale = self._ledger.store.is_shared
        await self.refresh()
        if self._presence_stale:
            await self.read_presence()

    async def _give_time_back(self) -> bool:
        """False if another process appended first."""
        since = await self._pulse.lost_since(self.table.updated_at)
        if since is None:
            return True
        result = obey(self.table, GiveTimeBack(since), world())
        return not result.step or await self._commit(result, None)

    async def _commit(self, result: Result, command: str | None) -> bool:
        step = saved.stored(result, None if result.refusal else command)
        wake = next_wake(result.table)
        # Until it is known to have worked, the store may hold a step that this copy lacks.
        self._stale = True
        if not await self._ledger.append(Append(self.code, step, wake, self.wake is not None)):
            return False
        self._stale = False
        self._commands.append(step.command)
        self._advance(result.table, wake)
        return True

    async def _read_on(self) -> None:
        store = self._ledger.store
        rows = await self._ledger.read(store.read, self.code, self.table.version)
        if rows:
            if any(row.command == saved.REWRITTEN for row in rows):
                rows = await self._ledger.read(store.read, self.code) or rows
            table = await replayed(rows, self.table if rows[0].version > 1 else None)
            self._commands.extend(row.command for row in rows)
            self._advance(table, next_wake(table))
        elif await self._ledger.read(store.origin_of, self.code) is None:
            self.close()
        self._stale = False

    def _advance(self, table: Table, wake: int | None) -> None:
        self.table, self.wake, self.used_at = table, wake, time.monotonic()
        self.tell()

    def tell(self) -> None:
        for listener in self.listeners:
            listener.set()
        self.on_change()

    def close(self) -> None:
        self.closed = True
        self.tell()
