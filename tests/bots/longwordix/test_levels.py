from random import Random

import pytest

from tests.support.games import before_deal, longwordix, play, playthrough, reshuffle_unseen
from toutilix.bots.arena import compare
from toutilix.bots.longwordix import LEVELS
from toutilix.bots.roster import make_bot
from toutilix.language.finder import find
from toutilix.language.level import Level
from toutilix.language.lexicon import load
from toutilix.rules.cards import faces_of
from toutilix.rules.longwordix.values import Discard, LongwordixOptions, Pass, PlayWord
from toutilix.rules.longwordix.view import view

NAMES = [*LEVELS, "greedy"]
FAMILY_LEVELS = ["beginner", "easy", "medium"]


def moves(name, state, lexicon=None, tries=8):
    bot = make_bot("longwordix", name, lexicon or load("en"))
    return [bot.move(view(state, state.to_move), Random(seed)) for seed in range(tries)]


def words(name, state, lexicon=None):
    return {move.word for move in moves(name, state, lexicon) if isinstance(move, PlayWord)}


def states(name, lang="en", players=2, seed=0, **options):
    bot = make_bot("longwordix", name, load(lang))
    start = before_deal(LongwordixOptions(**options), players, lang)
    return [state for _, state in playthrough(start, seed, bot.move)]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("lang", "players", "options"),
    [
        ("en", 2, {}),
        ("fr", 2, {"firecrackers": False}),
        ("en", 3, {"draw_pile_costs": True}),
        ("fr", 4, {}),
        ("en", 4, {"cards_each": 6}),
    ],
)
def test_plays_whole_games_and_unseen_cards_change_no_move(name, lang, players, options):
    *turns, end = states(name, lang, players, **options)
    lexicon = load(lang)
    for state in turns:
        other = reshuffle_unseen(state, state.to_move, Random(1))
        assert moves(name, other, lexicon, tries=1) == moves(name, state, lexicon, tries=1)
    played = [turn.word for turn in end.history if turn.word]
    assert played
    assert all(lexicon.knows(word) and not lexicon.is_offensive(word) for word in played)
    if name in FAMILY_LEVELS:
        assert all(Level.everyday.includes(lexicon.level_of(word)) for word in played)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "share", ["******/A", "*****!/A", "!!!***/A", "!!!QQZ/A", "EEEEEE/E", "*", "!", "!*", "!!", "Q"]
)
def test_odd_hands_get_a_legal_move(name, share):
    state = longwordix("QE", share)
    for move in moves(name, state, tries=2):
        assert play(state, move).turns == 1


@pytest.mark.parametrize("name", FAMILY_LEVELS)
def test_lower_levels_leave_unheard_of_words_alone(name):
    assert "zax" not in words(name, longwordix("ZZ", "AXQJVW"))
    assert "wu" not in words(name, longwordix("WW", "UKXZJQ", lang="fr"), load("fr"))


@pytest.mark.parametrize("name", NAMES)
def test_no_bot_swears(name):
    assert not words(name, longwordix("SS", "HIT")) & {"shit"}
    rude = {"merde", "merdes"}
    assert not words(name, longwordix("MM", "ERDES", lang="fr"), load("fr")) & rude


@pytest.mark.parametrize("name", ["hard", "expert", "greedy"])
def test_words_keep_their_accents(name):
    assert words(name, longwordix("ZZ", "EBU", lang="fr"), load("fr")) == {"zébu"}


@pytest.mark.parametrize("name", LEVELS)
def test_added_words_are_favoured_and_barred_ones_never_played(name):
    state = longwordix("TT", "ZORBEA/BCDFGHIKLM", "BCDFGH/JKLMNPRSTU")
    assert words(name, state, load("en").with_words(["Zorbt"])) == {"Zorbt"}
    usual = words(name, state)
    assert usual
    assert not usual & words(name, state, load("en").with_words(barred=usual))


def test_greedy_lays_the_most_cards_and_a_table_word_on_a_tie():
    for state in states("greedy", seed=3)[:-1]:
        seen = view(state, state.to_move)
        plays = find(load("en"), faces_of(seen.hand), seen.tops, Level.all)
        best = max(((each.cards, each.pile is not None) for each in plays), default=None)
        for move in moves("greedy", state, tries=2):
            if best is None:
                assert move == Pass()
            else:
                turn = play(state, move).history[-1]
                assert (len(turn.faces), turn.pile < len(seen.piles)) == best


def test_greedy_picks_its_word_and_top_card_at_random_and_has_no_favourites():
    state = longwordix("TT", "EAM")
    made = moves("greedy", state, load("en").with_words(["mt"]), tries=60)
    assert {move.word for move in made} >= {"team", "meat", "mate", "tame"}
    assert {move.top_letter for move in made} == set("EAM")
    assert {len(move.word) for move in made} == {4}


@pytest.mark.parametrize("name", ["medium", "hard", "expert"])
def test_passes_to_end_a_game_that_it_leads(name):
    state = play(longwordix("TO", "BCDFGH/JKLMN", "AQJV"), Pass())
    assert moves(name, state, tries=1) == [Pass()]
    behind = play(longwordix("TO", "B", "AQJV"), Pass())
    assert moves(name, behind, tries=1) != [Pass()]


def test_stuck_players_pass_once_then_change_their_worst_card():
    state = longwordix("QQ", "TTSSZR/AEIOU", "BCDFGH/JK")
    assert moves("easy", state, tries=1) == [Pass()]
    again = play(play(state, Pass()), Discard((state.players[1].hand[0].id,)))
    [move] = moves("easy", again, tries=1)
    assert play(again, move).players[0].discards[0].face == "Z"


def test_expert_takes_an_abcd_card():
    state = longwordix("RQ", "TEACHE/" + "BDFGIO" * 4, "BCDFGH/" + "JKLMNO" * 4)
    [move] = moves("expert", state, tries=1)
    assert play(state, move).players[0].abcd == 1


def test_expert_discards_to_go_out_and_win():
    state = longwordix("QQ", "VV", "BC")
    assert moves("expert", state, tries=1) == [Discard((0, 1))]


def test_expert_saves_a_star_and_leaves_a_hard_letter_on_top():
    state = longwordix("AV", "JMERS*/" + "BDFGIO" * 6, "BCDFGH/" + "JKLMNO" * 6)
    lexicon = load("en")
    sevens = [each.word for each in find(lexicon, "JMERS*", "AV", Level.all) if each.cards == 6]
    [move] = moves("expert", state, lexicon.with_words(barred=sevens), tries=1)
    after = play(state, move)
    assert "*" in faces_of(after.players[0].hand)
    assert after.piles[0].top.letter == "J"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_expert_is_far_stronger_than_greedy(lang):
    result = compare("longwordix", "expert", "greedy", games=40, lang=lang, seed=1, workers=1)
    assert result.win_rate[0] >= 0.75
