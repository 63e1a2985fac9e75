"""The word finder and the lexicon: `python -m bench.words`."""

import random
import subprocess
import sys
from collections.abc import Iterator
from statistics import median

from bench.figures import TOUTILIX, Figure, milliseconds, percentile, process_seconds, show
from toutilix.language.finder import find, reach
from toutilix.language.lexicon import Level, load
from toutilix.messages import LANGUAGES
from toutilix.rules.cards import faces_of, standard_deck
from toutilix.rules.letters import ALPHABET

_DEALS = 2000
_WORDS_CALL = ("words", "RDEOA*", "--table", "OTSEN", "--json")


def run() -> Iterator[Figure]:
    for lang in LANGUAGES:
        yield from _finder(lang)
        yield from _lexicon(lang)
        call = (*_WORDS_CALL, "--lang", lang)
        yield Figure(f"`toutilix words`, {lang}", process_seconds(*call), "s", at_most=0.3)
        if sys.platform != "win32":
            yield Figure(f"`toutilix words`, {lang}, memory", _megabytes(call), "MB", at_most=100)


def _finder(lang: str) -> Iterator[Figure]:
    lexicon = load(lang)
    deals = _deals(lang)
    find(lexicon, *deals[0], Level.all)
    for level in (Level.everyday, Level.all):
        times = [ms for deal in deals for ms in _time_find(lang, *deal, level)]
        name = f"Finder, {lang}, level {level}, a dealt hand and five piles"
        yield Figure(f"{name}, median", median(times), "ms", at_most=1)
        yield Figure(f"{name}, 99th percentile", percentile(times, 99), "ms")
    for hand in ("******", "*****!"):
        times = [ms for _, tops in deals[:15] for ms in _time_find(lang, hand, tops, Level.all)]
        name = f"Finder, {lang}, level all, six wildcards `{hand}` and five piles, median"
        yield Figure(name, median(times), "ms", at_most=50)
    times = milliseconds(lambda deal: reach(lexicon.index, deal[0], Level.all).on(deal[1]), deals)
    yield Figure(f"Finder, {lang}, level all, as arrays, median", median(times), "ms")


def _time_find(lang: str, hand: str, tops: str, level: Level) -> list[float]:
    return milliseconds(lambda lexicon: find(lexicon, hand, tops, level), [load(lang)])


def _deals(lang: str) -> list[tuple[str, str]]:
    """Hands of six, and five top letters, from shuffled decks."""
    chance = random.Random(1)
    faces = list(faces_of(standard_deck(lang).cards()))
    deals = []
    for _ in range(_DEALS):
        chance.shuffle(faces)
        tops = [face for face in faces[6:] if face in ALPHABET][:5]
        deals.append(("".join(faces[:6]), "".join(tops)))
    return deals


def _lexicon(lang: str) -> Iterator[Figure]:
    lexicon = load(lang)
    words = random.Random(1).sample(lexicon.index.words.tolist(), 1000)
    yield Figure(f"Look-up, {lang}, median", median(milliseconds(lexicon.lookup, words)), "ms")
    times = milliseconds(lexicon.nearest, (f"{word[:2]}e{word[2:]}" for word in words[:100]))
    yield Figure(f"Nearest spellings, {lang}, median", median(times), "ms")


def _megabytes(arguments: tuple[str, ...]) -> float:
    """The peak memory of a whole process.

    A small parent starts it, as Linux counts a parent's memory in its child's peak.
    """
    parent = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", parent, TOUTILIX, *arguments]))
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


if __name__ == "__main__":
    show(run())
