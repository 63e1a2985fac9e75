"""A class list, read for its first names. Of a surname, only enough to tell two pupils apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from toutilix.language.cells import Cell, Row, Sheet, bare, cells_of, in_order, read_sheet, terms
from toutilix.language.entry import key_of
from toutilix.language.lexicon import load
from toutilix.rules.letters import tidy
from toutilix.rules.refusal import Message, Refusal

MOST_NAMES = 100

_MOST_ROWS = 20 * MOST_NAMES
_MOST_COLUMNS = 200
_LONGEST_NAME = 24
_MOST_WORDS = 5
_PLAIN_NAME = re.compile(r"(?:[^\W\d_]|[ '.-])+")
_NO_NAME = re.compile(r"[\W\d]*\d[/.:-]\d[\W\d]*|\d+|\S+@\S+\.\w+")
_INITIAL = re.compile(r"\w{1,3}\.|\w|\d+")


class ClassList(NamedTuple):
    names: tuple[str, ...]
    left_out: tuple[Message, ...]


class _Person(NamedTuple):
    line: int
    first: str
    surname: str = ""


def read_names(text: str) -> ClassList:
    firsts, surnames, wholes = (terms(f"class.headings.{h}") for h in ("first", "last", "whole"))
    headings = firsts | surnames | wholes
    sheet = read_sheet(text, headings, lambda cell: not _is_title(cell))
    if len(sheet.rows) > _MOST_ROWS or sum(len(row.cells) for row in sheet.rows) > (
        _MOST_ROWS * _MOST_COLUMNS
    ):
        raise Refusal("class.too_long", most=MOST_NAMES)
    if len(sheet.rows) == 1 and Sheet(sheet.rows[0], [], []).columns(headings):
        raise Refusal("class.empty")
    notes = sheet.left_out
    first, last, whole = (sheet.columns(each)[:1] for each in (firsts, surnames, wholes))
    if first or (last and whole):  # Beside “Surname”, “Name” is the first name.
        column, other = (first or whole)[0], (last or whole if first else last)
        people = [_paired(row, column, other) for row in sheet.rows]
        notes += sheet.note_header([column])
    elif whole or last:
        people = _split([Cell(row.line, row.at((whole or last)[0])) for row in sheet.rows])
        notes += sheet.note_header(whole or last)
    else:
        people = _without_heading(sheet, notes)
    people = list(_fit(people, notes))
    if len(people) > MOST_NAMES:
        raise Refusal("class.too_long", most=MOST_NAMES)
    if not people:
        raise Refusal("class.empty")
    if any(person.surname for person in people):
        notes.append(Message("class.surnames"))
    return ClassList(tuple(_told_apart(people, notes)), in_order(notes))


def _paired(row: Row, first: int, surname: Sequence[int]) -> _Person:
    """A register may give middle names after a comma."""
    return _Person(row.line, row.at(first).split(",")[0], "".join(map(row.at, surname)))


def _is_title(text: str) -> bool:
    words = re.findall(r"\w+", key_of(text))
    is_long = len(text.split()) > _MOST_WORDS
    return ":" in text or is_long or not terms("class.titles").isdisjoint(words)


def _without_heading(sheet: Sheet, notes: list[Message]) -> list[_Person]:
    rows = []
    for row in sheet.rows:
        if _is_title(tidy(next(filter(tidy, row.cells)))) and sum(map(bool, row.cells)) == 1:
            notes.append(row.left_out("words.title"))
        else:
            rows.append(row)
    if not sheet._replace(rows=rows).is_table:
        cells = list(cells_of(rows))
        words = cells[0].text.split() if len(cells) == 1 else []
        return _split(cells) if len(words) < 3 else [_Person(cells[0].line, w) for w in words]
    columns = {
        column: [bare(row.at(column)) for row in rows]
        for column in range(min(_MOST_COLUMNS, len(rows[0].cells)))
    }
    named = [column for column, cells in columns.items() if _holds_names(cells)]
    if len(named) == 1:
        return _split(list(cells_of(rows, named)))
    scores = {column: _likeness(columns[column]) for column in named}
    if min(scores.values(), default=1) > 0.75:
        return _split(list(cells_of(rows, named or None)))
    best, second, *_ = sorted(named, key=scores.__getitem__, reverse=True)
    if scores[best] - scores[second] < 0.3:
        raise Refusal("class.which_column", line=rows[0].line)
    return [_paired(row, best, [second]) for row in rows]


def _holds_names(cells: Sequence[str]) -> bool:
    names = {cell for cell in cells if len(cell) > 1 and _PLAIN_NAME.fullmatch(cell)}
    return 2 * len(names) > sum(map(bool, cells)) or _likeness(cells) > 0.5


def _likeness(names: Sequence[str]) -> float:
    """From 1 if all are known as first names, to -1 if all are known as surnames."""
    names = [name for name in names if name]
    return sum(map(_name_likeness, names)) / max(1, len(names))


def _name_likeness(name: str) -> int:
    # The French lexicon tells the two kinds apart, for names from many countries.
    readings = load("fr").lookup(re.split(r"[ -]", name[:_LONGEST_NAME])[0])
    kinds = {tag.split(":")[1] for entry in readings if entry.name for tag in entry.tags}
    return 1 if "first" in kinds else -("family" in kinds)


def _split(cells: Sequence[Cell]) -> list[_Person]:
    """Whole names, if most have two parts: “DUPONT Léa”, “Smith, John” or “John Smith”."""
    parts = [[w for w in bare(cell.text).split() if not _INITIAL.fullmatch(w)] for cell in cells]
    long = [words for words in parts if len(words) > 1]
    order = _likeness([words[0] for words in long]) - _likeness([words[-1] for words in long])
    whole = 3 * len(long) >= 2 * len(cells) and order != 0
    people = []
    for (line, text), words in zip(cells, parts, strict=True):
        capitals = [word for word in words if word.isupper()]
        surname, comma, first = text.partition(",")
        if comma:
            people.append(_Person(line, first, surname))
        elif 0 < len(capitals) < len(words):
            others = [word for word in words if word not in capitals]
            people.append(_Person(line, " ".join(others), " ".join(capitals)))
        elif whole and len(words) > 1:
            first = words.pop(0 if order > 0 else -1)
            people.append(_Person(line, first, words[-1 if order > 0 else 0]))
        else:
            people.append(_Person(line, text))
    return people


def _fit(people: Sequence[_Person], notes: list[Message]) -> Iterator[_Person]:
    for line, typed, surname in people:
        name = bare(typed)
        if not name:
            if surname := bare(surname):
                notes.append(Cell(line, surname).left_out("class.no_first_name"))
        elif key_of(name) in terms("words.totals"):
            notes.append(Cell(line, name).left_out("words.total"))
        elif len(name) > _LONGEST_NAME or _NO_NAME.fullmatch(name):
            notes.append(Cell(line, name).left_out("class.no_name"))
        else:
            one_case = _PLAIN_NAME.fullmatch(name) and (name.isupper() or name.islower())
            yield _Person(line, name.title() if one_case else name, bare(surname).title())


def _told_apart(people: Sequence[_Person], notes: list[Message]) -> list[str]:
    namesakes: dict[str, list[int]] = defaultdict(list)
    for place, person in enumerate(people):
        namesakes[key_of(person.first)].append(place)
    names = [person.first for person in people]
    for places in namesakes.values():
        if len(places) > 1:
            for place, mark in zip(
                places, _marks([people[at].surname for at in places]), strict=True
            ):
                names[place] += f" {mark}"
                notes.append(Cell(people[place].line, names[place]).left_out("class.namesake"))
    return names


def _marks(surnames: Sequence[str]) -> list[str]:
    for length in 1, 2, 3:
        starts = ["".join(filter(str.isalpha, surname))[:length] for surname in surnames]
        if all(starts) and max(Counter(map(key_of, starts)).values()) == 1:
            return [f"{start}." for start in starts]
    return [str(number + 1) for number in range(len(surnames))]
