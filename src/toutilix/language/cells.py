"""The items of a list, typed as text or saved from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from toutilix.language.entry import key_of
from toutilix.messages import LANGUAGES, say
from toutilix.rules.letters import tidy
from toutilix.rules.refusal import Message, Refusal

MOST_CHARACTERS = 1_000_000

_SEPARATORS = "\t;,|"
_ANY_SEPARATOR = re.compile(r"[\t;,\r\n|]")
_NOT_CONTENT = re.compile(r"\s*(?:(?:```|~~~)\w*|sep=.|[-|:=_ ]{3,})\s*")
_NUMBER_OR_BULLET = re.compile(r"^(?:\(?\d+(?:\s*[.):°-]|\s|$)|[a-z]\)\s|[-–—*+>•·◦▪●‣☐✓\s])+")
_INITIAL = re.compile(r"\w [A-ZÀ-Ý]\w?\.$")
_QUOTES_AND_STOPS = " \"'«»“”.!?…"
_LONGEST_QUOTE = 40
_MOST_TITLE_ROWS = 20


class Cell(NamedTuple):
    line: int
    text: str

    def left_out(self, code: str) -> Message:
        shown = self.text[:_LONGEST_QUOTE] + "…" * (len(self.text) > _LONGEST_QUOTE)
        return Message(code, {"line": self.line, "text": shown})


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def left_out(self, code: str) -> Message:
        return Cell(self.line, " ".join(filter(None, map(tidy, self.cells)))).left_out(code)


class Sheet(NamedTuple):
    header: Row | None
    """The first row with a known heading."""
    rows: list[Row]
    left_out: list[Message]

    def columns(self, headings: Collection[str]) -> list[int]:
        cells = self.header.cells if self.header else []
        return [column for column, cell in enumerate(cells) if _heading(cell) in headings]

    def note_header(self, read: Collection[int]) -> list[Message]:
        line, cells = self.header or Row(0, [])
        return [
            Cell(line, tidy(cell)).left_out("words.title" if at in read else "words.other_column")
            for at, cell in enumerate(cells)
            if tidy(cell)
        ]

    @property
    def is_table(self) -> bool:
        """Most rows are as wide as each other, and wider than one cell."""
        widths = Counter(len(row.cells) for row in self.rows)
        usual, times = max(widths.items(), key=lambda each: each[1], default=(0, 0))
        return usual > 1 and times >= max(2, 0.75 * len(self.rows))


@cache
def terms(code: str) -> set[str]:
    """A message that lists words to recognise, from every language."""
    return {key_of(term) for lang in LANGUAGES for term in say(lang, code).split(", ")}


def read_sheet(text: str, headings: Collection[str], is_item: Callable[[str], bool]) -> Sheet:
    """`is_item` tells an item from a title above the header row."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal("words.list_too_big", most=MOST_CHARACTERS)
    rows = list(_rows(text))
    totals = [rows.pop().left_out("words.total")] if len(rows) > 1 and _is_total(rows[-1]) else []
    place = _header_place(rows, headings, is_item)
    if place is None:
        return Sheet(None, rows, totals)
    header, below = rows[place], list[Row]()
    left_out = [row.left_out("words.title") for row in rows[:place]]
    for row in rows[place + 1 :]:
        if _heads_again(row, header, headings, follows=not below):
            left_out.append(row.left_out("words.title"))
        else:
            below.append(row)
    return Sheet(header, below, left_out + totals)


def bare(cell: str) -> str:
    """Without its number, bullet, quotation marks or final stop, unless that ends an initial."""
    text = _NUMBER_OR_BULLET.sub("", tidy(cell))
    return text.strip(_QUOTES_AND_STOPS) + "." * bool(_INITIAL.search(text))


def cells_of(rows: Iterable[Row], columns: Iterable[int] | None = None) -> Iterator[Cell]:
    for row in rows:
        cells = row.cells if columns is None else map(row.at, columns)
        for part in _ANY_SEPARATOR.split(",".join(cells)):
            if text := bare(part):
                yield Cell(row.line, text)


def in_order(messages: Iterable[Message]) -> tuple[Message, ...]:
    return tuple(sorted(messages, key=lambda message: int(message.params.get("line", 0))))


def _heading(cell: str) -> str:
    """`First_Name:`, `firstName` and `Prénom(s) *` are headings too."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", re.sub(r"\(.*\)", "", cell[:100]))
    return key_of(spaced).strip(" :*#")


def _header_place(
    rows: list[Row], headings: Collection[str], is_item: Callable[[str], bool]
) -> int | None:
    wide = sum(len(row.cells) > 1 for row in rows)
    items_above = 0
    for place, row in enumerate(rows[:-1][:_MOST_TITLE_ROWS]):
        wide -= len(row.cells) > 1
        filled = [cell.text for cell in cells_of([row])]
        # In `cat, word, dog` above `pig`, `word` is just a word: a table's rows are all as wide.
        can_head = len(row.cells) == 1 or 2 * wide >= len(rows) - place - 1
        # A row of items as full as this one has begun the list already.
        if can_head and len(filled) > items_above and Sheet(row, [], []).columns(headings):
            return place
        stands_apart = place == 0 and rows[1].line > row.line + 1
        if not stands_apart and all(map(is_item, filled)):
            items_above = max(items_above, len(filled))
    return None


def _heads_again(row: Row, header: Row, headings: Collection[str], *, follows: bool) -> bool:
    """The header once more, as on each printed page, or a second header row under it."""
    if len(header.cells) > 1 and list(map(_heading, row.cells)) == list(
        map(_heading, header.cells)
    ):
        return True
    own = [row.at(at) for at, cell in enumerate(header.cells) if _heading(cell) in headings]
    return follows and all(not _heading(cell) or _heading(cell) in headings for cell in own)


def _is_total(row: Row) -> bool:
    """Alone on its line, `total` is a word like any other."""
    words = re.findall(r"[^\W\d_]+", key_of(" ".join(row.cells)))
    alone = len(row.cells) == 1 and row.cells[0].strip().isalpha()
    counted = len(words) <= 3 and not alone and not bare(row.cells[0]).islower()
    return counted and not terms("words.totals").isdisjoint(words[:2])


def _rows(text: str) -> Iterator[Row]:
    """The rows that are not empty."""
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).readlines()
    lines = ["\n" if _NOT_CONTENT.fullmatch(line[:200]) else line for line in lines]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(map(tidy, cells)):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal("words.list_unreadable", line=line) from None
