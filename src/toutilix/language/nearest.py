"""The familiar words that a misspelling may stand for."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from toutilix.language.index import Layers, layers_of, layers_of_each, letter_count

_MOST_SLIPS = 2
_SHORTLIST = 200
_SMALL_SLIP = 0.7
_FIRST_LETTER = 0.3
_SAME_SOUND = 0.5
_ALIKE = {
    (one, other)
    for group in ("AEIOUY", "CKQ", "CS", "SZ", "SX", "GJ", "MN", "BD", "FV")
    for one in group
    for other in group
}
# Letters that a young speller writes for one another, in English or in French.
_SOUNDS = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        ("PH", "F"),
        ("E?AU", "O"),
        ("IGH", "I"),
        ("TION", "SION"),
        ("^KN", "N"),
        ("^WR", "R"),
        ("WH", "W"),
        ("EA", "E"),
        ("C(?=[EIY])", "S"),
        ("QU|C(?!H)", "K"),
        (r"([A-Z])\1", r"\1"),
    )
]


class Speller:
    def __init__(self, familiar_first: Sequence[str]) -> None:
        self._words = np.array(familiar_first, "S")
        self._layers = layers_of_each(familiar_first)
        self._sound_layers = layers_of_each(_sound("\n".join(familiar_first)).split("\n"))

    def near(self, letters: str, own: Iterable[str] = ()) -> list[str]:
        """Words, as their letters, that are a slip or two away: nearest, then most familiar."""
        if not 0 < len(letters) <= self._words.itemsize + _MOST_SLIPS:
            return []
        sound = _sound(letters)
        rows = {*_shortlist(self._layers, letters), *_shortlist(self._sound_layers, sound)}
        words = [word for word in own if len(set(word) ^ set(letters)) <= 2 * _MOST_SLIPS]
        words += [word.decode() for word in self._words[sorted(rows)].tolist()]
        slips = {
            word: min(_slips(letters, word), _slips(sound, _sound(word)) + _SAME_SOUND)
            for word in words
            if word != letters
        }
        limit = _MOST_SLIPS if len(letters) > 3 else 1 + _FIRST_LETTER
        return sorted((word for word in slips if slips[word] <= limit), key=slips.__getitem__)


def _sound(letters: str) -> str:
    for pattern, sound in _SOUNDS:
        letters = pattern.sub(sound, letters)
    return letters


def _shortlist(words: Layers, letters: str) -> list[int]:
    """The words that have most nearly these letters, in any order."""
    typed = layers_of(letters, len(words))
    lacking, spare = letter_count(words & ~typed), letter_count(typed & ~words)
    rows = np.flatnonzero(np.maximum(lacking, spare) <= _MOST_SLIPS)
    nearest: list[int] = rows[np.argsort((lacking + spare)[rows], kind="stable")].tolist()
    return nearest[:_SHORTLIST]


def _slips(typed: str, word: str) -> float:
    """An edit distance in which a speller's usual slips are cheap: two letters swapped, a
    letter doubled or not, one vowel or like-sounding consonant for another."""
    word_gaps = _gap_costs(word)
    rows = [[float(length) for length in range(len(word) + 1)]]
    for i, (letter, gap) in enumerate(zip(typed, _gap_costs(typed), strict=True)):
        above = rows[-1]
        row = [above[0] + gap]
        for j, wanted in enumerate(word):
            change = 0 if letter == wanted else _SMALL_SLIP if (letter, wanted) in _ALIKE else 1
            cost = min(above[j] + change, above[j + 1] + gap, row[j] + word_gaps[j])
            if i and j and letter == word[j - 1] and wanted == typed[i - 1]:
                cost = min(cost, rows[-2][j - 1] + _SMALL_SLIP)
            row.append(cost)
        rows.append(row)
    return round(rows[-1][-1] + _FIRST_LETTER * (typed[0] != word[0]), 1)


def _gap_costs(word: str) -> list[float]:
    return [_SMALL_SLIP if word[i - 1 : i] == letter else 1 for i, letter in enumerate(word)]
