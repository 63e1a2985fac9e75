"""What every possible hand can make, worked out once."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from toutilix.bots.longwordix.features import STEPS, Chances
from toutilix.bots.longwordix.position import (
    FIRST_RANK,
    NO_LETTER,
    STAR_CODE,
    Ints,
    rank_of,
)
from toutilix.language.index import WordIndex
from toutilix.rules.longwordix.values import HAND


def every_fit(index: WordIndex) -> Ints:
    """For each bag of letters and stars, by rank: the top letters that it makes a word with."""
    fits = np.zeros(FIRST_RANK[-1], np.intp)
    for size in range(1, HAND + 1):
        counts = np.unique(index.counts[index.lengths == size + 1], axis=0)
        words = np.repeat(np.indices(counts.shape)[1], counts.ravel()).reshape(-1, size + 1)
        bags = np.vstack([np.delete(words, place, axis=1) for place in range(size + 1)])
        np.bitwise_or.at(fits, rank_of(bags), 1 << words.T.ravel())
        for letters in range(size, 0, -1):
            ranks, first = np.unique(rank_of(bags), return_index=True)
            starred = [_with(np.delete(bags[first], n, axis=1), STAR_CODE) for n in range(letters)]
            bags = np.vstack(starred)
            np.bitwise_or.at(fits, rank_of(bags), np.tile(fits[ranks], letters))
    return fits


def chances_of(fits: Ints, deck: Ints) -> Chances:
    """`deck` counts each face."""
    as_bytes = fits.astype("<u4").view(np.uint8).reshape(-1, 4)
    sure = np.unpackbits(as_bytes, axis=1, count=NO_LETTER + 1, bitorder="little")
    # Two- and three-letter words, by the bags that make them.
    openness = np.sqrt(sure[: FIRST_RANK[3]].sum(axis=0, dtype=np.float32))
    return Chances(_seven_letters(sure, deck), openness / openness.max())


def _seven_letters(sure: NDArray[np.uint8], deck: Ints) -> NDArray[np.uint8]:
    """From whole hands back to an empty one, a draw at a time."""
    chances = np.zeros((FIRST_RANK[HAND], NO_LETTER + 1), np.float32)
    kinds = range(STAR_CODE + 1)
    for size in reversed(range(HAND)):
        bags = np.array(list(combinations_with_replacement(kinds, size)), np.intp)
        once_drawn = sure if size + 1 == HAND else chances
        total = np.zeros((len(bags), NO_LETTER + 1), np.float32)
        for card in kinds:
            left = np.maximum(deck[card] - (bags == card).sum(axis=1), 0).astype(np.float32)
            total += left[:, None] * once_drawn[rank_of(_with(bags, card))]
        chances[rank_of(bags)] = total / (deck.sum() - size)
    return np.asarray(np.rint(np.sqrt(chances) * STEPS), np.uint8)


def _with(bags: Ints, card: int) -> Ints:
    return np.sort(np.column_stack([bags, np.full(len(bags), card)]), axis=1)
