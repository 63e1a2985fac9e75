from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from tests.support.devices import Device, code_of, http, invite, seat_everyone
from tests.support.games import fitting, refused
from tests.support.tables import COMPOSIX, LONGWORDIX
from toutilix.rules.composix.values import ComposixOptions
from toutilix.rules.longwordix.values import Pass, PlayWord
from toutilix.server.protocol import Do, Done, Gone, Look, LookAt, Try
from toutilix.tables.commands import CastVote, EndGame, Play, RemoveSeat, SettleVote, Sit, Start


def invented(view):
    """A word that the cards allow and no dictionary has."""
    faces = [card.face.replace("*", "Q") for card in view.game.hand if card.face != "!"]
    return PlayWord("".join(sorted([*faces, view.game.tops[0]], key="AEIOUY".__contains__)), 0)


def in_a_vote(server, players="Ana Ben Cy"):
    devices = seat_everyone(server, LONGWORDIX, players)
    assert devices[0].play(invented(devices[0].view), insist=True).vote
    for device in devices:
        device.catch_up(devices[0])
    return devices


def test_s2_a_link_or_another_seats_token_opens_no_hand_and_no_power(server):
    ana, ben = seat_everyone(server, LONGWORDIX)
    stranger = Device(server, ana.code, "x" * 32)
    assert stranger.call("GET", "/poll").status_code == 401
    assert isinstance(stranger.open_socket().receive(), Gone)
    hand = ben.view.game.hand
    ben.send(LookAt("look", Look(0, ben.view.turn)))
    assert ben.answer().view.game.hand == hand
    ben.send(Try("try", 0, invented(ben.view)))
    assert {laid.card for laid in ben.answer().preview.ways[0].laid} <= set(hand)
    with refused("not_your_seat"):
        ben.do(Play(0, Pass()))
    with refused("host_only"):
        ben.do(EndGame())
    assert code_of(ben.call("POST", "/seats/0/ticket")) == "host_only"
    assert code_of(ben.call("DELETE")) == "owner_only"


def test_s2_a_shared_screen_shows_a_hand_only_when_asked_and_only_for_that_turn(server):
    [tablet] = seat_everyone(server, LONGWORDIX, "Ana", start=False)
    tablet.do(Sit("Ben"))
    assert tablet.do(Start()).game.hand == ()
    tablet.send(LookAt("look", Look(0, tablet.view.turn)))
    assert len(tablet.answer().view.game.hand) == 6
    assert tablet.do(Play(0, Pass())).game.hand == ()


def test_s3_two_votes_at_the_same_instant_both_count(server):
    ana, ben, cy = in_a_vote(server)
    ben.ask(CastVote(ben.view.vote.id, 1, False))
    cy.ask(CastVote(cy.view.vote.id, 2, False))
    assert [type(ben.answer()), type(cy.answer())] == [Done, Done]
    assert ana.until(lambda view: not view.vote).news[-1].code == "news.vote_fell"


def test_s3_a_move_sent_twice_is_played_once_even_with_another_turn(server):
    options = ComposixOptions(firecrackers=False)
    ana, _ = seat_everyone(server, options, referee="trust")
    while ana.view.game.card.face not in "AEIOU*":
        ana.do(EndGame())
        ana.do(Start())
    move, turn = fitting(ana.view.game.places[0]), ana.view.turn
    for _ in range(2):
        assert len(ana.do(Play(0, move), "same").game.history) == 1
    with refused("too_late"):
        ana.do(Play(0, move, turn))


def test_s4_a_seat_outlasts_its_connection_and_works_in_two_tabs(server):
    ana, ben = seat_everyone(server, LONGWORDIX)
    hand = ben.view.game.hand
    ben.close()
    ana.play(Pass())
    tabs = [Device(server, ben.code, ben.token).connect() for _ in range(2)]
    assert (tabs[1].view.game.hand, len(tabs[1].view.seats)) == (hand, 2)
    tabs[0].play(Pass())
    assert not tabs[1].catch_up(tabs[0]).playing


def test_s4_the_host_moves_a_seat_to_a_new_device(server):
    ana, ben = seat_everyone(server, LONGWORDIX)
    phone = Device.of(server, ana.call("POST", "/seats/1/ticket")).connect()
    assert phone.view.game.hand == ben.view.game.hand
    assert isinstance(ben.answer(), Gone)


def test_a_join_sent_twice_takes_one_seat_and_a_link_takes_none(server):
    [ana] = seat_everyone(server, COMPOSIX, "Ana", start=False)
    for _ in range(2):
        invite(server, ana.code, "Léa", token="t" * 32)
    for _ in range(2):
        assert http.get(f"{server.url}api/tables/{ana.code}").json()["seats"] == 2


def test_someone_who_is_removed_is_told_and_a_bot_plays_on(server):
    ana, ben = seat_everyone(server, LONGWORDIX)
    ana.do(RemoveSeat(1))
    assert isinstance(ben.answer(), Gone)
    ana.play(Pass())
    assert ana.until(lambda view: len(view.game.history) == 2).game.history[1].seat == 1


def test_s5_the_role_passes_on_when_the_host_stays_away_but_not_for_a_reload(server):
    ana, ben, cy = in_a_vote(server)
    ana.close()
    assert ana.connect().view.host == 0
    ana.close()
    view = cy.until(lambda view: view.host != 0)
    assert (view.host, view.members[0].present, view.news[-1].code) == (1, False, "news.host")
    ben.do(SettleVote(view.vote.id, stands=True))
    assert not ben.do(EndGame()).playing


def test_s6_a_latecomer_disturbs_nothing_and_sees_no_game(server):
    ana, *_ = in_a_vote(server)
    before = ana.view
    late = invite(server, ana.code, "Dev").connect()
    assert (late.view.playing, late.view.game, late.view.vote) == (True, None, None)
    after = ana.catch_up(late)
    assert (after.game, after.seats, after.turn) == (before.game, before.seats, before.turn)
    assert after.vote.waiting_for == before.vote.waiting_for
    assert after.vote.left_ms <= before.vote.left_ms


@pytest.mark.parametrize("waiting", [True, False])
def test_s9_the_same_protocol_runs_over_plain_http(server, waiting):
    ana, ben = seat_everyone(server, LONGWORDIX)
    tag = ben.call("GET", "/poll").json()["tag"]
    with ThreadPoolExecutor() as pool:
        early = waiting and pool.submit(ben.call, "GET", "/poll", params={"tag": tag})
        done = ana.call("POST", "/send", content=msgspec.json.encode(Do("a", Play(0, Pass()))))
        polled = early.result() if early else ben.call("GET", "/poll", params={"tag": tag})
    assert done.json()["type"] == "Done"
    assert polled.json()["view"]["game"]["to_move"] == 1
