"""A Composix player, at any level."""

from dataclasses import dataclass
from random import Random

from toutilix.bots.bot import Bot
from toutilix.bots.composix.ideas import difficulty, easiest_first, first_idea
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.composix.values import Challenge, ComposixMove, Give, Lay, NoIdea, Stuck
from toutilix.rules.composix.view import ComposixView


@dataclass(frozen=True)
class Skill:
    vocabulary: Level
    fluency: float
    """The chance of finding each word of a sentence, so that long lines stump it most."""
    presses: bool = False
    """Starts countdowns, and makes a stuck player draw a card."""


class Speaker(Bot[ComposixView, ComposixMove]):
    def __init__(self, lexicon: Lexicon, skill: Skill) -> None:
        super().__init__(lexicon)
        self.skill = skill

    def move(self, view: ComposixView, rng: Random) -> ComposixMove | None:
        assert view.seat is not None
        may = view.players[view.seat].may
        if "give" in may:
            return Give(_rival(view, view.seat))
        if "stuck" in may:
            return self._think(view, rng) or Stuck()
        if "no_idea" in may:
            return view.idea or self._answer(view, rng)
        idea = self._think(view, rng) if self.skill.presses else None
        return Challenge(idea) if idea else None

    def _answer(self, view: ComposixView, rng: Random) -> Lay | NoIdea:
        if self.skill.presses:
            return self._think(view, rng) or NoIdea()
        idea = self._sentence(view, rng)
        return NoIdea(idea.sentence if idea else "")

    def _think(self, view: ComposixView, rng: Random) -> Lay | None:
        easiest = min(difficulty(place.faces) for place in view.places)
        return self._sentence(view, rng) if rng.random() < self.skill.fluency**easiest else None

    def _sentence(self, view: ComposixView, rng: Random) -> Lay | None:
        places = easiest_first(view.places, rng)
        idea = first_idea(view, places, self.lexicon, self.skill.vocabulary, rng)
        return idea.move if idea else None


def _rival(view: ComposixView, seat: int) -> int:
    """Whoever is nearest to winning the hand; of those, the leader, then the next to play."""
    players = view.players
    others = [(seat + step) % len(players) for step in range(1, len(players))]
    return min(others, key=lambda other: (players[other].pile, -players[other].won))
