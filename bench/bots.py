"""How fast the Longwordix `expert` moves and, with `--full`, how strong each level is."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from bench.figures import Figure, milliseconds, percentile, show
from toutilix.bots.arena import Contest, compare
from toutilix.bots.longwordix import LEVELS
from toutilix.bots.longwordix.person import Person, Skill
from toutilix.bots.roster import make_bot
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon, load
from toutilix.messages import LANGUAGES
from toutilix.rules.cards import standard_deck
from toutilix.rules.game import Setup
from toutilix.rules.games import Options
from toutilix.rules.letters import STAR
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.rules.longwordix.view import LongwordixView, view

SEED = 2027
"""Nothing is tuned on it."""
_GAMES = 20


class SixYearOld(Person):
    """Our guess at one: a child's words of two or three letters, and now and then four."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon, Skill(Level.child, (0.6, 0.3, 0.03, 0, 0, 0)))


def views(lang: str) -> Iterator[LongwordixView]:
    """Every turn of some games between two `hard` players."""
    setup = Setup[Options](LongwordixOptions(), lang, standard_deck(lang), 2)
    contest = Contest(setup, "hard", "hard", SEED)
    for number in range(_GAMES):
        match = contest.match(2 * number, load(lang))
        while not match.state.ending:
            yield view(match.state, match.state.to_move)
            match.step()


def with_stars(seen: LongwordixView, count: int) -> LongwordixView:
    stars = tuple(replace(card, face=STAR) for card in seen.hand[:count])
    return replace(seen, hand=stars + seen.hand[count:])


def speed(lang: str) -> Iterator[Figure]:
    expert = make_bot("longwordix", "expert", load(lang))
    usual = list(views(lang))
    starry = [with_stars(seen, 3 + number % 4) for number, seen in enumerate(usual[::3])]
    for name, sample in (("", usual), (" with 3 to 6 stars", starry)):
        times = milliseconds(lambda seen: expert.move(seen, Random(SEED)), sample)
        yield Figure(f"`expert` move{name}, median, {lang}", percentile(times, 50), "ms")
        yield Figure(f"`expert` move{name}, p99, {lang}", percentile(times, 99), "ms", at_most=200)


def strength(lang: str) -> Iterator[Figure]:
    """The arena stops at any illegal move, offensive word or stall, so this checks those too."""

    def wins(a: str, b: str, games: int, at_least: float | None, players: int = 2) -> Figure:
        result = compare("longwordix", a, b, games=games, lang=lang, seed=SEED, players=players)
        name = f"`{a}` against {players - 1} `{b}`, {games} games, {lang}"
        return Figure(
            name, 100 * result.win_rate[0], f"% ± {100 * result.margin:.1f}", None, at_least
        )

    yield wins("expert", "greedy", 2000, 90)
    yield wins("expert", "greedy", 1000, None, players=4)
    for weaker, stronger in pairwise(LEVELS):
        yield wins(stronger, weaker, 1000, 60)
    yield wins("bench.bots:SixYearOld", "beginner", 1000, 50)


def run(*, full: bool = False) -> Iterator[Figure]:
    for lang in LANGUAGES:
        yield from speed(lang)
        if full:
            yield from strength(lang)


if __name__ == "__main__":
    show(run(full="--full" in sys.argv))
