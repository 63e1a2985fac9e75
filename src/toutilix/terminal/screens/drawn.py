"""Cards in colour, a line that can be edited, and a live countdown."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from toutilix.messages import say
from toutilix.tables.view import TableView
from toutilix.terminal.output import safe
from toutilix.terminal.screens.pictures import Pictures
from toutilix.terminal.screens.plain import Question, Screen, Sheet, Tone, Typed

_STYLES: dict[Tone, str] = {
    "title": "bold",
    "news": "",
    "note": "",
    "refusal": "red",
    "hint": "green",
}
_REDRAW_SECONDS = 0.25
_HURRY_SECONDS = 10
_ESCAPE_SECONDS = 0.1
"""How long Esc waits to see whether it begins another key."""


class DrawnScreen(Screen):
    has_shortcuts = True

    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        # We draw nothing that needs the cursor's position, and some terminals never tell it.
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        self._console = Console(highlight=False)
        self._keyboard = create_input()
        self._unsent = Document()

    def write(self, tone: Tone, text: str) -> None:
        if tone == "title":
            self._console.line()
        self._console.print(Text(safe(text), _STYLES[tone]))

    def board(self, view: TableView) -> None:
        self._console.print(*Pictures(view, self.lang).board(), sep="\n")

    def sheet(self, names: Sequence[str], rows: Sheet) -> None:
        table = Table("", box=box.SIMPLE_HEAD)
        for name in names:
            table.add_column(Text(safe(name)), justify="right", overflow="fold")
        for number, (label, cells) in enumerate(rows, start=1):
            table.add_row(*map(Text, (label, *cells)), style="bold" if number == len(rows) else "")
        self._console.print(table)

    @contextmanager
    def private(self) -> Iterator[None]:
        """On the terminal's other screen, where nobody can scroll back to a hand."""
        self._console.set_alt_screen(True)
        try:
            yield
        finally:
            self._console.set_alt_screen(False)

    def cover(self) -> bool:
        self._console.clear()
        # One Enter too many must not show the next hand.
        clear_typeahead(self._keyboard)
        with self._keyboard.raw_mode():
            self._keyboard.read_keys()
        return True

    def read(self, question: Question) -> Typed:
        session: PromptSession[str | Typed] = PromptSession(
            lambda: self._prompt_text(question),
            key_bindings=_keys(question.draft),
            refresh_interval=_REDRAW_SECONDS,
            input=self._keyboard,
        )

        session.app.timeoutlen = session.app.ttimeoutlen = _ESCAPE_SECONDS

        def watch_clock() -> None:
            if question.timeout is not None:
                session.app.create_background_task(_time_out(session.app, question.timeout))

        same = self._unsent.text == question.draft
        answer = session.prompt(
            default=self._unsent if same else question.draft, pre_run=watch_clock
        )
        if isinstance(answer, str):
            return Typed(answer)
        self._unsent = session.default_buffer.document
        return answer

    def _prompt_text(self, question: Question) -> StyleAndTextTuples:
        text: StyleAndTextTuples = [("bold", f"{safe(question.text)} ")]
        if (left := question.seconds_left()) is None:
            return text
        style = "bold reverse" + (" ansired" if left <= _HURRY_SECONDS else "")
        return [(style, say(self.lang, "terminal.clock", seconds=left)), ("", " "), *text]


async def _time_out(app: Application[str | Typed], seconds: float) -> None:
    await asyncio.sleep(seconds)
    _break_off(app, None)


def _break_off(app: Application[str | Typed], command: str | None) -> None:
    """Leaves the line unsent, to be taken up again."""
    if not app.is_done:
        app.erase_when_done = True
        app.exit(result=Typed(command, app.current_buffer.text))


def _keys(draft: str) -> KeyBindings:
    keys = KeyBindings()

    @keys.add("tab")
    def _(event: KeyPressEvent) -> None:
        begun = event.current_buffer.text
        if not begun.startswith("/"):
            _break_off(event.app, f"/hint {begun}")

    @keys.add("f2")
    def _(event: KeyPressEvent) -> None:
        _break_off(event.app, "/challenge")

    @keys.add("escape")
    def _(event: KeyPressEvent) -> None:
        event.current_buffer.text = ""

    @keys.add("/")
    def _(event: KeyPressEvent) -> None:
        # A command need not wait for a refused text to be rubbed out.
        if event.current_buffer.text == draft:
            event.current_buffer.text = ""
        event.current_buffer.insert_text("/")

    return keys
