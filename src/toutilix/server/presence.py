"""Which members of a table are connected, to this process or another."""

import asyncio
from collections import Counter
from collections.abc import Callable

GRACE_SECONDS = 3
"""Bridges a reload, or the gap between two polls."""


class Presence:
    def __init__(
        self, on_change: Callable[[], None], on_change_here: Callable[[frozenset[int]], None]
    ) -> None:
        self._on_change = on_change
        self._on_change_here = on_change_here
        self._visits: Counter[int] = Counter()
        self._elsewhere: frozenset[int] = frozenset()
        self.members: frozenset[int] = frozenset()

    def arrive(self, member: int) -> None:
        self._count(member, 1)

    def leave(self, member: int) -> None:
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._count, member, -1)

    def set_elsewhere(self, members: frozenset[int]) -> None:
        self._elsewhere = members
        self._gather()

    def _count(self, member: int, change: int) -> None:
        was_here = member in self._visits
        self._visits += Counter({member: change})
        if was_here != (member in self._visits):
            self._on_change_here(frozenset(self._visits))
            self._gather()

    def _gather(self) -> None:
        if (members := self._elsewhere.union(self._visits)) != self.members:
            self.members = members
            self._on_change()
