"""The parts that a grammar is built from.

A *form* is a set of feature values (plural, feminine, past…), a bit for each. It passes down from
a part to the parts inside it. A part's `uses` holds the bits that matter to it, so that what is
learnt about it under one form serves for all forms that look the same to it.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, sqrt

LONGEST_LINE = 18

# A place in the search is a card and what the word before it demands: four bits to a card.
PLACES_PER_CARD = 4
ANY_DEMAND = (1 << PLACES_PER_CARD) - 1

_LEAST_VARIANCE = 0.5
_LEAST_LIKELIHOOD = 0.001


class Part:
    """`lengths` has the four bits of card n set if the part may cover n cards.

    `mean` and `variance` describe its length when every choice is left to the weights.
    """

    lengths = ANY_DEMAND
    uses = 0
    mean = 0.0
    variance = 0.0

    def likelihood(self, cards: int) -> float:
        """Roughly, how often the part would cover this many cards unprompted."""
        variance = self.variance + _LEAST_VARIANCE
        return (
            exp(-((cards - self.mean) ** 2) / (2 * variance)) / sqrt(variance) + _LEAST_LIKELIHOOD
        )


class Words(Part):
    """One word out of a list, inflected by a table if one is named."""

    mean = 1.0

    def __init__(self, lemmas: Sequence[str], table: str = "", uses: int = 0, joins: bool = False):
        self.lemmas = lemmas
        self.table = table
        self.uses = uses
        self.lengths = ANY_DEMAND << PLACES_PER_CARD | (ANY_DEMAND if joins else 0)


class OwnWords(Words):
    """Any of the table's own words, whatever it means."""


class Mark(Part):
    """What takes no card: punctuation, a step of the sentence's shape, a cost, or nothing."""

    def __init__(self, text: str):
        self.text = text


class Guard(Part):
    """Lets through only a form that has one of these values."""

    def __init__(self, values: int):
        self.uses = values


class Setting(Part):
    """Gives a feature a value, for the part inside."""

    def __init__(self, inner: Part, feature: int, value: int):
        self.inner = inner
        self.value = value
        self.uses = inner.uses & ~feature
        self.lengths = inner.lengths
        self.mean = inner.mean
        self.variance = inner.variance


class Pair(Part):
    """One part, then another."""

    def __init__(self, head: Part, tail: Part):
        self.head = head
        self.tail = tail
        self.uses = head.uses | tail.uses
        self.lengths = _added(head.lengths, tail.lengths)
        self.mean = head.mean + tail.mean
        self.variance = head.variance + tail.variance


class Choice(Part):
    """One of several parts, each with a weight."""

    def __init__(self, options: Sequence[tuple[float, Part]]):
        self.options = options
        self.uses = self.lengths = 0
        total = first_moment = second_moment = 0.0
        for weight, option in options:
            self.uses |= option.uses
            self.lengths |= option.lengths
            total += weight
            first_moment += weight * option.mean
            second_moment += weight * (option.variance + option.mean**2)
        self.mean = first_moment / total
        self.variance = second_moment / total - self.mean**2


@cache
def _offsets(lengths: int) -> list[int]:
    return [bit for bit in range(0, lengths.bit_length(), PLACES_PER_CARD) if lengths >> bit & 1]


@cache
def _added(first: int, second: int) -> int:
    lengths = 0
    for offset in _offsets(first):
        lengths |= second << offset
    return lengths & ((1 << (LONGEST_LINE + 1) * PLACES_PER_CARD) - 1)


@lru_cache(maxsize=1 << 14)
def places_before(goals: int, lengths: int) -> int:
    """The places from which a part of one of these lengths could end on a goal's card."""
    places = 0
    for offset in _offsets(lengths):
        places |= goals >> offset
    return (_FIRST_PLACES & (places | places >> 1 | places >> 2 | places >> 3)) * ANY_DEMAND


_FIRST_PLACES = sum(1 << card * PLACES_PER_CARD for card in range(2 * LONGEST_LINE))
