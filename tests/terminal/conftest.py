"""Runs the real command in this process, with a scripted keyboard and a clock of our own."""

import dataclasses
import io
import json
import sys
from queue import Empty
from typing import NamedTuple

import pytest

from toutilix.rules.composix.game import COMPOSIX
from toutilix.rules.composix.values import CardTurned, ComposixOptions, HandDealt
from toutilix.rules.games import GAMES
from toutilix.rules.longwordix.game import LONGWORDIX
from toutilix.rules.longwordix.values import CardsDealt, LongwordixOptions
from toutilix.store import connect
from toutilix.terminal.main import main
from toutilix.terminal.play import session
from toutilix.terminal.screens.plain import Screen


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


class Time:
    def __init__(self):
        self.seconds = 1_800_000_000

    def time_ns(self):
        return round(self.seconds * 1e9)


class Keyboard:
    """Gives each line in turn. A number is seconds of silence; a function reads the screen."""

    def __init__(self, script, time, screen):
        self._script, self._time, self._screen = list(script), time, screen

    def get(self, timeout):
        while self._script:
            step = self._script[0]
            if callable(step):
                return step(self._screen()) + "\n"
            if isinstance(step, BaseException):
                raise step
            if isinstance(step, str):
                return self._script.pop(0) + "\n"
            if timeout is not None and timeout <= step:
                self._time.seconds += timeout
                self._script[0] -= timeout
                raise Empty
            self._time.seconds += self._script.pop(0)
            timeout = timeout and timeout - step
        return ""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(connect, "default_path", lambda: tmp_path / "data" / "toutilix.db")


@pytest.fixture
def time(monkeypatch):
    monkeypatch.setattr(session, "time", fake := Time())
    return fake


@pytest.fixture
def toutilix(monkeypatch, capsys, time):
    def run(*argv, stdin=b"", keys=()):
        shown = []

        def screen():
            shown.append(capsys.readouterr())
            return shown[-1].out

        raw = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw), newline="\n"))
        monkeypatch.setattr(Screen, "_lines", Keyboard(keys, time, screen))
        code = main(argv)
        screen()
        return Ran(code, *("".join(stream) for stream in zip(*shown, strict=True)))

    return run


def _taker(cards):
    left = list(cards)

    def take(faces):
        return tuple(left.pop([card.face for card in left].index(face)) for face in faces)

    return take, left


@pytest.fixture
def longwordix(toutilix, monkeypatch):
    """Plays with these top letters and this first hand. The other hand is B C D F G J."""

    def play(tops, hand, keys, *options, players="Ana,bot:easy"):
        def deal(state, _):
            take, left = _taker(state.deck)
            opening, shares = take(tops), (take(hand + "VWXYZK"), take("BCDFGJQL"))
            return [CardsDealt(opening, shares, tuple(left))]

        monkeypatch.setitem(GAMES, LongwordixOptions, dataclasses.replace(LONGWORDIX, deal=deal))
        return toutilix("play", "longwordix", "--players", players, "--seed=1", *options, keys=keys)

    return play


@pytest.fixture
def composix(toutilix, monkeypatch):
    """Plays with this opening card, and these cards on top of the first player's pile."""

    def play(opening, pile, keys, *options, players="Ana,Ben"):
        def deal(state, context):
            take, left = _taker(state.draw)
            [first], own = take(opening), take(pile + "VWX")
            others = [take(faces) for faces in ("BCD", "FGJ")[: len(state.piles) - 1]]
            dealt = HandDealt((own, *others), tuple(left), first)
            return [dealt, CardTurned(0, own[0], context.now)]

        monkeypatch.setitem(GAMES, ComposixOptions, dataclasses.replace(COMPOSIX, deal=deal))
        return toutilix("play", "composix", "--players", players, "--seed=1", *options, keys=keys)

    return play
