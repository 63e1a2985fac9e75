"""Which members of a table are connected."""

import asyncio
from collections import Counter
from collections.abc import Callable

GRACE_SECONDS = 3
"""Bridges a reload, or the gap between two polls."""


class Presence:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._visits: Counter[int] = Counter()
        self.members: frozenset[int] = frozenset()

    def arrive(self, member: int) -> None:
        self._count(member, 1)

    def leave(self, member: int) -> None:
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._count, member, -1)

    def _count(self, member: int, change: int) -> None:
        self._visits[member] += change
        self._visits = +self._visits
        if self._visits.keys() != self.members:
            self.members = frozenset(self._visits)
            self._on_change()
