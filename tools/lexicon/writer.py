"""Packs a language's forms and definitions into its data folder."""

import zlib
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path

from tools.lexicon.form import Form, Level
from toutilix.language.entry import key_of
from toutilix.language.index import LONGEST_WORD, SHORTEST_WORD
from toutilix.language.packed import (
    Definitions,
    Forms,
    Levels,
    Shelf,
    familiarity_of,
    pack_lines,
    row_of,
)
from toutilix.rules.letters import letters_of

_LONGEST_SUGGESTION = 14


def write(folder: Path, forms: Iterable[Form], definitions: Mapping[str, str]) -> None:
    readings = sorted(set(forms), key=lambda form: (key_of(form.text), _likeliest_first(form)))
    tag_sets = sorted({_tag_set(form) for form in readings})
    tag_numbers = {tags: number for number, tags in enumerate(tag_sets)}
    offered = _offered(readings)
    playable = [
        form
        for key, form in offered.items()
        if key.isalpha() and SHORTEST_WORD <= len(key) <= LONGEST_WORD
    ]
    familiar = [
        form
        for key, form in offered.items()
        if key.isalpha() and len(key) <= _LONGEST_SUGGESTION and Level.everyday.includes(form.level)
    ]
    familiar.sort(key=lambda form: (form.level.rank, -round(form.frequency), form.text))

    folder.mkdir(parents=True, exist_ok=True)
    Forms(
        readings=Shelf.of(row_of(form, tag_numbers[_tag_set(form)]) for form in readings),
        tag_sets=tag_sets,
        offensive_keys=pack_lines(sorted({key_of(f.text) for f in readings if f.offensive})),
        playable=pack_lines(form.text for form in playable),
        playable_letters=pack_lines(letters_of(form.text) for form in playable),
    ).write(folder)
    Levels(
        readings=zlib.compress(bytes(map(familiarity_of, readings)), 9),
        playable=zlib.compress(bytes(form.level.rank for form in playable), 9),
        familiar_letters=pack_lines(letters_of(form.text) for form in familiar),
    ).write(folder)
    lemmas = sorted({form.lemma for form in readings if not form.offensive} & definitions.keys())
    rows = ([lemma, " ".join(definitions[lemma].split())] for lemma in lemmas)
    Definitions(Shelf.of(rows)).write(folder)


def _tag_set(form: Form) -> str:
    return " ".join(sorted(form.tags))


def _likeliest_first(form: Form) -> tuple[object, ...]:
    marks = (form.offensive, form.junk, form.level.rank, form.name)
    return (*marks, -form.frequency, form.text != form.lemma, form.text, form.lemma, _tag_set(form))


def _offered(readings: list[Form]) -> dict[str, Form]:
    """The likeliest reading that the computer may offer, for each key that has one.

    Cards have no accents, so letters that can spell an offensive word are never offered.
    """
    offered = {}
    for key, group in groupby(readings, lambda form: key_of(form.text)):
        forms = list(group)
        fit = [form for form in forms if not (form.name or form.junk)]
        if fit and key.isascii() and not any(form.offensive for form in forms):
            offered[key] = fit[0]
    return offered
