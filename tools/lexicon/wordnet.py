"""A reader for WordNet's database files."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
ANIMAL, PLACE, PERSON = 5, 15, 18

_FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_KEY_POS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
_RUDE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}


@dataclass(frozen=True)
class Sense:
    pos: str
    topic: int
    """The number of its lexicographer's file, such as `ANIMAL`."""
    gloss: str
    uses: int
    """How often the word has this sense in WordNet's tagged texts."""
    rude: bool
    leads: bool
    """Whether the word is the usual one for this sense, rather than a mere synonym."""


@dataclass(frozen=True)
class _Synset:
    topic: int
    words: list[str]
    usages: list[str]
    gloss: str


@cache
def senses() -> dict[str, list[Sense]]:
    """The senses of each word, capitals kept, commonest first within a part of speech."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for line in _lines("cntlist.rev"):
        key, place, count = line.split()
        lemma, _, kind = key.partition("%")
        uses[lemma, _KEY_POS[kind[0]], int(place)] += int(count)
    synsets = {pos: dict(map(_synset, _lines(f"data.{name}"))) for pos, name in _FILES.items()}
    rude = {at for at, synset in synsets["NOUN"].items() if _RUDE_USAGES & set(synset.words)}
    found = defaultdict(list)
    for pos, name in _FILES.items():
        for line in _lines(f"index.{name}"):
            lemma, _, count, *rest = line.split()
            for number, offset in enumerate(rest[-int(count) :], 1):
                synset = synsets[pos][offset]
                is_rude = not rude.isdisjoint(synset.usages)
                used = uses[lemma, pos, number]
                for word in synset.words:
                    if word.lower() == lemma and "_" not in word:
                        leads = word == synset.words[0]
                        sense = Sense(pos, synset.topic, synset.gloss, used, is_rude, leads)
                        found[word].append(sense)
    return dict(found)


@cache
def irregular() -> dict[tuple[str, str], list[str]]:
    """The irregular inflections of each lemma and part of speech."""
    found = defaultdict(list)
    for pos, name in _FILES.items():
        for form, *lemmas in map(str.split, _lines(f"{name}.exc")):
            for lemma in lemmas:
                found[lemma, pos].append(form)
    return dict(found)


def _lines(name: str) -> list[str]:
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def _synset(line: str) -> tuple[str, _Synset]:
    head, _, gloss = line.partition(" | ")
    offset, topic, _, count, *rest = head.split()
    words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
    return offset, _Synset(int(topic), words, re.findall(r";u (\d+)", head), gloss.strip())
