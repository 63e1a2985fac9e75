"""A search, in random order, for a path through the grammar that fits a line."""

from collections.abc import Sequence
from contextlib import suppress
from math import log
from random import Random

from toutilix.language.composer.parts import (
    ANY_DEMAND,
    PLACES_PER_CARD,
    Choice,
    Mark,
    Pair,
    Part,
    Setting,
    Words,
    places_before,
)
from toutilix.language.composer.vocabulary import PAST_THE_END, Vocabulary, Word, opens_on
from toutilix.rules.letters import STAR

# Words, each with its card, and the text of marks.
type Draft = tuple[tuple[Word, int] | str, ...]
type _Found = tuple[int, Draft] | None


_RAREST_FIRST = "WKZQXJYFVBHGMPCDULONRTSIAE"
_EFFORT_PER_START = 1500
_EFFORT_TO_HALVE_WEIGHTS = 15_000
# Few words start with a vowel, so `an` and `l'` would bring the same ones back too often.
_WEIGHT_BY_DEMAND = 1.0, 1.0, 0.1


class _Restart(Exception):
    """Starting again with another shape is quicker than proving that this one cannot fit."""


class Search:
    """Drafts sentences for one line. Dead ends are remembered, so later drafts come cheaply.

    `typed` holds the folded words that every draft starts with, before the first of `faces`.
    """

    def __init__(self, vocabulary: Vocabulary, typed: Sequence[str], faces: str, rng: Random):
        self.effort = 0
        self._vocabulary = vocabulary
        self._typed = typed
        self._faces = "".join(map(_rarest_letter, typed)) + faces + PAST_THE_END
        self._rng = rng
        self._banned: set[tuple[str, int]] = set()
        self._unreachable: dict[tuple[Part, int, int], int] = {}
        self._places_by_opening: dict[int, int] = {}
        self._restart_at = 0

    def draft(self, limit: int) -> Draft | None:
        """Another sentence, unless there is none or the effort so far would pass the limit."""
        vocabulary = self._vocabulary
        end = 1 << (len(self._faces) - 1) * PLACES_PER_CARD
        while self.effort < limit:
            self._restart_at = self.effort + _EFFORT_PER_START
            with suppress(_Restart):
                found = self._find(vocabulary.sentence, vocabulary.morphology.plain_form, 0, end)
                return found[1] if found else None
        return None

    def ban(self, word: Word, card: int) -> None:
        self._banned.add((word.text, card))

    def _find(self, part: Part, form: int, place: int, goals: int) -> _Found:
        """A way through the part from a place to one of the goals, which are a set of places."""
        goals &= part.lengths << (place & -PLACES_PER_CARD)
        form &= part.uses
        key = part, form, place
        unreachable = self._unreachable.get(key, 0)
        goals &= ~unreachable
        if not goals:
            return None
        self.effort += 1
        if self.effort > self._restart_at:
            raise _Restart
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
        if isinstance(pair.head, Mark):
            tail = self._find(pair.tail, form, place, goals)
            return tail and (tail[0], (pair.head.text, *tail[1]))
        middles = places_before(goals, pair.tail.lengths) & self._places_opening(pair.tail, form)
        while head := self._find(pair.head, form, place, middles):
            if tail := self._find(pair.tail, form, head[0], goals):
                return tail[0], head[1] + tail[1]
            middles ^= 1 << head[0]
        return None

    def _places_opening(self, part: Part, form: int) -> int:
        """The places where the part's first word could go."""
        opening = self._vocabulary.opening(part, form)
        if opening not in self._places_by_opening:
            self._places_by_opening[opening] = sum(
                ANY_DEMAND << card * PLACES_PER_CARD
                for card, face in enumerate(self._faces)
                if opens_on(opening, face)
            )
        return self._places_by_opening[opening]

    def _choice(self, choice: Choice, form: int, place: int, goals: int) -> _Found:
        face = self._faces[place // PLACES_PER_CARD]
        lengths = goals >> (place & -PLACES_PER_CARD)
        options = [
            option
            for option in self._vocabulary.options(choice, form, face)
            if option[1].lengths & lengths
        ]
        if len(options) > 1:
            cards = (lengths.bit_length() - 1) // PLACES_PER_CARD
            if not lengths & (1 << cards * PLACES_PER_CARD) - 1:
                # Only one length will do: favour what reaches it without padding.
                options = [(weight * part.likelihood(cards), part) for weight, part in options]
            # A weighted shuffle: each option waits for a time that its weight shortens.
            # The harder the line proves, the less weights count, and rare shapes get their turn.
            random, power = self._rng.random, 1 / (1 + self.effort / _EFFORT_TO_HALVE_WEIGHTS)
            options.sort(key=lambda option: -log(1 - random()) / option[0] ** power)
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
        steps = [step for step in steps if step[0].favoured] or steps
        weights = [_WEIGHT_BY_DEMAND[word.demand] for word, _ in steps]
        [(word, end)] = self._rng.choices(steps, weights)
        return end, ((word, card),)


def _rarest_letter(word: str) -> str:
    """A face that the word fits, and that rules out many others."""
    return next((letter for letter in _RAREST_FIRST if letter in word), STAR)
