import re
import sys
from pathlib import Path
from random import Random
from textwrap import dedent

import pytest

from toutilix.bots.arena import Contest, compare, margin_of
from toutilix.bots.bot import Bot
from toutilix.bots.match import Entrant, KnownWords, Match
from toutilix.bots.roster import make_bot
from toutilix.language.lexicon import load
from toutilix.messages import say
from toutilix.rules.cards import standard_deck
from toutilix.rules.composix.game import COMPOSIX
from toutilix.rules.composix.values import ComposixOptions, Countdown, Thinking
from toutilix.rules.game import Setup
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.rules.refusal import Refusal

DOCS = Path(__file__).parents[2] / "docs" / "bots.md"


def duel(a, b, game="longwordix", **more):
    return compare(game, a, b, **{"games": 4, "lang": "en", "seed": 1, "workers": 1} | more)


def refusal_of(*bots, **more):
    with pytest.raises(Refusal) as caught:
        duel(*bots, **more)
    return say("en", caught.value.code, **caught.value.params)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Saves a module in the current folder, as someone writing a bot would."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield lambda source: (tmp_path / "mybot.py").write_text(dedent(source), "utf-8")
    sys.modules.pop("mybot", None)
    make_bot.cache_clear()


def bot_that(body):
    return f"""
        from toutilix.bots.bot import Bot
        from toutilix.rules.longwordix.values import *

        class Mine(Bot):
            def move(self, view, rng):
                {body}
    """


def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    ticks = []
    alone = duel("easy", "medium", games=25, on_game=lambda: ticks.append(1))
    assert duel("easy", "medium", games=25, workers=2) == alone
    assert duel("easy", "medium", games=25, seed=2) != alone
    assert alone.games == len(ticks) == 25
    assert sum(alone.win_rate) == pytest.approx(1)


@pytest.mark.parametrize("players", [2, 4])
def test_each_deal_is_played_from_every_seat(players):
    setup = Setup(LongwordixOptions(), "en", standard_deck("en"), players)
    contest = Contest(setup, "easy", "hard", seed=1)
    *same, other = (contest.match(number, load("en")).state for number in range(players + 1))
    assert same == [same[0]] * players
    assert other != same[0]


def test_seats_are_swapped(write):
    write(bot_that("return Discard((view.hand[0].id,)) if view.seat else Pass()"))
    contest = Contest(
        Setup(LongwordixOptions(), "en", standard_deck("en"), 2), *["mybot:Mine"] * 2, 1
    )
    assert contest.shares(range(4)) == [1, 0, 1, 0]


def test_a_tie_is_half_a_win(write):
    write(bot_that("return Pass()"))
    assert duel("mybot:Mine", "mybot:Mine").win_rate == (0.5, 0.5)


def test_the_margin_is_the_95_percent_half_width():
    rng = Random(0)
    assert margin_of([rng.random() < 0.5 for _ in range(10_000)], 2) == pytest.approx(0.0098, 0.03)
    assert margin_of([1] * 10, 2) > 0.2


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return Discard((1000,))", "illegal move, Discard"),
        ("return 'cat'", "illegal move, 'cat'"),
        ("return PlayWord(None)", "illegal move"),
        ("return None", "made no move"),
        ("return 1 / 0", "failed: ZeroDivisionError"),
        (
            "return PlayWord(''.join(c.face for c in view.hand if c.face > '@') + view.tops[0])",
            "is not in the word list",
        ),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(write, body, told):
    write(bot_that(body))
    assert re.match(f"The bot “mybot:Mine” .*{told}", refusal_of("easy", "mybot:Mine"))


def test_a_fault_comes_back_from_another_process(write):
    write(bot_that("return Discard(())"))
    assert "illegal move" in refusal_of("mybot:Mine", "easy", games=40, workers=2)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("wizard", "beginner, easy, medium, hard, expert, greedy"),
        ("no_such_module:Bot", "ModuleNotFoundError"),
        ("toutilix.bots.bot:Nothing", "AttributeError"),
        ("toutilix.bots.bot:Bot", "must be a subclass"),
        ("random:Random", "must be a subclass"),
        (":", "could not be loaded"),
    ],
)
def test_a_wrong_name_is_refused(name, told):
    assert told in refusal_of(name, "easy")


def test_wrong_settings_are_refused():
    assert "no bot called “greedy”" in refusal_of("greedy", "easy", game="composix")
    assert "no game" in refusal_of("easy", "easy", game="chess")
    assert "between 1 and" in refusal_of("easy", "easy", games=0)
    assert "2 to 4" in refusal_of("easy", "easy", players=5)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_composix_is_played_too(lang):
    result = duel("hard", "beginner", "composix", lang=lang, options=ComposixOptions(hands=1))
    assert result.win_rate[0] >= 0.5


def test_time_passes_for_a_player_who_never_answers():
    class Silent(Bot):
        def move(self, view, rng):
            return None

    lexicon = load("en")
    setup = Setup(ComposixOptions(firecrackers=False), "en", standard_deck("en"), 2)
    hard = make_bot("composix", "hard", lexicon)
    entrants = [Entrant("silent", Silent(lexicon)), Entrant("hard", hard)]
    match = Match(COMPOSIX, setup, entrants, lexicon, deal=Random(0), choices=Random(0))
    match.step()
    assert isinstance(match.state.phase, Countdown)
    assert match.state.phase.until == 60_000
    match.step()
    match.step()
    assert match.state.phase == Thinking(60_000)
    assert [said.seat for said in match.state.history] == [1]


def test_the_example_in_the_docs_beats_beginner(write):
    [example] = re.findall(r"```python\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    write(example)
    assert duel("mybot:Longest", "beginner", games=20).win_rate[0] > 0.7


def test_a_joined_word_is_known_by_its_parts():
    referee = KnownWords(load("fr"))
    for text in "qu’aujourd’hui", "a-t-il", "l’arc-en-ciel", "qu’est-ce":
        assert referee.judge(text).text == text
    with pytest.raises(Refusal, match="unknown_word"):
        referee.judge("l’arc-en-zorg")
