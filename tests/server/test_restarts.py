import resource
import time

import pytest

from tests.server.test_seats import in_a_vote
from tests.support.devices import seat_everyone
from tests.support.games import refused
from tests.support.tables import LONGWORDIX
from toutilix.rules.composix.values import Challenge, ComposixOptions
from toutilix.rules.longwordix.values import Pass
from toutilix.server.protocol import Done
from toutilix.tables.commands import CastVote, Play


def test_s7_a_kill_keeps_the_deal_the_bots_turn_the_vote_and_the_countdown(own_server):
    server = own_server
    racers = seat_everyone(server, ComposixOptions(spoken=True, firecrackers=False), "Ana Ben Cy")
    began = time.monotonic()
    dealt, _ = seat_everyone(server, LONGWORDIX)
    [alone] = seat_everyone(server, LONGWORDIX, "Ana bot:easy", pace="slow")
    time.sleep(max(0, 10 - (time.monotonic() - began)))

    # S3: of two challenges at the same instant, one starts the countdown and the other is told.
    for seat in 1, 2:
        racers[seat].ask(Play(seat, Challenge()))
    answers = sorted(
        (racers[seat].answer() for seat in (1, 2)), key=lambda each: type(each) is Done
    )
    assert answers[0].message.code == "refusal.countdown_running"
    counting = answers[1].view.game
    asker, voter = in_a_vote(server, "Ana Ben")
    alone.do(Play(0, Pass()), "pass")
    before = [device.view.game for device in (dealt, asker)]

    server.kill()
    time.sleep(4)
    server.start()

    view = racers[0].connect().view
    assert (view.game.phase, view.game.challenger) == ("countdown", counting.challenger)
    assert view.game.until - view.now > 10_000 - 4000
    assert [device.connect().view.game for device in (dealt, asker)] == before
    assert voter.connect().do(CastVote(voter.view.vote.id, 1, True)).game.history[0].doubted
    alone.connect().until(lambda view: len(view.game.history) > 1)
    assert [turn.seat for turn in alone.do(Play(0, Pass()), "pass").game.history] == [0, 1]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_refuses_the_move_clearly_and_the_game_is_intact(own_server):
    ana, ben = seat_everyone(own_server, LONGWORDIX)
    before, pid = ana.view.game, own_server.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1000, limits[1]))
    with refused("not_saved"):
        ana.play(Pass())
    assert ana.connect().view.game == before
    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
    ana.play(Pass())
    assert len(ben.catch_up(ana).game.history) == 1
