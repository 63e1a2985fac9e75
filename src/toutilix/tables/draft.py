"""The events of one command, gathered before any of them is stored."""

from random import Random

from msgspec import Struct

from toutilix.rules.game import Context, Referee
from toutilix.tables.events import Event
from toutilix.tables.evolve import evolve
from toutilix.tables.table import Table

_TRUSTING = Referee()


class World(Struct, frozen=True):
    """All that a table needs from outside."""

    now: int
    """Milliseconds since the Unix epoch."""
    rng: Random


class Draft:
    def __init__(self, table: Table, world: World) -> None:
        self.table = table
        self.world = world
        self.events: tuple[Event, ...] = ()

    def add(self, event: Event) -> None:
        self.table = evolve(self.table, event, self.world.now)
        self.events += (event,)

    def context(self, referee: Referee = _TRUSTING) -> Context:
        now = self.table.game_time(self.world.now)
        return Context(now, self.world.rng, referee, self.table.manners)
