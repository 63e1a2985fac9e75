"""Asking questions while the game goes on: bots move, and deadlines pass."""

from collections import deque
from collections.abc import Mapping

from toutilix.messages import LANGUAGES, say
from toutilix.rules.letters import fold, tidy
from toutilix.rules.refusal import Message
from toutilix.tables.errands import next_wake
from toutilix.terminal.play.session import Session
from toutilix.terminal.screens.plain import Question, Screen

_NEWS_AFTER_COVER = 5


class Interrupted(Exception):
    """The question no longer stands: the game has moved on, or the player did something else."""


class Dialogue:
    def __init__(self, session: Session, screen: Screen) -> None:
        self.session = session
        self.screen = screen
        self.draft = ""
        """What the next move's line starts with."""
        self._author: tuple[int, int] | None = None
        self._drafts: dict[tuple[int, int] | None, str] = {}
        self._held: str | None = None
        self._recent: deque[Message] = deque(maxlen=_NEWS_AFTER_COVER)

    def say(self, code: str, /, **params: object) -> str:
        return say(self.screen.lang, code, **params)

    def name(self, seat: int) -> str:
        return self.session.table.seats[seat].name

    def situation(self) -> tuple[int, int | None, bool]:
        return self.session.table.turn, self.session.person_awaited(), not self.session.match.vote

    def narrate(self) -> None:
        for message in self.session.news():
            self._recent.append(message)
            self.screen.announce("news", message)

    def cover(self) -> None:
        """Leaves on the screen only what everyone has heard."""
        if self.screen.cover():
            for message in self._recent:
                self.screen.announce("news", message)

    def switch_draft(self, seat: int) -> None:
        """Each player has their own for the turn, so a text that the table refused comes back."""
        self._drafts[self._author] = self.draft
        self._author = self.session.table.turn, seat
        self.draft = self._drafts.pop(self._author, "")

    def hold(self, line: str) -> None:
        """Keeps a line that was not meant as an answer, for the next prompt."""
        self._held = line

    def held_command(self) -> str | None:
        return self.line("") if self._held and self._held.startswith("/") else None

    def line(self, prompt: str, *, is_move: bool = False) -> str:
        if self._held is not None:
            line, self._held = self._held, None
            return line
        session, situation = self.session, self.situation()
        draft = self.draft if is_move else ""
        while True:
            due = next_wake(session.table)
            timeout = None if due is None else max(0, due - session.clock.now()) / 1000
            typed, draft = self.screen.read(Question(prompt, draft, timeout, session.seconds_left))
            if is_move:
                self.draft = draft
            if typed is not None:
                return typed.strip()
            session.advance()
            if self.situation() != situation:
                raise Interrupted
            self.narrate()

    def answer(self, prompt: str) -> str:
        """A command given in place of an answer drops the question."""
        if (line := self.line(prompt)).startswith("/"):
            self.hold(line)
            raise Interrupted
        return line

    def choose[T](self, question: str, choices: Mapping[str, T], suggested: str) -> T:
        """The choice whose key is typed. Enter takes the suggestion."""
        by_key = {fold(key): choice for key, choice in choices.items()}
        prompt = self.say("terminal.suggesting", question=question, suggested=suggested)
        while (key := fold(tidy(self.answer(prompt)) or suggested)) not in by_key:
            self.screen.tell("refusal", "terminal.choose_among", choices=", ".join(choices))
        return by_key[key]

    def pick[T](self, question: str, choices: Mapping[str, T]) -> T:
        """One of some described choices, by its number. The only one needs no question."""
        if len(choices) == 1:
            return next(iter(choices.values()))
        for number, label in enumerate(choices, start=1):
            self.screen.write("note", f"  {number}. {label}")
        numbered = {str(number): each for number, each in enumerate(choices.values(), start=1)}
        return self.choose(question, numbered, "1")


def yes_or_no(line: str) -> bool | None:
    """None if it is neither, in any language."""
    for lang in LANGUAGES:
        for code, meaning in ("terminal.yes", True), ("terminal.no", False):
            word = fold(say(lang, code))
            if fold(line).strip(" .!") in (word, word[0]):
                return meaning
    return None
