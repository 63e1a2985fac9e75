"""How quick hints and reviews are, and whether a hint is ever rude, or missing."""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from bench.figures import Figure, milliseconds, percentile, show
from toutilix.bots.hints import hints_for
from toutilix.bots.review import review
from toutilix.bots.roster import make_bot
from toutilix.language.level import LEVELS
from toutilix.language.lexicon import Lexicon, load
from toutilix.messages import LANGUAGES, say
from toutilix.rules.cards import standard_deck
from toutilix.rules.game import Context, Setup
from toutilix.rules.games import GAMES, Fact, GameView, Options, State, game_of

_BOTS = ("beginner", "easy", "medium", "hard")
_NAMES = "ABCDEFGH"
_GAMES = {"longwordix": 90, "composix": 10}
_GAMES_REVIEWED = 10
_BEGUN_SHARE = 0.25


@dataclass
class Trial:
    """Games between bots, where whoever is to move asks for a hint first."""

    options: Options
    lexicon: Lexicon
    hint_ms: list[float] = field(default_factory=list)
    review_ms: list[float] = field(default_factory=list)
    answered: int = 0
    rude: int = 0

    def play(self, number: int) -> None:
        game, lang, rng = game_of(self.options), self.lexicon.lang, Random(number)
        bot = make_bot(game.name, rng.choice(_BOTS), self.lexicon)
        start = game.begin(Setup(self.options, lang, standard_deck(lang), rng.choice(game.players)))
        context = Context(0, rng)
        facts = game.deal(start, context)
        state = game.after(start, facts)
        while not game.outcome(state):
            seat = next(iter(game.awaited(state, ())))
            view = game.view(state, seat, ())
            if seat == state.to_move:
                self._ask(view, rng)
            for fact in game.decide(state, seat, bot.move(view, rng), context):
                told = game.narrate(state, fact, _NAMES)
                self._read(" ".join(say(lang, each.code, **each.params) for each in told))
                facts.append(fact)
                state = game.evolve(state, fact)
        if number < _GAMES_REVIEWED:
            self._review(start, facts, _NAMES[: len(game.view(state, None, ()).players)])

    def _ask(self, view: GameView, rng: Random) -> None:
        level = rng.choice(LEVELS)
        # As a player might start: with the first words of the last sentence said.
        last = getattr(view.history[-1], "sentence", "") if view.history else ""
        begun = " ".join(last.split()[:2]) if rng.random() < _BEGUN_SHARE else ""
        began = time.process_time()
        hints = hints_for(view, self.lexicon, level, rng, begun)
        self.hint_ms.append(1000 * (time.process_time() - began))
        self.answered += bool(hints[-1].answer) or hints[-1].message.code == "hint.firecracker"
        for hint in hints:
            self._read(say(self.lexicon.lang, hint.message.code, **hint.message.params))

    def _read(self, text: str) -> None:
        self.rude += self.lexicon.offensive_in(text) is not None

    def _review(self, start: State, facts: list[Fact], names: str) -> None:
        game = game_of(self.options)
        self.review_ms += milliseconds(
            lambda each: review(game, start, each, self.lexicon, names), [facts]
        )


def run(*, full: bool = False) -> Iterator[Figure]:
    for lang in LANGUAGES:
        for options, game in GAMES.items():
            games = _GAMES[game.name] * (10 if full else 1)
            trial = Trial(options(), load(lang))
            for number in range(games):
                trial.play(number)
            what, asked = f"{game.name.title()}, {lang}", len(trial.hint_ms)
            yield Figure(f"Hint, median, {what}", percentile(trial.hint_ms, 50), "ms", at_most=50)
            yield Figure(f"Hint, p99, {what}", percentile(trial.hint_ms, 99), "ms", at_most=50)
            yield Figure(f"Review, slowest, {what}", max(trial.review_ms) / 1000, "s", at_most=3)
            yield Figure(f"Answered, of {asked} hints, {what}", 100 * trial.answered / asked, "%")
            yield Figure(f"Offensive texts in {games} games, {what}", trial.rude, "", at_most=0)


if __name__ == "__main__":
    show(run(full="--full" in sys.argv))
