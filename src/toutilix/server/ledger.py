"""The store as the event loop uses it: on threads, with moves that arrive together synced once."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from toutilix.server.logs import log
from toutilix.store import Append, Store, Unavailable

_GATHER_SECONDS = 0.015
"""The rest after a sync, in which a busy server gathers the next. A quiet one never waits."""


class Ledger:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self.failing = False

    async def read[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, job, *args)

    async def write[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        try:
            answer = await asyncio.get_running_loop().run_in_executor(self._writer, job, *args)
        except Unavailable as error:
            if not self.failing:
                log.error("Cannot write to the database (%s)", type(error.__cause__).__name__)
            self.failing = True
            raise
        self.failing = False
        return answer

    def append(self, append: Append) -> asyncio.Future[bool]:
        """Resolves once the step is on the disk, or to False if its version was taken."""
        committed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, committed))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return committed

    async def _flush(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                answers = await self.write(self.store.append, [append for append, _ in batch])
            except Exception as error:
                for _, committed in batch:
                    if not committed.done():
                        committed.set_exception(error)
            else:
                for (_, committed), answer in zip(batch, answers, strict=True):
                    if not committed.done():
                        committed.set_result(answer)
            await asyncio.sleep(_GATHER_SECONDS)
        self._flushing = None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self.store.close()
