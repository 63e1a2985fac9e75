"""A leader's group, from one child to a class: who is in it, where they sit, what they play."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from toutilix.bots.bot import BotLevel
from toutilix.rules.games import game_of
from toutilix.rules.letters import fold, tidy
from toutilix.rules.refusal import Refusal
from toutilix.tables.seats import Help
from toutilix.tables.settings import OwnWords, Settings

MAX_PUPILS = 100
MAX_TABLES = 50
MAX_PRESETS = 20
MAX_TITLE = 60

type TableSize = Annotated[int, Meta(ge=1, le=8)]
type TableNumber = Annotated[int, Meta(ge=1, le=MAX_TABLES)]


class Material(Struct, frozen=True):
    """What is played at every table."""

    settings: Settings
    words: OwnWords = OwnWords()
    bot: BotLevel = "easy"
    """Plays with a pupil who is alone at a table."""

    def checked(self) -> Material:
        return Material(replace(self.settings.checked(), led=True), self.words.checked(), self.bot)


class Preset(Struct, frozen=True):
    name: str
    material: Material


class Pupil(Struct, frozen=True):
    id: int
    name: str
    table: int
    key: str
    """The hash of the token on their slip."""
    slips: int = 0
    """How many of their slips have been replaced."""
    help: Help = Help()
    earlier: frozenset[int] = frozenset()
    """The tables where they have sat before."""

    def moved(self, table: int) -> Pupil:
        return replace(self, table=table, earlier=self.earlier | {self.table})


class Group(Struct, frozen=True):
    key: str
    """The hash of the leader's token."""
    seal: bytes
    """With the leader's token, it gives the tokens of the slips. See `slips.py`."""
    name: str
    leader: str
    material: Material
    plays_at: int | None = None
    """The table where the leader has a seat."""
    pupils: tuple[Pupil, ...] = ()
    erasing: tuple[Pupil, ...] = ()
    """Kept until every table has forgotten them, so that a crash cannot leave the job half done."""
    presets: tuple[Preset, ...] = ()
    next_pupil: int = 1

    @property
    def tables(self) -> list[int]:
        """The numbers of those that have pupils."""
        return sorted({pupil.table for pupil in self.pupils})

    @property
    def most_seats(self) -> int:
        return game_of(self.material.settings.options).players[-1]

    def pupil(self, number: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == number:
                return pupil
        raise Refusal("leading.no_such_pupil")

    def seated(self) -> Counter[int]:
        """How many people each table has."""
        leader = [self.plays_at] if self.plays_at else []
        return Counter([pupil.table for pupil in self.pupils] + leader)

    def free_seats(self) -> Iterator[int]:
        """The table of each: first where people already sit, then at new tables."""
        seated = self.seated()
        for table in (*sorted(seated, key=seated.__getitem__), *range(1, MAX_TABLES + 1)):
            while seated[table] < min(self.most_seats, max(4, *seated.values(), 0)):
                seated[table] += 1
                yield table

    def checked(self) -> Group:
        if len(self.pupils) > MAX_PUPILS:
            raise Refusal("leading.too_many_pupils", limit=MAX_PUPILS)
        if len(self.presets) > MAX_PRESETS:
            raise Refusal("leading.too_many_presets", limit=MAX_PRESETS)
        for table, people in self.seated().items():
            if table > MAX_TABLES:
                raise Refusal("leading.too_many_tables", limit=MAX_TABLES)
            if people > self.most_seats:
                raise Refusal("leading.table_full", table=table, limit=self.most_seats)
        [(name, times)] = Counter(map(fold, self.names())).most_common(1)
        if times > 1:
            twice = next(each for each in self.names() if fold(each) == name)
            raise Refusal("leading.name_twice", name=twice)
        return self

    def names(self) -> list[str]:
        return [self.leader, *(pupil.name for pupil in self.pupils)]


def read_title(typed: str) -> str:
    if len(title := tidy(typed[: 10 * MAX_TITLE])) > MAX_TITLE:
        raise Refusal("refusal.name_too_long", limit=MAX_TITLE)
    return title


def shared_out(people: int, size: int) -> Sequence[int]:
    """The table of each person: as few tables as can be, and as even."""
    tables = math.ceil(people / size)
    return [place * tables // people + 1 for place in range(people)]
