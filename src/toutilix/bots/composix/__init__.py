"""Composix's computer players, hints and review."""

from functools import partial

from toutilix.bots.composix.speaker import Skill, Speaker
from toutilix.bots.roster import Factory
from toutilix.language.level import Level

LEVELS: dict[str, Factory] = {
    "beginner": partial(Speaker, skill=Skill(Level.child, fluency=0.88)),
    "easy": partial(Speaker, skill=Skill(Level.child, fluency=0.96)),
    "medium": partial(Speaker, skill=Skill(Level.everyday, fluency=0.985)),
    "hard": partial(Speaker, skill=Skill(Level.everyday, fluency=0.995, presses=True)),
    "expert": partial(Speaker, skill=Skill(Level.wide, fluency=1, presses=True)),
}
