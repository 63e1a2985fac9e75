"""Hundreds of Longwordix games, played side by side."""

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


class Games:
    """The games keep in step: the same seat is to move in all of them."""

    def __init__(
        self,
        fits: Ints,
        deck: Ints,
        shares: Ints,
        draw_pile_costs: Flags,
        players: int,
        rng: Generator,
    ) -> None:
        """`deck` counts each face, and `shares` has the number of cards each, for each game."""
        count = len(shares)
        cards = np.repeat(np.arange(len(deck)), deck)
        dealt = rng.permuted(np.tile(cards, (count, 1)), axis=1)
        opening = (dealt < STAR_CODE) & ((dealt < STAR_CODE).cumsum(axis=1) <= 2)
        rest = rng.permuted(dealt[~opening].reshape(count, -1), axis=1)
        self._fits = fits
        self._shares = shares
        self._draw_pile_costs = draw_pile_costs
        self._draws = rest[:, : rest.shape[1] // players * players].reshape(count, players, -1)
        self._hands = np.sort(self._draws[:, :, :HAND], axis=2)
        self._tops = np.full((count, PILES), NO_LETTER)
        self._tops[:, :2] = dealt[opening].reshape(count, 2)
        self._unplayed = deck - _counts(self._tops[:, :2])
        self._cards = np.repeat(shares[:, None], players, axis=1)
        self._points = np.zeros((count, players), np.intp)
        self._last_laid = np.full((count, players), HAND)
        self._abcd_left = np.full(count, ABCD_CARDS)
        self._passes = np.zeros(count, np.intp)
        self.players = players
        self.turn = 0
        self.running = np.arange(count)
        self.scores = np.zeros((count, players), np.intp)

    @property
    def seat(self) -> int:
        return self.turn % self.players

    def position(self, games: Ints) -> Position:
        hand = self._hands[games, self.seat]
        seats = self._from_mover(games)
        return Position(
            hand=hand,
            fits=self._fits[set_ranks(hand)],
            tops=self._tops[games],
            points=self._points[seats],
            cards=self._cards[seats],
            last_laid=self._last_laid[seats],
            laid=self._shares[games, None] - self._cards[seats],
            rounds=np.full(len(games), self.turn // self.players),
            unseen=self._unplayed[games] - _counts(hand),
            abcd_left=self._abcd_left[games],
            passes=self._passes[games],
            draw_pile_costs=self._draw_pile_costs[games],
        )

    def make(self, games: Ints, position: Position, chosen: Choices) -> None:
        """One move in each of these games."""
        after = Aftermath.of(position, chosen)
        used = MEMBERS[chosen.used]
        self._unplayed[games] -= _counts(np.where(used, position.hand, NO_CARD))
        places = position.laid[:, :1] + HAND + used.cumsum(axis=1) - 1
        there = places < self._shares[games, None]
        drawn = np.where(there, self._draws[games[:, None], self.seat, places * there], NO_CARD)
        self._hands[games, self.seat] = np.sort(np.where(used, drawn, position.hand), axis=1)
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
