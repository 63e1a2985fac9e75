"""The command line's page says what is true."""

import re
import shlex
from doctest import ELLIPSIS, OutputChecker
from pathlib import Path

import pytest

from toutilix.messages import LANGUAGES, catalogue
from toutilix.terminal.options import COMMANDS

PAGE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text("utf-8")


@pytest.mark.parametrize("block", re.findall(r"```console\n(.*?)```", PAGE, re.S))
def test_examples_print_what_the_page_shows(toutilix, block):
    for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
        call, _, shown = example.partition("\n")
        ran = toutilix(*shlex.split(call)[1:])
        assert OutputChecker().check_output(shown, ran.out + ran.err, ELLIPSIS), ran


@pytest.mark.parametrize("command", [name for name in COMMANDS if name != "serve"])
def test_every_option_is_on_the_page(toutilix, command):
    options = re.findall(r"^  (--[\w-]+)", toutilix(command, "--help").out, re.M)
    assert options and [option for option in options if f"`{option}" not in PAGE] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_of_a_game_is_on_the_page(lang):
    names = [
        names.split()[0]
        for code, names in catalogue(lang).items()
        if code.startswith("terminal.command.")
    ]
    assert names and [name for name in names if f"`/{name}" not in PAGE] == []
