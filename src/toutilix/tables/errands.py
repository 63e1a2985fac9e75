"""Thinking that a table is waiting for: a bot's move, or a player's hints.

An errand is derived from the table, so none is lost in a restart, and it carries only a seat's
view, so it can be done in another process.
"""

from random import Random

from msgspec import Struct

from toutilix.language.level import Level
from toutilix.rules.games import GameView
from toutilix.tables.commands import BotMove, GiveHints
from toutilix.tables.match import Match
from toutilix.tables.playing import wake_at
from toutilix.tables.settings import OwnWords, Pace, lexicon_of
from toutilix.tables.table import Table

_PATIENCE: dict[Pace, float] = {"instant": 0, "quick": 0.5, "normal": 1, "slow": 2}
_BREATH_MS = 1000
_READING_MS_A_CHARACTER = 45
_PEOPLE_FIRST_MS = 5000


class _Errand(Struct, frozen=True):
    due: int
    """When its order should be obeyed, in the time of `World.now`. It may be done earlier."""
    seat: int
    view: GameView
    lang: str
    words: OwnWords
    seed: int


class BotErrand(_Errand, frozen=True):
    game: str
    bot: str
    moment: int

    def do(self) -> BotMove:
        from toutilix.bots.roster import make_bot

        bot = make_bot(self.game, self.bot, lexicon_of(self.lang, self.words))
        return BotMove(self.seat, self.moment, bot.move(self.view, Random(self.seed)))

    def abandoned(self) -> BotMove:
        """The order to obey if the errand fails, so that it is not tried for ever."""
        return BotMove(self.seat, self.moment, None)


class HintErrand(_Errand, frozen=True):
    level: Level
    begun: str
    turn: int

    def do(self) -> GiveHints:
        from toutilix.bots.hints import hints_for

        lexicon = lexicon_of(self.lang, self.words)
        hints = hints_for(self.view, lexicon, self.level, Random(self.seed), self.begun)
        return GiveHints(self.seat, self.turn, self.begun, hints)

    def abandoned(self) -> GiveHints:
        return GiveHints(self.seat, self.turn, self.begun, ())


type Errand = BotErrand | HintErrand


def next_errand(table: Table) -> Errand | None:
    """The errand that is due first."""
    match = table.match
    if match is None or match.state.ending:
        return None
    for seat, hinting in match.hinting.items():
        if hinting.hints is None:
            level = table.seats[seat].help.level
            return HintErrand(0, *_brief(table, match, seat), level, hinting.begun, table.turn)
    if table.paused or match.vote:
        return None
    awaited = match.game.awaited(match.state, table.manners)
    bots = [
        (table.clock.when(table.game_clock.when(since)), seat, bot)
        for seat, since in awaited.items()
        if (bot := table.seats[seat].bot) and seat not in table.rested
    ]
    if not bots:
        return None
    since, seat, bot = min(bots, key=lambda each: each[0])
    patience = _PATIENCE[table.settings.pace]
    reading = _BREATH_MS + _READING_MS_A_CHARACTER * table.to_read
    due = max(since, table.clock.when(table.moved_at) + int(patience * reading))
    if seat != match.state.to_move and any(not table.seats[each].bot for each in awaited):
        due += int(patience * _PEOPLE_FIRST_MS)
    return BotErrand(due, *_brief(table, match, seat), match.game.name, bot, table.moment)


def next_wake(table: Table) -> int | None:
    """When the table next has something to do with nobody asking."""
    deadline, errand = wake_at(table), next_errand(table)
    if errand is None:
        return deadline
    return errand.due if deadline is None else min(deadline, errand.due)


def _brief(table: Table, match: Match, seat: int) -> tuple[int, GameView, str, OwnWords, int]:
    seed = Random(f"{match.started.deal} {len(match.facts)} {seat}").getrandbits(64)
    view = match.game.view(match.state, seat, table.manners)
    return seat, view, table.settings.lang, table.words, seed
