"""Clients that behave badly, and places where a server is started."""

import asyncio
import http.server
import json
import socket
import threading
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from bench.clients import PATIENCE_SECONDS
from bench.crowd import stall
from tests.support.devices import Device, seat_everyone
from tests.support.devices import http as client
from tests.support.server import Server
from tests.support.tables import LONGWORDIX
from toutilix.rules.longwordix.values import Pass
from toutilix.server import config
from toutilix.server.network import listen, usable_port
from toutilix.server.protocol import Gone, Ticket
from toutilix.terminal.main import main


def close_code(line):
    with pytest.raises(ConnectionClosed) as closed:
        line.recv(PATIENCE_SECONDS)
    return closed.value.rcvd.code


def test_a_client_that_reads_nothing_or_says_nothing_is_dropped(own_server):
    ana, ben = seat_everyone(own_server, LONGWORDIX)
    url = f"ws://127.0.0.1:{own_server.port}/api/tables/{ana.code}/live"
    with connect(url, proxy=None) as silent:
        asyncio.run(stall(own_server, Ticket(ben.code, ben.token)))
        assert close_code(silent) == 1008
    assert ana.play(Pass()).game.to_move == 1

    stranger = Device(own_server, ana.code, "wrong").open_socket()
    assert isinstance(stranger.receive(), Gone)
    assert close_code(stranger.socket) == 1008
    assert own_server.log.read_text("utf-8") == ""


def test_a_page_closed_in_the_middle_of_a_poll_is_soon_absent(own_server):
    ana, ben = seat_everyone(own_server, LONGWORDIX)
    tag = ben.call("GET", "/poll").json()["tag"]
    with suppress(httpx.ReadTimeout):
        ben.call("GET", f"/poll?tag={tag}", timeout=0.3)
    ben.close()
    ana.until(lambda view: not view.members[1].present)
    assert ana.view.now < 15_000  # The poll would have lasted twenty seconds.


def test_behind_a_proxy_that_leaves_the_sub_path_on(tmp_path):
    with Server(tmp_path, "--base-path", "jeux/") as server:
        assert client.get(f"{server.url}jeux").headers["location"] == "/jeux/"
        for path in "jeux/", "jeux/api/welcome", "healthz":
            assert client.get(server.url + path).status_code == 200
        [ana] = seat_everyone(server, LONGWORDIX, "Ana", start=False)
        url = f"ws://127.0.0.1:{server.port}/jeux/api/tables/{ana.code}/live"
        with connect(url, proxy=None) as line:
            line.send(json.dumps({"type": "Hello", "token": ana.token}))
            assert json.loads(line.recv(PATIENCE_SECONDS))["type"] == "Update"


def test_a_second_toutilix_shows_the_first(own_server, monkeypatch, capsys):
    class Beside(config.Config):
        port: int = own_server.port

    monkeypatch.setattr(config, "Config", Beside)
    monkeypatch.delenv("TOUTILIX_DATABASE", raising=False)
    assert main(["--no-browser", "--lang", "en"]) == 0
    assert f"already running: http://localhost:{own_server.port}/" in capsys.readouterr().out


def test_a_port_that_another_program_has_is_passed_over(monkeypatch):
    class Other(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n{}")

    def try_port(host, port):
        """Only the other program's port is really tried."""
        return listen(host, port) if port == other.server_port else socket.socket()

    monkeypatch.setattr("toutilix.server.network.listen", try_port)
    with http.server.HTTPServer(("127.0.0.1", 0), Other) as other:
        threading.Thread(target=other.handle_request).start()
        assert usable_port("127.0.0.1", other.server_port) == (other.server_port + 1, False)
