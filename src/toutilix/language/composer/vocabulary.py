"""A grammar's words as one table may hear them: inflected, within a level, none barred."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from toutilix.language.composer.morphology import Morphology, shares_card
from toutilix.language.composer.notation import Grammar
from toutilix.language.composer.parts import (
    PLACES_PER_CARD,
    Choice,
    Guard,
    OwnWords,
    Pair,
    Part,
    Setting,
    Words,
)
from toutilix.language.lexicon import Level, Lexicon
from toutilix.rules.letters import ALPHABET, STAR, fold, letters_of

_DATA = Path(__file__).parents[1] / "data"

PAST_THE_END = "$"
_FACE_BITS = {face: 1 << n for n, face in enumerate(ALPHABET + STAR + PAST_THE_END)}
_ANY_FACE = sum(_FACE_BITS.values())
_NO_WORD = _ANY_FACE + 1


class Demand(IntEnum):
    """What a word asks of the next one."""

    NOTHING = 0
    CONSONANT = 1
    VOWEL = 2
    # The word has the card's letter, and leaves the card to the next: the `j'` of `j'aime`.
    VOWEL_ON_SAME_CARD = 3


class Word(NamedTuple):
    text: str
    folded: str
    # Empty for a word that a sentence may well repeat, such as an article.
    lemma: str
    starts_with_vowel: bool
    demand: Demand
    favoured: bool


type Step = tuple[Word, int]


@cache
def load_grammar(lang: str) -> tuple[Grammar, Morphology]:
    folder = _DATA / lang / "composer"
    morphology = Morphology(folder / "morphology.toml")
    return Grammar(sorted(folder.glob("*.grammar")), morphology), morphology


class Vocabulary:
    """Works everything out on first use, since one line touches little of a grammar."""

    def __init__(self, lexicon: Lexicon, level: Level):
        grammar, self.morphology = load_grammar(lexicon.lang)
        self.sentence = grammar.sentence_with_own_words if lexicon.added else grammar.sentence
        self._lexicon = lexicon
        self._level = level
        self._allowed: dict[str, bool] = {}
        self._words: dict[tuple[Part, int], list[Word]] = {}
        self._openings: dict[tuple[Part, int], int] = {}
        self._options: dict[tuple[Part, int, str], list[tuple[float, Part]]] = {}
        self._steps: dict[tuple[Part, int, str, int], list[Step]] = {}

    def options(self, choice: Choice, form: int, face: str) -> list[tuple[float, Part]]:
        """The options that can start on this card."""
        key = choice, form, face
        if key not in self._options:
            self._options[key] = [
                option for option in choice.options if opens_on(self.opening(option[1], form), face)
            ]
        return self._options[key]

    def steps(self, words: Words, form: int, face: str, demand: int) -> list[Step]:
        """The words that can go on this card, each with a place that it leads to from the card."""
        key = words, form, face, demand
        if key not in self._steps:
            self._steps[key] = [
                (word, place)
                for word in self._inflected(words, form)
                if not demand or word.starts_with_vowel == (demand != Demand.CONSONANT)
                for place in _places_after(word, face, demand)
            ]
        return self._steps[key]

    def opening(self, part: Part, form: int) -> int:
        """The faces that a part's first word can go on, and whether it may have no word."""
        form &= part.uses
        if (faces := self._openings.get((part, form))) is not None:
            return faces
        faces = 0
        match part:
            case Words():
                words = self._inflected(part, form)
                if any(shares_card(word.text) for word in words):
                    faces = _ANY_FACE
                elif words:
                    letters = {STAR}.union(*(word.folded for word in words))
                    faces = sum(_FACE_BITS.get(letter, 0) for letter in letters)
            case Pair():
                faces = self.opening(part.head, form)
                if faces & _NO_WORD:
                    faces = faces & _ANY_FACE | self.opening(part.tail, form)
            case Choice():
                for _, option in part.options:
                    faces |= self.opening(option, form)
            case Setting():
                faces = self.opening(part.inner, form | part.value)
            case _ if form or not isinstance(part, Guard):
                faces = _NO_WORD
        self._openings[part, form] = faces
        return faces

    def _inflected(self, words: Words, form: int) -> list[Word]:
        if (words, form) not in self._words:
            self._words[words, form] = list(self._inflect(words, form))
        return self._words[words, form]

    def _inflect(self, words: Words, form: int) -> Iterator[Word]:
        morphology = self.morphology
        for lemma in self._own_words() if isinstance(words, OwnWords) else words.lemmas:
            text = morphology.tables[words.table].inflect(lemma, form) if words.table else lemma
            if text is None:
                continue
            if text in morphology.before_vowel:
                shapes = {text: Demand.CONSONANT, morphology.before_vowel[text]: Demand.VOWEL}
            else:
                shapes = {text: Demand.VOWEL if text.endswith("'") else Demand.NOTHING}
            for shape, demand in shapes.items():
                if shape and self._allows(shape):
                    yield Word(
                        shape,
                        fold(shape),
                        "" if lemma in morphology.repeatable else lemma,
                        bool(morphology.vowel_sound.match(shape)),
                        demand,
                        letters_of(shape) in self._lexicon.added,
                    )

    def _allows(self, text: str) -> bool:
        if text not in self._allowed:
            word = text.removeprefix("-").removesuffix(self.morphology.possessive)
            level = self._lexicon.level_of(word)
            barred = self._lexicon.barred
            self._allowed[text] = (
                level is not None
                and self._level.includes(level)
                and not (barred and barred & set(map(letters_of, re.split(r"['-]", word))))
            )
        return self._allowed[text]

    def _own_words(self) -> list[str]:
        spelt = map(self._lexicon.spelled, sorted(self._lexicon.added))
        return [word for word in spelt if word.isalpha() and not self._lexicon.offensive_in(word)]


def opens_on(opening: int, face: str) -> bool:
    return bool(opening & (_FACE_BITS[face] | _NO_WORD))


def _places_after(word: Word, face: str, demand: int) -> Iterator[int]:
    has_letter = face == STAR or face in word.folded
    if has_letter or demand == Demand.VOWEL_ON_SAME_CARD:
        yield PLACES_PER_CARD + word.demand
    if word.text.endswith("'"):
        yield Demand.VOWEL_ON_SAME_CARD if has_letter else Demand.VOWEL
    elif word.text.startswith("-"):
        yield word.demand
