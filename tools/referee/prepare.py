"""Reads the corpus with the lexicon: `python -m tools.referee.prepare LANG CORPUS MATERIAL`."""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tools.referee.grammar import Grammar
from tools.referee.material import Material, Reading, Word, corpus_lines, set_aside
from toutilix.language.lexicon import Entry, Level, Lexicon, load
from toutilix.language.referee.features import features, likely_and_possible
from toutilix.language.referee.tokens import ANY, NAME, PAUSE, UNKNOWN, readings
from toutilix.rules.letters import fold

# One whole sentence, with no aside or stage direction in it.
_ONE_SENTENCE = re.compile(r"[A-ZÀ-Ý][\w'’, -]+[.!?]")
_END_OF_SPEECH = re.compile(r"[,!?] ?[\"”’»],? (?=[a-z])")
_QUOTES = re.compile(r"[\"“”‘]|« | »|(?<=[.,!?])’")
_MOST_LINES = 250_000
_KNOWN = {"word": 3000, "end": 300, "lemma": 11000}
# How many of the lexicon's other words to learn from, by level. The rare ones are all alike.
_SAMPLED = {Level.child: 60_000, Level.everyday: 60_000, Level.wide: 25_000, Level.all: 8000}
_CAPITALISED = 2000


def prepare(lexicon: Lexicon, corpus: dict[str, list[str]]) -> Material:
    sentences = {source: list(_tokenised(lines, lexicon)) for source, lines in corpus.items()}
    counts = Counter(key for lines in sentences.values() for line in lines for key in line.split())
    keys = {*counts, *Grammar(lexicon.lang).literals(), *_sample(lexicon), NAME, ANY}
    keys |= {key.lower() for key in keys}
    keys |= {_plain(key) for key in keys}
    described = {key: features(key, lexicon) for key in sorted(keys)}

    grammar = sorted({name for each in described.values() for name in each.grammar})
    usage: Counter[str] = Counter()
    for key, each in described.items():
        familiar = {"level child", "level everyday"}.intersection(each.grammar)
        usage.update(dict.fromkeys(each.identity, counts[key] + bool(familiar)))
    names = [*grammar, f"word {ANY}"]
    for kind, most in _KNOWN.items():
        names += [name for name, _ in usage.most_common() if name.startswith(kind)][:most]
    rows = {name: row for row, name in enumerate(dict.fromkeys(names))}

    words = {}
    for key, each in described.items():
        likely, possible = likely_and_possible(key, lexicon)
        rarer = [e for e in possible if e.text == key and not e.name and e.level != Level.all]
        words[key] = Word(
            tuple(rows[name] for name in each.grammar),
            tuple(rows[name] for name in each.identity if name in rows),
            tuple(_reading(key, entry) for entry in likely + rarer),
            key == NAME or any(entry.name for entry in likely + possible),
            _plain(key),
        )
    return Material(lexicon.lang, list(rows), len(grammar), words, sentences)


def _tokenised(lines: list[str], lexicon: Lexicon) -> Iterator[str]:
    @cache
    def keys_of(written: str, opening: bool) -> str:
        # Word by word, since a cache then saves nine tenths of the time.
        tokens = next(readings(written if opening else f"a {written}", lexicon))
        keys = [token.key for token in tokens[not opening :]]
        return " ".join([*keys, PAUSE] if written.endswith(",") else keys)

    # The referee reads no quotation marks.
    bare = (
        _QUOTES.sub("", _END_OF_SPEECH.sub(", ", line)) for line in lines if not set_aside(line)
    )
    whole = [line for line in bare if _ONE_SENTENCE.fullmatch(line)]
    for line in random.Random(0).sample(whole, min(len(whole), _MOST_LINES)):
        keys = " ".join(keys_of(word, not at) for at, word in enumerate(line[:-1].split()))
        if UNKNOWN not in keys:
            yield f"{keys} {line[-1]}"


def _sample(lexicon: Lexicon) -> Iterator[str]:
    rng = random.Random(0)
    by_level: dict[Level, set[str]] = {level: set() for level in _SAMPLED}
    for entry in lexicon.entries():
        if entry.text.isalpha() and not entry.offensive:
            by_level[entry.level].add(entry.text.title() if entry.name else entry.text.lower())
    for level, texts in by_level.items():
        yield from rng.sample(sorted(texts), min(len(texts), _SAMPLED[level]))
    yield from map(str.title, rng.sample(sorted(by_level[Level.everyday]), _CAPITALISED))


def _reading(key: str, entry: Entry) -> Reading:
    exact = entry.text.lower() == key.lower()
    return Reading(entry.lemma, _shared(entry.tags), entry.level.rank, exact)


@cache
def _shared(tags: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(tags))


def _plain(key: str) -> str:
    return fold(key).lower().lstrip("-")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=["en", "fr"])
    parser.add_argument("corpus", type=Path, help="a folder of LANG-SOURCE.txt.xz files")
    parser.add_argument("material", type=Path, help="the file to write")
    given = parser.parse_args()
    if not (found := corpus_lines(given.corpus, given.lang)):
        parser.error(f"no {given.lang}-*.txt.xz file in {given.corpus}")
    prepare(load(given.lang), found).save(given.material)
