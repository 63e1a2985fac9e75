"""A table driven in the test's own process, on a clock that the test moves."""

from random import Random

from msgspec.structs import replace

from toutilix.rules.composix.values import ComposixOptions
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.tables.commands import AddBot, Admit, Play, Start, Tick
from toutilix.tables.draft import World
from toutilix.tables.run import obey, open_table, run
from toutilix.tables.settings import Settings
from toutilix.tables.view import table_view

LONGWORDIX = LongwordixOptions()
COMPOSIX = ComposixOptions()


class Sitting:
    """Players are names or `bot:level`. Each person has a device, numbered from the host's 0."""

    def __init__(self, options=LONGWORDIX, players="Ana Ben", *, seed=0, start=True, **settings):
        self.now, self.rng, self.steps = 1_000_000, Random(seed), []
        host, *others = players.split()
        owner = Admit("key 0", host, sit=not settings.get("led"))
        self._keep(open_table(Settings(options, **settings), owner, self.world))
        for player in others:
            if player.startswith("bot:"):
                self.do(0, AddBot(player.removeprefix("bot:")))
            else:
                self.join(player)
        if start:
            self.do(0, Start())

    @property
    def world(self):
        return World(self.now, self.rng)

    @property
    def state(self):
        return self.table.match.state

    def _keep(self, result):
        self.table = result.table
        self.steps += [result.step] if result.step else []
        if result.refusal:
            raise result.refusal

    def do(self, member, command):
        self._keep(run(self.table, member, command, self.world))

    def obey(self, order):
        self._keep(obey(self.table, order, self.world))

    def join(self, name, sit=True):
        member = self.table.next_member
        self.obey(Admit(f"key {member}", name, sit))
        return member

    def play(self, seat, move, **extra):
        self.do(self.table.seats[seat].member, Play(seat, move, **extra))

    def wait(self, seconds):
        self.now += int(seconds * 1000)
        self.obey(Tick())

    def view(self, member, **extra):
        return table_view(self.table, member, self.now, **extra)

    def rig(self, state):
        """Puts chosen cards on the table. The steps no longer replay to it."""
        self.table = replace(self.table, match=replace(self.table.match, state=state))
        return self

    def heard(self):
        return [told.code.removeprefix("news.") for told in self.table.news]
