"""Longwordix's computer players, hints and review."""

from functools import partial

from toutilix.bots.longwordix.greedy import Greedy
from toutilix.bots.longwordix.person import Person, Skill
from toutilix.bots.roster import Factory
from toutilix.language.level import Level

LEVELS: dict[str, Factory] = {
    "beginner": partial(Person, skill=Skill(Level.child, (0.5, 0.2, 0.01, 0, 0, 0))),
    "easy": partial(Person, skill=Skill(Level.child, (1, 0.8, 0.4, 0.15, 0.05, 0.02))),
    "medium": partial(Person, skill=Skill(Level.everyday, (1, 1, 0.8, 0.5, 0.3, 0.2))),
    "hard": partial(Person, skill=Skill(Level.wide, (1, 1, 1, 1, 0.9, 0.8))),
    "expert": partial(Person, skill=Skill(Level.all, (1, 1, 1, 1, 1, 1))),
}
YARDSTICKS: dict[str, Factory] = {"greedy": Greedy}
