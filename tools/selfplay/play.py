"""Games in which the learner takes some seats, and what it can learn from them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tools.selfplay.games import Games
from toutilix.bots.longwordix.judgement import Judgement, worth
from toutilix.bots.longwordix.position import (
    NO_LETTER,
    NO_PILE,
    SIZES,
    Choices,
    Flags,
    Floats,
    Ints,
    Position,
    results,
)

LEARNER = 0
"""In a seating. Any other number is a greedy player who lays at most that many cards."""
_TRACE = 0.6
"""TD(λ): how much a move's target relies on the later turns, rather than on the next alone."""


class Lessons(NamedTuple):
    inputs: Floats
    targets: Floats


@dataclass(frozen=True)
class _Turn:
    seat: int
    games: Ints
    inputs: Floats
    best: Floats
    """The forecast for the move that looked best."""
    tried: Flags
    """Whether another was tried instead."""


def play(
    games: Games, seating: Ints, judgement: Judgement, rng: Generator, curiosity: float
) -> Lessons:
    """Plays the games out. `curiosity` is the share of moves in which the learner experiments."""
    turns = []
    while len(running := games.running):
        most = seating[running, games.seat]
        if len(own := running[most == LEARNER]):
            turns.append(_learner_moves(games, own, judgement, rng, curiosity))
        if len(others := running[most != LEARNER]):
            position = games.position(others)
            games.make(others, position, _greedy(position, most[most != LEARNER], rng))
        games.turn += 1
    return _lessons(turns, games.scores)


def _learner_moves(
    games: Games, own: Ints, judgement: Judgement, rng: Generator, curiosity: float
) -> _Turn:
    position = games.position(own)
    choices = Choices.of(position)
    inputs, forecasts = judgement.forecast(position, choices)
    merits = worth(forecasts)
    best = _best(choices, merits)
    whim = rng.gumbel(size=len(merits)) * 0.03
    chosen = np.where(rng.random(len(own)) < curiosity, _best(choices, merits + whim), best)
    games.make(own, position, choices[chosen])
    return _Turn(games.seat, own, inputs[chosen], forecasts[best], chosen != best)


def _greedy(position: Position, most: Ints, rng: Generator) -> Choices:
    choices = Choices.of(position)
    cards = SIZES[choices.used]
    firecracker = position.tops[choices.game, choices.pile] == NO_LETTER
    merits = np.where(choices.pile == NO_PILE, 0, 2 * cards - firecracker)
    allowed = cards <= np.where(choices.pile == NO_PILE, 0, most[choices.game])
    return choices[_best(choices, np.where(allowed, merits + rng.random(len(cards)), -1))]


def _best(choices: Choices, merits: NDArray[Any]) -> Ints:
    """The row of each game's best choice."""
    firsts = np.flatnonzero(np.diff(choices.game, prepend=-1))
    rows = np.flatnonzero(merits == np.maximum.reduceat(merits, firsts)[choices.game])
    return rows[np.flatnonzero(np.diff(choices.game[rows], prepend=-1))]


def _lessons(turns: list[_Turn], scores: Ints) -> Lessons:
    """Each move should have forecast what its seat went on to expect, and in the end to get."""
    ahead = [results(np.roll(scores, -seat, axis=1)) for seat in range(scores.shape[1])]
    targets = []
    for turn in reversed(turns):
        target = ahead[turn.seat][turn.games]
        targets.append(target)
        trace = np.where(turn.tried, 0, _TRACE)[:, None]
        ahead[turn.seat][turn.games] = trace * target + (1 - trace) * turn.best
    return Lessons(np.vstack([turn.inputs for turn in turns]), np.vstack(targets[::-1]))
