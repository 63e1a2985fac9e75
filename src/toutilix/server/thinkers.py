"""A bounded pool of processes for all that takes thought, so that no move waits for it."""

import asyncio
import heapq
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import partial
from itertools import count

from toutilix.rules.refusal import Refusal
from toutilix.server.process import leave_with_parent

MOST_ASKED = 300
"""Requests that may be waiting. Errands are not counted: a table has one at a time."""
_MOST_PROCESSES = 4
_NICENESS = 10
_HEAD_START_SECONDS = 5
"""Of a hint over all else: a child is looking at the screen, waiting for it."""


class Overworked(Refusal):
    def __init__(self) -> None:
        super().__init__("refusal.too_fast")


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    leave_with_parent(partial(os._exit, 0))


def _import_bots() -> None:
    import toutilix.bots.hints  # noqa: F401


class Thinkers:
    """No process is started until one is needed."""

    def __init__(self) -> None:
        self._size = min(_MOST_PROCESSES, max(1, (os.process_cpu_count() or 1) - 1))
        self._pool: ProcessPoolExecutor | None = None
        self._places = self._size + 1  # With one job ready, no process waits for its next.
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._numbers = count()
        self._asked = 0

    def warm(self) -> ProcessPoolExecutor:
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._size, spawn, _prepare)
            self._pool.submit(_import_bots)
        return self._pool

    async def do[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        """For a request, which is refused if too many are waiting."""
        if self._asked >= MOST_ASKED:
            raise Overworked
        self._asked += 1
        try:
            return await self.think(partial(job, *args))
        finally:
            self._asked -= 1

    async def think[T](self, job: Callable[[], T], *, urgent: bool = False) -> T:
        turn = asyncio.get_running_loop().create_future()
        rank = time.monotonic() - urgent * _HEAD_START_SECONDS
        heapq.heappush(self._queue, (rank, next(self._numbers), turn))
        self._call_next()
        try:
            await turn
            return await self._run(job)
        finally:
            self._places += not turn.cancelled()
            self._call_next()

    def _call_next(self) -> None:
        while self._places and self._queue:
            if not (turn := heapq.heappop(self._queue)[-1]).cancelled():
                self._places -= 1
                turn.set_result(None)

    async def _run[T](self, job: Callable[[], T]) -> T:
        for _ in range(2):
            pool = self.warm()
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, job)
            except BrokenProcessPool:  # One was killed: start afresh.
                if self._pool is pool:
                    self._pool = None
        raise Overworked

    def close(self) -> None:
        for *_, turn in self._queue:
            turn.cancel()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
