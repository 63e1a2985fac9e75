"""Where a busy server gathers commands, to run them together and sync them once.

Run one after another, they also find the processor's caches warm.
"""

import asyncio


class Gate:
    """A quiet server never waits here, nor does a table that has it to itself."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._opened_at = 0.0
        self._last_code = ""
        self._opening: asyncio.Event | None = None

    async def passed(self, code: str) -> None:
        alone, self._last_code = code == self._last_code, code
        if self._opening is None:
            loop = asyncio.get_running_loop()
            if alone or loop.time() >= self._opened_at + self._seconds:
                self._opened_at = loop.time()
                return
            self._opened_at += self._seconds
            self._opening = asyncio.Event()
            loop.call_at(self._opened_at, self._open, self._opening)
        await self._opening.wait()

    def _open(self, opening: asyncio.Event) -> None:
        self._opening = None
        opening.set()
