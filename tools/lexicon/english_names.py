"""First names, places and other words that English writes with a capital."""

from collections.abc import Iterator

from tools.lexicon import wordnet
from tools.lexicon.english_inflection import spellings
from tools.lexicon.english_sources import first_names, own, scowl, zipf
from tools.lexicon.form import Form, Level
from toutilix.language.entry import key_of

_RAREST_FOREIGN_FIRST_NAME = 1.8
_RAREST_BEYOND_SIZE_50 = 2.3
_FAMILIAR = 3.7
_KNOWN = 2.8


def given_names() -> set[str]:
    ours = {*own("names")["child first names"], *own("names")["first names"]}
    return ours | {
        name
        for name in first_names()
        if len(name) > 2 and name.istitle() and zipf(name) >= _RAREST_FOREIGN_FIRST_NAME
    }


def names() -> Iterator[Form]:
    ours = {name for listed in own("names").values() for name in listed}
    sourced = {
        name
        for kind in ("upper", "proper-names")
        for name, size in scowl(kind).items()
        if len(name) > 2 and not name.isupper()
        if size <= 50 or zipf(name) >= _RAREST_BEYOND_SIZE_50
    }
    every = ours | sourced | given_names() | set(own("names")["short"])
    child = {*own("names")["child"], *own("names")["child first names"]}
    for name in every:
        # Such a word's frequency says nothing of the name: `Will`, `Brown`, `Apple`.
        frequency = zipf(name) if key_of(name) not in spellings() else min(zipf(name), _KNOWN)
        if name in child:
            level = Level.child
        elif name in ours or frequency >= _FAMILIAR:
            level = Level.everyday
        else:
            level = Level.wide if frequency >= _KNOWN else Level.all
        for lemma, tag in _readings(name, every):
            yield Form(name, lemma, frozenset({tag}), level, name=True, frequency=frequency)


def _readings(name: str, every: set[str]) -> Iterator[tuple[str, str]]:
    senses = wordnet.senses()
    stem = name.removesuffix("s")
    if stem != name and stem in senses and stem in every and name not in senses:
        yield stem, "PROPN:NNPS"
    if stem == name or stem not in senses or name in senses or name in first_names():
        yield name, "PROPN:NNP"
    elif stem not in every:
        yield name, "PROPN:NNPS"
    if any(sense.pos == "ADJ" for sense in senses.get(name, ())):
        yield name, "ADJ:JJ"
