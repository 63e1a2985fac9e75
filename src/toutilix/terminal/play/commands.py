"""The lines that start with `/`."""

from toutilix.language import toolbox
from toutilix.messages import LANGUAGES, say
from toutilix.rules.letters import fold, tidy
from toutilix.rules.refusal import Refusal
from toutilix.tables import commands as c
from toutilix.terminal import recap
from toutilix.terminal.define import in_words
from toutilix.terminal.play.turns import Handler, Turns

_MAX_ECHO = 30


class Commands:
    def __init__(self, turns: Turns[object]) -> None:
        self._turns = turns
        self._dialogue = turns.dialogue
        self._session = turns.session
        self._screen = turns.screen
        self._handlers: dict[str, Handler] = {
            **turns.commands(),
            "hint": self._hint,
            "define": self._define,
            "table": self._table,
            "score": lambda *_: recap.show_sheet(self._screen, self._session.match),
            "back": lambda *_: None,
            "undo": lambda *_: self._session.run(c.TakeBack()),
            "accept": lambda *_: self._settle(stands=True),
            "reject": lambda *_: self._settle(stands=False),
            "pause": self._pause,
            "end": lambda *_: self._session.run(c.EndGame()),
            "quit": self._quit,
            "help": self._help,
        }
        self._by_name = {
            fold(name): command
            for command in self._handlers
            for lang in LANGUAGES
            for name in _names(command, lang)
        }

    def run(self, seat: int, line: str) -> None:
        name, rest = _parts(line)
        if not (command := self._by_name.get(fold(name))):
            raise Refusal("terminal.no_such_command", name=name[:_MAX_ECHO])
        self._handlers[command](seat, rest)

    def is_public(self, line: str) -> bool:
        """Whether this is a command that anyone may give, with no hand on the screen."""
        command = self._by_name.get(fold(_parts(line)[0]))
        return line.startswith("/") and command not in (*self._turns.commands(), "hint", "table")

    def _hint(self, seat: int, begun: str) -> None:
        self._session.run(c.AskHint(seat, begun))
        self._dialogue.draft = begun
        if self._session.match.hinting[seat].hints is None:
            self._session.advance()
        hints = next((each for each in self._session.view(seat).hints if each.seat == seat), None)
        if not (hints and hints.shown):
            raise Refusal("refusal.no_more_hints")
        hint = hints.shown[-1]
        self._screen.announce("hint", hint.message)
        if hint.shape:
            self._screen.write("hint", " · ".join(map(self._dialogue.say, hint.shape)))
        if hints.more and len(hints.shown) == 1:
            self._screen.tell("note", "terminal.more_hints")

    def _define(self, _: int, word: str) -> None:
        answer = toolbox.define(self._session.table.lexicon, word)
        self._screen.write("note", in_words(answer, self._screen.lang))

    def _table(self, seat: int, _: str) -> None:
        # A voter has not been handed the keyboard in private.
        self._screen.board(self._session.view(None if self._session.match.vote else seat))

    def _settle(self, *, stands: bool) -> None:
        if not (vote := self._session.match.vote):
            raise Refusal("terminal.no_vote")
        self._session.run(c.SettleVote(vote.question.id, stands))

    def _pause(self, *_: object) -> None:
        self._session.run(c.Pause(paused=True))
        self._dialogue.narrate()
        if line := self._dialogue.line(self._dialogue.say("terminal.ask.go_on")):
            self._dialogue.hold(line)
        self._session.run(c.Pause(paused=False))

    def _quit(self, *_: object) -> None:
        raise EOFError

    def _help(self, *_: object) -> None:
        self._turns.explain()
        for command in self._handlers:
            name = _names(command, self._screen.lang)[0]
            self._screen.write(
                "note", f"  /{name:10}{self._dialogue.say(f'terminal.help.{command}')}"
            )
        if self._screen.has_shortcuts:
            self._screen.tell("note", "terminal.help.keys")


def _parts(line: str) -> tuple[str, str]:
    name, _, rest = tidy(line).removeprefix("/").strip().partition(" ")
    return name, rest


def _names(command: str, lang: str) -> list[str]:
    return say(lang, f"terminal.command.{command}").split()
