"""The items of a list, typed as text or saved from a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from toutilix.language.entry import key_of
from toutilix.rules.letters import tidy
from toutilix.rules.refusal import Message, Refusal

MOST_CHARACTERS = 1_000_000

_SEPARATORS = "\t;,"
_ANY_SEPARATOR = re.compile(r"[\t;,\r\n|]")
_NUMBER_OR_BULLET = re.compile(r"^(?:\(?\d+(?:\s*[.):°-]|\s|$)|[a-z]\)\s|[-–—*+>•·◦▪●‣☐✓\s])+")
_QUOTES_AND_STOPS = " \"'«»“”.!?…"
_LONGEST_QUOTE = 40


class Cell(NamedTuple):
    line: int
    text: str

    def left_out(self, code: str) -> Message:
        shown = self.text[:_LONGEST_QUOTE] + "…" * (len(self.text) > _LONGEST_QUOTE)
        return Message(code, {"line": self.line, "text": shown})


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_cells(
    text: str, headings: Collection[str], is_item: Callable[[str], bool]
) -> tuple[list[Cell], list[Message]]:
    """A list's cells, without numbers or bullets, and the titles and columns that were skipped.

    Under a header row, only the columns with one of the `headings` are read. `is_item` tells an
    item from a title above that row.
    """
    if len(text) > MOST_CHARACTERS:
        raise Refusal("words.list_too_big", most=MOST_CHARACTERS)
    rows = list(_rows(text))
    wanted = set(map(key_of, headings))
    for place, row in enumerate(rows[:-1]):
        columns = [i for i, cell in enumerate(row.cells) if key_of(cell).rstrip(" :") in wanted]
        if columns and _can_head(row, rows[place + 1 :]):
            skipped = [cell.left_out("words.title") for cell in _cells(rows[:place])]
            skipped += [
                Cell(row.line, tidy(cell)).left_out(
                    "words.title" if column in columns else "words.other_column"
                )
                for column, cell in enumerate(row.cells)
                if tidy(cell)
            ]
            below = [
                _Row(line, [cells[column] for column in columns if column < len(cells)])
                for line, cells in rows[place + 1 :]
            ]
            return list(_cells(below)), skipped
        stands_apart = place == 0 and rows[1].line > row.line + 1
        if not stands_apart and all(is_item(cell.text) for cell in _cells([row])):
            break
    return list(_cells(rows)), []


def _can_head(row: _Row, below: list[_Row]) -> bool:
    """In `cat, word, dog` above `pig`, `word` is just a word: a table's rows are all as wide."""
    return len(row.cells) == 1 or 2 * sum(len(b.cells) > 1 for b in below) >= len(below)


def _rows(text: str) -> Iterator[_Row]:
    """The rows that are not empty."""
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).readlines()
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(map(tidy, cells)):
                yield _Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal("words.list_unreadable", line=line) from None


def _cells(rows: list[_Row]) -> Iterator[Cell]:
    for line, cells in rows:
        for part in _ANY_SEPARATOR.split(",".join(cells)):
            if text := _NUMBER_OR_BULLET.sub("", tidy(part)).strip(_QUOTES_AND_STOPS):
                yield Cell(line, text)
