from random import Random

import pytest
from msgspec.structs import replace

from tests.support.games import dealt, longwordix, play, refused
from toutilix.rules.cards import faces_of
from toutilix.rules.composix.values import Stuck
from toutilix.rules.game import Context, Referee, Stopped, Verdict
from toutilix.rules.longwordix.game import LONGWORDIX
from toutilix.rules.longwordix.values import Discard, LongwordixOptions, Pass, PlayWord
from toutilix.rules.longwordix.view import Score, outcome, view
from toutilix.rules.longwordix.words import top_letters, ways


def hand(state, seat=0):
    return faces_of(state.players[seat].hand)


def tops(state):
    return view(state, None).tops


def ids(state, faces):
    left = list(state.players[state.to_move].hand)
    return tuple(left.pop(faces_of(left).index(face)).id for face in faces)


def score(state, seat=0):
    return view(state, None).players[seat].score


def test_the_printed_example_rodeo_on_o():
    state = play(longwordix("OR", "ODQREL/ABCFG"), PlayWord("RODEO", pile=0, top_letter="D"))
    assert sorted(state.history[0].faces) == sorted("ODRE")
    assert hand(state) == "QLABCF"
    assert tops(state) == "DR"
    assert [pile.size for pile in view(state, None).piles] == [5, 1]
    assert state.to_move == 1


@pytest.mark.parametrize(("players", "each", "aside"), [(2, 49, 0), (3, 32, 2), (4, 24, 2)])
def test_ruling_1_two_letters_open_and_the_rest_is_dealt_evenly(players, each, aside):
    for seed in range(30):
        state = dealt(LongwordixOptions(), players, seed=seed)
        assert len(tops(state)) == 2 and tops(state).isalpha()
        assert {(len(who.hand), len(who.draw)) for who in state.players} == {(6, each - 6)}
        assert len(state.aside) == aside


def test_ruling_2_the_table_letter_is_used_once_and_anywhere():
    for top, cards in [("C", "AT"), ("A", "CT"), ("T", "CA")]:
        assert hand(play(longwordix(top + "Z", cards + "Q"), PlayWord("cat"))) == "Q"
    with refused("missing_letters", letters="O"):
        play(longwordix("OZ", "RDEQQQ"), PlayWord("rodeo"))


def test_ruling_2_a_word_uses_exactly_one_pile():
    with refused("missing_letters", count=1):
        play(longwordix("CA", "TQQQQQ"), PlayWord("cat"))
    with refused("no_table_letter", word="cat", letters="X, Z"):
        play(longwordix("XZ", "CATQQQ"), PlayWord("cat"))


def test_ruling_2_two_letters_is_the_shortest_and_a_word_may_come_again():
    state = longwordix("AA", "TQ", "TQ")
    with refused("word_too_short"):
        play(state, PlayWord("a"))
    state = play(play(state, PlayWord("at")), PlayWord("at"))
    assert [turn.word for turn in state.history] == ["at", "at"]


def test_ruling_3_the_player_chooses_the_top_card():
    state = longwordix("CZ", "ATQQQQ/B")
    assert tops(play(state, PlayWord("cat", top_letter="a"))) == "AZ"
    assert tops(play(state, PlayWord("cat", top=ids(state, "T")[0]))) == "TZ"
    for letter in "CQ":
        with refused("not_a_top_card"):
            play(state, PlayWord("cat", top_letter=letter))


def test_ruling_3_the_hand_is_refilled_as_far_as_the_draw_pile_allows():
    assert hand(play(longwordix("CZ", "ATQQQQ/B"), PlayWord("cat"))) == "QQQQB"


def test_either_of_two_like_cards_can_be_chosen_for_the_top():
    state = longwordix("CZ", "AATQQQ")
    for card in state.players[0].hand[:2]:
        assert play(state, PlayWord("cat", top=card.id)).piles[0].top.card == card


def test_ruling_4_a_star_on_top_stays_the_letter_that_it_stood_for():
    state = play(longwordix("CZ", "*TQQQQ", "MOQQQQ"), PlayWord("cat", top_letter="A"))
    assert (state.piles[0].top.card.face, tops(state)) == ("*", "AZ")
    with refused("not_this_pile", letter="A"):
        play(state, PlayWord("mop", pile=0))
    assert hand(play(state, PlayWord("am")), 1) == "OQQQQ"


def test_a_star_is_kept_unless_it_is_needed_or_chosen():
    state = longwordix("CZ", "*ATQQQ")
    assert hand(play(state, PlayWord("cat"))) == "*QQQ"
    assert hand(play(state, PlayWord("cat", cards=ids(state, "*T")))) == "AQQQ"


@pytest.mark.parametrize("letter", "AT")
def test_either_star_can_go_on_top_as_either_letter(letter):
    state = longwordix("CZ", "**QQQQ")
    for star in state.players[0].hand[:2]:
        top = play(state, PlayWord("cat", top=star.id, top_letter=letter)).piles[0].top
        assert (top.card, top.letter) == (star, letter)


def test_ruling_5_a_firecracker_opens_a_pile_from_the_hand_alone_and_costs_5():
    state = play(longwordix("XZ", "C!TQQQ/ABD"), PlayWord("cat", top_letter="T"))
    assert tops(state) == "XZT"
    assert faces_of(state.piles[2].under) == "C"
    assert score(state).firecrackers == -5
    assert hand(state) == "QQQABD"


def test_ruling_5_a_firecracker_never_joins_a_table_letter():
    state = longwordix("CZ", "!TQQQQ")
    with refused("missing_letters", letters="A"):
        play(state, PlayWord("cat"))
    with refused("firecracker_needs_new_pile"):
        play(state, PlayWord("cat", pile=0, cards=ids(state, "!T")))


def test_ruling_5_a_word_has_only_one_firecracker():
    state = longwordix("XZ", "!!TQQQ")
    for cards in [(), ids(state, "!!T")]:
        with refused("one_firecracker"):
            play(state, PlayWord("cat", cards=cards))


def test_ruling_5_a_firecracker_word_never_has_seven_letters_or_wins_an_abcd_card():
    state = longwordix("XZ", "TRAIN!/AB")
    with refused("firecracker_too_long"):
        play(state, PlayWord("strains"))
    assert score(play(state, PlayWord("trains"))).abcd == 0


def test_ruling_5_there_are_at_most_five_piles():
    state = longwordix("XZ", "!A!AQQ", "!AQQQQ")
    for _ in range(3):
        state = play(state, PlayWord("at", pile=len(state.piles)))
    assert tops(state) == "XZAAA"
    with refused("no_firecracker"):
        play(state, PlayWord("at", pile=5))


def test_ruling_5_a_last_firecracker_makes_no_word():
    state = longwordix("AZ", "!")
    with refused("missing_letters"):
        play(state, PlayWord("at"))
    assert hand(play(state, Pass())) == "!"
    assert play(state, Discard(ids(state, "!"))).ending == "out"


def test_a_firecracker_is_spent_only_when_it_is_needed_or_chosen():
    state = longwordix("CZ", "!CATQQ")
    assert tops(play(state, PlayWord("cat", top_letter="T"))) == "TZ"
    assert tops(play(state, PlayWord("cat", pile=2, top=ids(state, "C")[0]))) == "CZC"


def test_ruling_6_every_discarded_card_costs_5():
    state = longwordix("AZ", "Q*!BCD/EFGH")
    state = play(state, Discard(ids(state, "Q*!")))
    assert (hand(state), state.to_move, score(state).discards) == ("BCDEFG", 1, -15)
    assert faces_of(view(state, 1).players[0].discards) == "Q*!"


def test_ruling_7_passing_is_free_and_all_passing_ends_the_game():
    state = play(longwordix("AZ", "B", "C", "DF"), Pass())
    assert not view(state, 1).pass_ends
    state = play(state, Pass())
    assert view(state, 2).pass_ends
    assert outcome(state) is None
    ended = outcome(play(state, Pass()))
    assert (ended.ending, ended.scores, ended.winners) == ("no_ideas", (-1, -1, -2), (0, 1))


def test_ruling_7_a_discard_is_not_a_pass():
    state = play(longwordix("AZ", "BC", "DF"), Pass())
    state = play(play(state, Discard(ids(state, "D"))), Pass())
    assert outcome(state) is None


def test_ruling_8_seven_letters_win_an_abcd_card():
    state = longwordix("SZ", "TRAINS/B")
    assert score(play(state, PlayWord("strains"))).abcd == 10
    assert score(play(state, PlayWord("trains"))).abcd == 0


def test_ruling_9_going_out_wins_an_abcd_card_and_ends_the_game():
    state = longwordix("CZ", "AT")
    assert outcome(play(state, PlayWord("cat"))).scores == (10, -6)
    assert outcome(play(state, Discard(ids(state, "AT")))).scores == (0, -6)
    assert outcome(play(longwordix("CZ", "AT/B"), PlayWord("cat"))) is None


def test_ruling_9_a_last_word_of_seven_letters_wins_two():
    assert outcome(play(longwordix("SZ", "TRAINS"), PlayWord("strains"))).scores == (20, -6)


@pytest.mark.parametrize("left", [0, 1])
def test_ruling_10_there_are_only_four_abcd_cards(left):
    state = longwordix("SZ", "TRAINS")
    assert state.abcd_left == 4
    state = play(replace(state, abcd_left=left), PlayWord("strains"))
    assert (score(state).abcd, state.abcd_left, state.ending) == (10 * left, 0, "out")


def test_ruling_11_the_hand_costs_1_a_card_and_the_draw_pile_nothing():
    assert score(longwordix("AZ", "AB*!CD/EFG")) == Score(0, 0, 0, -6, 0, -6)


def test_option_the_draw_pile_costs():
    assert score(longwordix("AZ", "AB*!CD/EFG", draw_pile_costs=True)).total == -9


@pytest.mark.parametrize(("players", "asked", "each"), [(2, 12, 12), (4, 6, 6), (4, 40, 24)])
def test_option_fewer_cards_each(players, asked, each):
    state = dealt(LongwordixOptions(cards_each=asked), players)
    assert {len(who.hand + who.draw) for who in state.players} == {each}


def test_option_no_firecrackers():
    faces = faces_of(LONGWORDIX.all_cards(dealt(LongwordixOptions(firecrackers=False))))
    assert len(faces) == 97 and "!" not in faces


def test_the_host_picks_who_starts():
    assert dealt(LongwordixOptions(), 3, first=2).to_move == 2


def test_a_game_ended_by_the_host_is_scored_as_it_stands():
    state = LONGWORDIX.evolve(longwordix("AZ", "BC"), Stopped())
    assert (outcome(state).ending, outcome(state).scores) == ("host", (-2, -6))
    with refused("game_over"):
        play(state, Pass())


def test_a_take_back_reshuffles_only_the_draw_piles():
    state = dealt(LongwordixOptions())
    after = LONGWORDIX.after(state, LONGWORDIX.reshuffle(state, Context(0, Random(1))))
    for old, new in zip(state.players, after.players, strict=True):
        assert new.hand == old.hand
        assert new.draw != old.draw and set(new.draw) == set(old.draw)


@pytest.mark.parametrize(
    ("top", "cards", "typed"),
    [("M", "ERE", word) for word in ("mère", "mere", "MÈRE", "me\u0300re", " mère. ")]
    + [("C", "A", "ça")]
    + [("F", "OEU", word) for word in ("œuf", "ŒUF", "oeuf")],
)
def test_t1_t2_accents_case_and_ligatures_take_the_same_cards(top, cards, typed):
    assert hand(play(longwordix(top + "Z", cards + "Q", lang="fr"), PlayWord(typed))) == "Q"


def test_t2_a_ligature_counts_as_two_of_seven_letters():
    assert score(play(longwordix("TZ", "OEILLE/B", lang="fr"), PlayWord("œillet"))).abcd == 10


def test_the_referee_spells_the_word_and_marks_a_doubt():
    class Doubter(Referee):
        def judge(self, text):
            return Verdict("mère", doubted=True)

    turn = play(longwordix("MZ", "EREQ"), PlayWord("MERE"), referee=Doubter()).history[0]
    assert (turn.word, turn.doubted) == ("mère", True)


@pytest.mark.parametrize(
    ("move", "code", "params"),
    [
        (PlayWord(""), "word_too_short", {}),
        (PlayWord("category"), "word_too_long", {"limit": 7}),
        (PlayWord("a" * 100_000), "word_too_long", {}),
        (PlayWord("c t"), "not_one_word", {"word": "c t"}),
        (PlayWord("c*t"), "not_one_word", {}),
        (PlayWord("cat2"), "not_one_word", {}),
        (PlayWord("chats"), "missing_letters_despite_stars", {"letters": "H, S", "count": 2}),
        (PlayWord("cat", pile=1), "not_this_pile", {"letter": "Z"}),
        (PlayWord("cat", pile=2), "no_firecracker", {}),
        (PlayWord("cat", pile=3), "no_such_pile", {}),
        (PlayWord("cat", pile=-1), "no_such_pile", {}),
        (PlayWord("cat", cards=(0, 1, 3)), "cards_left_over", {}),
        (PlayWord("cat", cards=(0, 6)), "not_in_hand", {}),
        (Discard(()), "nothing_to_discard", {}),
        (Discard((0, 0)), "not_in_hand", {}),
        (Stuck(), "not_this_game", {}),
    ],
)
def test_a_refusal_says_exactly_what_is_wrong(move, code, params):
    with refused(code, **params):
        play(longwordix("CZ", "AT*QQQ/B"), move)


def test_turn_order_is_enforced():
    with refused("not_your_turn"):
        play(longwordix("CZ", "AT"), Pass(), seat=1)


def test_the_choices_left_open_by_a_word():
    state = longwordix("CT", "CAT!QQ")
    cards = state.players[0].hand
    assert [way.pile for way in ways(cards, "CT", PlayWord("cat"), "")] == [0, 1, 2]
    assert top_letters(cards, "CT", PlayWord("cat", pile=0), "") == ["A", "T"]
