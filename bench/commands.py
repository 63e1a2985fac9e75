"""Whole `toutilix` processes: how soon they answer, their memory, and long inputs."""

import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from bench.figures import TOUTILIX, Figure, process_seconds, show
from toutilix.messages import LANGUAGES
from toutilix.rules.cards import faces_of, standard_deck

_SENTENCES = {"en": "The tired fox eats my pizza.", "fr": "Le renard fatigué mange ma pizza."}
# A small parent does the measuring, since a child's peak starts at its parent's size.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run(*, full: bool = False) -> Iterator[Figure]:
    yield Figure("`--help`", process_seconds("--help"), "s", at_most=0.1)
    for lang in LANGUAGES:
        yield from _single_calls(lang)
        yield from _batches(lang, 10 if full else 1)


def _single_calls(lang: str) -> Iterator[Figure]:
    calls = {
        "`words`": (("words", "AERST*", "--table", "ON"), 0.3, 100),
        "`words`, six stars, five piles, all levels": (
            ("words", "******", "--table", "EARST", "--level", "all"),
            None,
            None,
        ),
        "`define`": (("define", "pizza"), None, None),
        "`check`": (("check", _SENTENCES[lang]), 0.6, None),
        "`compose`": (("compose", "TOMAS", "--seed", "1"), 0.6, None),
    }
    for name, (call, seconds, megabytes) in calls.items():
        arguments = (*call, "--lang", lang)
        yield Figure(f"{name}, {lang}", process_seconds(*arguments, runs=5), "s", at_most=seconds)
        if sys.platform != "win32":
            yield Figure(f"{name}, {lang}, peak", _megabytes(arguments), "MB", at_most=megabytes)


def _batches(lang: str, scale: int) -> Iterator[Figure]:
    rng, deck = Random(0), standard_deck(lang).cards(firecrackers=False)
    rows = (Path(__file__).parent / "data" / f"sentences-{lang}.tsv").read_text("utf-8")
    sentences = [row.rpartition("\t")[2] for row in rows.splitlines()]
    words = [word for sentence in sentences for word in sentence.split()]
    batches = {
        "define": list(islice(cycle(words), 10_000 * scale)),
        "check": list(islice(cycle(sentences), 1000 * scale)),
        "compose": [faces_of(rng.sample(deck, rng.randint(1, 7))) for _ in range(500 * scale)],
    }
    for command, lines in batches.items():
        call = [TOUTILIX, command, "-", "--json", "--seed", "1", "--lang", lang]
        start = time.perf_counter()
        ran = subprocess.run(call, input="\n".join(lines).encode(), capture_output=True, check=True)
        seconds = time.perf_counter() - start
        assert ran.stdout.count(b"\n") == len(lines)
        yield Figure(f"`{command} -`, {lang}, {len(lines)} lines", len(lines) / seconds, "lines/s")


def _megabytes(arguments: tuple[str, ...]) -> float:
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK, TOUTILIX, *arguments]))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


if __name__ == "__main__":
    show(run(full="--full" in sys.argv))
