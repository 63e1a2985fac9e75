"""What `expert` notices about the state of things after a move."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toutilix.bots.longwordix.position import (
    FACES,
    FIRECRACKER_CODE,
    MEMBERS,
    NO_CARD,
    NO_LETTER,
    SIZES,
    STAR_CODE,
    Aftermath,
    Choices,
    Floats,
    Ints,
    Position,
    set_of,
    set_ranks,
)
from toutilix.rules.longwordix.values import ABCD_CARDS, ABCD_POINTS, HAND, PENALTY

STEPS = 31
"""Chances are stored as whole square roots out of this, which keeps small ones precise."""
CHANCE_OF_STEP = (np.arange(STEPS + 1, dtype=np.float32) / STEPS) ** 2

_VOWELS = np.array([face in "AEIOU" for face in FACES], np.float32)
_VOWEL_BITS = sum(1 << code for code in np.flatnonzero(_VOWELS).tolist())
_ONE_HOT = np.eye(NO_CARD + 1, NO_CARD, dtype=np.float32)
_MEMBERS = MEMBERS.astype(np.float32)
_PRIZED = [FACES.index(letter) for letter in "ESU"]
_USUAL_PACE = 4
_HORIZONS = np.array([3, 6, 9, 14, 24, 49], np.float32)[:, None]
_LEADS = np.arange(-20, 20, PENALTY, dtype=np.float32)[:, None]

type Row = NDArray[Any]


@dataclass(frozen=True)
class Chances:
    """The chance that some cards, once topped up to six, make seven letters with a top letter."""

    steps: NDArray[np.uint8]
    """A row for each bag of up to five cards, by rank; a column a letter, and one for none."""
    openness: Floats
    """For each top letter: how easily any short word is made with it, the easiest being 1."""

    @cached_property
    def ease(self) -> Floats:
        """Of each top letter, for a hand of which nothing is known."""
        return np.asarray(CHANCE_OF_STEP[self.steps[0]])

    @cached_property
    def promise(self) -> Floats:
        """Of each bag, on any top letter."""
        squares: Floats = np.einsum("ij,ij->i", self.steps, self.steps, dtype=np.float32)
        return squares / (STEPS * STEPS * NO_LETTER)


def features(position: Position, choices: Choices, after: Aftermath, chances: Chances) -> Floats:
    """A row for each choice, its lead first. After any change, learn the values again."""
    game = choices.game
    kept = set_of(position.hand < NO_CARD)[game] & ~choices.used
    tops = np.ascontiguousarray(after.tops.T)
    parts = (
        np.vstack(
            [
                *_race(position, game, after),
                *_piles(position, choices, tops, chances),
                *_next_turn(position, game, kept, tops, after, chances),
                *_cards_drawn(position, game, kept, after),
            ],
            dtype=np.float32,
        ).T,
        _table(position, chances)[game],
        _cards_kept(position.hand)[game, kept],
        _ONE_HOT[choices.top, :NO_LETTER],
        _next_player(position)[game],
    )
    return np.hstack(parts)


def _table(position: Position, chances: Chances) -> Floats:
    """What no choice changes: the others' cards and habits, and the cards not yet seen."""
    others = position.cards[:, 1:]
    nearest_out = others.min(axis=1)
    pace = (position.laid[:, 1:].max(axis=1) + 2 * _USUAL_PACE) / (position.rounds + 2)
    unseen = position.unseen / position.unseen.sum(axis=1, keepdims=True)
    players = np.full(len(others), position.cards.shape[1])
    rows = [
        np.minimum(nearest_out / _HORIZONS, 1),
        np.minimum(others[:, 0], HAND) / HAND,
        pace - _USUAL_PACE,
        np.minimum(nearest_out / pace / 5, 2),
        position.last_laid[:, 1] / HAND,
        position.last_laid[:, 1] == 0,
        np.minimum(unseen[:, STAR_CODE] * 10, 3),
        np.minimum(unseen[:, FIRECRACKER_CODE] * 10, 3),
        np.vecdot(unseen, _VOWELS) * 5 - 2,
        np.vecdot(unseen[:, :NO_LETTER], chances.ease[:NO_LETTER]) / chances.ease.max() * 5 - 3,
        players > 2,
        players > 3,
        position.draw_pile_costs,
    ]
    return np.vstack(rows, dtype=np.float32).T


def _next_player(position: Position) -> Floats:
    """The fewer cards they laid, the more awkward ones they hold. The rest are among the unseen."""
    rows = [
        position.last_laid[:, 1] == np.arange(1, HAND + 1)[:, None],
        position.cards[:, 1] <= np.arange(1, HAND + 1)[:, None],
        np.minimum(position.unseen[:, _PRIZED].T / position.unseen.sum(axis=1) * 10, 3),
    ]
    return np.vstack(rows, dtype=np.float32).T


def _cards_kept(hands: Ints) -> Floats:
    """For each set of each hand: how many of each face, and how well they go together."""
    counts = _MEMBERS @ _ONE_HOT[hands]
    letters = counts[:, :, :STAR_CODE]
    vowels = np.vecdot(counts, _VOWELS)
    total = letters.sum(axis=2)
    balance = [
        total / HAND,
        vowels / 3,
        np.abs(vowels - 0.4 * total) / 2,
        (np.vecdot(letters, letters) - total) / 4,
    ]
    return np.concatenate([counts, np.stack(balance, axis=2)], axis=2, dtype=np.float32)


def _race(position: Position, game: Ints, after: Aftermath) -> list[Row]:
    """For points, for the ABCD cards and to go out."""
    cards, abcd_left = after.cards[:, 0], after.abcd_left
    others = position.points[:, 1:]
    lead = (after.points[:, 0] - others.max(axis=1)[game]).astype(np.float32)
    ahead = position.cards[:, 1:].min(axis=1)[game] - cards
    best_other = position.scores(np.arange(len(others)), others, position.cards[:, 1:]).max(axis=1)
    lead_now = after.scores[:, 0] - best_other[game]
    return [
        lead / ABCD_POINTS,
        np.clip((lead - _LEADS) / PENALTY, 0, 1),
        (after.points[:, 0] - others.mean(axis=1)[game]) / (2 * ABCD_POINTS),
        lead_now / (2 * ABCD_POINTS),
        np.sign(lead_now),
        np.sign(lead_now) * (after.passes > 0),
        after.passes > 0,
        abcd_left > np.arange(ABCD_CARDS)[:, None],
        np.minimum(cards.astype(np.float32) / _HORIZONS, 1),
        np.clip(ahead / HAND, -1, 1),
        ahead / (3 * HAND),
    ]


def _cards_drawn(position: Position, game: Ints, kept: Ints, after: Aftermath) -> list[Row]:
    """What the unseen cards are likely to add to those kept."""
    unseen = position.unseen / position.unseen.sum(axis=1, keepdims=True)
    drawn = np.minimum(after.cards[:, 0], HAND) - SIZES[kept]
    vowels = SIZES[kept & set_of(_ONE_HOT[position.hand] @ _VOWELS > 0)[game]]
    vowels = vowels + drawn * np.vecdot(unseen, _VOWELS)[game]
    return [
        3 * drawn * unseen[game, STAR_CODE],
        5 * drawn * unseen[game, FIRECRACKER_CODE],
        np.abs(vowels - 0.4 * (SIZES[kept] + drawn)),
    ]


def _piles(position: Position, choices: Choices, tops: Ints, chances: Chances) -> list[Row]:
    """How inviting the top letters are to the next player."""
    eases = chances.ease / chances.ease.max()
    ease = eases[tops]
    showing = np.bitwise_or.reduce(1 << tops, axis=0) & ~(1 << NO_LETTER)
    shown_before = np.bitwise_or.reduce(1 << position.tops, axis=1)[choices.game]
    stuck = position.last_laid[choices.game, 1] == 0
    nothing_new = showing & ~shown_before == 0
    new_top = np.where(nothing_new, NO_LETTER, choices.top)
    return [
        ease.max(axis=0),
        ease.sum(axis=0) / 2,
        (ease * ease).sum(axis=0) / 2,
        (tops < NO_LETTER).sum(axis=0) / 2 - 1,
        np.bitwise_count(showing) / 2 - 1,
        np.bitwise_count(showing & _VOWEL_BITS) / 2,
        stuck & nothing_new,
        stuck * eases[new_top],
        stuck * chances.openness[new_top],
        chances.openness[tops].max(axis=0),
        chances.openness[tops].sum(axis=0) / 2,
        eases[new_top],
    ]


def _next_turn(
    position: Position, game: Ints, kept: Ints, tops: Ints, after: Aftermath, chances: Chances
) -> list[Row]:
    """What the cards kept promise on the top letters, one of which may be covered by then."""
    blocked = kept & set_of(position.hand == FIRECRACKER_CODE)[game] > 0
    fits = np.where(blocked, 0, position.fits[game, kept])
    ready = (fits >> tops & 1).astype(np.float32)
    anywhere = np.bitwise_count(fits) / NO_LETTER
    whole = SIZES[kept] == HAND
    bag = np.where(whole, 0, set_ranks(position.hand)[game, kept])
    promise = np.where(whole, anywhere, chances.promise[bag]) * ~blocked
    seven = np.where(whole, ready, CHANCE_OF_STEP[chances.steps[bag, tops]]) * ~blocked
    ease = chances.ease[tops]
    covered = ease / np.maximum(ease.sum(axis=0), 1e-6)
    enough = after.cards[:, 0] >= HAND
    prize = enough & (after.abcd_left > 0)
    last_word = after.cards[:, 0] == SIZES[kept]
    best, lasting = seven.max(axis=0), (seven * (1 - covered)).sum(axis=0)
    return [
        3 * best * prize,
        3 * lasting * prize,
        2 * seven.sum(axis=0) * prize,
        4 * promise * prize,
        3 * best * enough,
        2 * np.sqrt(promise),
        SIZES[kept] / HAND,
        last_word,
        last_word * ready.max(axis=0),
        last_word * (ready * (1 - covered)).sum(axis=0),
        last_word * anywhere,
        anywhere,
        3 * seven[ease.argmax(axis=0), np.arange(len(game))] * prize,
        2 * np.sqrt(lasting) * prize,
        3 * best * prize * (position.last_laid[game, 1] <= 1),
    ]
