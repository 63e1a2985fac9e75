from random import Random

import msgspec
import pytest

from tests.support.games import before_deal, composix, longwordix, playthrough
from toutilix.bots.review import Review, review
from toutilix.bots.roster import make_bot
from toutilix.language.lexicon import load
from toutilix.messages import say
from toutilix.rules.composix.sentence import fit
from toutilix.rules.composix.values import (
    Challenge,
    ComposixOptions,
    Lay,
    NoIdea,
    Stuck,
)
from toutilix.rules.game import Context, Referee, Stopped, Verdict
from toutilix.rules.games import game_of
from toutilix.rules.longwordix.values import LongwordixOptions, Pass, PlayWord
from toutilix.rules.longwordix.view import view

NAMES = ["Ana", "Bo", "Cy"]


class Doubter(Referee):
    def judge(self, text):
        return Verdict(text, doubted="zz" in text)


def reviewed(start, *moves):
    """The review of these moves, each with its seat."""
    game, facts = game_of(start.options), []
    for now, (seat, move) in enumerate(moves):
        context = Context(now * 30_000, Random(0), Doubter())
        facts += game.decide(game.after(start, facts), seat, move, context)
    return review(game, start, facts, load("en"), NAMES[:2])


def told(messages):
    return {message.code.partition(".")[2]: message.params for message in messages}


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("options", [LongwordixOptions(cards_each=15), ComposixOptions(hands=2)])
def test_a_whole_game_is_reviewed_turn_by_turn_in_words_and_in_json(options, lang):
    game, lexicon, start = game_of(options), load(lang), before_deal(options, 3, lang)
    steps = list(playthrough(start, 3, make_bot(game.name, "beginner", lexicon).move))
    result = review(game, start, [fact for facts, _ in steps for fact in facts], lexicon, NAMES)
    assert len(result.turns) == steps[-1][1].turns
    assert result.end.outcome == game.outcome(steps[-1][1])
    assert msgspec.json.decode(msgspec.json.encode(result), type=Review) == result
    for turn in result.turns:
        assert turn.seat == turn.view.seat == turn.view.to_move
        assert turn.played and turn.view.history == ()
    found = [message for turn in result.turns for message in turn.found]
    assert found and len(result.to_learn) == 3
    for message in (*found, *result.praise):
        assert not lexicon.offensive_in(say(lang, message.code, **message.params))
    assert {message.params["name"] for message in result.praise} == set(NAMES)


@pytest.mark.parametrize("options", [LongwordixOptions(), ComposixOptions()])
def test_a_game_stopped_at_once_has_nothing_to_praise(options):
    game, start = game_of(options), before_deal(options)
    facts = [*game.deal(start, Context(0, Random(0))), Stopped()]
    result = review(game, start, facts, load("en"), NAMES[:2])
    assert (result.praise, result.to_learn) == ((), ((), ()))


def test_a_missed_word_comes_with_its_definition_and_the_experts_choice():
    result = reviewed(longwordix("JQ", "OURNEY/BCD"), (0, PlayWord("joy")))
    found = told(result.turns[0].found)
    definition = load("en").define("journey")
    assert result.turns[0].missed
    assert found["longest_defined"] == {"word": "journey", "definition": definition}
    assert found["sevens"]["words"] == found["expert_word"]["word"] == "journey"
    assert [(each.word, each.definition) for each in result.to_learn[0]] == [
        ("journey", definition)
    ]


def test_the_longest_word_is_praised_and_nothing_is_missed():
    result = reviewed(
        longwordix("JQ", "OURNEY/BCD", "XXXQQQ"), (0, PlayWord("journey")), (1, Pass())
    )
    assert list(told(result.turns[0].found)) == ["none_longer", "expert_word"]
    assert told(result.praise) == {
        "best_word": {"name": "Ana", "word": "journey", "count": 7},
        "longest_found": {"name": "Ana", "count": 1},
        "abcd": {"name": "Ana", "count": 1},
    }
    assert result.to_learn[0] == () and not result.turns[0].missed


def test_a_doubted_word_is_marked_and_not_praised():
    result = reviewed(longwordix("ZQ", "ZXQQQQ/B"), (0, PlayWord("zzxq")))
    assert (result.turns[0].doubted, result.praise) == (True, ())


def after_a_turn(lines, *moves):
    """A review that opens with seat 1 turning an E."""
    start = composix(lines, "BB", "EHJ")
    return reviewed(start, (0, Stuck()), (1, NoIdea()), *moves)


def test_each_line_that_stumped_someone_gets_a_sentence():
    turn = after_a_turn("TOMAS RAIND", (1, Stuck()), (0, NoIdea())).turns[0]
    assert [message.params["line"] for message in turn.found] == [1, 2, 3] and turn.missed
    for message in turn.found:
        fit(message.params["sentence"], message.params["letters"].replace(" ", ""), "en")


def test_a_sentence_found_in_time_stumped_nobody():
    idea = Lay(0, "right", "Take care!")
    result = after_a_turn("T", (0, Challenge(idea)), (1, Lay(0, "left", "Eat it!")))
    assert result.turns[0].found == () and not result.turns[0].missed
    assert told(result.praise)["longest_sentence"] == {
        "name": "Bo",
        "count": 2,
        "sentence": "Eat it!",
    }


def test_a_doubted_sentence_is_marked_and_not_praised():
    result = after_a_turn("T", (1, Lay(0, "left", "Ezz tzz!")))
    assert result.turns[0].doubted and "longest_sentence" not in told(result.praise)


def test_the_experts_own_move_is_not_offered_as_advice():
    state = longwordix("JQ", "OURNEY/BCD")
    move = make_bot("longwordix", "expert", load("en")).move(view(state, 0), Random(0))
    assert "expert_agrees" in told(reviewed(state, (0, move)).turns[0].found)
