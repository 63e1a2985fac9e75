"""Words indexed by how many of each letter they hold, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from toutilix.language.level import LEVELS, Level
from toutilix.rules.letters import ALPHABET

SHORTEST_WORD = 2
LONGEST_WORD = 7

BIT = {letter: 1 << place for place, letter in enumerate(ALPHABET)}
_BIT_OF_BYTE = np.array([BIT.get(chr(byte), 0) for byte in range(256)], np.uint32)

type Rows = NDArray[np.intp]
type Layers = NDArray[np.uint32]
"""Letter counts as bits, A lowest. Layer k has the letters that occur more than k times, so
`word & ~hand` is what a hand lacks for a word, repeated letters included."""


def layers_of(letters: str, depth: int) -> Layers:
    """The layers of one run of letters, as a column."""
    layers = [0] * depth
    for letter in set(letters):
        for layer in range(min(letters.count(letter), depth)):
            layers[layer] |= BIT[letter]
    return np.array(layers, np.uint32)[:, None]


def layers_of_each(words: Sequence[str]) -> Layers:
    """The layers of many runs of letters, a column for each."""
    padded = np.array(words, "S")
    layers = [np.zeros(len(words), np.uint32)]
    for place in padded.view(np.uint8).reshape(len(words), padded.itemsize).T:
        carried = _BIT_OF_BYTE[place]
        for layer in layers:
            repeated = layer & carried
            layer |= carried
            carried = repeated
        if carried.any():
            layers.append(carried)
    return np.stack(layers)


def letter_count(layers: Layers) -> NDArray[np.uint8]:
    """How many letters each column holds."""
    counts: NDArray[np.uint8] = np.bitwise_count(layers).sum(axis=0, dtype=np.uint8)
    return counts


@dataclass(frozen=True, eq=False)
class WordIndex:
    """The words that the computer may offer in Longwordix: a row each, easiest level first."""

    words: NDArray[np.object_]
    letters: NDArray[np.object_]
    ranks: NDArray[np.uint8]
    """Each word's `Level.rank`."""
    layers: Layers

    @classmethod
    def of(cls, words: Sequence[str], letters: Sequence[str], ranks: bytes) -> Self:
        unsorted = np.frombuffer(ranks, np.uint8)
        order = np.argsort(unsorted, kind="stable")
        return cls(
            np.array(words, object)[order],
            np.array(letters, object)[order],
            unsorted[order],
            layers_of_each(letters).take(order, axis=1),
        )

    def changed(self, added: dict[str, str], barred: frozenset[str]) -> WordIndex:
        """With words added at the easiest level (given by their letters), and others left out."""
        gone = barred | added.keys()
        kept = np.flatnonzero([letters not in gone for letters in self.letters.tolist()])
        first = layers_of_each(list(added))
        depth = max(len(first), len(self.layers))
        parts = (first, self.layers.take(kept, axis=1))
        return WordIndex(
            np.concatenate([np.array(list(added.values()), object), self.words[kept]]),
            np.concatenate([np.array(list(added), object), self.letters[kept]]),
            np.concatenate([np.zeros(len(added), np.uint8), self.ranks[kept]]),
            np.hstack([np.pad(part, ((0, depth - len(part)), (0, 0))) for part in parts]),
        )

    @cached_property
    def lengths(self) -> NDArray[np.uint8]:
        return letter_count(self.layers)

    @cached_property
    def sizes(self) -> dict[Level, int]:
        """How many rows, from the first, each level covers."""
        return {level: int(np.count_nonzero(self.ranks <= level.rank)) for level in LEVELS}

    @cached_property
    def counts(self) -> NDArray[np.uint8]:
        """How many of each letter each word holds: a row a word, a column a letter."""
        columns = [letter_count(self.layers & np.uint32(bit)) for bit in BIT.values()]
        return np.stack(columns, axis=1)
