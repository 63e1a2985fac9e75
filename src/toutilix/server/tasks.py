"""Work that nobody waits for."""

import asyncio
from collections.abc import Awaitable, Callable

from toutilix.rules.refusal import Refusal
from toutilix.server.logs import log_fault

_running: set[asyncio.Task[None]] = set()  # The event loop itself keeps only weak references.


def spawn(work: Awaitable[object]) -> None:
    task = asyncio.create_task(quietly(work))
    _running.add(task)
    task.add_done_callback(_running.discard)


def every(seconds: float, chore: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
    async def repeat() -> None:
        while True:
            await quietly(chore())
            await asyncio.sleep(seconds)

    return asyncio.create_task(repeat())


async def quietly(work: Awaitable[object]) -> None:
    """A refusal only means that things have moved on, or that it will be tried again."""
    try:
        await work
    except Refusal:
        return
    except Exception as error:
        log_fault(error)
