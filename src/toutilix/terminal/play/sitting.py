"""The loop of a game: who has the keyboard, and what they are asked."""

from contextlib import nullcontext, suppress
from typing import Any

from toutilix.rules.refusal import Refusal
from toutilix.tables.commands import CastVote
from toutilix.tables.errands import next_wake
from toutilix.tables.view import VoteView
from toutilix.terminal.play.commands import Commands
from toutilix.terminal.play.composix import ComposixTurns
from toutilix.terminal.play.dialogue import Dialogue, Interrupted, yes_or_no
from toutilix.terminal.play.longwordix import LongwordixTurns
from toutilix.terminal.play.session import Session
from toutilix.terminal.play.turns import Turns
from toutilix.terminal.screens.plain import Screen

_TURNS: dict[str, type[Turns[Any]]] = {"longwordix": LongwordixTurns, "composix": ComposixTurns}


class Sitting:
    def __init__(self, session: Session, screen: Screen) -> None:
        self._session = session
        self._screen = screen
        self._dialogue = Dialogue(session, screen)
        self._turns = _TURNS[session.match.game.name](self._dialogue)
        self._commands = Commands(self._turns)
        shared = len(session.people) > 1 and not session.table.settings.open_hands
        self._secret = shared and self._turns.has_hands
        self._looking: int | None = None
        """Whose hand is on the screen."""
        self._shown: object = None

    def play(self) -> None:
        """Until the game is over. Raises `EOFError` if the players leave first."""
        session = self._session
        with self._screen.private() if self._secret else nullcontext():
            self._welcome()
            while session.table.playing:
                self._dialogue.narrate()
                seat, due = session.person_awaited(), next_wake(session.table)
                if seat is not None and (due is None or due > session.clock.now()):
                    self._attend(seat)
                else:
                    assert due is not None, "a game waits for a person, a bot or a deadline"
                    session.clock.wait_until(due)
                    session.advance()

    def _welcome(self) -> None:
        say, seats = self._dialogue.say, self._session.table.seats
        players = ", ".join(
            say("terminal.bot", name=seat.name, level=say(f"terminal.level.{seat.bot}"))
            if seat.bot
            else seat.name
            for seat in seats
        )
        game = say(f"terminal.game.{self._session.match.game.name}")
        self._screen.tell("title", "terminal.named", name=game, text=players)
        if self._session.people:
            self._turns.explain()
            self._screen.tell("note", "terminal.explain.commands")

    def _attend(self, seat: int) -> None:
        vote = self._session.view(None).vote
        try:
            with suppress(Interrupted):
                if self._shown != (situation := self._dialogue.situation()):
                    self._present(seat, vote)
                    self._shown = situation
                if command := self._dialogue.held_command():
                    self._commands.run(seat, command)
                elif vote:
                    self._vote(seat, vote)
                else:
                    self._turns.take(seat)
        except Refusal as refusal:
            self._screen.announce("refusal", refusal.message)

    def _present(self, seat: int, vote: VoteView | None) -> None:
        self._dialogue.switch_draft(seat)
        if self._secret and (vote or seat != self._looking):
            if self._looking is not None:
                self._dialogue.cover()
                self._looking = None
            if not vote:
                self._hand_over(seat)
        if vote:
            for reason in vote.reasons:
                self._screen.announce("note", reason)
            return
        view = self._session.view(seat)
        assert view.game
        code = "terminal.turn" if seat == view.game.to_move else "terminal.turn_to_help"
        self._screen.tell("title", code, name=self._dialogue.name(seat))
        self._screen.board(view)

    def _hand_over(self, seat: int) -> None:
        prompt = self._dialogue.say("terminal.ask.hand_over", name=self._dialogue.name(seat))
        while line := self._dialogue.line(prompt):
            if not self._commands.is_public(line):
                self._dialogue.hold(line)
                break
            situation = self._dialogue.situation()
            self._commands.run(seat, line)
            if self._dialogue.situation() != situation:
                raise Interrupted
        self._looking = seat

    def _vote(self, seat: int, vote: VoteView) -> None:
        name = self._dialogue.name(seat)
        line = self._dialogue.answer(
            self._dialogue.say("terminal.ask.vote", name=name, text=vote.text)
        )
        if (yes := yes_or_no(line) if line else True) is None:
            raise Refusal("terminal.yes_or_no")
        self._session.run(CastVote(vote.id, seat, yes))
