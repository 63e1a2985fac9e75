"""What a serving process asks of Python and of the system."""

import asyncio
import gc
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_SECONDS_BETWEEN_FULL_COLLECTIONS = 600
_OPEN_FILES = 65_536
_SWITCH_SECONDS = 0.001


def tune() -> None:
    # Moves make many objects and no cycles: looking for cycles as often as usual is waste.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # A commit takes the interpreter back several times, and each could wait this long.
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:  # Each socket is a file, and the usual limit is 256 or 1,024.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def collect_garbage() -> None:
    """Looks for cycles among new objects each second, and seldom among all.

    Left alone, Python walks through every table and socket every few seconds, and moves wait.
    """
    while True:
        for _ in range(_SECONDS_BETWEEN_FULL_COLLECTIONS):
            await asyncio.sleep(1)
            gc.collect()
            gc.freeze()
        gc.unfreeze()


def leave_with_parent(leave: Callable[[], object]) -> None:
    """A child whose parent was killed would hold its port and its memory for ever."""

    def watch(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        leave()

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(parent,), daemon=True).start()


def before_stopping(warn: Callable[[], None]) -> None:
    """Uvicorn tells an application that it is stopping only once every request has ended."""
    loop = asyncio.get_running_loop()

    def handle(stop: Callable[..., object], *arguments: object) -> None:
        loop.call_soon_threadsafe(warn)
        stop(*arguments)

    for number in signal.SIGINT, signal.SIGTERM:
        if callable(stop := signal.getsignal(number)):
            signal.signal(number, partial(handle, stop))
