"""Finding a place for the turned card, with a sentence for it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from toutilix.language.composer import Sentence, compose
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.composix.turn import Place
from toutilix.rules.composix.values import Lay
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.letters import STAR

_EFFORT = {STAR: 0.5} | dict.fromkeys("JKQVWXZ", 2.0)


class Idea(NamedTuple):
    place: Place
    sentence: Sentence

    @property
    def move(self) -> Lay:
        return Lay(self.place.line, self.place.end, self.sentence.text)


def difficulty(faces: str) -> float:
    """A line's length in words, where a star counts for less and a rare letter for more."""
    return sum(_EFFORT.get(face, 1) for face in faces)


def easiest_first(places: Iterable[Place], rng: Random) -> list[Place]:
    return sorted(places, key=lambda place: (difficulty(place.faces), rng.random()))


def first_idea(
    view: ComposixView,
    places: Iterable[Place],
    lexicon: Lexicon,
    level: Level,
    rng: Random,
    begun: str = "",
) -> Idea | None:
    """The first of these places to have a sentence that nobody has said in this game."""
    said = [each.sentence for each in view.history]
    for place in places:
        if sentence := compose(place.faces, lexicon, level, rng, avoid=said, begun=begun):
            return Idea(place, sentence)
    return None
