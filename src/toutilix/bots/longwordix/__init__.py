"""Longwordix's computer players, hints and review."""

from functools import partial

from toutilix.bots.longwordix.expert import Expert
from toutilix.bots.longwordix.greedy import Greedy
from toutilix.bots.longwordix.person import Person, Skill
from toutilix.bots.roster import Factory
from toutilix.language.level import Level

_SKILLS = {
    "beginner": Skill(Level.child, (0.6, 0.3, 0.01, 0, 0, 0), hasty=True),
    "easy": Skill(Level.child, (1, 0.8, 0.3, 0.1, 0.03, 0.01)),
    "medium": Skill(Level.everyday, (1, 1, 0.8, 0.5, 0.3, 0.15), counts_points=True),
    "hard": Skill(Level.wide, (1, 1, 1, 0.9, 0.8, 0.7), counts_points=True, plans=True),
}

LEVELS: dict[str, Factory] = {
    **{name: partial(Person, skill=skill) for name, skill in _SKILLS.items()},
    "expert": Expert,
}
YARDSTICKS: dict[str, Factory] = {"greedy": Greedy}
