"""How familiar a word is."""

from enum import StrEnum


class Level(StrEnum):
    """Each level contains the one before. Compare ranks: the values sort as mere strings."""

    child = "child"
    everyday = "everyday"
    wide = "wide"
    all = "all"

    @property
    def rank(self) -> int:
        return LEVELS.index(self)

    def includes(self, other: Level) -> bool:
        return other.rank <= self.rank


LEVELS = tuple(Level)
