"""What each command takes. Nothing heavy is imported here, so that help is instant."""

from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from toutilix.language.level import Level
from toutilix.messages import LANGUAGES, say

GAME_NAMES = {"longwordix": "longwordix", "touposix": "longwordix", "composix": "composix"}


class WrongCall(Exception):
    """Like a `Refusal`, whose module would double the time that help takes."""

    def __init__(self, code: str, /, **params: object) -> None:
        super().__init__(code)
        self.code = code
        self.params = params


def choice[T](name: str, typed: str, values: Mapping[str, T]) -> T:
    try:
        return values[typed.strip().lower()]
    except KeyError:
        raise WrongCall(
            "cli.not_a_choice", name=name, value=typed, names=", ".join(values)
        ) from None


class Options:
    """A titled group of options, whose help and errors come from the message catalogue."""

    def __init__(self, parser: ArgumentParser, lang: str, title: str = "own") -> None:
        self._group = parser.add_argument_group(say(lang, f"cli.group.{title}"))
        self._lang = lang

    def add(self, flag: str, value: str = "", about: str = "", **settings: Any) -> None:
        """`value` names what the option takes. Without one, it is a switch."""
        if value:
            settings["metavar"] = say(self._lang, f"cli.value.{value}")
        else:
            settings["action"] = "store_true"
        text = say(self._lang, f"cli.option.{about or flag.removeprefix('--')}")
        self._group.add_argument(flag, help=text, **settings)

    def file(self, flag: str, **settings: Any) -> None:
        self.add(flag, "file", type=Path, **settings)

    def one_of(self, flag: str, value: str, names: Sequence[object], **settings: Any) -> None:
        values = {str(name): name for name in names}
        self.add(flag, value, type=lambda typed: choice(flag, typed, values), **settings)

    def number(self, flag: str, least: int, most: int, **settings: Any) -> None:
        def read(typed: str) -> int:
            try:
                if least <= (number := int(typed)) <= most:
                    return number
            except ValueError:
                pass
            raise WrongCall("cli.not_in_range", name=flag, value=typed, least=least, most=most)

        self.add(flag, "number", type=read, **settings)

    def operands(self) -> None:
        """Each command counts its own, so that it can say what is missing."""
        self._group.add_argument("operands", nargs="*", help=SUPPRESS)


def add_common(options: Options) -> None:
    def language(typed: str) -> str:
        code = typed.replace("-", "_").partition("_")[0]
        return choice("--lang", code, {lang: lang for lang in LANGUAGES})

    options.add("--lang", "language", type=language)
    options.add("--seed", "number", type=int)
    options.add("--json")
    options.file("--words", action="append", default=[])


def _own(parser: ArgumentParser, lang: str) -> Options:
    options = Options(parser, lang)
    options.operands()
    return options


def _level(options: Options) -> None:
    options.one_of("--level", "level", list(Level), default=Level.everyday)


def _play(parser: ArgumentParser, lang: str) -> None:
    options = _own(parser, lang)
    options.add("--players", "players")
    options.add("--first", "name")
    options.add("--resume")
    options.file("--record")
    options.add("--review")
    options.one_of("--referee", "setting", ("ask", "trust", "strict"))
    options.one_of("--pace", "pace", ("instant", "quick", "normal", "slow"))
    options.one_of("--level", "level", (*Level, 5, 7), about="play-level", action="append")
    for switch in "--short", "--no-hints", "--no-firecrackers", "--capitals", "--allow-offensive":
        options.add(switch)
    options.add("--practise", "letters")
    options.file("--deck")
    options.add("--database", "database")
    longwordix = Options(parser, lang, "longwordix")
    longwordix.number("--cards-each", 6, 49)
    longwordix.add("--draw-pile-costs")
    longwordix.add("--open-hands")
    composix = Options(parser, lang, "composix")
    composix.number("--hands", 1, 20)
    composix.add("--spoken")
    composix.number("--countdown", 10, 600)
    composix.add("--no-countdown")


def _replay(parser: ArgumentParser, lang: str) -> None:
    _own(parser, lang).add("--review")


def _words(parser: ArgumentParser, lang: str) -> None:
    options = _own(parser, lang)
    options.add("--table", "letters", default="")
    _level(options)


def _define(parser: ArgumentParser, lang: str) -> None:
    _own(parser, lang)


def _check(parser: ArgumentParser, lang: str) -> None:
    _own(parser, lang).add("--letters", "letters", default="")


def _compose(parser: ArgumentParser, lang: str) -> None:
    from toutilix.language.toolbox import MAX_SENTENCES

    options = _own(parser, lang)
    _level(options)
    options.number("--count", 1, MAX_SENTENCES, default=1)


def _arena(parser: ArgumentParser, lang: str) -> None:
    options = _own(parser, lang)
    options.add("--games", "number", type=int, default=200)
    options.add("--players", "number", about="arena-players", type=int, default=2)
    options.number("--workers", 1, 256, about="arena-workers")
    options.file("--deck")


def _whole_database(parser: ArgumentParser, lang: str) -> None:
    _own(parser, lang).add("--database", "database", about="source-database")


# `serve` declares its own options.
COMMANDS: dict[str, Callable[[ArgumentParser, str], None] | None] = {
    "play": _play,
    "serve": None,
    "replay": _replay,
    "words": _words,
    "define": _define,
    "check": _check,
    "compose": _compose,
    "arena": _arena,
    "backup": _whole_database,
    "copy": _whole_database,
}
