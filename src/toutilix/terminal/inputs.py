"""What commands read: operands, standard input and files."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from toutilix.language.lexicon import Lexicon, load
from toutilix.messages import say
from toutilix.rules.cards import Deck, read_deck
from toutilix.rules.refusal import Refusal
from toutilix.terminal.output import complain, worded

MAX_FILE_BYTES = 1_000_000

_FILE_FAULTS: dict[type[OSError], str] = {
    FileNotFoundError: "cli.file.missing",
    IsADirectoryError: "cli.file.folder",
    PermissionError: "cli.file.forbidden",
}


def operands(arguments: Namespace, count: int | None = None) -> list[str]:
    """At least one, or exactly `count`."""
    given: list[str] = arguments.operands
    if len(given) < (count or 1):
        usage = say(arguments.lang, f"cli.usage.{arguments.command}")
        raise Refusal("cli.missing", command=arguments.command, usage=usage)
    if count and len(given) > count:
        raise Refusal("cli.unexpected", argument=given[count], command=arguments.command)
    return given


def is_batch(arguments: Namespace) -> bool:
    return operands(arguments) == ["-"]


def input_lines() -> Iterator[str]:
    return (line.removesuffix("\n") for line in sys.stdin or ())


def file_refusal(path: Path, error: OSError) -> Refusal:
    code = _FILE_FAULTS.get(type(error), "cli.file.failed")
    return Refusal(code, file=str(path), detail=error.strerror or "")


def in_file(path: Path, refusal: Refusal, lang: str) -> Refusal:
    return Refusal("cli.file.fault", file=str(path), fault=worded(lang, refusal.message))


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise file_refusal(path, error) from error


def read_text(path: Path) -> str:
    if len(content := read_start(path, MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
        raise Refusal("cli.file.too_large", file=str(path), megabytes=MAX_FILE_BYTES // 1_000_000)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal("cli.file.not_utf8", file=str(path)) from error


def deck_of(arguments: Namespace) -> Deck | None:
    if arguments.deck is None:
        return None
    text = read_text(arguments.deck)
    try:
        return read_deck(text)
    except Refusal as refusal:
        raise in_file(arguments.deck, refusal, arguments.lang) from refusal


def own_words(arguments: Namespace) -> tuple[str, ...]:
    """The words of the `--words` files. What is left out of them is told on standard error."""
    return tuple(word for path in arguments.words for word in _listed(path, arguments.lang))


def _listed(path: Path, lang: str) -> tuple[str, ...]:
    from toutilix.language.wordlist import read_list

    text = read_text(path)
    try:
        words, left_out = read_list(text)
    except Refusal as refusal:
        raise in_file(path, refusal, lang) from refusal
    for message in left_out:
        complain(say(lang, "cli.file.fault", file=path, fault=worded(lang, message)))
    return words


def lexicon_for(arguments: Namespace) -> Lexicon:
    return load(arguments.lang).with_words(own_words(arguments))
