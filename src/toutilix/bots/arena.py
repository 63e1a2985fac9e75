"""Which of two bots is the stronger."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import batched
from math import fsum, sqrt
from multiprocessing import get_context
from random import Random
from statistics import NormalDist, fmean, variance

from msgspec import Struct

from toutilix.bots.match import Entrant, Match
from toutilix.bots.roster import make_bot
from toutilix.language.lexicon import Lexicon, load
from toutilix.rules.cards import Deck, standard_deck
from toutilix.rules.game import Setup
from toutilix.rules.games import GAMES, Options, game_of
from toutilix.rules.refusal import Refusal

MAX_GAMES = 1_000_000
_GAMES_A_TASK = 10
_MOST_WORKERS = 61  # Windows allows a pool no more.
_Z_95 = NormalDist().inv_cdf(0.975)


class Result(Struct, frozen=True):
    games: int
    win_rate: tuple[float, float]
    """Of the first bot and of the second. Those who tie share the win."""
    margin: float
    """The half-width of the 95% confidence interval."""


class Contest(Struct, frozen=True):
    """All that a process needs to play any of a contest's games, by its number."""

    setup: Setup[Options]
    a: str
    b: str
    seed: int
    added: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()

    def lexicon(self) -> Lexicon:
        return load(self.setup.lang).with_words(self.added, self.barred)

    def entrant(self, name: str, lexicon: Lexicon) -> Entrant:
        return Entrant(name, make_bot(game_of(self.setup.options).name, name, lexicon))

    def match(self, number: int, lexicon: Lexicon) -> Match:
        """Each deal is played once for each seat that the first bot can take."""
        deal, seat = divmod(number, self.setup.players)
        names = [self.a if each == seat else self.b for each in range(self.setup.players)]
        return Match(
            game_of(self.setup.options),
            self.setup,
            [self.entrant(name, lexicon) for name in names],
            lexicon,
            deal=Random(f"deal {self.seed} {deal}"),
            choices=Random(f"choices {self.seed} {number}"),
        )

    def shares(self, numbers: Iterable[int]) -> list[float]:
        """The first bot's share of each game's win."""
        lexicon = self.lexicon()
        shares = []
        for number in numbers:
            outcome = game_of(self.setup.options).outcome(self.match(number, lexicon).play())
            assert outcome
            shares.append((number % self.setup.players in outcome.winners) / len(outcome.winners))
        return shares


def compare(
    game: str,
    a: str,
    b: str,
    *,
    games: int,
    lang: str,
    seed: int,
    on_game: Callable[[], object] | None = None,
    players: int = 2,
    options: Options | None = None,
    deck: Deck | None = None,
    added: Iterable[str] = (),
    barred: Iterable[str] = (),
    workers: int | None = None,
) -> Result:
    """Plays bot `a` against bot `b`, who takes all the other seats.

    The result depends on the seed, and not on `workers`, which is one a core by default.
    """
    options = options or _usual_options(game)
    if not 1 <= games <= MAX_GAMES:
        raise Refusal("arena.games", limit=MAX_GAMES)
    if players not in (seats := game_of(options).players):
        raise Refusal("arena.players", least=seats[0], most=seats[-1])
    setup = Setup(options, lang, deck or standard_deck(lang), players)
    contest = Contest(setup, a, b, seed, tuple(added), tuple(barred))
    for name in (a, b):  # A wrong name is refused before any process starts.
        contest.entrant(name, contest.lexicon())
    shares: list[float] = []
    for share in _played(contest, games, workers or os.process_cpu_count() or 1):
        shares.append(share)
        if on_game:
            on_game()
    wins = fsum(shares)
    return Result(games, (wins / games, (games - wins) / games), margin_of(shares, players))


def margin_of(shares: Sequence[float], players: int) -> float:
    """The games of one deal are not independent, so each deal counts once.

    A won and a lost deal are added, or else a short clean sweep would claim certainty.
    """
    deals = [fmean(deal) for deal in batched(shares, players, strict=False)]
    return min(1.0, _Z_95 * sqrt(variance([*deals, 0, 1]) / len(deals)))


def _usual_options(game: str) -> Options:
    for options, each in GAMES.items():
        if each.name == game:
            return options()
    raise Refusal("arena.no_such_game", name=game)


def _played(contest: Contest, games: int, workers: int) -> Iterator[float]:
    tasks = list(batched(range(games), _GAMES_A_TASK, strict=False))
    workers = min(workers, len(tasks), _MOST_WORKERS)
    if workers == 1:
        for task in tasks:
            yield from contest.shares(task)
        return
    # Ctrl-C is for the parent alone, which then ends the workers.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, deaf)
    try:
        for shares in pool.map(contest.shares, tasks, buffersize=4 * workers):
            yield from shares
    except BaseException:
        pool.terminate_workers()
        raise
    finally:
        pool.shutdown()
