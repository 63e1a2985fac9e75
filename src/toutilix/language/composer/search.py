"""A search, in random order, for a path through the grammar that fits a line."""

from collections.abc import Sequence
from random import Random

from toutilix.language.composer.parts import (
    PLACES_PER_CARD,
    Choice,
    Mark,
    Pair,
    Part,
    Setting,
    Words,
    places_before,
)
from toutilix.language.composer.vocabulary import PAST_THE_END, Vocabulary, Word
from toutilix.rules.letters import STAR

# Words, each with its card, and the text of marks.
type Draft = tuple[tuple[Word, int] | str, ...]
type _Found = tuple[int, Draft] | None


class Search:
    """Drafts sentences for one line. Dead ends are remembered, so later drafts come cheaply.

    `typed` holds the folded words that every draft starts with, before the first of `faces`.
    """

    def __init__(self, vocabulary: Vocabulary, typed: Sequence[str], faces: str, rng: Random):
        self.effort = 0
        self._vocabulary = vocabulary
        self._typed = typed
        self._faces = STAR * len(typed) + faces + PAST_THE_END
        self._rng = rng
        self._banned: set[tuple[str, int]] = set()
        self._unreachable: dict[tuple[Part, int, int], int] = {}
        self._limit = 0

    def draft(self, limit: int) -> Draft | None:
        """Another sentence, unless there is none or the effort so far would pass the limit."""
        self._limit = limit
        vocabulary = self._vocabulary
        end = 1 << (len(self._faces) - 1) * PLACES_PER_CARD
        found = self._find(vocabulary.sentence, vocabulary.morphology.plain_form, 0, end)
        return found[1] if found else None

    def ban(self, word: Word, card: int) -> None:
        self._banned.add((word.text, card))

    def _find(self, part: Part, form: int, place: int, goals: int) -> _Found:
        """A way through the part from a place to one of the goals, which are a set of places."""
        goals &= part.lengths << (place & -PLACES_PER_CARD)
        form &= part.uses
        key = part, form, place
        unreachable = self._unreachable.get(key, 0)
        goals &= ~unreachable
        if not goals or self.effort > self._limit:
            return None
        self.effort += 1
        if isinstance(part, Pair):
            found = self._pair(part, form, place, goals)
        elif isinstance(part, Words):
            found = self._word(part, form, place, goals)
        elif isinstance(part, Choice):
            found = self._choice(part, form, place, goals)
        elif isinstance(part, Setting):
            found = self._find(part.inner, form | part.value, place, goals)
        elif not goals >> place & 1:
            found = None
        elif isinstance(part, Mark):
            found = place, (part.text,)
        else:
            found = (place, ()) if form else None
        if not found:
            self._unreachable[key] = unreachable | goals
        return found

    def _pair(self, pair: Pair, form: int, place: int, goals: int) -> _Found:
        middles = places_before(goals, pair.tail.lengths)
        while head := self._find(pair.head, form, place, middles):
            if tail := self._find(pair.tail, form, head[0], goals):
                return tail[0], head[1] + tail[1]
            middles ^= 1 << head[0]
        return None

    def _choice(self, choice: Choice, form: int, place: int, goals: int) -> _Found:
        face = self._faces[place // PLACES_PER_CARD]
        lengths = goals >> (place & -PLACES_PER_CARD)
        options = [
            option
            for option in self._vocabulary.options(choice, form, face)
            if option[1].lengths & lengths
        ]
        if len(options) > 1:
            # A weighted shuffle, after Efraimidis and Spirakis.
            random = self._rng.random
            options.sort(key=lambda option: -(random() ** (1 / option[0])))
        for _, option in options:
            if found := self._find(option, form, place, goals):
                return found
        return None

    def _word(self, words: Words, form: int, place: int, goals: int) -> _Found:
        card, demand = divmod(place, PLACES_PER_CARD)
        start = place - demand
        steps = [
            (word, start + step)
            for word, step in self._vocabulary.steps(words, form, self._faces[card], demand)
            if goals >> start + step & 1 and (word.text, card) not in self._banned
        ]
        if card < len(self._typed):
            next_card = start + PLACES_PER_CARD
            steps = [s for s in steps if s[0].folded == self._typed[card] and s[1] >= next_card]
        if not steps:
            return None
        word, end = self._rng.choice([step for step in steps if step[0].favoured] or steps)
        return end, ((word, card),)
