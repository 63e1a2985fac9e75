"""The screen of a full terminal."""

import re

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from toutilix.terminal import play
from toutilix.terminal.screens import drawn
from toutilix.terminal.screens.plain import Question, Typed

LEFT, BACKSPACE, CTRL_D = "\x1b[D", "\x7f", "\x04"
CLEAR = "\x1b[2J"


@pytest.fixture
def keyboard(monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
        monkeypatch.setattr(drawn, "create_input", lambda: pipe)
        monkeypatch.setattr(play, "open_screen", lambda lang, json: drawn.DrawnScreen(lang))
        yield pipe


def ask(screen, draft="", timeout=None):
    return screen.read(Question("?", draft, timeout, lambda: 30))


def test_a_refused_word_stays_to_be_mended(keyboard, longwordix):
    keyboard.send_text(f"cut\r{LEFT}{BACKSPACE}a\r\r{CTRL_D}")
    assert "Ana plays “cat”" in longwordix("TZ", "CA", []).out


def test_a_command_replaces_a_refused_word(keyboard, longwordix):
    keyboard.send_text(f"cut\r/pass\r{CTRL_D}")
    assert "Ana passes" in longwordix("TZ", "CA", []).out


def test_a_deadline_keeps_the_text_and_the_caret(keyboard):
    screen = drawn.DrawnScreen("fr")
    keyboard.send_text(f"Le chat do{LEFT * 3}")
    assert ask(screen, timeout=0.05) == Typed(None, "Le chat do")
    keyboard.send_text("on\r")
    assert ask(screen, "Le chat do") == Typed("Le chaton do")


def test_tab_asks_for_a_hint_on_what_is_begun(keyboard):
    keyboard.send_text("The cat\t")
    assert ask(drawn.DrawnScreen("en")) == Typed("/hint The cat", "The cat")


def test_cards_have_their_looks_and_names_stay_text(keyboard, longwordix):
    keyboard.send_text(CTRL_D)
    shown = longwordix("TZ", "AAAT*!", [], players="[red]Ana,bot:easy").out
    hand = shown.partition("[red]Ana, your hand")[2]
    cards = re.findall(r"48;5;(\d+)m +(\S) ", hand)
    assert "".join(face for _, face in cards) == "aaAt★!"
    assert len({paper for paper, _ in cards}) == 5


def test_keys_typed_ahead_do_not_uncover_the_next_hand(keyboard, longwordix, monkeypatch):
    cover = drawn.DrawnScreen.cover

    def cover_then_leave(screen):
        covered = cover(screen)
        keyboard.send_text(CTRL_D)
        return covered

    monkeypatch.setattr(drawn.DrawnScreen, "cover", cover_then_leave)
    keyboard.send_text("\r/pass\r\r\r")
    before, _, after = longwordix("TZ", "CA", [], players="Ana,Ben").out.partition(CLEAR)
    assert "Ana, your hand" in before and "Ana passes" in after and "your hand" not in after
