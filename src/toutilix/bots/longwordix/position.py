"""Longwordix as arrays: what a seat knows, what it may do and what follows, in many games.

`expert` looks at one game this way, and self-play at hundreds.
A set of a hand's cards is a number of six bits, one for each place in the sorted hand.
"""

from dataclasses import dataclass
from math import comb
from typing import Self

import numpy as np
from numpy.typing import NDArray

from toutilix.rules.cards import MAX_FIRECRACKERS
from toutilix.rules.letters import ALPHABET, FIRECRACKER, STAR
from toutilix.rules.longwordix.values import ABCD_POINTS, HAND, PENALTY

type Ints = NDArray[np.intp]
type Floats = NDArray[np.float32]
type Flags = NDArray[np.bool_]

FACES = ALPHABET + STAR + FIRECRACKER
STAR_CODE = FACES.index(STAR)
FIRECRACKER_CODE = FACES.index(FIRECRACKER)
NO_CARD = len(FACES)
NO_LETTER = len(ALPHABET)
"""The top of a pile that has not been opened."""
NO_PILE = -1
PILES = 2 + MAX_FIRECRACKERS

SETS = np.arange(1 << HAND)
BITS = 1 << np.arange(HAND)
MEMBERS = (SETS[:, None] & BITS) > 0
SIZES = MEMBERS.sum(axis=1)

_KINDS = STAR_CODE + 1
FIRST_RANK = np.cumsum([0, *(comb(_KINDS + size - 1, size) for size in range(HAND + 1))])
"""Each bag of letters and stars has a rank. These are the first for each number of cards."""
RANK_TERMS = np.array(
    [[comb(code + place, place + 1) for code in range(NO_CARD + 1)] for place in range(HAND)]
)
_SET_TERMS = (RANK_TERMS[MEMBERS.cumsum(axis=1) - 1] * MEMBERS[:, :, None]).transpose(1, 2, 0)
_ANY_STAR_LETTER = ALPHABET.index("E")


def rank_of(bags: Ints) -> Ints:
    """For rows of sorted codes, all as long."""
    size = bags.shape[1]
    ranks: Ints = FIRST_RANK[size] + RANK_TERMS[np.arange(size), bags].sum(axis=1)
    return ranks


def set_of(flags: Flags) -> Ints:
    sets: Ints = flags @ BITS
    return sets


def set_ranks(hands: Ints) -> Ints:
    """The rank of the letters and stars in each set of each hand."""
    ranks = FIRST_RANK[SIZES] + _SET_TERMS[np.arange(HAND), hands].sum(axis=1)
    return np.take_along_axis(ranks, SETS & set_of(hands <= STAR_CODE)[:, None], axis=1)


@dataclass(frozen=True)
class Position:
    """A row for each game. Columns of players begin with the one who is to move."""

    hand: Ints
    """Sorted codes, padded with `NO_CARD`."""
    fits: Ints
    """For each set of letters and stars: the top letters that it makes a word with, as bits."""
    tops: Ints
    points: Ints
    """Those that are won or lost for good."""
    cards: Ints
    """In hand and draw pile together."""
    last_laid: Ints
    """On each player's last turn."""
    laid: Ints
    """In all."""
    rounds: Ints
    unseen: Ints
    """How many of each face."""
    abcd_left: Ints
    passes: Ints
    draw_pile_costs: Flags

    def scores(self, games: Ints, points: Ints, cards: Ints) -> Ints:
        """As they would be if these games ended with these points and cards."""
        costs = self.draw_pile_costs[games, None]
        return points - np.where(costs, cards, np.minimum(cards, HAND))


@dataclass(frozen=True)
class Choices:
    """A row for each move, game by game. With no pile it is a discard or, with no cards, a pass."""

    game: Ints
    used: Ints
    pile: Ints
    top: Ints

    @classmethod
    def of(cls, position: Position) -> Self:
        """Every word, by its cards, pile and top card; the discards that may pay; the pass."""
        hand, tops = position.hand, position.tops
        letters, held = set_of(hand < STAR_CODE), set_of(hand < NO_CARD)
        firecrackers = set_of(hand == FIRECRACKER_CODE)
        twins = set_of(hand == np.roll(hand, 1, axis=1))[:, None] & ~1
        # Of two like cards, only the first is ever used alone.
        distinct = ((SETS & twins) >> 1 & ~SETS == 0) & (SETS & ~held[:, None] == 0)

        spells = distinct & (position.fits > 0) & (SETS & firecrackers[:, None] == 0)
        game, used = np.argwhere(spells).T
        takes = position.fits[game, used, None] >> tops[game] & 1
        new_pile = (tops < NO_LETTER).sum(axis=1)
        opens = np.flatnonzero(firecrackers[game])
        takes[opens, new_pile[game[opens]]] = 1
        word, pile = np.argwhere(takes).T
        game, used = game[word], used[word]
        shown = used & letters[game]
        word, place = np.argwhere(MEMBERS[np.where(shown, shown, used) & ~twins[game, 0]]).T
        game, used, pile = game[word], used[word], pile[word]
        used |= np.where(pile == new_pile[game], firecrackers[game] & -firecrackers[game], 0)
        # What a star stands for is settled with the word.
        top = np.where(hand[game, place] == STAR_CODE, _ANY_STAR_LETTER, hand[game, place])

        goes_out = (held[:, None] == SETS) & (position.cards[:, :1] <= HAND)
        wordless, dropped = np.argwhere(distinct & ((SIZES <= 1) | goes_out)).T
        nothing = np.full_like(wordless, NO_PILE)
        rows = np.hstack([[game, used, pile, top], [wordless, dropped, nothing, nothing]])
        return cls(*rows[:, np.argsort(rows[0], kind="stable")])

    def __getitem__(self, rows: Ints) -> Choices:
        return Choices(self.game[rows], self.used[rows], self.pile[rows], self.top[rows])


@dataclass(frozen=True)
class Aftermath:
    """How things stand after each choice, before any card is drawn."""

    tops: Ints
    points: Ints
    cards: Ints
    abcd_left: Ints
    passes: Ints
    scores: Ints
    over: Flags

    @classmethod
    def of(cls, position: Position, choices: Choices) -> Self:
        game, count = choices.game, SIZES[choices.used]
        is_word = choices.pile != NO_PILE
        tops, points, cards = position.tops[game], position.points[game], position.cards[game]
        words = np.flatnonzero(is_word)
        opens = is_word & (position.tops[game, choices.pile] == NO_LETTER)
        tops[words, choices.pile[words]] = choices.top[words]
        cards[:, 0] -= count
        out = cards[:, 0] == 0
        seven_letters = is_word & ~opens & (count == HAND)
        abcd = np.minimum(seven_letters.astype(np.intp) + out, position.abcd_left[game])
        points[:, 0] += ABCD_POINTS * abcd - PENALTY * np.where(is_word, opens, count)
        passes = np.where(count, 0, position.passes[game] + 1)
        over = out | (passes == cards.shape[1])
        scores = position.scores(game, points, cards)
        return cls(tops, points, cards, position.abcd_left[game] - abcd, passes, scores, over)


def results(scores: Ints) -> Floats:
    """For the player in the first column: their share of the win, and their lead in ABCD cards."""
    winners = scores == scores.max(axis=1, keepdims=True)
    lead = (scores[:, 0] - scores[:, 1:].max(axis=1)) / ABCD_POINTS
    return np.stack([winners[:, 0] / winners.sum(axis=1), lead], axis=1, dtype=np.float32)
