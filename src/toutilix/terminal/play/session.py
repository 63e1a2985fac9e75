"""A table at one keyboard: its host holds every person's seat, and this process runs its bots."""

import time
from collections.abc import Callable
from math import ceil
from random import Random

from toutilix.rules.refusal import Message, Refusal
from toutilix.tables.commands import Command, Order, Tick
from toutilix.tables.draft import World
from toutilix.tables.errands import next_errand
from toutilix.tables.match import Match
from toutilix.tables.playing import wake_at
from toutilix.tables.run import Result, obey, run
from toutilix.tables.seats import OWNER
from toutilix.tables.table import Table
from toutilix.tables.view import TableView, table_view
from toutilix.terminal.play.record_file import RecordFile


class Clock:
    """The time in milliseconds. If nobody is watching, a wait is skipped."""

    def __init__(self, *, waits: bool, stands_still: bool = False) -> None:
        self._waits = waits
        self._stands_still = stands_still
        self._skipped = 0

    def now(self) -> int:
        return self._skipped + (0 if self._stands_still else time.time_ns() // 1_000_000)

    def wait_until(self, instant: int) -> None:
        if self._waits:
            time.sleep(max(0, instant - self.now()) / 1000)
        self._skipped += max(0, instant - self.now())


class Session:
    def __init__(
        self, table: Table, clock: Clock, rng: Random, commit: Callable[[Result], None]
    ) -> None:
        self.table = table
        self.clock = clock
        self.commit = commit
        self.record: RecordFile | None = None
        self._rng = rng
        self._unheard = list(table.news)

    @property
    def match(self) -> Match:
        assert self.table.match
        return self.table.match

    @property
    def people(self) -> list[int]:
        return self.table.seats_of(OWNER)

    def view(self, looking: int | None) -> TableView:
        return table_view(self.table, OWNER, self.clock.now(), looking=looking)

    def news(self) -> list[Message]:
        """What has happened since it was last asked."""
        news, self._unheard = self._unheard, []
        return news

    def run(self, command: Command) -> None:
        if refusal := self._keep(run(self.table, OWNER, command, self._world())):
            raise refusal

    def rehearse(self, command: Command) -> None:
        """Raises what the command would, and changes nothing."""
        if refusal := run(self.table, OWNER, command, World(self.clock.now(), Random(0))).refusal:
            raise refusal

    def obey(self, order: Order) -> Refusal | None:
        return self._keep(obey(self.table, order, self._world()))

    def person_awaited(self) -> int | None:
        """Who must act now: a voter, or a player. Someone who may merely challenge is not."""
        if not self.table.playing:
            return None
        if vote := self.view(None).vote:
            return next(iter(vote.waiting_for), None)
        awaited = self.match.game.awaited(self.match.state, self.table.manners)
        return next((seat for seat in awaited if not awaited[seat] and seat in self.people), None)

    def seconds_left(self) -> int | None:
        deadline = wake_at(self.table)
        return None if deadline is None else max(0, ceil((deadline - self.clock.now()) / 1000))

    def advance(self) -> None:
        """Does one thing that is due: a deadline, a hint or a bot's move."""
        self.obey(Tick())
        errand = next_errand(self.table)
        if errand and errand.due <= self.clock.now() and self.obey(errand.do()):
            self.obey(errand.abandoned())

    def _world(self) -> World:
        return World(self.clock.now(), self._rng)

    def _keep(self, result: Result) -> Refusal | None:
        if result.step:
            self.commit(result)
            fresh = result.table.news_count - self.table.news_count
            self.table = result.table
            self._unheard += self.table.news[-fresh:] if fresh else ()
            if self.record:
                self.record.keep_up(self.match)
        return result.refusal
