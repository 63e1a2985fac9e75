"""The store as the event loop uses it: on threads, with moves that arrive together synced once."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import batched
from queue import SimpleQueue

from toutilix.server.gate import Gate
from toutilix.server.logs import log
from toutilix.store import Append, Store, Unavailable

_GATHER_SECONDS = 0.03
"""Half on PostgreSQL, where a move may still have to reach another process."""
_MOST_IN_A_SYNC = 500

type _Waiting = tuple[Append, asyncio.Future[bool]]


class Ledger:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.gate = Gate(_GATHER_SECONDS / 2 if store.is_shared else _GATHER_SECONDS)
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._waiting: list[_Waiting] = []
        self._handed: SimpleQueue[list[_Waiting]] = SimpleQueue()
        self._closing = False
        self._appender = threading.Thread(target=self._keep_appending, daemon=True)
        self._appender.start()
        # SQLite has one writer at a time, and makes a second one poll and then give up.
        self._turn = nullcontext() if store.is_shared else threading.Lock()
        self._failing = False

    async def read[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, job, *args)

    async def write[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writer, lambda: self._in_turn(job, *args))

    def append(self, append: Append) -> asyncio.Future[bool]:
        """Resolves once the step is on the disk, or to False if its version was taken."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._hand_over)
        self._waiting.append((append, committed := loop.create_future()))
        return committed

    def _hand_over(self) -> None:
        self._handed.put(self._waiting)
        self._waiting = []

    def _in_turn[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        try:
            with self._turn:
                answer = job(*args)
        except Unavailable as error:
            if not self._failing:
                log.error("Cannot write to the database (%s)", type(error.__cause__).__name__)
            self._failing = True
            raise
        self._failing = False
        return answer

    def _keep_appending(self) -> None:
        while not self._closing:
            waiting = self._handed.get()
            while not self._handed.empty():  # More came during the last sync.
                waiting += self._handed.get()
            for batch in batched(waiting, _MOST_IN_A_SYNC, strict=False):
                self._commit(batch)

    def _commit(self, batch: Sequence[_Waiting]) -> None:
        appends, futures = zip(*batch, strict=True)
        answers: Sequence[bool | Exception]
        try:
            answers = self._in_turn(self.store.append, appends)
        except Exception as error:
            answers = [error] * len(batch)
        futures[0].get_loop().call_soon_threadsafe(_resolve, futures, answers)

    def close(self) -> None:
        """Waits for the writes under way."""
        self._closing = True
        self._hand_over()
        self._appender.join()
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)
        self.store.close()


def _resolve(futures: Sequence[asyncio.Future[bool]], answers: Sequence[bool | Exception]) -> None:
    for committed, answer in zip(futures, answers, strict=True):
        if committed.cancelled():
            continue
        if isinstance(answer, Exception):
            committed.set_exception(answer)
        else:
            committed.set_result(answer)
