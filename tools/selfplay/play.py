"""Games in which the learner takes some seats, and what it can learn from them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tools.selfplay.games import Games
from tools.selfplay.luck import ALTERNATIVES, explained, luck_of
from toutilix.bots.longwordix.judgement import Judgement, worth
from toutilix.bots.longwordix.position import (
    NO_LETTER,
    NO_PILE,
    SIZES,
    Choices,
    Floats,
    Ints,
    Position,
    results,
)

LEARNER = 0
"""In a seating. Any other number is a greedy player who lays at most that many cards."""
_WHIM = 0.02
_TRACE = 0.5
"""TD(λ): how much a move's target relies on the later turns, rather than on the next alone."""


class Lessons(NamedTuple):
    inputs: Floats
    targets: Floats


@dataclass(frozen=True)
class _Turn:
    number: int
    games: Ints
    inputs: Floats
    forecasts: Floats
    best: Floats
    """The forecasts for the moves that looked best, which are not always those tried."""


def play(
    games: Games, seating: Ints, judgement: Judgement, rng: Generator, curiosity: float
) -> Lessons:
    """Plays the games out. `curiosity` is the share of moves in which the learner experiments."""
    turns, lucks = [], []
    while len(running := games.running):
        alternatives = games.refill(running, ALTERNATIVES)
        position = games.position(running)
        luck = luck_of(position, alternatives, games.fits, judgement.chances.ease)
        lucks.append(np.zeros((len(seating), luck.shape[1]), np.float32))
        lucks[-1][running] = luck
        most = seating[running, games.seat]
        if len(own := running[most == LEARNER]):
            turns.append(_learner_moves(games, own, judgement, rng, curiosity))
        if len(others := running[most != LEARNER]):
            position = games.position(others)
            games.make(others, position, _greedy(position, most[most != LEARNER], rng))
        games.turn += 1
    lucks += [np.zeros_like(lucks[0])] * games.players
    return _lessons(turns, lucks, games.scores)


def _learner_moves(
    games: Games, own: Ints, judgement: Judgement, rng: Generator, curiosity: float
) -> _Turn:
    position = games.position(own)
    choices = Choices.of(position)
    inputs, forecasts = judgement.forecast(position, choices)
    merits = worth(forecasts)
    best = _best(choices, merits)
    whim = rng.gumbel(size=len(merits)) * _WHIM
    chosen = np.where(rng.random(len(own)) < curiosity, _best(choices, merits + whim), best)
    games.make(own, position, choices[chosen])
    return _Turn(games.turn, own, inputs[chosen], forecasts[chosen], forecasts[best])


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


def _lessons(turns: list[_Turn], lucks: list[Floats], scores: Ints) -> Lessons:
    """Each forecast is corrected by the surprises that followed it, less what was only luck."""
    players = scores.shape[1]
    turns = turns[::-1]
    expected = [results(np.roll(scores, -seat, axis=1)) for seat in range(players)]
    changes, draws = [], []
    for turn in turns:
        own_seat = expected[turn.number % players]
        changes.append(own_seat[turn.games] - turn.forecasts)
        own_seat[turn.games] = turn.best
        *theirs, own = lucks[turn.number + 1 : turn.number + players + 1]
        draws.append(np.hstack([np.sum(theirs, axis=0)[turn.games], own[turn.games]]))
    forecasts, surprises = np.vstack([turn.forecasts for turn in turns]), np.vstack(changes)
    surprises -= explained(np.vstack(draws), forecasts, surprises)
    later = np.zeros_like(expected)
    for turn, surprise in zip(
        turns, np.split(surprises, np.cumsum([len(turn.games) for turn in turns])), strict=False
    ):
        surprise += _TRACE * later[turn.number % players, turn.games]
        later[turn.number % players, turn.games] = surprise
    return Lessons(np.vstack([turn.inputs for turn in turns]), forecasts + surprises)
