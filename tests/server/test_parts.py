"""Races and overloads that are too fine to bring about through a socket."""

import asyncio
import time
from contextlib import closing
from functools import partial
from random import Random

import pytest

from tests.support.games import refused
from tests.support.tables import LONGWORDIX, Sitting
from toutilix.rules.longwordix.values import Discard, Pass
from toutilix.server import thinkers as thinking
from toutilix.server.config import Config
from toutilix.server.gate import Gate
from toutilix.server.hall import Hall
from toutilix.server.protocol import NewTable
from toutilix.server.steward import finish
from toutilix.store import Unavailable, open_store
from toutilix.tables import saved
from toutilix.tables.commands import BotMove, Lock, Pause
from toutilix.tables.draft import World
from toutilix.tables.errands import next_errand
from toutilix.tables.run import run
from toutilix.tables.settings import Settings


def test_a_bot_gives_up_its_turn_for_an_illegal_move_but_not_for_a_pause():
    sitting = Sitting(players="Ana bot:easy")
    sitting.play(0, Pass())
    errand = next_errand(sitting.table)
    legal, illegal = (BotMove(1, errand.moment, move) for move in (Pass(), Discard((999,))))
    assert finish(errand, illegal, sitting.table, sitting.world).table.match.state.passes == 2
    sitting.do(0, Pause(True))
    assert finish(errand, legal, sitting.table, sitting.world).step is None


def test_a_hint_goes_before_waiting_bots_and_requests_are_bounded(monkeypatch):
    monkeypatch.setattr(thinking, "MOST_ASKED", 12)
    monkeypatch.setattr(thinking, "_MOST_PROCESSES", 1)

    async def crowd():
        with closing(thinking.Thinkers()) as thinkers:
            asked = [asyncio.create_task(thinkers.do(time.monotonic_ns)) for _ in range(12)]
            await asyncio.sleep(0)
            with refused("too_fast"):
                await thinkers.do(time.monotonic_ns)
            asked.pop().cancel()
            hint = await thinkers.think(time.monotonic_ns, urgent=True)
            return sum(at < hint for at in await asyncio.gather(*asked))

    assert asyncio.run(crowd()) == 2


def test_the_gate_holds_a_crowd_together_and_never_a_table_alone():
    async def waits(gate, code):
        passing = asyncio.create_task(gate.passed(code), eager_start=True)
        return not passing.done()

    async def arrive(codes):
        gate = Gate(0.03)
        asyncio.get_running_loop().time = lambda: 1.0
        try:
            return [await waits(gate, code) for code in codes]
        finally:
            del asyncio.get_running_loop().time

    assert asyncio.run(arrive("aaabcc")) == [False, False, False, True, True, True]


def test_a_read_that_failed_is_made_again_with_nobody_asking(tmp_path):
    store = open_store(tmp_path / "games.db")

    def fail(*_):
        raise Unavailable

    async def miss_a_step():
        hall = Hall(Config(), store)
        async with hall.running():
            room = await hall.room(await hall.open(NewTable(Settings(LONGWORDIX), "Ana"), "key"))
            saved.commit(store, room.code, run(room.table, 0, Lock(True), World(0, Random())))
            store.read = fail
            with pytest.raises(Unavailable):
                await room.refresh()
            del store.read
            room.listeners.add(changed := asyncio.Event())
            await asyncio.wait_for(changed.wait(), 20)
            return room.table.locked

    assert asyncio.run(miss_a_step())


def test_an_idle_table_leaves_memory_and_comes_back_whole(tmp_path):
    async def leave_and_return():
        hall = Hall(Config(), open_store(tmp_path / "games.db"))
        async with hall.running():
            room = await hall.room(await hall.open(NewTable(Settings(LONGWORDIX), "Ana"), "key"))
            for number in range(30):
                lock = Lock(number % 2 == 1)
                await room.act(partial(lambda lock, at, world: run(at, 0, lock, world), lock))
            room.used_at -= 3600
            await asyncio.wait_for(_until(lambda: not hall.rooms), 20)
            assert (await hall.room(room.code)).table == room.table

    asyncio.run(leave_and_return())


async def _until(condition):
    while not condition():
        await asyncio.sleep(0.05)
