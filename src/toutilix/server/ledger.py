"""The store as the event loop uses it: on threads, with moves that arrive together synced once."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from queue import SimpleQueue

from toutilix.server.logs import log
from toutilix.store import Append, Store, Unavailable

_GATHER_SECONDS = 0.02
"""The rest after a sync, in which a busy server gathers the next. A quiet one never waits."""
_MOST_IN_A_SYNC = 500

type _Waiting = tuple[Append, asyncio.Future[bool]]


class Ledger:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._waiting: SimpleQueue[_Waiting | None] = SimpleQueue()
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
        committed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.put((append, committed))
        return committed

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
        last_code = ""
        while True:
            more = min(self._waiting.qsize(), _MOST_IN_A_SYNC)
            taken = [self._waiting.get() for _ in range(more or 1)]
            if batch := [each for each in taken if each]:
                self._commit(batch)
            if len(batch) < len(taken):
                return
            code = batch[0][0].code
            if more < _MOST_IN_A_SYNC and (len(batch) > 1 or code != last_code):
                time.sleep(_GATHER_SECONDS)
            last_code = code

    def _commit(self, batch: list[_Waiting]) -> None:
        appends, futures = zip(*batch, strict=True)
        answers: Sequence[bool | Exception]
        try:
            answers = self._in_turn(self.store.append, appends)
        except Exception as error:
            answers = [error] * len(batch)
        futures[0].get_loop().call_soon_threadsafe(_resolve, futures, answers)

    def close(self) -> None:
        """Waits for the writes under way."""
        self._waiting.put(None)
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
