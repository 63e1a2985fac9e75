import os
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from math import comb
from pathlib import Path

import numpy as np
import pytest

from tools.selfplay.games import Games, Terms
from tools.selfplay.learn import gradients
from tools.selfplay.luck import explained, luck_of
from tools.selfplay.play import Lessons, play
from tools.selfplay.tables import chances_of, every_fit
from toutilix.bots.longwordix.features import CHANCE_OF_STEP
from toutilix.bots.longwordix.judgement import Judgement, shipped
from toutilix.bots.longwordix.position import FACES, rank_of, set_ranks
from toutilix.bots.longwordix.sight import Anagrams, codes_of
from toutilix.language.index import WordIndex
from toutilix.language.lexicon import load
from toutilix.rules.cards import faces_of, standard_deck

DECK = np.array([faces_of(standard_deck("en").cards()).count(face) for face in FACES])


@cache
def fits():
    return every_fit(load("en").index)


@pytest.mark.parametrize("faces", ["AEINRT", "EEEES*", "AQ**!!", "******", "OT", "BCD***"])
def test_the_table_of_all_hands_agrees_with_the_search_for_one(faces):
    ranks = set_ranks(codes_of(faces, 6, len(FACES))[None])[0]
    assert fits()[ranks].tolist() == Anagrams(load("en").index, faces).fits.tolist()


def test_chances_are_those_of_drawing_from_the_deck():
    words = ["AB", "ABC", "ABCD", "ABCDE", "ABCDEF", "ABCDEFG"]
    deck = np.array([face in "ABCDEFXYZ*" for face in FACES], np.intp)
    steps = chances_of(every_fit(WordIndex.of(words, words, bytes(6))), deck).steps
    # Two of the six cards left are drawn, and they must be two of E, F and the star.
    chance = CHANCE_OF_STEP[steps[rank_of(np.array([[0, 1, 2, 3]]))[0], FACES.index("G")]]
    assert chance == pytest.approx(comb(3, 2) / comb(6, 2), abs=0.015)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_card_dealt_is_played_or_still_held(players):
    rng, count = np.random.default_rng(0), 10
    shares = rng.integers(6, 24, count)
    games = Games(
        fits(), DECK, Terms(shares, np.zeros(count, bool), np.zeros((count, players), np.intp)), rng
    )
    play(games, np.zeros((count, players), np.intp), shipped("en"), rng, curiosity=1)
    games.refill(np.arange(count), alternatives=0)
    end = games.position(np.arange(count))
    held = (end.hand < len(FACES)).sum(axis=1)
    assert held.tolist() == np.minimum(end.cards[:, 0], 6).tolist()
    assert (end.unseen >= 0).all()
    assert (end.unseen.sum(axis=1) + held + end.laid.sum(axis=1) == 98).all()


def test_luck_is_nothing_on_average_and_only_luck_is_explained():
    rng, count = np.random.default_rng(0), 3000
    terms = Terms(np.full(count, 49), np.zeros(count, bool), np.zeros((count, 2), np.intp))
    games = Games(fits(), DECK, terms, rng)
    alternatives = games.refill(games.running, 4)
    luck = luck_of(games.position(games.running), alternatives, fits(), shipped("en").chances.ease)
    assert (np.abs(luck.mean(axis=0)) <= 4 * luck.std(axis=0) / count**0.5).all()
    found = explained(luck, np.full((count, 2), 0.5), luck[:, :2] + 1)
    assert np.abs(found - luck[:, :2]).mean() < 0.15


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(0)
    weights = [rng.normal(size=shape) for shape in [(4, 5), (5, 3), (3, 2)]]
    judgement = replace(shipped("en"), weights=weights, biases=[each[0] / 2 for each in weights])
    lessons = Lessons(rng.normal(size=(9, 4)) / 3, rng.random((9, 2)))

    def loss():
        (win, lead), (won, led) = judgement.activations(lessons.inputs)[-1].T, lessons.targets.T
        log_loss = -won * np.log(win) - (1 - won) * np.log(1 - win)
        return np.mean(log_loss + 0.15 * (lead - led) ** 2 / 2)

    arrays = judgement.weights + judgement.biases
    for array, slope in zip(arrays, gradients(judgement, lessons), strict=True):
        before = loss()
        array += 1e-7
        assert (loss() - before) / 1e-7 == pytest.approx(slope.sum(), abs=1e-4)


def test_the_command_learns_from_nothing_and_saves_its_values(tmp_path):
    path = tmp_path / "values.npz"
    command = ["-m", "tools.selfplay", "en", "--games", "750", "--rate", "0.004", "--output", path]
    told = subprocess.run(
        [sys.executable, *command],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    first, *_, last = map(float, re.findall(r"([\d.]+)%", told))
    assert last > first + 10
    shapes = [[each.shape for each in net.weights] for net in (Judgement.read(path), shipped("en"))]
    assert shapes[0] == shapes[1]
