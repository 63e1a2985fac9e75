"""A table while it is in use. The store is the authority: this is a copy, with its visitors."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from random import SystemRandom
from typing import Any

from toutilix.rules.refusal import Refusal
from toutilix.server.ledger import Ledger
from toutilix.server.logs import log_fault
from toutilix.server.presence import Presence
from toutilix.server.thinkers import Thinkers
from toutilix.store import Append, Stored
from toutilix.tables import saved
from toutilix.tables.commands import BotMove, MakeHost, Order, Tick
from toutilix.tables.draft import World
from toutilix.tables.errands import Errand, next_errand
from toutilix.tables.playing import wake_at
from toutilix.tables.run import Result, obey
from toutilix.tables.table import Table

_REMEMBERED_COMMANDS = 500
_RETRY_SECONDS = 1
_CHANCE = SystemRandom()


def now() -> int:
    return time.time_ns() // 1_000_000


def world() -> World:
    return World(now(), _CHANCE)


def next_wake(table: Table) -> int | None:
    """When the table next has something to do with nobody asking."""
    deadline, errand = wake_at(table), next_errand(table)
    if errand is None:
        return deadline
    return errand.due if deadline is None else min(deadline, errand.due)


class Room:
    def __init__(
        self, code: str, rows: list[Stored], ledger: Ledger, thinkers: Thinkers, host_away: float
    ) -> None:
        self.code = code
        self.table = saved.restore(rows)
        self.closed = False
        self.listeners: set[asyncio.Event] = set()
        self.presence = Presence(self._changed)
        self.wake = next_wake(self.table)
        self.used_at = time.monotonic()
        self._ledger = ledger
        self._thinkers = thinkers
        self._host_away = host_away
        self._commands = deque([row.command for row in rows], _REMEMBERED_COMMANDS)
        self._lock = asyncio.Lock()
        self._stale = False
        self._alarm: asyncio.TimerHandle | None = None
        self._host_alarm: asyncio.TimerHandle | None = None
        self._working = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def act(self, job: Callable[[Table, World], Result], command: str | None = None) -> None:
        """Runs a job and commits its step before anyone hears of it. Raises its refusal."""
        async with self._lock:
            while True:
                if self._stale:
                    await self._read_on()
                if self.closed:
                    raise Refusal("refusal.no_such_table")
                if command and command in self._commands:
                    return
                result = job(self.table, world())
                if not result.step or await self._commit(result, command):
                    break
        if result.refusal:
            raise result.refusal

    async def obey(self, order: Order) -> None:
        await self.act(lambda table, world: obey(table, order, world))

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
            table = saved.restore(rows, self.table)
            self._commands.extend(row.command for row in rows)
            self._advance(table, next_wake(table))
        elif await self._ledger.read(store.origin_of, self.code) is None:
            self.close()
        self._stale = False

    def _advance(self, table: Table, wake: int | None) -> None:
        self.table, self.wake, self.used_at = table, wake, time.monotonic()
        self.set_alarm()
        self._changed()

    def _changed(self) -> None:
        for listener in self.listeners:
            listener.set()
        if self.table.host in self.presence.members or self.table.settings.led or self.closed:
            if self._host_alarm:
                self._host_alarm.cancel()
            self._host_alarm = None
        elif self._host_alarm is None:
            loop = asyncio.get_running_loop()
            self._host_alarm = loop.call_later(self._host_away, self._pass_host)

    def _pass_host(self) -> None:
        self._host_alarm = None
        for seat in self.table.seats:
            if seat.member is not None and seat.member in self.presence.members:
                self._spawn(self._try(MakeHost(seat.member)))
                return

    def set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self.wake is not None and not self.closed and not self._working:
            if any(seat.bot for seat in self.table.seats):
                self._thinkers.warm()
            delay = max(0, self.wake - now()) / 1000
            self._alarm = asyncio.get_running_loop().call_later(delay, self._start_work)

    def _start_work(self) -> None:
        self._working = True
        self._spawn(self._work())

    async def _work(self) -> None:
        version, errand, deadline = self.table.version, next_errand(self.table), wake_at(self.table)
        try:
            if deadline is not None and deadline <= now():
                await self._try(Tick())
            elif errand and errand.due <= now():
                await self._run_errand(errand)
            else:
                return  # The alarm rang a moment early.
            if self.table.version == version:
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._working = False
            self.set_alarm()

    async def _run_errand(self, errand: Errand) -> None:
        think: Callable[[], Order] = errand.do
        try:
            order = await self._thinkers.do(think)
        except Exception as error:
            log_fault(error)
            order = errand.abandoned()
        version = self.table.version
        refusal = await self._try(order)
        stuck = refusal and refusal.code != "refusal.not_saved" and self.table.version == version
        if stuck and isinstance(order, BotMove):
            await self._try(errand.abandoned())

    async def _try(self, order: Order) -> Refusal | None:
        try:
            await self.obey(order)
        except Refusal as refusal:
            return refusal
        return None

    def _spawn(self, work: Coroutine[Any, Any, object]) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                log_fault(error)

        task = asyncio.create_task(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        self.closed = True
        self.set_alarm()
        self._changed()
