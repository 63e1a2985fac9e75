"""A grammar's words, inflected, and the letters that each of its parts can start on."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from toutilix.language.composer.morphology import Morphology, shares_card
from toutilix.language.composer.notation import Grammar
from toutilix.language.composer.parts import Choice, Guard, OwnWords, Pair, Part, Setting, Words
from toutilix.rules.letters import ALPHABET, fold

_DATA = Path(__file__).parents[1] / "data"
_STEM_LENGTH = 5

# What a word demands of the next one. With the last, the word has the card's letter and leaves the
# card to the next, as the `j'` of `j'aime` does.
NOTHING, CONSONANT, VOWEL, VOWEL_ON_SAME_CARD = range(4)

# A set of letters has a bit for each, and one for the place past a line's last card.
_LETTER_BITS = {letter: 1 << n for n, letter in enumerate(ALPHABET)}
PAST_THE_END = 1 << len(ALPHABET)
_ANY_LETTER = 2 * PAST_THE_END - 1
_NO_WORD = 2 * PAST_THE_END


def letter_bits(folded: str) -> int:
    return sum(_LETTER_BITS.get(letter, 0) for letter in set(folded))


class Word(NamedTuple):
    text: str
    folded: str
    letters: int
    # Shared by `jardin` and `jardinier`. Empty for a word that may be repeated, as an article may.
    stem: str
    meets: frozenset[int]
    demand: int


_MET_BY_VOWEL = frozenset({NOTHING, VOWEL, VOWEL_ON_SAME_CARD})
_MET_BY_CONSONANT = frozenset({NOTHING, CONSONANT})


class Vocabulary:
    """Works everything out on first use, since one line touches little of a grammar."""

    def __init__(self, folder: Path):
        self.morphology = Morphology(folder / "morphology.toml")
        self.grammar = Grammar(sorted(folder.glob("*.grammar")), self.morphology)
        self.words = cache(self._words)
        self.options = cache(self._options)
        self._shapes = cache(self._shapes_of)
        self._openings: dict[tuple[Part, int], int] = {}

    def word(self, text: str, stem: str, demand: int = NOTHING) -> Word:
        folded = fold(text)
        meets = _MET_BY_VOWEL if self.morphology.vowel_sound.match(text) else _MET_BY_CONSONANT
        return Word(text, folded, letter_bits(folded), stem, meets, demand)

    def opening(self, part: Part, form: int) -> int:
        """The letters that the first word from here on may hold."""
        letters = self._first_letters(part, form)
        return _ANY_LETTER if letters & _NO_WORD else letters

    def _options(self, choice: Choice, form: int) -> list[tuple[float, Part, int]]:
        """The options that the form allows, each with its weight and its opening."""
        return [
            (weight, part, opening)
            for weight, part in choice.options
            if (opening := self.opening(part, form))
        ]

    def _first_letters(self, part: Part, form: int) -> int:
        form &= part.uses
        if (letters := self._openings.get((part, form))) is not None:
            return letters
        letters = 0
        match part:
            case OwnWords():
                letters = _ANY_LETTER
            case Words():
                for word in self.words(part, form):
                    letters |= _ANY_LETTER if shares_card(word.text) else word.letters
            case Pair():
                letters = self._first_letters(part.head, form)
                if letters & _NO_WORD:
                    letters = letters & _ANY_LETTER | self._first_letters(part.tail, form)
            case Choice():
                for _, option in part.options:
                    letters |= self._first_letters(option, form)
            case Setting():
                letters = self._first_letters(part.inner, form | part.value)
            case _ if form or not isinstance(part, Guard):
                letters = _NO_WORD
        self._openings[part, form] = letters
        return letters

    def _words(self, words: Words, form: int) -> list[Word]:
        return list(self._inflected(words, form))

    def _inflected(self, words: Words, form: int) -> Iterator[Word]:
        tables = self.morphology.tables
        for lemma in words.lemmas:
            if text := tables[words.table].inflect(lemma, form) if words.table else lemma:
                yield from self._shapes(text, lemma)

    def _shapes_of(self, text: str, lemma: str) -> list[Word]:
        """The word, and what it becomes before a vowel if it changes."""
        stem = "" if lemma in self.morphology.repeatable else lemma[:_STEM_LENGTH]
        changed = self.morphology.before_vowel.get(text)
        if changed is None:
            return [self.word(text, stem, VOWEL if text.endswith("'") else NOTHING)]
        shapes = (text, CONSONANT), (changed, VOWEL)
        return [self.word(shape, stem, demand) for shape, demand in shapes if shape]


@cache
def load_vocabulary(lang: str) -> Vocabulary:
    return Vocabulary(_DATA / lang / "composer")
