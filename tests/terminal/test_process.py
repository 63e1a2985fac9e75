"""What only a real process shows: pipes, terminals and what it imports."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

TOUTILIX = str(Path(sys.executable).with_name("toutilix"))
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
GIVES_UP = "/pass\n\n" * 60


def play(game):
    players = "--players", "Ana\x1b[31m,bot:medium"
    return [TOUTILIX, "play", game, *players, "--short", "--seed=4", "--database=a.db"]


@pytest.mark.parametrize("game", ["longwordix", "composix"])
def test_c2_a_pipe_gets_plain_lines(game):
    ran = subprocess.run(play(game), input=GIVES_UP.encode(), capture_output=True, check=True)
    assert b"\x1b" not in ran.stdout and not ran.stderr
    assert b"Your turn, Ana" in ran.stdout and b"Score sheet" in ran.stdout


@pytest.mark.parametrize(
    ("game", "setting"), [("longwordix", {"TERM": "dumb"}), ("composix", {"NO_COLOR": "1"})]
)
def test_c2_a_plain_terminal_gets_plain_lines(game, setting):
    ours, theirs = pytest.importorskip("pty").openpty()
    ends = dict.fromkeys(PIPES, theirs)
    env = os.environ | {"TERM": "xterm"} | setting
    shown = b""
    with subprocess.Popen([*play(game), "--pace=instant", "--lang=fr"], env=env, **ends) as process:
        os.close(theirs)
        os.write(ours, f"{GIVES_UP}/quit\n".encode())
        with suppress(OSError):  # How Linux says that the other end is closed.
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert process.returncode == 0 and b"\x1b" not in shown
    assert "À toi, Ana" in shown.decode() and b"Feuille de score" in shown


def test_c2_special_cards_are_named(longwordix):
    assert "Ana, your hand: star firecracker V" in longwordix("TZ", "*!", []).out


def test_quitting_with_input_still_open_is_clean():
    with subprocess.Popen(play("longwordix"), **PIPES) as process:
        process.stdin.write(b"/quit\n")
        process.stdin.flush()
        assert process.wait(60) == 0 and not process.stderr.read()


def test_each_answer_is_flushed_and_a_closed_pipe_is_no_error():
    with subprocess.Popen([TOUTILIX, "define", "-", "--json", "--lang=fr"], **PIPES) as process:
        process.stdin.write("mère\n".encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["word"] == "mère"
        process.stdout.close()
        process.stdin.write(b"chat\n")
        process.stdin.close()
        assert process.wait(60) == 0 and not process.stderr.read()


@pytest.mark.parametrize(
    ("call", "needed"), [("--help", set()), ("words RODE --table O", {"msgspec", "numpy"})]
)
def test_a_quick_command_imports_no_heavy_library_that_it_does_not_need(call, needed):
    env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    ran = subprocess.run([TOUTILIX, *call.split()], env=env, capture_output=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.decode().splitlines()}
    heavy = {"msgspec", "numpy", "babel", "rich", "prompt_toolkit", "sqlalchemy"}
    assert imported & heavy == needed
