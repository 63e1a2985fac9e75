"""The real time and chance that the server gives its tables."""

import time
from random import SystemRandom

from toutilix.tables.draft import World

_CHANCE = SystemRandom()


def now() -> int:
    return time.time_ns() // 1_000_000


def world() -> World:
    return World(now(), _CHANCE)
