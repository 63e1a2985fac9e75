"""The yardstick that other bots are measured against. Its way of playing never changes."""

from random import Random

from toutilix.bots.bot import Bot
from toutilix.bots.longwordix.moves import Plays, laid_cards
from toutilix.language.level import Level
from toutilix.rules.longwordix.values import LongwordixMove, Pass, PlayWord
from toutilix.rules.longwordix.view import LongwordixView


class Greedy(Bot[LongwordixView, LongwordixMove]):
    """Lays the most cards that it can, on a table letter rather than with a firecracker."""

    def move(self, view: LongwordixView, rng: Random) -> LongwordixMove:
        plays = Plays.of(self.lexicon, view, Level.all)
        if not plays:
            return Pass()
        move = plays.any_best(2 * plays.cards - plays.firecracker, rng)
        top = rng.choice(laid_cards(view, move))
        return PlayWord(move.word, move.pile, top=top.card.id, top_letter=top.letter)
