"""Counting a sentence's words and lining them up with a line's letters."""

import re
from collections.abc import Iterable, Sequence

from toutilix.rules.letters import STAR, fold, tidy
from toutilix.rules.refusal import Refusal

MAX_SENTENCE = 1000

# The marks inside `p.m.`, `1,000` and `10:30` do not end a word.
_WORD = re.compile(r"(?:[^\W\d_]\.){2,}|[^\W_]+(?:(?:['-]|(?<=\d)[.,:](?=\d))[^\W_]+)*")
# Where a written word may be counted as its parts. An English contraction never is.
_JOINTS = {
    "en": re.compile(r"(?<=-)"),
    "fr": re.compile(r"(?<=-)|(?<=')(?<!aujourd')", re.IGNORECASE),
}

type _Reading = tuple[str, ...]
type _Attempt = tuple[int, _Reading]
"""A reading, after the number of its words that miss their letter."""


def written_words(text: str) -> list[str]:
    """The words as they are written, whole and without punctuation."""
    return _WORD.findall(tidy(text))


def fits(word: str, face: str) -> bool:
    return face == STAR or face in fold(word)


def letter_at(word: str, face: str) -> int | None:
    """Where the word first has the card's letter."""
    return next((at for at, letter in enumerate(word) if face in fold(letter)), None)


def lit_letters(sentence: str, words: Sequence[str], faces: str) -> tuple[int, ...]:
    """Where a sentence that fits has each card's letter. A spoken one has no words."""
    # Apostrophes and punctuation may differ between the two, so only letters and digits count.
    places = [at for at, letter in enumerate(sentence) if tidy(letter).isalnum()]
    lit = []
    for word, face in zip(words, faces, strict=False):
        letters = "".join(filter(str.isalnum, word))
        if (at := letter_at(letters, face)) is not None:
            lit += places[at : at + 1]
        del places[: len(letters)]
    return tuple(lit)


def align(text: str, faces: str, lang: str) -> _Reading:
    """The words of the count that suits the line best, even if the sentence is unfinished."""
    counts = _counts(text, faces, lang)
    best = min(counts, key=lambda count: (counts[count][0], count != len(faces), count))
    return counts[best][1]


def _counts(text: str, faces: str, lang: str) -> dict[int, _Attempt]:
    """For each number of words that the text can count as, the reading that fits best."""
    # Read part by part, keeping one attempt for each count and for whether its last word fits.
    attempts: dict[tuple[int, bool], _Attempt] = {(0, True): (0, ())}
    for written in written_words(text):
        for number, part in enumerate(_JOINTS[lang].split(written)):
            hits = [fits(part, face) for face in faces]
            longer = []
            for (count, fitting), (misses, words) in attempts.items():
                if number:
                    mended = not fitting and any(hits[count - 1 : count])
                    joined = (*words[:-1], words[-1] + part)
                    longer.append(((count, fitting or mended), (misses - mended, joined)))
                # Past the line's end, splitting a word cannot help.
                if not number or count < len(faces):
                    hit = any(hits[count : count + 1])
                    longer.append(((count + 1, hit), (misses + (not hit), (*words, part))))
            attempts = _fewest_misses(longer)
    ends = _fewest_misses((count, attempt) for (count, _), attempt in attempts.items())
    return {
        count: (misses, tuple(word.removesuffix("-") for word in words))
        for count, (misses, words) in ends.items()
    }


def _fewest_misses[Key](attempts: Iterable[tuple[Key, _Attempt]]) -> dict[Key, _Attempt]:
    best: dict[Key, _Attempt] = {}
    for key, attempt in attempts:
        if key not in best or attempt[0] < best[key][0]:
            best[key] = attempt
    return best


def fit(text: str, faces: str, lang: str) -> _Reading:
    """One word for each card of the line, or a refusal that names the fault."""
    if len(text) > MAX_SENTENCE:
        raise Refusal("refusal.sentence_too_long", limit=MAX_SENTENCE)
    exact = _counts(text, faces, lang).get(len(faces))
    words = exact[1] if exact else align(text, faces, lang)
    if not words:
        raise Refusal("refusal.no_sentence")
    if len(words) != len(faces):
        raise Refusal("refusal.word_count", count=len(faces), found=len(words))
    for number, (word, face) in enumerate(zip(words, faces, strict=True), start=1):
        if not fits(word, face):
            raise Refusal("refusal.letter_missing", number=number, word=word, letter=face)
    return words
