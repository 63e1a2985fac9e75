"""A player's device, talking to a real server through real sockets."""

from itertools import count

import httpx
import msgspec
from websockets.sync.client import connect

from toutilix.rules.refusal import Refusal
from toutilix.server.protocol import Do, Done, Hello, Join, NewTable, Refused, Reply, Update
from toutilix.tables.commands import AddBot, Play, Start
from toutilix.tables.settings import Settings

PATIENCE = 30
http = httpx.Client(trust_env=False, timeout=PATIENCE)
_ids = count()
_decode = msgspec.json.Decoder(Reply).decode


def post(server, path, value=None, **extra):
    return http.post(f"{server.url}api/{path}", content=msgspec.json.encode(value), **extra)


def code_of(response):
    return response.json()["message"]["code"].removeprefix("refusal.")


class Device:
    def __init__(self, server, code, token):
        self.server, self.code, self.token = server, code, token
        self.received = []
        self.view = self.socket = None

    @classmethod
    def of(cls, server, response):
        assert response.is_success, response.text
        return cls(server, **response.json())

    def call(self, method, path="", **extra):
        url = f"{self.server.url}api/tables/{self.code}{path}"
        response = http.request(
            method, url, headers={"authorization": f"Bearer {self.token}"}, **extra
        )
        self.received.append(response.text)
        return response

    def open_socket(self, **extra):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/live"
        self.socket = connect(
            url, proxy=None, max_queue=None, close_timeout=1, legacy=True, **extra
        )
        self.send(Hello(self.token))
        return self

    def connect(self):
        assert isinstance(self.open_socket().receive(), Update)
        return self

    def close(self):
        self.socket.close()

    def send(self, request):
        self.socket.send(msgspec.json.encode(request), text=True)

    def receive(self):
        self.received.append(self.socket.recv(PATIENCE))
        reply = _decode(self.received[-1])
        self.view = getattr(reply, "view", None) or self.view
        return reply

    def answer(self):
        while isinstance(reply := self.receive(), Update):
            pass
        return reply

    def ask(self, command, number=None):
        self.send(Do(number or str(next(_ids)), command))

    def do(self, command, number=None):
        self.ask(command, number)
        reply = self.answer()
        if isinstance(reply, Refused):
            raise Refusal(reply.message.code, **reply.message.params)
        assert isinstance(reply, Done), reply
        return self.view

    def play(self, move, **extra):
        return self.do(Play(self.view.game.seat, move, self.view.turn, **extra))

    def until(self, condition):
        while not condition(self.view):
            self.receive()
        return self.view

    def catch_up(self, other):
        return self.until(lambda view: view.version >= other.view.version)


def invite(server, code, name, **extra):
    return Device.of(server, post(server, f"tables/{code}/join", Join(name, **extra)))


def seat_everyone(server, options, players="Ana Ben", *, start=True, **settings):
    """A connected device for each person; `bot:level` adds a bot after them."""
    names = [player for player in players.split() if not player.startswith("bot:")]
    table = NewTable(Settings(options, **{"pace": "instant", **settings}), names[0])
    host = Device.of(server, post(server, "tables", table)).connect()
    devices = [host, *(invite(server, host.code, name).connect() for name in names[1:])]
    for player in players.split()[len(names) :]:
        host.do(AddBot(player.removeprefix("bot:")))
    host.do(Start()) if start else host.until(lambda view: len(view.seats) >= len(names))
    for device in devices:
        device.catch_up(host)
    return devices
