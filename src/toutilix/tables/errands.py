"""Thinking that a table is waiting for: a bot's move, or a player's hints.

An errand is derived from the table, so none is lost in a restart, and it carries only a seat's
view, so it can be done in another process.
"""

from operator import itemgetter
from random import Random

from msgspec import Struct

from toutilix.bots.hint import Hint
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.games import GameView
from toutilix.rules.refusal import Message
from toutilix.tables.commands import BotMove, GiveHints
from toutilix.tables.match import Match
from toutilix.tables.playing import wake_at
from toutilix.tables.settings import OwnWords, Pace, lexicon_of
from toutilix.tables.table import Table

_PATIENCE: dict[Pace, float] = {"instant": 0, "quick": 0.5, "normal": 1, "slow": 2}
_BREATH_MS = 1000
_READING_MS_A_CHARACTER = 45
_PEOPLE_FIRST_MS = 5000


class Brief(Struct, frozen=True):
    """All that may be known in thinking for a seat."""

    view: GameView
    lang: str
    words: OwnWords
    seed: int

    @classmethod
    def of(cls, table: Table, match: Match, seat: int) -> Brief:
        seed = Random(f"{match.started.deal} {len(match.facts)} {seat}").getrandbits(64)
        view = match.game.view(match.state, seat, table.manners)
        return cls(view, table.settings.lang, table.words, seed)

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.lang, self.words)


class _Errand(Struct, frozen=True):
    due: int
    """When its order should be obeyed, in the time of `World.now`. It may be done earlier."""
    seat: int
    brief: Brief


class BotErrand(_Errand, frozen=True):
    game: str
    bot: str
    moment: int

    def do(self) -> BotMove:
        from toutilix.bots.roster import make_bot

        bot = make_bot(self.game, self.bot, self.brief.lexicon)
        return BotMove(self.seat, self.moment, bot.move(self.brief.view, Random(self.brief.seed)))

    def abandoned(self) -> BotMove:
        """The order to obey if the errand fails, so that it is not tried for ever."""
        return BotMove(self.seat, self.moment, None)


class HintErrand(_Errand, frozen=True):
    level: Level
    begun: str
    turn: int

    def do(self) -> GiveHints:
        from toutilix.bots.hints import hints_for

        brief = self.brief
        hints = hints_for(brief.view, brief.lexicon, self.level, Random(brief.seed), self.begun)
        return GiveHints(self.seat, self.turn, self.begun, hints)

    def abandoned(self) -> GiveHints:
        return GiveHints(self.seat, self.turn, self.begun, (Hint(Message("hint.failed")),))


type Errand = BotErrand | HintErrand


def next_errand(table: Table) -> Errand | None:
    """The errand that is due first."""
    match = table.match
    if match is None or match.state.ending:
        return None
    for seat, hinting in match.hinting.items():
        if hinting.hints is None:
            return HintErrand(
                due=0,
                seat=seat,
                brief=Brief.of(table, match, seat),
                level=table.seats[seat].help.level,
                begun=hinting.begun,
                turn=table.turn,
            )
    return None if table.paused or match.vote else _bot_errand(table, match)


def _bot_errand(table: Table, match: Match) -> BotErrand | None:
    awaited = match.game.awaited(match.state, table.manners)
    bots = [
        (table.clock.when(table.game_clock.when(since)), seat, bot)
        for seat, since in awaited.items()
        if (bot := table.seats[seat].bot) and seat not in table.rested
    ]
    if not bots:
        return None
    since, seat, bot = min(bots, key=itemgetter(0))  # Of equals, the next to play.
    patience = _PATIENCE[table.settings.pace]
    reading = _BREATH_MS + _READING_MS_A_CHARACTER * table.to_read
    due = max(since, table.clock.when(table.moved_at) + int(patience * reading))
    if seat != match.state.to_move and any(not table.seats[each].bot for each in awaited):
        due += int(patience * _PEOPLE_FIRST_MS)
    brief = Brief.of(table, match, seat)
    return BotErrand(due, seat, brief, game=match.game.name, bot=bot, moment=table.moment)


def next_wake(table: Table) -> int | None:
    """When the table next has something to do with nobody asking."""
    deadline, errand = wake_at(table), next_errand(table)
    if errand is None:
        return deadline
    return errand.due if deadline is None else min(deadline, errand.due)
