"""How strong the Composix bots are. The arena stops at an illegal move, a stall or a rude word."""

import sys
from collections.abc import Iterator

from bench.figures import Figure, show
from toutilix.bots.arena import compare
from toutilix.messages import LANGUAGES

_SEED = 77


def run(*, full: bool = False) -> Iterator[Figure]:
    games = 1000 if full else 50
    for lang in LANGUAGES:
        for stronger, weaker in [("easy", "beginner"), ("hard", "easy")]:
            result = compare("composix", stronger, weaker, games=games, lang=lang, seed=_SEED)
            name = f"Composix, {stronger} against {weaker}, {lang}, {games} games"
            margin = f"% ± {100 * result.margin:.1f}"
            yield Figure(name, 100 * result.win_rate[0], margin, at_least=60)


if __name__ == "__main__":
    show(run(full="--full" in sys.argv))
