"""A leader's group on a real server."""

import msgspec

from tests.support.devices import Device, http, post
from toutilix.language.finder import find
from toutilix.language.level import Level
from toutilix.language.lexicon import load
from toutilix.leading.group import Material
from toutilix.leading.recap import Recap
from toutilix.rules.cards import faces_of
from toutilix.rules.longwordix.values import LongwordixOptions, Pass, PlayWord
from toutilix.rules.refusal import Refusal
from toutilix.server.leader_protocol import GroupView, NewGroup, Overview
from toutilix.tables.settings import OwnWords, Settings

SHORT = LongwordixOptions(cards_each=8, firecrackers=False)


def material(options=SHORT, added=(), **settings):
    return Material(Settings(options, **{"pace": "instant", **settings}), OwnWords(added))


class Leader:
    def __init__(self, server, id, token):
        self.server, self.id, self.token = server, id, token

    @classmethod
    def of(cls, server, names, played=None, **extra):
        asked = NewGroup("\n".join(names.split()), "Ms Ray", played or material(), **extra)
        response = post(server, "groups", asked)
        assert response.is_success, response.text
        return cls(server, **response.json())

    def call(self, method, path="", body=None, *, token=None):
        return http.request(
            method,
            f"{self.server.url}api/groups/{self.id}{path}",
            content=None if body is None else msgspec.json.encode(body),
            headers={"authorization": f"Bearer {token or self.token}"},
        )

    def ask(self, shape, *request, **extra):
        response = self.call(*request, **extra)
        if not response.is_success:
            message = response.json()["message"]
            raise Refusal(message["code"], **message["params"])
        return msgspec.json.decode(response.content, type=shape)

    def do(self, command):
        return self.ask(GroupView, "POST", "", command)

    @property
    def view(self):
        return self.ask(GroupView, "GET")

    @property
    def tables(self):
        return self.until(lambda tables: True)

    def until(self, condition):
        tag = ""
        for _ in range(5):
            answer = self.ask(dict, "GET", f"/overview?tag={tag}")
            tag, tables = answer["tag"], msgspec.convert(answer["shown"], Overview).tables
            if condition(tables):
                return tables
        raise AssertionError(tables)

    def pupil(self, name):
        return next(pupil for pupil in self.view.pupils if pupil.name == name)

    def device(self, name, server=None):
        """What scanning a pupil's slip gives."""
        token = self.pupil(name).token
        code = self.ask(dict, "POST", "/seat", token=token)["code"]
        return Device(server or self.server, code, token).connect()

    def at(self, table):
        return Device(self.server, self.tables[table - 1].code, self.token).connect()

    def recaps(self):
        return {recap.name: recap for recap in self.ask(list[Recap], "GET", "/recaps")}


def words_for(game):
    return [p.word for p in find(load("en"), faces_of(game.hand), game.tops, Level.everyday)]


def mover(devices):
    """The device whose turn it is, once they have all caught up."""
    latest = max(devices, key=lambda device: device.view.version)
    for device in devices:
        device.catch_up(latest)
        device.until(lambda view: view.game)
    return next((d for d in devices if d.view.game.to_move == d.view.game.seat), None)


def play_best(device):
    words = words_for(device.view.game)
    device.play(PlayWord(words[0]) if words else Pass())
    return words[0] if words else None


def play_out(devices):
    while device := mover(devices):
        play_best(device)
