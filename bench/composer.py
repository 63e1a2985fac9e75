"""The sentence composer: speed, coverage of dealt lines, variety, and an outside parser's view."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median

from bench.figures import Figure, milliseconds, percentile, process_seconds, show
from toutilix.language.composer import compose
from toutilix.language.lexicon import Level, Lexicon, load
from toutilix.messages import LANGUAGES
from toutilix.rules.cards import faces_of, standard_deck
from toutilix.rules.composix.sentence import written_words

_SEED = 2027
_SAMPLE = 200
_CONTENT_TAGS = ("NOUN", "PROPN", "NAME", "VERB", "ADJ", "ADV")
_AUXILIARIES = {"be", "have", "do", "être", "avoir"}


def deal(lang: str, lengths: range, count: int, rng: Random) -> list[str]:
    """Lines dealt from the deck, as many of one length as of another."""
    deck = faces_of(standard_deck(lang).cards(firecrackers=False))
    return ["".join(rng.sample(deck, lengths[n % len(lengths)])) for n in range(count)]


def run(lines_per_length: int = 150) -> Iterator[Figure]:
    for lang in LANGUAGES:
        lexicon = load(lang)
        yield from _coverage_and_speed(lexicon, lines_per_length)
        share = _commonest_word_share(lexicon)
        yield Figure(f"compose {lang}: commonest content word", share, "%", at_most=8)
        seconds = process_seconds("compose", "TOMAS", "--lang", lang)
        yield Figure(f"compose {lang}: whole process", seconds, "s", at_most=0.6)
    if shutil.which("link-parser"):
        texts = _sentences(load("en"), range(1, 14), 3 * lines_per_length)
        share = 100 * sum(fully_parsed(texts)) / len(texts)
        yield Figure("compose en: fully parsed by Link Grammar", share, "%", at_least=95)


def _coverage_and_speed(lexicon: Lexicon, lines_per_length: int) -> Iterator[Figure]:
    rng = Random(_SEED)
    times = []
    for level, lengths, target in (
        (Level.everyday, range(1, 8), 99.5),
        (Level.everyday, range(8, 14), 97),
        (Level.child, range(1, 8), 97),
    ):
        lines = deal(lexicon.lang, lengths, lines_per_length * len(lengths), rng)
        answered, taken = _answer(lines, lexicon, level, rng)
        if level is Level.everyday:
            times += taken
        name = f"compose {lexicon.lang}: {lengths[0]} to {lengths[-1]} cards answered, {level}"
        yield Figure(name, 100 * answered / len(lines), "%", at_least=target)
    name = f"compose {lexicon.lang}: a line of 1 to 13 cards"
    yield Figure(f"{name}, median", median(times), "ms", at_most=20)
    yield Figure(f"{name}, 99th percentile", percentile(times, 99), "ms", at_most=200)


def _answer(
    lines: list[str], lexicon: Lexicon, level: Level, rng: Random
) -> tuple[int, list[float]]:
    sentences = []
    times = milliseconds(lambda line: sentences.append(compose(line, lexicon, level, rng)), lines)
    return sum(map(bool, sentences)), times


def _sentences(lexicon: Lexicon, lengths: range, count: int) -> list[str]:
    rng = Random(_SEED)
    lines = deal(lexicon.lang, lengths, count, rng)
    sentences = (compose(line, lexicon, Level.everyday, rng) for line in lines)
    return [sentence.text for sentence in sentences if sentence]


def content_words(text: str, lexicon: Lexicon) -> set[str]:
    """The lemmas of a text's words whose likeliest reading is a content word."""
    likeliest = (
        readings[0]
        for word in written_words(text)
        if (readings := lexicon.lookup(word) or lexicon.lookup(word.rpartition("'")[2]))
    )
    content = {
        entry.lemma
        for entry in likeliest
        if any(tag.startswith(_CONTENT_TAGS) for tag in entry.tags)
    }
    return content - _AUXILIARIES


def _commonest_word_share(lexicon: Lexicon) -> float:
    texts = _sentences(lexicon, range(5, 6), _SAMPLE)
    counts = Counter(word for text in texts for word in content_words(text, lexicon))
    return 100 * max(counts.values()) / len(texts)


def fully_parsed(texts: list[str]) -> list[bool]:
    """Whether Link Grammar links every word of each text."""
    parser = subprocess.run(
        ["link-parser", "en", "-null=0", "-graphics=0", "-echo=1", "-spell=0", "-panic=0"],
        input="\n".join(texts) + "\n",
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    verdicts = re.findall(r"^(Found \d+ linkage|No complete linkage)", parser.stdout, re.MULTILINE)
    return [verdict.startswith("Found") for verdict, _ in zip(verdicts, texts, strict=True)]


if __name__ == "__main__":
    show(run(1000) if "--full" in sys.argv else run())
