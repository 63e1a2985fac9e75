"""Plain lines that a screen reader, a pipe or a script can follow."""

import io
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from queue import Empty, Queue
from threading import Thread
from typing import Literal, NamedTuple

import msgspec

from toutilix.messages import say
from toutilix.rules.refusal import Message
from toutilix.tables.view import TableView
from toutilix.terminal.output import print_json, print_lines, safe, worded
from toutilix.terminal.screens.described import described

type Tone = Literal["title", "news", "note", "refusal", "hint"]
type Sheet = Sequence[tuple[str, Sequence[str]]]
"""Rows of a label and a cell for each player. The last is the total."""


class Question(NamedTuple):
    text: str
    draft: str
    timeout: float | None
    seconds_left: Callable[[], int | None]
    """What a running countdown shows."""


class Typed(NamedTuple):
    line: str | None
    """None if the time ran out first."""
    draft: str = ""
    """What was being typed, if it has not been sent."""


class Screen:
    has_shortcuts = False

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._waiting_on: str | None = None

    def tell(self, tone: Tone, code: str, /, **params: str | int) -> None:
        self.announce(tone, Message(code, params))

    def announce(self, tone: Tone, message: Message) -> None:
        self.write(tone, worded(self.lang, message))

    def write(self, tone: Tone, text: str) -> None:
        self._print(["", text] if tone == "title" else [text])

    def board(self, view: TableView) -> None:
        self._print(described(view, self.lang))

    def sheet(self, names: Sequence[str], rows: Sheet) -> None:
        for seat, name in enumerate(names):
            cells = [
                say(self.lang, "terminal.sheet.cell", label=label, cell=cells[seat])
                for label, cells in rows
            ]
            self.tell("note", "terminal.named", name=name, text=" ".join(cells))

    @contextmanager
    def private(self) -> Iterator[None]:
        """While hands are secret."""
        yield

    def cover(self) -> bool:
        """Puts all that was shown out of sight, if that can be done."""
        if sys.stdout.isatty():
            self._print([""] * shutil.get_terminal_size().lines)
        return sys.stdout.isatty()

    def read(self, question: Question) -> Typed:
        """Raises `EOFError` at the end of input."""
        if question.text != self._waiting_on:
            self._prompt(question)
            self._waiting_on = question.text
        with suppress(Empty):
            line = self._lines.get(timeout=question.timeout)
            if not line:
                raise EOFError
            self._waiting_on = None
            return Typed(line)
        return Typed(None)

    def _prompt(self, question: Question) -> None:
        if (left := question.seconds_left()) is not None:
            self.tell("note", "terminal.seconds_left", count=left)
        print(safe(question.text), end=" " if _is_dialogue() else "\n", flush=True)

    def _print(self, lines: Sequence[str]) -> None:
        print_lines(["", *lines] if self._waiting_on and _is_dialogue() else lines)
        self._waiting_on = None

    @cached_property
    def _lines(self) -> Queue[str]:
        """A thread reads, so that a deadline can pass while nobody types."""
        lines: Queue[str] = Queue(maxsize=1)
        Thread(target=_read_into, args=[lines], daemon=True).start()
        return lines


class JsonScreen(Screen):
    def announce(self, tone: Tone, message: Message) -> None:
        text = worded(self.lang, message)
        self._emit(tone, text=text, code=message.code, params=message.params)

    def write(self, tone: Tone, text: str) -> None:
        self._emit(tone, text=text)

    def board(self, view: TableView) -> None:
        seen = msgspec.to_builtins(view.game)
        del seen["history"]  # It tells what was doubted, which waits for the recap.
        for line in seen.get("lines", ()):
            del line["said"]
        self._emit("view", view=seen, hands=view.hands)

    def cover(self) -> bool:
        return False

    def _prompt(self, question: Question) -> None:
        self._emit("prompt", text=question.text, seconds_left=question.seconds_left())

    def _emit(self, kind: str, **fields: object) -> None:
        self._waiting_on = None
        print_json([{"type": kind, **fields}])


def _is_dialogue() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _read_into(lines: Queue[str]) -> None:
    # Unbuffered, since Python cannot exit while a thread holds the lock of `sys.stdin`'s buffer.
    # Unlike `FileIO`, `open` reads a Windows console as UTF-8, whatever its code page.
    with suppress(OSError), open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as raw:
        for line in io.TextIOWrapper(raw, encoding="utf-8-sig", errors="replace"):
            lines.put(line)
    lines.put("")
