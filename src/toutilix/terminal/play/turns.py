"""What a person's turn has in common in both games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, cast

from toutilix.rules.games import Move
from toutilix.tables.commands import AddWord, Play
from toutilix.tables.judging import Doubt
from toutilix.terminal.play.dialogue import Dialogue, Interrupted, yes_or_no

type Handler = Callable[[int, str], None]
"""Carries out a command, from the seat and the rest of the line."""


class Turns[View](ABC):
    has_hands: ClassVar[bool]

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.session = dialogue.session
        self.screen = dialogue.screen

    @abstractmethod
    def commands(self) -> Mapping[str, Handler]: ...

    @abstractmethod
    def explain(self) -> None:
        """The game in a few lines."""

    @abstractmethod
    def take(self, seat: int) -> None:
        """Asks for a move and makes it. If the answer is a command, it is held instead."""

    def view(self, seat: int) -> View:
        return cast(View, self.session.view(seat).game)

    def typed(self, prompt: str) -> str:
        """The move's text. It stays in the draft, to be mended if it is refused."""
        line = self.dialogue.line(prompt, is_move=True)
        if line.startswith("/"):
            self.dialogue.hold(line)
            raise Interrupted
        self.dialogue.draft = line
        return line

    def play(self, seat: int, move: Move, *, insist: bool = False) -> None:
        self.session.run(Play(seat, move, self.session.table.turn, insist))

    def must_insist(self, seat: int, move: Move) -> bool:
        """Hears the referee. Raises unless the move can go ahead, perhaps despite a doubt."""
        try:
            self.session.rehearse(Play(seat, move, self.session.table.turn))
        except Doubt as doubt:
            self._weigh(doubt)
            if doubt.remedy != "add_word":
                return True
            self.session.run(AddWord(doubt.text))
        return False

    def _weigh(self, doubt: Doubt) -> None:
        for reason in doubt.reasons:
            self.screen.announce("refusal", reason)
        if doubt.remedy == "change":
            self.screen.announce("note", doubt.message)
            raise Interrupted
        line = self.dialogue.answer(self.dialogue.say(f"terminal.remedy.{doubt.remedy}"))
        goes_on = yes_or_no(line)
        if line and goes_on is None:  # They have simply typed another try.
            self.dialogue.hold(line)
        if not goes_on:
            raise Interrupted
