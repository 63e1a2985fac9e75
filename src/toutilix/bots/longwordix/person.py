"""The levels below `expert`, which differ as people do: by their words, and by what they notice."""

from dataclasses import dataclass
from random import Random

import numpy as np

from toutilix.bots.bot import Bot
from toutilix.bots.longwordix.moves import Plays
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.longwordix.values import LongwordixMove, Pass
from toutilix.rules.longwordix.view import LongwordixView


@dataclass(frozen=True)
class Skill:
    vocabulary: Level
    notices: tuple[float, ...]
    """The chance of thinking of a word of two letters, of three, and so on to seven."""


class Person(Bot[LongwordixView, LongwordixMove]):
    def __init__(self, lexicon: Lexicon, skill: Skill) -> None:
        super().__init__(lexicon)
        self.skill = skill

    def move(self, view: LongwordixView, rng: Random) -> LongwordixMove:
        plays = Plays.of(self.lexicon, view, self.skill.vocabulary)
        if not plays:
            return Pass()
        chance = np.array(self.skill.notices)[plays.index.lengths[plays.rows] - 2]
        noticed = np.random.default_rng(rng.getrandbits(64)).random(len(plays)) < chance
        return plays.any_best(np.where(noticed, 2, -2) * plays.cards - plays.firecracker, rng)
