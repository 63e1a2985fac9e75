"""Printing, such that nobody's text can command the terminal or break a line in two."""

import json
import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from toutilix.messages import say

if TYPE_CHECKING:
    from toutilix.rules.refusal import Message

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def safe(text: str) -> str:
    return _UNSAFE.sub(" ", text)


def worded(lang: str, message: Message) -> str:
    return say(lang, message.code, **message.params)


def print_lines(lines: Iterable[str]) -> None:
    _write(map(safe, lines))


def print_json(rows: Iterable[object]) -> None:
    from msgspec.structs import asdict

    lines = map(json.JSONEncoder(ensure_ascii=False, default=asdict).encode, rows)
    _write(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", line) for line in lines)


def complain(text: str) -> None:
    print(f"toutilix: {safe(text)}", file=sys.stderr)


def can_draw(stream: TextIO) -> bool:
    """Whether colours and cursor moves are welcome."""
    return stream.isatty() and os.environ.get("TERM") != "dumb" and not os.environ.get("NO_COLOR")


def _write(lines: Iterable[str]) -> None:
    sys.stdout.write("".join([f"{line}\n" for line in lines]))
    sys.stdout.flush()
