"""What happens at a table with nobody asking: deadlines, bots, hints, and a host who is away."""

import asyncio
from collections.abc import Callable
from functools import partial

from toutilix.server.clock import now
from toutilix.server.logs import log_fault
from toutilix.server.pulse import Pulse
from toutilix.server.room import Room
from toutilix.server.tasks import spawn
from toutilix.server.thinkers import Overworked, Thinkers
from toutilix.server.warming import warm_referee
from toutilix.tables.commands import BotMove, MakeHost, Order, Tick
from toutilix.tables.draft import World
from toutilix.tables.errands import Errand, HintErrand, next_errand
from toutilix.tables.playing import wake_at
from toutilix.tables.run import Result, obey
from toutilix.tables.table import Table

_RETRY_SECONDS = 1


class Steward:
    def __init__(self, room: Room, pulse: Pulse, thinkers: Thinkers, host_away: float) -> None:
        self._room = room
        self._pulse = pulse
        self._thinkers = thinkers
        self._host_away = host_away
        self._alarm: asyncio.TimerHandle | None = None
        self._host_alarm: asyncio.TimerHandle | None = None
        self._working = False

    def look(self) -> None:
        """Called whenever the room has changed."""
        self._set_alarm()
        room = self._room
        warm_referee(room.table.settings)
        if room.table.host in room.presence.members or room.table.settings.led or room.closed:
            if self._host_alarm:
                self._host_alarm.cancel()
            self._host_alarm = None
        elif self._host_alarm is None:
            loop = asyncio.get_running_loop()
            self._host_alarm = loop.call_later(self._host_away, self._pass_host)

    def _pass_host(self) -> None:
        self._host_alarm = None
        for seat in self._room.table.seats:
            if seat.member is not None and seat.member in self._room.presence.members:
                spawn(self._room.obey(MakeHost(seat.member)))
                return

    def _set_alarm(self, at_least: float = 0) -> None:
        room = self._room
        if self._alarm:
            self._alarm.cancel()
        if room.wake is not None and not room.closed and not self._working:
            if any(seat.bot for seat in room.table.seats):
                self._thinkers.warm()
            delay = max(at_least, (room.wake - now()) / 1000)
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        if (self._room.wake or 0) > now():  # Timers can be a moment early.
            self._set_alarm()
        else:
            self._working = True
            spawn(self._work())

    async def _work(self) -> None:
        table = self._room.table
        errand, deadline = next_errand(table), wake_at(table)
        try:
            if deadline is not None and deadline <= now():
                await self._room.obey(Tick())
            elif errand and await self._pulse.claim(self._room.code):
                await self._run(errand)
        finally:
            self._working = False
            self._set_alarm(_RETRY_SECONDS if self._room.table is table else 0)

    async def _run(self, errand: Errand) -> None:
        think: Callable[[], Order] = errand.do
        try:
            order = await self._thinkers.think(think, urgent=isinstance(errand, HintErrand))
        except Overworked:
            raise  # No fault of the errand's, so it is tried again.
        except Exception as error:
            log_fault(error)
            order = errand.abandoned()
        await self._room.act(partial(finish, errand, order))


def finish(errand: Errand, order: Order, table: Table, world: World) -> Result:
    """A bot with an illegal move gives up. If the table is paused or has moved on, that is refused
    too: both are tried on the same table, so that no unpausing comes between them."""
    result = obey(table, order, world)
    if result.refusal and isinstance(order, BotMove):
        return obey(table, errand.abandoned(), world)
    return result
