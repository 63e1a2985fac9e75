import stat
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.devices import Device, code_of, http, invite, post, seat_everyone
from tests.support.server import Server
from tests.support.tables import LONGWORDIX
from tools.protocol_types import TARGET, typescript
from toutilix.rules.longwordix.values import Pass
from toutilix.server.limits import MAX_MESSAGE_BYTES
from toutilix.server.protocol import Done, Gone, NewTable, Ping, QrRequest, ToolRequest
from toutilix.tables.commands import Start
from toutilix.tables.settings import Settings

TABLE = NewTable(Settings(LONGWORDIX), "Ana")


def test_the_clients_types_are_up_to_date():
    assert TARGET.read_text("utf-8") == typescript()


def test_pages_come_with_a_strict_policy_and_answers_are_never_cached(server):
    page, health = http.get(server.url), http.get(f"{server.url}healthz")
    assert (page.status_code, health.status_code) == (200, 200)
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert health.headers["cache-control"] == "no-store"
    assert http.get(f"{server.url}%2e%2e/app.py").status_code == 404


@pytest.mark.parametrize("origin", ["https://other.test", "null", "http://127.0.0.1:1", "http://["])
def test_another_site_is_refused(server, origin):
    assert code_of(post(server, "tables", TABLE, headers={"origin": origin})) == "wrong_origin"
    with pytest.raises(InvalidStatus):
        Device(server, "123456789", "token").open_socket(origin=origin)


@pytest.mark.parametrize("header", ["host", "x-forwarded-host"])
def test_s8_a_proxys_own_origin_is_welcome(server, header):
    headers = {"origin": "https://example.test", header: "example.test"}
    assert post(server, "tables", TABLE, headers=headers).status_code == 201


def test_s10_a_server_for_this_machine_alone_offers_no_address(server):
    network = http.get(f"{server.url}api/welcome").json()["network"]
    assert network == {"local_only": True, "addresses": []}
    assert (
        code_of(post(server, "lan", headers={"authorization": "Bearer é".encode()}))
        == "opener_only"
    )


@pytest.mark.parametrize(
    "junk", ["", "{", "[" * 50_000, '{"type":"Do","id":"7","command":{"type":"Tick"}}', b"\xff"]
)
def test_junk_gets_an_answer_and_the_socket_goes_on(server, junk):
    [ana] = seat_everyone(server, LONGWORDIX, "Ana", start=False)
    ana.socket.send(junk)
    reply = ana.answer()
    assert (reply.message.code, reply.id) == ("refusal.bad_request", "7" * ("Tick" in str(junk)))
    ana.send(Ping("p"))
    assert ana.answer() == Done("p")


def test_what_is_too_large_is_refused(server):
    assert post(server, "tables", "x" * MAX_MESSAGE_BYTES).status_code == 413
    assert code_of(post(server, "tables", NewTable(TABLE.settings, "x" * 9999))) == "name_too_long"
    assert code_of(post(server, "qr", QrRequest("x" * 9999))) == "bad_request"
    [ana] = seat_everyone(server, LONGWORDIX, "Ana", start=False)
    with pytest.raises(ConnectionClosed):
        ana.socket.send("x" * (MAX_MESSAGE_BYTES + 1))
        ana.answer()


def test_a_flood_from_one_device_is_refused_and_slows_no_other(server):
    ana, ben = seat_everyone(server, LONGWORDIX)
    for _ in range(1500):
        ben.send(Ping("p"))
    codes = {getattr(ben.answer(), "message", None) and "refused" for _ in range(1500)}
    assert codes == {None, "refused"}
    assert ana.play(Pass()).game.to_move == 1


def test_a_table_is_made_whole_or_not_at_all(server):
    assert code_of(post(server, "tables", NewTable(TABLE.settings, "Ana", then=(Start(),)))) == (
        "player_count"
    )


def test_the_toolbox_answers_and_refuses_like_the_command_line(server):
    found = post(server, "toolbox/words", ToolRequest("en", "rode", "o")).json()
    assert found["longest"][0] == {"word": "rodeo", "pile": 0, "cards": 4}
    assert code_of(post(server, "toolbox/words", ToolRequest("en", "r3", "o"))) == "not_a_card"
    assert code_of(post(server, "toolbox/define", ToolRequest("../en", "a"))) == "unknown_language"
    assert post(server, "toolbox/define", ToolRequest("fr", "MERE")).json()["spelling"] == "mère"


def test_guessing_codes_is_stopped_without_stopping_those_who_have_a_seat(tmp_path):
    with Server(tmp_path, "--max-tables", "1") as server:
        ana, ben = seat_everyone(server, LONGWORDIX)
        assert code_of(post(server, "tables", TABLE)) == "server_full"
        guesses = [http.get(f"{server.url}api/tables/{code:09}").status_code for code in range(170)]
        assert set(guesses[:120]) == {404}  # Four slips for each of a class of 30.
        assert guesses[-10:].count(429) >= 9
        ben.close()
        assert ben.connect().view.game == ben.catch_up(ana).game


def test_only_hashes_are_stored_and_erasing_leaves_no_name(own_server):
    def stored():
        return b"".join(path.read_bytes() for path in own_server.log.parent.iterdir())

    [owner] = seat_everyone(own_server, LONGWORDIX, "Philomena", start=False)
    guest = invite(own_server, owner.code, "Barnabas").connect()
    assert b"Barnabas" in stored()
    assert owner.token.encode() not in stored()
    assert sys.platform == "win32" or stat.S_IMODE(own_server.database.stat().st_mode) == 0o600
    assert owner.call("DELETE").status_code == 204
    assert isinstance(guest.answer(), Gone)
    assert b"Barnabas" not in stored()
    assert b"Philomena" not in stored()


def test_shutdown_is_graceful(own_server):
    ana, _ = seat_everyone(own_server, LONGWORDIX)
    assert own_server.stop() == 0
    with pytest.raises(ConnectionClosed) as closed:
        ana.answer()
    assert closed.value.rcvd.code == 1012
    assert own_server.log.read_text("utf-8") == ""
