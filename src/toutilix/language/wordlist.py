"""A leader's own list of words."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from toutilix.language.cells import Cell, Sheet, bare, cells_of, in_order, read_sheet, terms
from toutilix.language.entry import key_of
from toutilix.rules.letters import tidy
from toutilix.rules.refusal import Message, Refusal

MOST_WORDS = 50_000

_WORD = re.compile(r"(?=.{1,40}$)[a-z]+(?:['-][a-z]+)*")
_AFTER_ONE_WORD = re.compile(r"(\w+[ '])(\S+)")


class WordList(NamedTuple):
    words: tuple[str, ...]
    """In lower case, in the list's order, each once."""
    left_out: tuple[Message, ...]


def read_list(text: str) -> WordList:
    cells, left_out = _cells(text)
    cells = [Cell(line, _without_article(text)) for line, text in cells]
    if not any(_is_word(cell.text) for cell in cells):
        # Spaces separate words only where nothing else does: `ice cream` is not two items.
        cells = [Cell(line, word) for line, text in cells for word in _split(text)]
    words: dict[str, None] = {}
    for cell in cells:
        if _is_word(cell.text):
            words[cell.text.lower()] = None
        elif cell.text.endswith(":") or (cell is cells[0] and " " in cell.text):
            left_out.append(cell.left_out("words.title"))
        else:
            left_out.append(cell.left_out("words.several" if " " in cell.text else "words.not_one"))
    if len(words) > MOST_WORDS:
        raise Refusal("words.list_too_long", most=MOST_WORDS)
    if not words:
        raise Refusal("words.list_empty")
    return WordList(tuple(words), in_order(left_out))


def _cells(text: str) -> tuple[list[Cell], list[Message]]:
    headings = terms("words.headings")
    sheet = read_sheet(text, headings, _is_word)
    if columns := sheet.columns(headings):
        return list(cells_of(sheet.rows, columns)), sheet.left_out + sheet.note_header(columns)
    if sheet.is_table:
        return _without_heading(sheet)
    return list(cells_of(sheet.rows)), sheet.left_out


def _without_heading(sheet: Sheet) -> tuple[list[Cell], list[Message]]:
    """Columns of numbers, meanings or repeated labels are not the list's words."""
    first, *below = sheet.rows
    filled: dict[int, list[str]] = defaultdict(list)
    for row in below:
        for column, cell in enumerate(row.cells):
            filled[column] += [bare(cell)] if tidy(cell) else []
    columns = [at for at, cells in filled.items() if _holds_words(cells or [first.at(at)])]
    others = [column for column, cells in filled.items() if cells and column not in columns]
    if not columns:
        return list(cells_of(sheet.rows)), sheet.left_out
    notes = [Message("words.columns", {"count": len(columns)})] if columns[1:] else []
    if any(_is_word(bare(first.at(at))) and not any(map(_is_word, filled[at])) for at in others):
        notes += sheet._replace(header=first).note_header(columns)
        return list(cells_of(below, columns)), sheet.left_out + notes
    notes += [
        Cell(first.line, tidy(first.at(at)) or filled[at][0]).left_out("words.other_column")
        for at in others
        if any(filled[at])
    ]
    return list(cells_of(sheet.rows, columns)), sheet.left_out + notes


def _holds_words(cells: list[str]) -> bool:
    words = [cell for cell in cells if all(_is_word(bare(part)) for part in cell.split(","))]
    return 2 * len(set(words)) > len(cells)


def _is_word(text: str) -> bool:
    return bool(_WORD.fullmatch(key_of(_without_article(text))))


def _without_article(text: str) -> str:
    """School lists give a noun with its article: `le chat`, `l'école`, `an owl`."""
    found = _AFTER_ONE_WORD.fullmatch(text)
    return found[2] if found and found[1].lower().strip() in _articles() else text


@cache
def _articles() -> set[str]:
    return terms("words.articles")


def _split(text: str) -> list[str]:
    return [text] if text.endswith(":") else text.split()
