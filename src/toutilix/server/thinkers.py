"""A bounded pool of processes for all that takes thought, so that no move waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

_MOST = 4
_NICENESS = 10


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _import_bots() -> None:
    import toutilix.bots.hints  # noqa: F401


class Thinkers:
    """No process is started until one is needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def warm(self) -> ProcessPoolExecutor:
        if self._pool is None:
            workers = min(_MOST, max(1, (os.process_cpu_count() or 1) - 1))
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(workers, spawn, _prepare)
            self._pool.submit(_import_bots)
        return self._pool

    async def do[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        pool = self.warm()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except BrokenProcessPool:  # One was killed: start afresh, once.
            if self._pool is pool:
                self._pool = None
            return await asyncio.get_running_loop().run_in_executor(self.warm(), job, *args)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
