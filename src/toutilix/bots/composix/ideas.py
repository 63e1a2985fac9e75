"""Finding a place for the turned card, with a sentence for it."""

from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from toutilix.language.composer import Sentence, compose
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.composix.turn import Place
from toutilix.rules.composix.values import Lay
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.letters import STAR

_WORDS_WORTH = {STAR: 0.5} | dict.fromkeys("JKQVWXZ", 2.0)
# In steps of the composer's search. A glance at every place comes before a long look at any.
_EFFORTS = 5000, 100_000


class Idea(NamedTuple):
    place: Place
    sentence: Sentence

    @property
    def move(self) -> Lay:
        return Lay(self.place.line, self.place.end, self.sentence.text)


def difficulty(faces: str) -> float:
    """A line's length in words, where a star counts for less and a rare letter for more."""
    return sum(_WORDS_WORTH.get(face, 1) for face in faces)


def easiest_first(places: Iterable[Place], rng: Random) -> list[Place]:
    return sorted(places, key=lambda place: (difficulty(place.faces), rng.random()))


def first_idea(
    view: ComposixView,
    places: Iterable[Place],
    lexicon: Lexicon,
    level: Level,
    rng: Random,
    begun: str = "",
    efforts: Sequence[int] = _EFFORTS,
) -> Idea | None:
    """The first of these places to have a sentence that nobody has said in this game."""
    said = [each.sentence for each in view.history]
    for effort, place in product(efforts, places):
        sentence = compose(place.faces, lexicon, level, rng, avoid=said, begun=begun, effort=effort)
        if sentence:
            return Idea(place, sentence)
    return None
