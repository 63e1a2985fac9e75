"""Each of a leader's actions and views, tried by everyone else."""

from typing import get_args

import pytest

from tests.support.devices import Device, code_of, invite
from tests.support.groups import Leader, material, mover
from toutilix.leading import changes as change
from toutilix.leading.recap import Recap
from toutilix.leading.worksheet import WorksheetRequest
from toutilix.rules.longwordix.values import PlayWord
from toutilix.rules.refusal import Refusal
from toutilix.server import leader_routes, overview_routes, paper_routes
from toutilix.server.leader_protocol import Deal, EndAll, GroupCommand, NewLink, PauseAll
from toutilix.server.protocol import Gone
from toutilix.tables import commands as c
from toutilix.tables.seats import Help
from toutilix.tables.settings import OwnWords

COMMANDS = [
    change.SetMaterial(material()),
    change.AddPupils("Zed"),
    change.MovePupil(1, 2),
    change.HelpPupil(1, Help(spoken=True)),
    change.ReplaceSlip(1),
    change.SeatLeader(1),
    change.Regroup(2),
    change.SavePreset("Mine", material()),
    change.DropPreset("Mine"),
    change.ErasePupil(1),
    Deal(),
    PauseAll(True),
    EndAll(),
]
REQUESTS = [
    ("GET", ""),
    ("GET", "/overview"),
    ("GET", "/tables/1"),
    ("GET", "/recaps"),
    ("GET", "/recaps.csv"),
    ("POST", "/worksheet", WorksheetRequest()),
    *(("POST", "", command) for command in COMMANDS),
    ("POST", "/link", NewLink("n" * 32)),
    ("DELETE", ""),
]
AT_THE_TABLE = [
    c.AddBot("easy"),
    c.Dismiss(2),
    c.OrderSeats((1, 0)),
    c.HandToBot(1),
    c.HandToPerson(1, 1),
    c.MakeHost(1),
    c.SetSettings(material().settings),
    c.SetWords(OwnWords(("zzz",))),
    c.Lock(False),
    c.Start(),
    c.Pause(True),
    c.SettleVote(0, True),
    c.TakeBack(),
    c.EndGame(),
    c.ClearTable(),
]


def members_of(union):
    kinds = get_args(getattr(union, "__value__", union))
    return {member for kind in kinds for member in members_of(kind)} or {union}


@pytest.fixture
def leader(server):
    leader = Leader.of(server, "Ana Ben", material(watchers=True))
    leader.do(Deal())
    return leader


@pytest.fixture(params=["pupil", "watcher", "another leader"])
def intruder(request, server, leader):
    host = leader.at(1)
    if request.param == "pupil":
        return leader.device("Ana")
    if request.param == "watcher":
        host.do(c.Lock(False))
        return invite(server, host.code, "Wes", sit=False).connect()
    return Device(server, host.code, Leader.of(server, "Ana Ben").token)


def test_nothing_is_missing_from_these_lists():
    assert set(map(type, COMMANDS)) == members_of(GroupCommand)
    assert set(map(type, AT_THE_TABLE)) == members_of(c.HostCommand)
    routes = {
        (method, route.path.removeprefix("/api/groups/{group}").replace("{number:int}", "1"))
        for area in (leader_routes, overview_routes, paper_routes)
        for route in area.ROUTES
        for method in route.methods - {"HEAD"}
        if "{group}" in route.path
    }
    assert routes - {request[:2] for request in REQUESTS} == {("POST", "/seat"), ("GET", "/recap")}


def test_the_leader_may_do_it_all(leader):
    for request in REQUESTS:
        response = leader.call(*request)
        assert response.is_success, (request, response.text)
        leader.token = response.json()["token"] if request[1] == "/link" else leader.token


def test_nobody_else_may(leader, intruder):
    before = leader.view, leader.at(1).view.version
    for request in REQUESTS:
        assert code_of(leader.call(*request, token=intruder.token)) == "leading.no_link"
    for method, path in ("DELETE", ""), ("POST", "/seats/1/ticket"), ("GET", "/games/1/record"):
        assert intruder.call(method, path).status_code in (401, 403)
    if intruder.socket is None:
        assert isinstance(intruder.open_socket().receive(), Gone)
    else:
        assert intruder.view.hands is None
        for command in *AT_THE_TABLE, c.AddWord("zzz"), c.SetHelp(0, Help()), c.RemoveSeat(1):
            with pytest.raises(Refusal, match="host_only"):
                intruder.do(command)
        with pytest.raises(Refusal, match="not_your_seat"):
            intruder.do(c.AskHint(1))
    assert (leader.view, leader.at(1).view.version) == before


def test_only_a_pupil_has_a_seat_and_a_recap(leader, intruder):
    is_pupil = intruder.token == leader.pupil("Ana").token
    for request in ("POST", "/seat"), ("GET", "/recap"):
        assert leader.call(*request, token=intruder.token).is_success == is_pupil


def test_a_pupil_sees_no_other_pupils_attempts_or_recap(leader):
    devices = [leader.device("Ana"), leader.device("Ben")]
    other = mover(devices)
    [pupil] = [device for device in devices if device is not other]
    with pytest.raises(Refusal):
        other.play(PlayWord("zzzzq"))
    leader.do(EndAll())
    pupil.until(lambda view: not view.playing)
    assert pupil.call("GET", "/games/1/review").is_success
    assert code_of(pupil.call("GET", "/games/1/record")) == "host_only"
    own = leader.ask(Recap, "GET", f"/recap?pupil={other.view.me}", token=pupil.token)
    assert own.games[0].attempts == ()
    assert "zzzzq" not in "".join(pupil.received)
    assert "zzzzq" in leader.call("GET", "/recap", token=other.token).text


def test_no_pupil_becomes_host_when_the_leader_leaves(leader):
    ana, host = leader.device("Ana"), leader.at(1)
    host.do(c.Leave())
    with pytest.raises(Refusal, match="host_only"):
        ana.do(c.Pause(True))
