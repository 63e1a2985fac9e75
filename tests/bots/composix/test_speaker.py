from random import Random

import pytest

from tests.support.games import before_deal, composix, expire, play, playthrough, reshuffle_unseen
from toutilix.bots.composix import LEVELS
from toutilix.bots.composix.speaker import Speaker
from toutilix.language.lexicon import load
from toutilix.rules.composix.values import Challenge, ComposixOptions, Give, Lay, NoIdea, Stuck
from toutilix.rules.composix.view import view

GENTLE = ["beginner", "easy", "medium"]
KEEN = ["hard", "expert"]


def moves(level, state, seat=0, count=10):
    bot = LEVELS[level](load(state.lang))
    return [bot.move(view(state, seat), Random(seed)) for seed in range(count)]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("level", "players"), list(zip(LEVELS, [4, 8, 3, 5, 2], strict=True)))
def test_a_whole_game_is_legal_clean_fresh_and_blind(level, players, lang):
    lexicon = load(lang)
    bot = LEVELS[level](lexicon)
    steps = list(playthrough(before_deal(ComposixOptions(hands=2), players, lang), 1, bot.move))
    said = [each.sentence for each in steps[-1][1].history]
    assert len(set(said)) == len(said) > 12
    assert [sentence for sentence in said if lexicon.offensive_in(sentence)] == []
    for _, state in steps[:-1:10]:
        for seat in (seat for seat, own in enumerate(view(state, None).players) if own.may):
            other = reshuffle_unseen(state, seat, Random(0))
            assert moves(level, other, seat, 1) == moves(level, state, seat, 1)


def test_lower_levels_are_stuck_more_often_and_on_longer_lines(monkeypatch):
    monkeypatch.setattr(Speaker, "_sentence", lambda *_: Lay(0, "left"))

    def stuck(level, line):
        return moves(level, composix(line, "EB", level=7), count=500).count(Stuck())

    assert stuck("beginner", "TOMAS") > stuck("easy", "TOMAS") > stuck("medium", "TOMAS") > 0
    assert stuck("beginner", "TOMAS") > stuck("beginner", "T")
    assert stuck("expert", "TOMAS") == 0


@pytest.mark.parametrize("level", GENTLE)
def test_gentle_levels_start_no_countdown_and_show_what_could_have_been_said(level):
    state = composix("T", "OB")
    assert set(moves(level, state, seat=1)) == {None}
    for move in moves(level, play(state, Stuck()), seat=1):
        assert isinstance(move, NoIdea) and len(move.could_have.split()) == 2


@pytest.mark.parametrize("level", KEEN)
def test_keen_levels_hand_in_a_sentence_even_in_spoken_play(level):
    state = composix("T", "OB", spoken=True)
    assert all(isinstance(move, Challenge) and move.idea for move in moves(level, state, 1, 3))
    assert all(move.sentence for move in moves(level, play(state, Stuck()), 1, 3))


def test_a_bot_that_takes_over_a_claim_answers_it():
    state = expire(play(composix("T", "OB", spoken=True), Challenge(), seat=1, now=10_000))
    assert isinstance(moves("expert", state, 1)[0], Lay)
    assert isinstance(moves("easy", state, 1)[0], NoIdea)


@pytest.mark.parametrize("level", LEVELS)
def test_a_firecracker_goes_to_whoever_is_nearest_to_winning(level):
    assert moves(level, composix("T", "!B", "HJK", "H", "HJ"), count=1) == [Give(2)]


def test_a_bot_takes_the_easiest_line():
    assert {move.line for move in moves("expert", composix("TOMAS RAIN", "DB"))} == {1}
    assert {move.line for move in moves("expert", composix("TOMAS JQXZ", "DB"))} == {0}
    assert {move.line for move in moves("expert", composix("TOMAS", "DB"))} == {1}


def test_a_bot_is_stuck_on_a_line_too_long_for_it():
    assert moves("expert", composix("T" * 30 + (" " + "T" * 30) * 4, "EB"), count=1) == [Stuck()]
