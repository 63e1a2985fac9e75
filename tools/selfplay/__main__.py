"""python -m tools.selfplay LANG: learns the values of `expert`, and writes them into the package."""

import argparse

import numpy as np

from tools.selfplay.learn import GAMES_A_ROUND, School
from toutilix.bots.longwordix.judgement import DATA, shipped
from toutilix.messages import LANGUAGES

_GAMES_BETWEEN_EXAMS = 40_000
_EXAM_GAMES = 2_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.selfplay", description=__doc__)
    parser.add_argument("lang", choices=LANGUAGES)
    parser.add_argument("--games", type=int, default=300_000)
    parser.add_argument("--start", choices=LANGUAGES, help="go on from this language's values")
    parser.add_argument("--rate", type=float, default=0.002, help="the learning rate at first")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    start = shipped(arguments.start) if arguments.start else None
    school = School(arguments.lang, np.random.default_rng(arguments.seed), start)
    for played in school.study(arguments.games // GAMES_A_ROUND, arguments.rate):
        if played % _GAMES_BETWEEN_EXAMS == 0:
            print(f"{played} games: {school.exam(_EXAM_GAMES):.1%} against greedy", flush=True)
    school.judgement.write(DATA / f"{arguments.lang}.npz")


if __name__ == "__main__":
    main()
