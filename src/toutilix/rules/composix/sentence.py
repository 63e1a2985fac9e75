"""Counting a sentence's words and lining them up with a line's letters."""

import re
from collections.abc import Iterator
from itertools import accumulate

from toutilix.rules.letters import STAR, fold, tidy
from toutilix.rules.refusal import Refusal

MAX_SENTENCE = 1000

_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
# Where a written word may be counted as its parts. An English contraction never is.
_JOINTS = {
    "en": re.compile(r"(?<=-)"),
    "fr": re.compile(r"(?<=-)|(?<=')(?<!aujourd')", re.IGNORECASE),
}

type _Reading = tuple[str, ...]


def written_words(text: str) -> list[str]:
    """The words as they are written, whole and without punctuation."""
    return _WORD.findall(tidy(text))


def fits(word: str, face: str) -> bool:
    return face == STAR or face in fold(word)


def align(text: str, faces: str, lang: str) -> _Reading:
    """The words of the count that suits the line best, even if the sentence is unfinished."""
    # For each number of words so far: the fewest misses, then the fewest words, that reach it.
    best: dict[int, tuple[int, _Reading]] = {0: (0, ())}
    for written in written_words(text):
        parts = _JOINTS[lang].split(written)
        # `steps[n]` holds the readings that have used the first n parts of this word.
        steps: list[dict[int, tuple[int, _Reading]]] = [best, *({} for _ in parts)]
        for start, end, word in _runs(parts):
            for count, (misses, words) in steps[start].items():
                if count >= len(faces) and end - start < len(parts) - start:
                    continue  # Past the line's end, splitting cannot help.
                option = misses + (count >= len(faces) or not fits(word, faces[count]))
                if count + 1 not in steps[end] or option < steps[end][count + 1][0]:
                    steps[end][count + 1] = option, (*words, word)
        best = steps[-1]
    if len(faces) in best:
        return best[len(faces)][1]
    if min(best) > len(faces):
        return best[min(best)][1]
    return best[min(best, key=lambda count: (best[count][0], count))][1]


def _runs(parts: list[str]) -> Iterator[tuple[int, int, str]]:
    whole = "".join(parts)
    offsets = [0, *accumulate(map(len, parts))]
    for start in range(len(parts)):
        for end in range(len(parts), start, -1):
            yield start, end, whole[offsets[start] : offsets[end]].removesuffix("-")


def fit(text: str, faces: str, lang: str) -> _Reading:
    """One word for each card of the line, or a refusal that names the fault."""
    if len(text) > MAX_SENTENCE:
        raise Refusal("refusal.sentence_too_long", limit=MAX_SENTENCE)
    words = align(text, faces, lang)
    if not words:
        raise Refusal("refusal.no_sentence")
    if len(words) != len(faces):
        raise Refusal("refusal.word_count", count=len(faces), found=len(words))
    for number, (word, face) in enumerate(zip(words, faces, strict=True), start=1):
        if not fits(word, face):
            raise Refusal("refusal.letter_missing", number=number, word=word, letter=face)
    return words
