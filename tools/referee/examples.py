"""An endless supply of sound and faulty sentences, from the corpus and from the grammar."""

import random
from itertools import chain

from tools.referee.faults import PAUSE, Example, Spoiler
from tools.referee.grammar import Grammar, Tagged, Weighted
from tools.referee.material import Material
from tools.referee.pools import Pools
from tools.referee.roles import tag_corpus

LONGEST = 40
_DRAWN_SHARE = 0.5
_TATOEBA_WEIGHT = 3  # It is the cleanest source, and the nearest to how families speak.
_JOINS = {"en": ("and", "but", "because", "when"), "fr": ("et", "mais", "car", "quand")}
_SUBORDINATORS = {
    "because",
    "although",
    "unless",
    "whereas",
    "parce",
    "puisque",
    "lorsque",
    "tandis",
}


class Examples:
    def __init__(self, material: Material) -> None:
        self._material = material
        grammar = Grammar(material.lang)
        tagged = tag_corpus(material)
        self._pools = Pools(material, grammar, chain(*tagged.values()))
        self._spoiler = Spoiler(material, grammar, self._pools)
        self._corpus = {
            source: list(filter(_has_main_verb, lines)) for source, lines in tagged.items()
        }
        self._sources = Weighted(
            {source: _TATOEBA_WEIGHT if source == "tatoeba" else 1 for source in tagged}
        )

    def draw(self) -> Example:
        source = self._drawn if random.random() < _DRAWN_SHARE else self._real
        while True:
            example = Example(source()) if random.random() < 0.5 else self._spoiler.spoil(source)
            if len(example.sentence) <= LONGEST:
                return _with_careless_commas(example)

    def _drawn(self) -> list[Tagged]:
        # Short lines are the commonest in play.
        longest = random.choice((5, 7, 9, 13, 16, LONGEST))
        while not 1 < len(sentence := self._spoiler.draw("GOOD")) <= longest:
            pass
        return sentence

    def _real(self) -> list[Tagged]:
        *sentence, stop = self._line()
        while stop[0] == "." and random.random() < 0.08:
            *more, stop = self._line()
            join = (random.choice(_JOINS[self._material.lang]), "other")
            if stop[0] == ".":
                sentence += [*random.choice(([join], [PAUSE, join], [PAUSE])), *more]
        if random.random() < 0.4:
            return [self._silly(sentence, at) for at in range(len(sentence))]
        return sentence

    def _line(self) -> list[Tagged]:
        return random.choice(self._corpus[self._sources.draw()])

    def _silly(self, sentence: list[Tagged], at: int) -> Tagged:
        """Often another word of the same kind, so that sense gives the network no clue."""
        word = sentence[at]
        before = sentence[at - 1][1] if at else ""
        free = word[1] in ("name", "adj") or (word[1] == "noun" and before in ("det", "adj"))
        return self._pools.like(word) if free and random.random() < 0.6 else word


def _has_main_verb(line: list[Tagged]) -> bool:
    """A reply such as `Because it rains` has a verb, but only in a subordinate clause."""
    if line[0][0] in _SUBORDINATORS and PAUSE not in line:
        return False
    return len(line) > 2 and any(role == "verb" for _, role in line)


def _with_careless_commas(example: Example) -> Example:
    sentence, fault, place = example
    chance = random.random()
    if chance < 0.02 and PAUSE not in sentence:
        at = random.randrange(1, len(sentence))
        return Example([*sentence[:at], PAUSE, *sentence[at:]], fault, place + (place >= at))
    # Commas at either end, or in pairs, never reach the network.
    kept = [
        at
        for at, word in enumerate(sentence)
        if word != PAUSE
        or (chance < 0.8 and 0 < at < len(sentence) - 1 and sentence[at + 1] != PAUSE)
    ]
    if len(kept) < 2:
        return example
    return Example([sentence[at] for at in kept], fault, kept.index(place) if place in kept else -1)
