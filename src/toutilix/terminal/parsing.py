"""From the command line to arguments, with help and errors in the player's language."""

import locale
import os
from argparse import (
    ArgumentError,
    ArgumentParser,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise, takewhile
from typing import Any

from toutilix.messages import LANGUAGES, say
from toutilix.terminal.options import COMMANDS, Options, WrongCall, add_common

PROGRAM = "toutilix"
_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
_HELP = ("-h", "--help")


def chosen_language(argv: Sequence[str]) -> str:
    """Known before anything is parsed, so that every error can be worded in it."""
    words = [part for word in argv for part in word.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang"]
    for name in (*asked[-1:], _locale()):
        if (lang := name[:2].lower()) in LANGUAGES:
            return lang
    return "en"


def _locale() -> str:
    for variable in _LOCALE_VARIABLES:
        if name := os.environ.get(variable):
            return name
    # Windows sets no variable, and gives a name such as `French_France`.
    return locale.setlocale(locale.LC_CTYPE)


def parse(argv: Sequence[str], lang: str) -> Namespace | None:
    """The arguments, or None if printing the help or the version was all there was to do."""
    try:
        return _parse(argv, lang)
    except ArgumentError as error:
        raise WrongCall("cli.wrong_option", option=error.argument_name or "") from error


def _parse(argv: Sequence[str], lang: str) -> Namespace | None:
    # The common options are taken out first, so that they may stand anywhere.
    top = _parser(lang, f"{say(lang, 'cli.usage')} {PROGRAM} {say(lang, 'cli.usage.toutilix')}")
    add_common(Options(top, lang, "common"))
    arguments, rest = top.parse_known_args(argv)
    if rest[:1] == ["--version"]:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
        return None
    if rest and rest[0] in (*_HELP, "help"):
        if not rest[1:] or rest[1] not in COMMANDS:
            _print_help(top, lang, "toutilix")
            return None
        rest = [rest[1], "--help"]
    command = rest.pop(0) if rest and not rest[0].startswith("-") else "serve"
    if command not in COMMANDS:
        raise WrongCall("cli.no_such_command", name=command, names=", ".join(COMMANDS))
    arguments.command = command
    parser = _command_parser(command, lang)
    if set(takewhile(lambda word: word != "--", rest)) & set(_HELP):
        _print_help(parser, lang, command)
        return None
    arguments, unknown = parser.parse_known_intermixed_args(rest, arguments)
    if unknown:
        raise WrongCall("cli.unexpected", argument=unknown[0], command=command)
    return arguments


def _command_parser(command: str, lang: str) -> ArgumentParser:
    usage = f"{say(lang, 'cli.usage')} {PROGRAM} {command} {say(lang, f'cli.usage.{command}')}"
    parser = _parser(lang, usage)
    if add_options := COMMANDS[command]:
        add_options(parser, lang)
    else:
        import_module(f"{__package__}.{command}").add_arguments(parser)
    add_common(Options(parser, lang, "common"))
    return parser


def _parser(lang: str, usage: str) -> ArgumentParser:
    parser = ArgumentParser(
        PROGRAM,
        usage,
        formatter_class=_Formatter,
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
        color=False,
    )
    parser.set_defaults(lang=lang)
    return parser


def _print_help(parser: ArgumentParser, lang: str, command: str) -> None:
    parser.description = say(lang, f"cli.about.{command}")
    parser.epilog = say(lang, f"cli.example.{command}")
    if command not in COMMANDS:
        listed = (f"  {name:9}{say(lang, f'cli.about.{name}')}" for name in COMMANDS)
        parser.description += "\n\n" + "\n".join(listed)
    parser.print_help()


class _Formatter(RawDescriptionHelpFormatter):
    """Leaves out argparse's own English."""

    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, prefix="")
