"""The files of a language's data folder, made to be opened in a few milliseconds.

They are kept apart because their sources have different licences: see docs/data.md.
"""

import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import ClassVar, Self

from msgspec import Struct, msgpack

from toutilix.language.entry import Entry, key_of
from toutilix.language.level import LEVELS

DATA = Path(__file__).parent / "data"

_BLOCK_CHARACTERS = 5000
_NAME, _OFFENSIVE, _JUNK = 1, 2, 4
_STEPS_PER_ZIPF = 8

type Row = list[str]


def pack_lines(lines: Iterable[str]) -> bytes:
    return zlib.compress("".join(f"{line}\n" for line in lines).encode(), 9)


def unpack_lines(packed: bytes) -> list[str]:
    return zlib.decompress(packed).decode().split("\n")[:-1]


class Shelf(Struct):
    """Rows sorted by their first cell, in small blocks: a look-up unpacks only one."""

    first_keys: list[str]
    first_numbers: list[int]
    blocks: list[bytes]

    @classmethod
    def of(cls, sorted_rows: Iterable[Row]) -> Self:
        shelf = cls([], [], [])
        blocks: list[list[str]] = []
        room = number = 0
        for key, rows in groupby(sorted_rows, itemgetter(0)):
            if room <= 0:
                shelf.first_keys.append(key)
                shelf.first_numbers.append(number)
                blocks.append([])
                room = _BLOCK_CHARACTERS
            for line in map("\t".join, rows):
                blocks[-1].append(line)
                room -= len(line)
                number += 1
        shelf.blocks = [pack_lines(block) for block in blocks]
        return shelf

    def find(self, key: str) -> Iterator[tuple[int, Row]]:
        """The rows that start with a key, each with its number."""
        block = bisect_right(self.first_keys, key) - 1
        if block < 0:
            return
        lines = b"\n" + zlib.decompress(self.blocks[block])
        opening = f"\n{key}\t".encode()
        start = lines.find(opening)
        if start >= 0:
            end = lines.index(b"\n", lines.rindex(opening) + 1)
            rows = [line.split("\t") for line in lines[start + 1 : end].decode().split("\n")]
            yield from enumerate(rows, self.first_numbers[block] + lines.count(b"\n", 0, start))

    def rows(self) -> Iterator[Row]:
        for block in self.blocks:
            for line in unpack_lines(block):
                yield line.split("\t")


class _File(Struct):
    NAME: ClassVar[str]

    @classmethod
    def read(cls, folder: Path) -> Self:
        return msgpack.decode((folder / cls.NAME).read_bytes(), type=cls)

    def write(self, folder: Path) -> None:
        (folder / self.NAME).write_bytes(msgpack.encode(self))


class Forms(_File):
    """Every reading of every spelling."""

    NAME = "forms.bin"

    readings: Shelf
    tag_sets: list[str]
    offensive_keys: bytes
    playable: bytes
    """The words that the finder may offer, and below, their letters."""
    playable_letters: bytes

    def entry(self, row: Row, familiarity: int) -> Entry:
        key, text, lemma, tag_set, marks = row
        frequency, rank = divmod(familiarity, len(LEVELS))
        return Entry(
            text=text or key,
            lemma=lemma,
            tags=frozenset(self.tag_sets[int(tag_set)].split()),
            level=LEVELS[rank],
            name=bool(int(marks) & _NAME),
            offensive=bool(int(marks) & _OFFENSIVE),
            junk=bool(int(marks) & _JUNK),
            frequency=frequency / _STEPS_PER_ZIPF,
        )


def row_of(entry: Entry, tag_set: int) -> Row:
    key = key_of(entry.text)
    marks = entry.name * _NAME + entry.offensive * _OFFENSIVE + entry.junk * _JUNK
    return [key, "" if entry.text == key else entry.text, entry.lemma, str(tag_set), str(marks)]


def familiarity_of(entry: Entry) -> int:
    """An entry's frequency and level, in one byte."""
    return min(round(entry.frequency * _STEPS_PER_ZIPF), 63) * len(LEVELS) + entry.level.rank


class Levels(_File):
    """How familiar the words of `Forms` are: a byte for each, in the same order."""

    NAME = "levels.bin"

    readings: bytes
    playable: bytes
    familiar_letters: bytes
    """The words to suggest for a misspelling, most familiar first."""


class Definitions(_File):
    NAME = "definitions.bin"

    by_lemma: Shelf
