"""A search, in random order, for a path through the grammar that fits a line."""

from collections.abc import Sequence
from contextlib import suppress
from math import log
from random import Random

from toutilix.language.composer.audience import Audience
from toutilix.language.composer.draft import Draft
from toutilix.language.composer.parts import (
    ANY_DEMAND,
    PLACES_PER_CARD,
    Choice,
    Guard,
    Mark,
    OwnWords,
    Pair,
    Part,
    Setting,
    Words,
    places_before,
)
from toutilix.language.composer.vocabulary import (
    PAST_THE_END,
    VOWEL,
    VOWEL_ON_SAME_CARD,
    Word,
    letter_bits,
)

_EFFORT_PER_START = 1500
_EFFORT_TO_HALVE_WEIGHTS = 6000
# Few words start with a vowel, so `an` and `l'` would bring the same ones back too often.
_WEIGHT_BY_DEMAND = 1.0, 1.0, 0.1

# A place reached, and the way there.
type _Found = tuple[int, Draft] | None


class _Restart(Exception):
    """Starting again with another shape is quicker than proving that this one cannot fit."""


class Search:
    """Drafts sentences for one line. Dead ends are remembered, so later drafts come cheaply.

    `typed` holds the folded words that every draft starts with, before the first of `faces`.
    """

    def __init__(self, audience: Audience, typed: Sequence[str], faces: str, rng: Random):
        self.effort = 0
        self._audience = audience
        self._vocabulary = audience.vocabulary
        self._typed = typed
        self._needs = [*map(letter_bits, [*typed, *faces]), PAST_THE_END]
        self._rng = rng
        self._banned: set[tuple[str, int]] = set()
        self._unreachable: dict[tuple[Part, int, int], int] = {}
        self._places_by_opening: dict[int, int] = {}
        self._restart_at = 0

    def draft(self, limit: int) -> Draft | None:
        """Another sentence, unless there is none or the effort so far has reached the limit."""
        grammar, morphology = self._vocabulary.grammar, self._vocabulary.morphology
        start = grammar.sentence_with_own_words if self._audience.own_words else grammar.sentence
        end = 1 << (len(self._needs) - 1) * PLACES_PER_CARD
        while self.effort < limit:
            self._restart_at = self.effort + _EFFORT_PER_START
            with suppress(_Restart):
                found = self._find(start, morphology.plain_form, 0, end)
                return found[1] if found else None
        return None

    def ban(self, word: Word, card: int) -> None:
        self._banned.add((word.text, card))

    def _find(self, part: Part, form: int, place: int, goals: int) -> _Found:
        """A way through the part from a place to one of the goals, which are a set of places."""
        while type(part) is Setting:
            form = form & part.uses | part.value
            part = part.inner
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
        if type(part) is Pair:
            found = self._pair(part, form, place, goals)
        elif type(part) is Choice:
            found = self._choice(part, form, place, goals)
        elif isinstance(part, Words):
            found = self._word(part, form, place, goals)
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
        first, rest = pair.head, pair.tail
        # Marks and guards take no card, and are common enough to earn a short cut.
        if type(first) is Mark:
            tail = self._find(rest, form, place, goals)
            return tail and (tail[0], (first.text, *tail[1]))
        if type(first) is Guard:
            return self._find(rest, form, place, goals) if form & first.uses else None
        middles = places_before(goals, rest.lengths) & self._places_opening(rest, form)
        middles &= first.lengths << (place & -PLACES_PER_CARD)
        while middles and (head := self._find(first, form, place, middles)):
            if tail := self._find(rest, form, head[0], goals):
                return tail[0], head[1] + tail[1]
            middles ^= 1 << head[0]
        return None

    def _places_opening(self, part: Part, form: int) -> int:
        """The places where the part's first word could go."""
        opening = self._vocabulary.opening(part, form)
        if opening not in self._places_by_opening:
            self._places_by_opening[opening] = sum(
                ANY_DEMAND << card * PLACES_PER_CARD
                for card, need in enumerate(self._needs)
                if opening & need == need
            )
        return self._places_by_opening[opening]

    def _choice(self, choice: Choice, form: int, place: int, goals: int) -> _Found:
        card, demand = divmod(place, PLACES_PER_CARD)
        need = 0 if demand == VOWEL_ON_SAME_CARD else self._needs[card]
        lengths = goals >> place - demand
        options = [
            (weight, part)
            for weight, part, opening in self._vocabulary.options(choice, form)
            if opening & need == need and part.lengths & lengths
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
        card = place // PLACES_PER_CARD
        audience = self._audience
        steps = [
            (word, end)
            for word, end in self._steps(words, form, place)
            if goals >> end & 1 and (word.text, card) not in self._banned
        ]
        while steps:
            liked = [step for step in steps if step[0].folded in audience.favoured] or steps
            weights = [_WEIGHT_BY_DEMAND[word.demand] for word, _ in liked]
            [(word, end)] = self._rng.choices(liked, weights) if len(liked) > 1 else liked
            if audience.allows(word.text):
                return end, ((word, card),)
            steps.remove((word, end))
        return None

    def _steps(self, words: Words, form: int, place: int) -> list[tuple[Word, int]]:
        """The words that can go at a place, each with a place that it leads to."""
        card, demand = divmod(place, PLACES_PER_CARD)
        this_card = place - demand
        own = type(words) is OwnWords
        listed = self._audience.own_words if own else self._vocabulary.words(words, form)
        need = 0 if demand == VOWEL_ON_SAME_CARD else self._needs[card]
        steps = [
            (word, this_card + PLACES_PER_CARD + word.demand)
            for word in listed
            if word.letters & need == need and demand in word.meets
        ]
        if card < len(self._typed):
            return [step for step in steps if step[0].folded == self._typed[card]]
        if words.lengths & 1:
            for word in listed:
                if word.text.endswith("'") and demand in word.meets:
                    has_letter = word.letters & need == need
                    steps.append((word, this_card + (VOWEL_ON_SAME_CARD if has_letter else VOWEL)))
                elif word.text.startswith("-"):
                    steps.append((word, this_card))
        return steps
