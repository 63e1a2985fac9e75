from random import Random

import pytest
from msgspec.structs import replace

from tests.support.games import (
    before_deal,
    composix,
    longwordix,
    play,
    playthrough,
    reshuffle_unseen,
)
from toutilix.bots.definitions import clue_for
from toutilix.bots.hints import hints_for
from toutilix.bots.roster import make_bot
from toutilix.language.level import Level
from toutilix.language.lexicon import load
from toutilix.messages import say
from toutilix.rules.composix.sentence import written_words
from toutilix.rules.composix.values import ComposixOptions, Lay, Stuck
from toutilix.rules.games import game_of
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.values import LongwordixOptions, PlayWord

EN = load("en")


def hints(state, lexicon=EN, level=Level.everyday, begun="", seed=0, seat=0):
    view = game_of(state.options).view(state, seat, ())
    return hints_for(view, lexicon, level, Random(seed), begun)


def codes(steps):
    return [step.message.code.removeprefix("hint.") for step in steps]


def answers(state, lexicon=EN, level=Level.everyday):
    return {hints(state, lexicon, level, seed=seed)[-1].answer for seed in range(20)}


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("options", [LongwordixOptions(), ComposixOptions(hands=2)])
def test_hints_are_playable_in_level_worded_and_blind(options, lang):
    lexicon, game = load(lang), game_of(options)
    bot = make_bot(game.name, "easy", lexicon)
    answered = 0
    for _, state in playthrough(before_deal(options, 3, lang), 2, bot.move):
        for seat in (seat for seat, since in game.awaited(state, ()).items() if since == 0):
            steps = hints(state, lexicon, Level.child, seat=seat)
            other = reshuffle_unseen(state, seat, Random(0))
            assert hints(other, lexicon, Level.child, seat=seat) == steps
            for step in steps:
                assert say(lang, step.message.code, **step.message.params)
                assert all(say(lang, part) for part in step.shape)
            *nudges, last = steps
            assert not any(step.answer for step in nudges)
            if last.answer:
                answered += 1
                assert len(steps) == 4
                if game.name == "composix":
                    play(state, Lay(last.place, last.end, last.answer), seat)
                else:
                    play(state, PlayWord(last.answer, last.place))
                    assert lexicon.level_of(last.answer) == Level.child
    assert answered > 20


def test_a_word_comes_in_four_steps():
    steps = hints(longwordix("QZ", "EBRAQQ"), level=Level.child)
    assert codes(steps) == ["pile", "definition", "first_letter", "word"]
    assert steps[0].message.params == {"count": 5, "pile": 2, "letter": "Z"}
    assert (steps[2].message.params, steps[3].answer) == ({"letter": "Z"}, "zebra")


@pytest.mark.parametrize(
    ("word", "definition", "clue"),
    [
        ("baker", "someone who bakes bread", "someone who … bread"),
        ("kind", "never Unkind to others", "never … to others"),
        ("mice", "a mouse is a small rodent", "a … is a small rodent"),
        ("at", "near, at, in that place", "near, …, in that place"),
        ("laugh", "the act of laughing", None),
        ("ripen", "To make a fruit become ripe.", "To make a fruit become …"),
        ("cow", "it makes shit and milk", None),
    ],
)
def test_a_definition_does_not_give_the_word_away(word, definition, clue, monkeypatch):
    monkeypatch.setattr(EN, "define", lambda _: definition)
    assert clue_for(word, EN) == clue


def test_added_words_are_favoured_and_barred_ones_never_offered():
    state = longwordix("QZ", "EBRAQQ")
    steps = hints(state, EN.with_words(["abz"]))
    assert steps[-1].answer == "abz"
    assert steps[1].message.params == {"letters": "Z B A"}
    assert "zebra" not in answers(state, EN.with_words(barred=["zebra"]))


def test_a_firecracker_is_the_last_resort():
    assert hints(longwordix("AQ", "!TSRQQ"))[0].place == 0
    steps = hints(longwordix("QQ", "!GGXXX"))
    assert (codes(steps)[0], steps[0].place) == ("new_pile", 2)


def test_a_player_who_starts_typing_the_hinted_word_keeps_it():
    state = longwordix("TS", "RAEINL")
    for seed in range(10):
        steps = hints(state, seed=seed)
        assert hints(state, seed=seed, begun=steps[-1].answer[:2]) == steps
    assert hints(state, begun="ni")[-1].answer.startswith("ni")


def test_with_no_word_the_hint_says_what_passing_would_do():
    state = longwordix("QQ", "QQQXXX")
    assert codes(hints(state)) == ["no_word"]
    assert codes(hints(replace(state, passes=1))) == ["no_word_last"]


@pytest.mark.parametrize("level", [Level.child, Level.everyday])
def test_t8_no_hint_offers_a_word_that_nobody_knows(level):
    assert "zax" not in answers(longwordix("ZZ", "AXQJVW"), EN, level)
    assert "wu" not in answers(longwordix("WW", "UKXZJQ", lang="fr"), load("fr"), level)


@pytest.mark.parametrize("level", Level)
def test_t9_no_hint_is_rude_even_if_it_was_added(level):
    for lang, state, rude in [
        ("en", longwordix("SS", "HIT"), {"shit"}),
        ("en", longwordix("SS", "HITS"), {"shit", "shits"}),
        ("fr", longwordix("MM", "ERDES", lang="fr"), {"merde", "merdes"}),
    ]:
        for lexicon in (load(lang), load(lang).with_words(rude)):
            assert not rude & answers(state, lexicon, level)
            assert hints(state, lexicon, level, begun=min(rude))[-1].answer not in rude


def test_a_sentence_comes_in_four_steps_for_the_easiest_line():
    steps = hints(composix("TOMAS RA", "DB"))
    assert codes(steps)[1:] == ["shape", "first_word", "sentence"]
    assert steps[0].message.params == {"line": 2, "count": 3}
    assert steps[1].shape
    assert steps[3].answer.startswith(steps[2].message.params["word"])


def test_a_new_line_gets_a_verb_by_its_first_letter():
    assert codes(hints(composix("TOMAS", "EB"))) == ["new_line", "verb", "verb_starts", "sentence"]


@pytest.mark.parametrize(
    ("lang", "line", "begun", "start"),
    [
        ("en", "TCS", "the cat", "The cat "),
        ("en", "TCS", "The cat sle", "The cat "),
        ("fr", "LCR", "le chat", "Le chat "),
    ],
)
def test_a_begun_sentence_is_finished(lang, line, begun, start):
    steps = hints(composix(line, "EB", lang=lang), load(lang), begun=begun)
    assert steps[-1].answer.startswith(start)
    assert (codes(steps)[2], steps[0].end) == ("next_word", "right")
    assert letters_of(steps[-1].answer[len(start) :]).startswith(
        letters_of(steps[2].message.params["word"])
    )


def test_a_player_who_follows_a_hint_gets_the_rest_of_the_same_sentence():
    state = composix("TOMA", "SB")
    answer = hints(state)[-1].answer
    assert hints(state, begun=written_words(answer)[0])[-1].answer == answer


@pytest.mark.parametrize("begun", ["Zzz qqq xxx", "a " * 5000, "-".join("a" * 500)])
def test_a_start_that_leads_nowhere_gets_a_fresh_idea(begun):
    assert codes(hints(composix("TO", "MB"), begun=begun))[2] == "start_again"


def test_there_is_a_kind_word_when_there_is_no_sentence_to_give():
    assert codes(hints(composix("T", "!B"))) == ["firecracker"]
    endless = composix(" ".join(["T" * 30] * 5), "EB")
    assert codes(hints(endless)) == ["stuck"]
    assert codes(hints(play(endless, Stuck()), seat=1)) == ["no_idea"]


def test_spectators_and_finished_games_get_no_hint():
    state = longwordix("CZ", "AT")
    assert hints(state, seat=None) == hints(play(state, PlayWord("cat"))) == ()
