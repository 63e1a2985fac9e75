"""A clock that can stand still, so that a pause moves no deadline."""

from msgspec import Struct


class Clock(Struct, frozen=True, gc=False):
    """Follows an outer time in milliseconds, less the time that it has stood still."""

    behind: int = 0
    stopped_at: int | None = None

    @property
    def running(self) -> bool:
        return self.stopped_at is None

    def read(self, outer: int) -> int:
        return (outer if self.stopped_at is None else self.stopped_at) - self.behind

    def when(self, reading: int) -> int:
        """The outer time at which it will show this reading, if it keeps running."""
        return reading + self.behind

    def stopped(self, outer: int) -> Clock:
        return Clock(self.behind, outer) if self.running else self

    def started(self, outer: int) -> Clock:
        return Clock(outer - self.read(outer))

    def set_back(self, lost: int) -> Clock:
        return Clock(self.behind + lost) if self.running else self
