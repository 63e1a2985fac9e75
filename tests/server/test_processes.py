"""Several processes on one PostgreSQL."""

import os
import signal
import time
from pathlib import Path
from random import Random

import pytest

from tests.server.test_whole_games import play_out
from tests.support.devices import Device, http, invite, seat_everyone
from tests.support.server import Server
from tests.support.tables import LONGWORDIX
from toutilix.rules.longwordix.values import Pass
from toutilix.server.protocol import Gone
from toutilix.tables.commands import AddBot, Play, Start


@pytest.fixture
def pair(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path, database=database) as one, Server(tmp_path, database=database) as two:
        yield one, two
    assert "  File " not in one.log.read_text("utf-8")


def test_any_process_serves_any_seat_and_carries_on_when_another_dies(pair):
    one, two = pair
    [ana] = seat_everyone(one, LONGWORDIX, "Ana", start=False, pace="quick")
    ben = invite(two, ana.code, "Ben").connect()
    ana.until(lambda view: [member.present for member in view.members] == [True, True])
    ana.do(AddBot("easy"))
    ana.do(Start())
    ana.do(Play(0, Pass()), "once")
    twin = Device(two, ana.code, ana.token).connect()
    assert len(twin.do(Play(0, Pass()), "once").game.history) == 1
    Device(one, ben.code, ben.token).connect().play(Pass())
    one.kill()
    history = ben.until(lambda view: view.game and len(view.game.history) > 2).game.history
    assert [turn.seat for turn in history] == [0, 1, 2]


def test_erasing_reaches_every_process(pair):
    one, two = pair
    [ana] = seat_everyone(one, LONGWORDIX, "Ana", start=False)
    ben = invite(two, ana.code, "Ben").connect()
    ana.call("DELETE")
    assert isinstance(ben.answer(), Gone)


def test_workers_share_a_port(postgres, tmp_path):
    with Server(tmp_path, "--workers", "2", database=postgres.new_database()) as server:
        devices = seat_everyone(server, LONGWORDIX, "Ana Ben Cy bot:easy", referee="trust")
        play_out(devices, Random(0))
        assert devices[0].view.game.outcome
    assert (server.process.returncode, server.log.read_text("utf-8")) == (0, "")


@pytest.mark.skipif(not Path("/proc").exists(), reason="needs Linux")
def test_a_killed_worker_is_replaced_and_leaves_the_gauges(postgres, tmp_path):
    def visits():
        lines = http.get(f"{server.url}metrics", headers={"connection": "close"}).text.splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith("toutilix_visits"))

    def await_visits(count):
        assert any(time.sleep(0.1) or visits() == count for _ in range(200))

    database = postgres.new_database()
    with Server(tmp_path, "--workers", "2", "--metrics", database=database) as server:
        ana, _ = seat_everyone(server, LONGWORDIX)
        await_visits(2)
        pid = server.process.pid
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            if "spawn_main" in Path(f"/proc/{child}/cmdline").read_text():
                os.kill(int(child), signal.SIGKILL)
        await_visits(0)
        assert ana.connect().play(Pass()).game.to_move == 1
