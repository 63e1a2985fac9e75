"""The words that a hand can play, as arrays to choose from."""

from dataclasses import dataclass
from random import Random
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from toutilix.language.finder import reach
from toutilix.language.index import Rows, WordIndex
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.cards import faces_of
from toutilix.rules.letters import FIRECRACKER
from toutilix.rules.longwordix.values import Laid, PlayWord
from toutilix.rules.longwordix.view import LongwordixView
from toutilix.rules.longwordix.words import ways


@dataclass(frozen=True)
class Plays:
    """An item for each word and pile."""

    index: WordIndex
    rows: Rows
    piles: NDArray[np.intp]
    firecracker: NDArray[np.bool_]
    cards: NDArray[np.intp]
    """How many leave the hand."""

    @classmethod
    def of(cls, lexicon: Lexicon, view: LongwordixView, level: Level) -> Self:
        made = reach(lexicon.index, faces_of(view.hand), level)
        found, piles = np.nonzero(made.on(view.tops))
        rows = made.rows[found]
        firecracker = piles == len(view.piles)
        cards = lexicon.index.lengths[rows].astype(np.intp) - ~firecracker
        return cls(lexicon.index, rows, piles, firecracker, cards)

    def __len__(self) -> int:
        return len(self.rows)

    def any_best(self, merits: NDArray[Any], rng: Random) -> PlayWord:
        best = np.flatnonzero(merits == merits.max())
        number = best[rng.randrange(len(best))]
        return PlayWord(self.index.words[self.rows[number]], int(self.piles[number]))


def laid_cards(view: LongwordixView, move: PlayWord) -> list[Laid]:
    """The cards that a word puts on its pile, any of which may be left on top."""
    laid = ways(view.hand, view.tops, move, view.deck)[0].laid
    return [each for each in laid if each.card.face != FIRECRACKER]


def added_rows(lexicon: Lexicon) -> Rows:
    """Those of the words that the table has added, which its index has first."""
    first = lexicon.index.letters[: len(lexicon.added)]
    return np.flatnonzero([letters in lexicon.added for letters in first])
