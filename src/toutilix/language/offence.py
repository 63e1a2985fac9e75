"""Spotting offensive words in what people type."""

import re
from collections.abc import Callable, Iterable, Iterator

from toutilix.language.entry import Entry, key_of
from toutilix.language.level import Level

_LETTERS = re.compile(r"[^\W\d_]+")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
_DISGUISED = re.compile(r"(?:[^\W_]|[@$]|!(?=\w))+")
_SPELT_OUT = re.compile(r"(?<![\w'])(?:[^\W\d_][ .*_-]+){2,}[^\W\d_](?![\w'])")
_NEW_CAPITAL = re.compile(r"(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])")
_STRETCH = re.compile(r"(.)\1{2,}")


class Offences:
    """Whole words only are judged, so that Scunthorpe and `concombre` pass."""

    def __init__(self, keys: Iterable[str], readings: Callable[[str], tuple[Entry, ...]]) -> None:
        self._keys = frozenset(keys)
        self._readings = readings
        self._phrases = {tuple(_LETTERS.findall(key)) for key in self._keys if " " in key}
        self._longest_phrase = max(map(len, self._phrases), default=0)

    def is_offensive(self, word: str) -> bool:
        key = key_of(word)
        if key not in self._keys:
            return False
        readings = self._readings(key)
        as_typed = [entry for entry in readings if entry.text.lower() == word.lower()]
        if not as_typed:
            return all(entry.offensive for entry in readings)
        if word.isascii():
            # Accents may have been left out, though hardly those of a rare form such as `pûtes`.
            as_typed += [entry for entry in readings if Level.everyday.includes(entry.level)]
        return all(entry.offensive for entry in as_typed)

    def first_in(self, text: str) -> str | None:
        spans = [*self._words(text), *self._phrases_in(text), *self._disguises(text)]
        if not spans:
            return None
        start, end = min(spans, key=lambda span: (span[0], -span[1]))
        return text[start:end]

    def _words(self, text: str) -> Iterator[tuple[int, int]]:
        for word in _WORD.finditer(text):
            if self.is_offensive(word[0]):
                yield word.span()
            # A known compound, such as `cul-de-sac`, is as innocent as the lexicon says.
            elif not self._has_known_compound(word[0]):
                for part in _LETTERS.finditer(text, *word.span()):
                    if self._hides_offence(part[0]):
                        yield part.span()

    def _has_known_compound(self, word: str) -> bool:
        """Whether a word is a clean compound, perhaps behind an elision."""
        bare = word[word.find("'", 0, 3) + 1 :]
        return "-" in bare and any(not e.offensive for e in self._readings(key_of(bare)))

    def _hides_offence(self, letters: str) -> bool:
        """Also when stretched, as in `merdeee`, or run together with capitals, as in `BigShit`."""
        guesses = {_STRETCH.sub(r"\1", letters), _STRETCH.sub(r"\1\1", letters)}
        guesses.update(_NEW_CAPITAL.split(letters))
        return self.is_offensive(letters) or (
            any(map(self.is_offensive, guesses)) and not self._readings(key_of(letters))
        )

    def _phrases_in(self, text: str) -> Iterator[tuple[int, int]]:
        words = list(_LETTERS.finditer(text))
        keys = tuple(key_of(word[0]) for word in words)
        for first in range(len(words)):
            for last in range(first + 1, min(first + self._longest_phrase, len(words))):
                if keys[first : last + 1] in self._phrases:
                    yield words[first].start(), words[last].end()

    def _disguises(self, text: str) -> Iterator[tuple[int, int]]:
        """Words such as `sh1t` and `s.h.i.t`."""
        for run in _DISGUISED.finditer(text):
            plain = run[0].translate(_LOOKALIKES)
            if plain != run[0] and not run[0].isdigit() and self.is_offensive(plain):
                yield run.span()
        for run in _SPELT_OUT.finditer(text):
            if self.is_offensive("".join(_LETTERS.findall(run[0]))):
                yield run.span()
