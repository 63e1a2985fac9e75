"""One game between bots, on a simulated clock."""

import re
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from toutilix.bots.roster import AnyBot, described
from toutilix.messages import say
from toutilix.rules.composix.sentence import written_words
from toutilix.rules.game import Context, Instant, Referee, Setup, Verdict
from toutilix.rules.games import AnyGame
from toutilix.rules.refusal import Refusal

if TYPE_CHECKING:
    from toutilix.language.lexicon import Lexicon

MAX_STEPS = 10_000
_JOINT = re.compile(r"-t-|-|(?<=')")  # The t of "a-t-il" is no word.


class Entrant(NamedTuple):
    name: str
    bot: AnyBot


class KnownWords(Referee):
    """Lets a text stand if the lexicon has all its words, and none is offensive."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def judge(self, text: str) -> Verdict:
        if self._lexicon.offensive_in(text):
            raise Refusal("arena.offensive_word")
        for word in written_words(text):
            if not self._knows(word):
                raise Refusal("arena.unknown_word", word=word)
        return Verdict(text)

    def _knows(self, word: str) -> bool:
        """Whole, or as two known parts: `qu'aujourd'hui` is `qu'` and `aujourd'hui`."""
        if self._lexicon.knows(word):
            return True
        return any(
            self._lexicon.knows(word[: joint.start()]) and self._knows(word[joint.end() :])
            for joint in _JOINT.finditer(word)
        )

    def screen(self, text: str) -> None:
        self.judge(text)


class Match:
    """Bots move as soon as they may. Time passes only when all who may move have declined."""

    def __init__(
        self,
        game: AnyGame,
        setup: Setup[Any],
        entrants: Sequence[Entrant],
        lexicon: Lexicon,
        *,
        deal: Random,
        choices: Random,
    ) -> None:
        self._game = game
        self._entrants = entrants
        self._lang = setup.lang
        self._referee = KnownWords(lexicon)
        self._deal = deal
        self._choices = choices
        self._now: Instant = 0
        self.state = game.start(setup, self._context)

    @property
    def _context(self) -> Context:
        return Context(self._now, self._deal, self._referee)

    def play(self) -> Any:
        """The state at the end of the game."""
        for _ in range(MAX_STEPS):
            if self._game.outcome(self.state):
                return self.state
            self.step()
        raise Refusal("arena.endless", limit=MAX_STEPS)

    def step(self) -> None:
        """Makes one move, or lets one wait run out."""
        game, state = self._game, self.state
        if due := game.due(state):
            self._make(*due)
            return
        deadline = game.deadline(state)
        awaited = game.awaited(state, ())
        # Of those who may move at once, any might be the quickest.
        seats = sorted(awaited, key=lambda seat: (awaited[seat], self._choices.random()))
        for seat in seats:
            if deadline is not None and awaited[seat] >= deadline:
                break
            self._now = max(self._now, awaited[seat])
            if (move := self._ask(seat)) is not None:
                self._make(seat, move)
                return
        if deadline is None:
            raise Refusal("arena.no_move", name=self._entrants[seats[0]].name)
        self._now = max(self._now, deadline)
        self.state = game.after(state, game.expire(state, self._context))

    def _ask(self, seat: int) -> object:
        name, bot = self._entrants[seat]
        try:
            return bot.move(self._game.view(self.state, seat, ()), self._choices)
        except Exception as error:
            raise Refusal("arena.bot_failed", name=name, detail=described(error)) from error

    def _make(self, seat: int, move: object) -> None:
        try:
            facts = self._game.decide(self.state, seat, move, self._context)
        except Refusal as refusal:
            raise self._illegal(
                seat, move, say(self._lang, refusal.code, **refusal.params)
            ) from None
        except (TypeError, AttributeError) as error:  # A field of the wrong type.
            raise self._illegal(seat, move, described(error)) from error
        self.state = self._game.after(self.state, facts)

    def _illegal(self, seat: int, move: object, reason: str) -> Refusal:
        name = self._entrants[seat].name
        return Refusal("arena.illegal_move", name=name, move=repr(move), reason=reason)
