"""The sentence referee: its speed, and its accuracy on sentences that it was never tuned on.

Only totals are printed, so that the test rows stay unseen by whoever improves the referee.
"""

import argparse
import re
import shutil
import subprocess
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median

from bench.figures import Figure, milliseconds, percentile, process_seconds, show
from tools.referee.material import corpus_lines, set_aside
from toutilix.language.lexicon import Lexicon, load
from toutilix.language.referee import doubts
from toutilix.rules.composix.sentence import MAX_SENTENCE, written_words

_DATA = Path(__file__).parent / "data"
_SAMPLES = {"en": "The tired fox eats my pizza", "fr": "Le renard fatigué mange ma pizza"}
_TARGETS = {"good": ("accepted", 98), "bad": ("doubted", 92)}
_CORPUS_LINES = 2000
_SMALLEST_SAMPLE = 100


def run(corpus: Path | None = None) -> Iterator[Figure]:
    for lang, sample in _SAMPLES.items():
        lexicon = load(lang)
        lines = (_DATA / f"sentences-{lang}.tsv").read_text(encoding="utf-8").splitlines()
        rows = [line.split("\t") for line in lines]
        texts = [row[-1] for row in rows]
        yield from _speed(lexicon, sample, texts)
        yield from _accuracy(f"referee, {lang}", rows, [not doubts(t, lexicon) for t in texts])
        if lang == "en" and shutil.which("link-parser"):
            yield from _accuracy("Link Grammar", rows, _link_grammar(texts), ours=False)
        if corpus:
            yield from _real_sentences(lexicon, corpus)


def _speed(lexicon: Lexicon, sample: str, texts: list[str]) -> Iterator[Figure]:
    name = f"referee, {lexicon.lang}"
    doubts(sample, lexicon)
    times = milliseconds(lambda text: doubts(text, lexicon), texts)
    yield Figure(f"{name}, a sentence, median", median(times), "ms", at_most=5)
    yield Figure(f"{name}, a sentence, 99th percentile", percentile(times, 99), "ms")
    longest = ", ".join([sample.lower()] * (MAX_SENTENCE // (len(sample) + 2)))
    times = milliseconds(lambda text: doubts(text, lexicon), [longest] * 5)
    yield Figure(f"{name}, {len(longest)} characters", median(times), "ms")
    seconds = process_seconds("check", sample, "--lang", lexicon.lang)
    yield Figure(f"toutilix check, {lexicon.lang}", seconds, "s", at_most=0.6)


def _accuracy(
    name: str, rows: list[list[str]], accepted: Sequence[bool], ours: bool = True
) -> Iterator[Figure]:
    for label, (outcome, target) in _TARGETS.items():
        by_kind = defaultdict(list)
        for row, verdict in zip(rows, accepted, strict=True):
            if row[0] == label:
                by_kind[row[1]].append(100 * (verdict == (label == "good")))
        marks = [mark for each in by_kind.values() for mark in each]
        title = f"{name}, {label} {outcome}"
        yield Figure(
            f"{title} (of {len(marks)})", fmean(marks), "%", None, target if ours else None
        )
        for kind, each in sorted(by_kind.items()):
            yield Figure(f"{title}: {kind} (of {len(each)})", fmean(each), "%")


def _real_sentences(lexicon: Lexicon, corpus: Path) -> Iterator[Figure]:
    """Lines as they come, then those of a sample that were model-labelled as sentences.

    The labels are kept as checksums, since the corpus is not ours to ship.
    """
    labelled = set((_DATA / "corpus-sentences.txt").read_text(encoding="utf-8").split())
    for source, lines in corpus_lines(corpus, lexicon.lang).items():
        unseen = [line for line in lines if set_aside(line) == "test"]
        texts = [line for line in unseen if 2 <= len(written_words(line)) <= 13]
        samples = {
            "lines": texts[:: 1 + len(texts) // _CORPUS_LINES],
            "sentences": {text for text in texts if f"{zlib.crc32(text.encode()):08x}" in labelled},
        }
        for kind, sample in samples.items():
            if len(sample) >= _SMALLEST_SAMPLE:
                share = fmean(100 * (not doubts(text, lexicon)) for text in sample)
                name = f"referee, {lexicon.lang}, {source} {kind} accepted (of {len(sample)})"
                yield Figure(name, share, "%", at_least=95)


def _link_grammar(texts: list[str]) -> list[bool]:
    """Whether each text has a parse that leaves no word out."""
    options = ["-null=0", "-spell=0", "-graphics=0", "-echo=1", "-timeout=5", "-panic=0"]
    lines = [f"{text.lstrip('!%*:')}\n" for text in texts]
    output = subprocess.run(
        ["link-parser", "en", *options],
        input="".join(lines),
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    # Each text is echoed before its result.
    starts = [0]
    for line in lines:
        starts.append(output.index(line, starts[-1]) + len(line))
    results = (
        output[start:end] for start, end in zip(starts[1:], [*starts[2:], None], strict=True)
    )
    return [bool(re.search(r"Found \d+ linkages? \([1-9]", result)) for result in results]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, help="the training corpus, for its lines set aside")
    show(run(parser.parse_args().corpus))
