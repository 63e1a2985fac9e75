"""Taking a pupil out of what is stored, so that the others' games still replay.

Their attempts and hints go, and the text of their sentences. The cards that they laid stay, under
no name, since the other players' moves rest on them.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from toutilix.language.lexicon import load
from toutilix.leading.group import Group, Pupil
from toutilix.leading.roster import seat_of
from toutilix.rules.letters import fold
from toutilix.store import Stored
from toutilix.tables import saved
from toutilix.tables.evolve import apply

_NOBODY = "…"

_WORD = re.compile(r"[^\W_]+")
_OWN_EVENTS = ("Tried", "HintAsked", "HintsFound")
_TEXTS = ("word", "words", "sentence", "could_have", "text", "begun", "answer", "params")
_LISTS = ("added", "barred")
_NAMES = ("name", "names")


class Eraser:
    def __init__(self, pupil: Pupil, group: Group) -> None:
        self._pupil = pupil
        self._lexicon = load(group.material.settings.lang)
        # With two pupils called Léa, “Léa” in a sentence may be the one who stays.
        shared = {fold(part) for name in group.names() for part in _WORD.findall(name)}
        parts = [part for part in _WORD.findall(pupil.name) if part.isalpha() and len(part) > 1]
        self._parts = set(map(fold, parts)) - shared

    def steps(self, rows: Sequence[Stored]) -> Iterator[Stored]:
        """Those that change, as they become."""
        table = None
        for row in rows:
            seat = seat_of(table, self._pupil.id) if table else None
            table = apply(table, saved.step_of(row))
            before = msgspec.json.decode(row.body)
            events = [
                self._cleaned(event, seat)
                for event in before
                if not (event["type"] in _OWN_EVENTS and event["seat"] == seat)
            ]
            if events != before:
                yield row._replace(body=msgspec.json.encode(events))

    def group(self, group: Group) -> Group:
        """The group without the pupil, nor their name in its titles and word lists."""
        presets = [replace(each, name=self._text(each.name)) for each in group.presets]
        erasing = tuple(each for each in group.erasing if each.id != self._pupil.id)
        group = replace(group, name=self._text(group.name), presets=tuple(presets), erasing=erasing)
        return msgspec.convert(self._cleaned(msgspec.to_builtins(group), None), Group)

    def _cleaned(self, value: Any, seat: int | None, field: str = "", *, own: bool = False) -> Any:
        match value:
            case str() if field in _NAMES:
                # No two seats may have one name.
                return f"{_NOBODY}{self._pupil.id}" if value == self._pupil.name else value
            case str() if field in _TEXTS:
                return _NOBODY if own and value and field != "word" else self._text(value)
            case list() | tuple() if field in _LISTS:
                return [word for word in value if self._text(word) == word]
            case list() | tuple():
                return [self._cleaned(each, seat, field, own=own) for each in value]
            case dict():
                own = own or (seat is not None and value.get("seat") == seat)
                return {
                    key: self._cleaned(each, seat, field if field == "params" else key, own=own)
                    for key, each in value.items()
                }
        return value

    def _text(self, text: str) -> str:
        if not _WORD.fullmatch(self._pupil.name):
            text = re.sub(re.escape(self._pupil.name), _NOBODY, text, flags=re.IGNORECASE)
        return _WORD.sub(lambda word: _NOBODY if self._is_name(word[0]) else word[0], text)

    def _is_name(self, word: str) -> bool:
        """Erasing Rose leaves “a rose” in another pupil's sentence."""
        if fold(word) not in self._parts and word != self._pupil.name:
            return False
        return not word.islower() or all(entry.name for entry in self._lexicon.lookup(word))


def forget(rows: Sequence[Stored], pupil: Pupil, group: Group) -> list[Stored]:
    return list(Eraser(pupil, group).steps(rows))
