"""Hundreds of Longwordix games, played side by side."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from toutilix.bots.longwordix.position import (
    MEMBERS,
    NO_CARD,
    NO_LETTER,
    PILES,
    SIZES,
    STAR_CODE,
    Aftermath,
    Choices,
    Flags,
    Ints,
    Position,
    set_ranks,
)
from toutilix.rules.longwordix.values import ABCD_CARDS, HAND

_PLACES = np.arange(HAND)


class Terms(NamedTuple):
    """A row for each game."""

    cards_each: Ints
    draw_pile_costs: Flags
    points: Ints
    """That each seat starts with."""


class Games:
    """The games keep in step: the same seat is to move in all of them.

    Nobody sees a draw pile, so all may as well draw from one stock, as their turn comes.
    """

    def __init__(self, fits: Ints, deck: Ints, terms: Terms, rng: Generator) -> None:
        """`deck` counts each face."""
        count, self.players = len(terms.points), len(terms.points[0])
        cards = np.repeat(np.arange(len(deck)), deck)
        dealt = rng.permuted(np.tile(cards, (count, 1)), axis=1)
        opening = (dealt < STAR_CODE) & ((dealt < STAR_CODE).cumsum(axis=1) <= 2)
        self.fits = fits
        self.turn = 0
        self.running = np.arange(count)
        self.scores = np.zeros_like(terms.points)
        self._terms = terms
        self._rng = rng
        self._stock = rng.permuted(dealt[~opening].reshape(count, -1), axis=1)
        self._drawn = np.zeros(count, np.intp)
        self._hands = np.full((count, self.players, HAND), NO_CARD)
        self._tops = np.full((count, PILES), NO_LETTER)
        self._tops[:, :2] = dealt[opening].reshape(count, 2)
        self._unplayed = deck - _counts(self._tops[:, :2])
        self._cards = np.repeat(terms.cards_each[:, None], self.players, axis=1)
        self._points = terms.points.copy()
        self._last_laid = np.full((count, self.players), HAND)
        self._abcd_left = np.full(count, ABCD_CARDS)
        self._passes = np.zeros(count, np.intp)

    @property
    def seat(self) -> int:
        return self.turn % self.players

    def refill(self, games: Ints, alternatives: int) -> Ints:
        """Tops up the hands of those to move. Returns other hands that they might have got."""
        kept = self._hands[games, self.seat]
        gaps = (kept == NO_CARD) & (self._cards[games, self.seat, None] > _PLACES)
        drawn = self._drawn[games, None, None]
        left = np.maximum(self._stock.shape[1] - drawn, 1)
        skipped = self._rng.integers(left, size=(len(games), 1 + alternatives, 1))
        skipped[:, 0] = 0
        places = drawn + (skipped + gaps.cumsum(axis=1)[:, None] - 1) % left
        cards = self._stock[games[:, None, None], places * gaps[:, None]]
        hands: Ints = np.sort(np.where(gaps[:, None], cards, kept[:, None]), axis=2)
        self._hands[games, self.seat] = hands[:, 0]
        self._drawn[games] += gaps.sum(axis=1)
        return hands[:, 1:]

    def position(self, games: Ints) -> Position:
        hand = self._hands[games, self.seat]
        seats = self._from_mover(games)
        return Position(
            hand=hand,
            fits=self.fits[set_ranks(hand)],
            tops=self._tops[games],
            points=self._points[seats],
            cards=self._cards[seats],
            last_laid=self._last_laid[seats],
            laid=self._terms.cards_each[games, None] - self._cards[seats],
            rounds=np.full(len(games), self.turn // self.players),
            unseen=self._unplayed[games] - _counts(hand),
            abcd_left=self._abcd_left[games],
            passes=self._passes[games],
            draw_pile_costs=self._terms.draw_pile_costs[games],
        )

    def make(self, games: Ints, position: Position, chosen: Choices) -> None:
        """One move in each of these games."""
        after = Aftermath.of(position, chosen)
        used = MEMBERS[chosen.used]
        self._unplayed[games] -= _counts(np.where(used, position.hand, NO_CARD))
        self._hands[games, self.seat] = np.sort(np.where(used, NO_CARD, position.hand), axis=1)
        self._last_laid[games, self.seat] = SIZES[chosen.used]
        seats = self._from_mover(games)
        self._points[seats] = after.points
        self._cards[seats] = after.cards
        self.scores[seats] = after.scores
        self._tops[games] = after.tops
        self._abcd_left[games] = after.abcd_left
        self._passes[games] = after.passes
        self.running = np.setdiff1d(self.running, games[after.over], assume_unique=True)

    def _from_mover(self, games: Ints) -> tuple[Ints, Ints]:
        return games[:, None], np.roll(np.arange(self.players), -self.seat)


def _counts(cards: Ints) -> Ints:
    """How many of each face each row holds."""
    counts: Ints = (cards[:, :, None] == np.arange(NO_CARD)).sum(axis=1)
    return counts
