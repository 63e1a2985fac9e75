"""Every Longwordix play for a hand and the piles' top cards."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from toutilix.language.index import BIT, LONGEST_WORD, Rows, WordIndex, layers_of, letter_count
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.letters import FIRECRACKER, STAR

_ANY_LETTER = sum(BIT.values())
_TOP_BITS = BIT | {STAR: _ANY_LETTER, FIRECRACKER: 0}


class Play(Struct, frozen=True, gc=False):
    word: str
    letters: str
    pile: int | None
    """None for a firecracker word, which opens a pile."""
    cards: int
    """How many come from the hand, the firecracker included."""


class Reach(NamedTuple):
    """What a hand can make, whatever the piles: rows of a `WordIndex`, and an item for each."""

    rows: Rows
    tops: NDArray[np.uint32]
    """The top letters that the word can be played on, as bits, A lowest."""
    opens: NDArray[np.bool_]
    """Whether it can be played as a firecracker word."""

    def on(self, tops: str) -> NDArray[np.bool_]:
        """Where each word can go: a column a pile, then one for a firecracker's new pile."""
        places = np.empty((len(self.rows), len(tops) + 1), np.bool_)
        for pile, top in enumerate(tops):
            places[:, pile] = self.tops & _TOP_BITS[top]
        places[:, -1] = self.opens
        return places


def reach(index: WordIndex, hand: str, level: Level) -> Reach:
    held = layers_of(hand.replace(STAR, "").replace(FIRECRACKER, ""), len(index.layers))
    stars = hand.count(STAR)
    # Beyond the stars, one letter may be lacking: the top card or the firecracker gives it.
    distinct_lacking = np.bitwise_count(index.layers[0, : index.sizes[level]] & ~held[0])
    rows = np.flatnonzero(distinct_lacking <= stars + 1)
    words = index.layers.take(rows, axis=1)
    lacking = words & ~held
    shortfall = letter_count(lacking)
    near = shortfall <= stars + 1
    tops = np.where(shortfall <= stars, words[0], np.bitwise_or.reduce(lacking))[near]
    rows = rows[near]
    return Reach(rows, tops, (index.lengths[rows] < LONGEST_WORD) & (FIRECRACKER in hand))


def find(lexicon: Lexicon, hand: str, tops: str, level: Level) -> list[Play]:
    """Longest first; then those that lay most cards, easiest level, alphabetical order, pile."""
    index = lexicon.index
    made = reach(index, hand, level)
    found, piles = np.divmod(np.flatnonzero(made.on(tops)), len(tops) + 1)
    rows = made.rows[found]
    lengths = index.lengths[rows]
    cards = lengths - (piles < len(tops))
    order = np.argsort(2 * LONGEST_WORD - lengths - cards, kind="stable")
    rows = rows[order]
    pile_names = np.array([*range(len(tops)), None])
    columns = (index.words[rows], index.letters[rows], pile_names[piles[order]], cards[order])
    return list(map(Play, *(column.tolist() for column in columns), strict=True))
