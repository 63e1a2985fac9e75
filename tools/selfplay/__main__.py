"""Learns the values of the Longwordix `expert`, and writes them into the package."""

import argparse
from itertools import chain
from pathlib import Path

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
    parser.add_argument("--output", type=Path, help="an .npz file to write instead")
    arguments = parser.parse_args()
    start = shipped(arguments.start) if arguments.start else None
    school = School(arguments.lang, np.random.default_rng(arguments.seed), start)
    rounds = arguments.games // GAMES_A_ROUND
    for played in chain([0], school.study(rounds, arguments.rate)):
        if played % _GAMES_BETWEEN_EXAMS == 0 or played == rounds * GAMES_A_ROUND:
            share = school.exam(min(_EXAM_GAMES, arguments.games // 4 + 1))
            print(f"{played} games: {share:.1%} against greedy", flush=True)
    school.judgement.write(arguments.output or DATA / f"{arguments.lang}.npz")


if __name__ == "__main__":
    main()
