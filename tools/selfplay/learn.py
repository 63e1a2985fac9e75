"""Rounds of play, each followed by some learning from the latest games."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, pairwise

import numpy as np
from numpy.random import Generator

from tools.selfplay.games import Games, Terms
from tools.selfplay.play import LEARNER, Lessons, play
from tools.selfplay.tables import chances_of, every_fit
from toutilix.bots.longwordix.features import features
from toutilix.bots.longwordix.judgement import Judgement
from toutilix.bots.longwordix.position import (
    FACES,
    FIRECRACKER_CODE,
    Aftermath,
    Choices,
    Floats,
    Ints,
    results,
)
from toutilix.language.lexicon import load
from toutilix.rules.cards import faces_of, standard_deck
from toutilix.rules.longwordix.values import HAND

GAMES_A_ROUND = 250
_PLAYERS = (2, 2, 2, 2, 2, 2, 3, 2, 2, 2, 2, 2, 2, 4)
_OPPONENTS = {LEARNER: 0.1, HAND: 0.86, HAND - 2: 0.04}
_ODD_OPTIONS = 0.06
"""The share of games that has each option."""
_HANDICAPS = (0, 0, -5, -10, -10, -15, -20)
"""A game that is won early teaches little."""
_CURIOSITY = 0.2
_HIDDEN = (128, 48)
_ROUNDS_REMEMBERED = 200
_STEPS_A_ROUND = 100
_BATCH = 512
_LOSS_WEIGHTS = np.array([1, 0.15], np.float32)


class School:
    def __init__(self, lang: str, rng: Generator, start: Judgement | None = None) -> None:
        faces = faces_of(standard_deck(lang).cards())
        self._rng = rng
        self._deck = np.array([faces.count(face) for face in FACES])
        self._fits = every_fit(load(lang).index)
        chances = chances_of(self._fits, self._deck)
        self.judgement = Judgement(chances, [], [], np.matmul)
        weights, biases = (start.weights, start.biases) if start else self._at_random()
        self.judgement = replace(self.judgement, weights=weights, biases=biases)

    def study(self, rounds: int, rate: float) -> Iterator[int]:
        """Yields the number of games played after each round."""
        adam = Adam([*self.judgement.weights, *self.judgement.biases])
        recent: deque[Lessons] = deque(maxlen=_ROUNDS_REMEMBERED)
        for done, players in zip(range(rounds), cycle(_PLAYERS), strict=False):
            seating = self._seating(players)
            games = self._varied_games(seating)
            recent.append(play(games, seating, self.judgement, self._rng, _CURIOSITY))
            for batch in self._batches(recent):
                adam.step(gradients(self.judgement, batch), rate * (1 - done / rounds))
            yield (done + 1) * GAMES_A_ROUND

    def exam(self, count: int, players: int = 2) -> float:
        """The learner's share of wins in usual games against greedy players."""
        seats = np.arange(count) % players
        seating = np.where(seats[:, None] == np.arange(players), LEARNER, HAND)
        games = self._usual_games(count, players)
        play(games, seating, self.judgement, self._rng, curiosity=0)
        from_learner = (seats[:, None] + np.arange(players)) % players
        return float(results(np.take_along_axis(games.scores, from_learner, axis=1))[:, 0].mean())

    def _usual_games(self, count: int, players: int) -> Games:
        cards_each = np.full(count, (self._deck.sum() - 2) // players)
        terms = Terms(cards_each, np.zeros(count, bool), np.zeros((count, players), np.intp))
        return Games(self._fits, self._deck, terms, self._rng)

    def _varied_games(self, seating: Ints) -> Games:
        rng, deck = self._rng, self._deck.copy()
        if rng.random() < _ODD_OPTIONS / 2:
            deck[FIRECRACKER_CODE] = 0
        even = (deck.sum() - 2) // seating.shape[1]
        short, draw_pile_costs = rng.random((2, GAMES_A_ROUND)) < _ODD_OPTIONS
        cards_each = np.where(short, rng.integers(HAND, even, GAMES_A_ROUND), even)
        points = rng.choice(_HANDICAPS, seating.shape) * (seating == LEARNER)
        return Games(self._fits, deck, Terms(cards_each, draw_pile_costs, points), rng)

    def _seating(self, players: int) -> Ints:
        kinds = self._rng.choice(list(_OPPONENTS), GAMES_A_ROUND, p=list(_OPPONENTS.values()))
        own = np.arange(GAMES_A_ROUND)[:, None] % players == np.arange(players)
        return np.where(own, LEARNER, kinds[:, None])

    def _batches(self, recent: deque[Lessons]) -> Iterator[Lessons]:
        wanted = _STEPS_A_ROUND * _BATCH
        inputs, targets = [], []
        for lessons in recent:
            rows = self._rng.integers(len(lessons.inputs), size=wanted // len(recent))
            inputs.append(lessons.inputs[rows])
            targets.append(lessons.targets[rows])
        drawn = Lessons(np.vstack(inputs), np.vstack(targets))
        for step in range(_STEPS_A_ROUND):
            yield Lessons(*(np.ascontiguousarray(part[step::_STEPS_A_ROUND]) for part in drawn))

    def _at_random(self) -> tuple[list[Floats], list[Floats]]:
        games = self._usual_games(1, 2)
        games.refill(games.running, alternatives=0)
        position = games.position(games.running)
        choices = Choices.of(position)
        sample = features(
            position, choices, Aftermath.of(position, choices), self.judgement.chances
        )
        shapes = list(pairwise([sample.shape[1], *_HIDDEN, len(_LOSS_WEIGHTS)]))
        weights = [
            self._rng.standard_normal(shape, np.float32) / shape[0] ** 0.5 for shape in shapes
        ]
        weights[-1] /= 10
        return weights, [np.zeros(outputs, np.float32) for _, outputs in shapes]


def gradients(judgement: Judgement, lessons: Lessons) -> list[Floats]:
    """For the weights, then the biases: of log loss on the win, and squared error on the lead."""
    *layers, forecasts = judgement.activations(lessons.inputs)
    error = (forecasts - lessons.targets) * _LOSS_WEIGHTS / len(forecasts)
    of_weights, of_biases = [], []
    for layer, weights in zip(layers[::-1], judgement.weights[::-1], strict=True):
        of_weights.append(layer.T @ error)
        of_biases.append(error.sum(axis=0))
        error = error @ weights.T * (layer > 0)
    return of_weights[::-1] + of_biases[::-1]


class Adam:
    """Kingma and Ba's optimiser, with weight decay. It changes the arrays that it is given."""

    _DECAY = 0.02

    def __init__(self, arrays: list[Floats]) -> None:
        self._arrays = arrays
        self._means = [np.zeros_like(array) for array in arrays]
        self._squares = [np.zeros_like(array) for array in arrays]
        self._steps = 0

    def step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        unbiased = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        moments = zip(self._arrays, slopes, self._means, self._squares, strict=True)
        for array, slope, mean, square in moments:
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            array -= rate * (unbiased * mean / (np.sqrt(square) + 1e-8) + self._DECAY * array)
