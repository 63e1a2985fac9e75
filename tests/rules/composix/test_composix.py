from random import Random

import pytest
from msgspec.structs import replace

from tests.support.games import composix, dealt, expire, fitting, play, refused
from toutilix.rules.cards import faces_of
from toutilix.rules.composix.game import COMPOSIX
from toutilix.rules.composix.turn import due, places
from toutilix.rules.composix.values import Challenge, ComposixOptions, Give, Lay, NoIdea, Stuck
from toutilix.rules.composix.view import outcome, view
from toutilix.rules.game import Context, Manner, Referee, Stopped
from toutilix.rules.longwordix.values import Pass
from toutilix.rules.refusal import Refusal

LATER = 30_000
GET_OUT = Lay(0, "right", "Get out!")
GO_THERE = Lay(0, "left", "Go there!")


def lines(state):
    return " ".join(faces_of(line.cards) for line in state.lines)


def piles(state):
    return [faces_of(pile) for pile in state.piles]


def turn(state):
    return state.to_move, state.card.face


def lay(state, seat=None):
    """Lays the turned card in the last place: on a new line, if one may start."""
    return play(state, fitting(places(state)[-1]), seat)


def nobody_knows(state):
    return expire(play(state, Stuck()))


def challenged(state, idea=GO_THERE):
    return play(state, Challenge(idea), seat=1, now=LATER)


class Prude(Referee):
    def screen(self, text):
        raise Refusal("refusal.rude")


def test_the_printed_examples():
    state = play(composix("T", "OMB"), GET_OUT)
    state = play(state, Lay(0, "right", "Try another time!"))
    assert lines(state) == "TOM"
    assert state.lines[0].said.words == ("Try", "another", "time")
    assert lines(play(composix("TOMAS", "EB"), Lay(1, "right", "Dive!"))) == "TOMAS E"


@pytest.mark.parametrize("players", range(2, 9))
def test_ruling_1_seven_cards_each_and_no_firecracker_opens(players):
    states = [dealt(ComposixOptions(), players, seed=seed) for seed in range(100)]
    openings = {lines(state) for state in states}
    assert "*" in openings and "!" not in openings
    for state in states:
        assert [len(pile) for pile in state.piles] == [6] + [7] * (players - 1)
        assert len(state.draw) == 99 - 7 * players
        assert state.history == ()


def test_ruling_2_a_card_goes_at_either_end_and_earlier_words_need_not_be_kept():
    state = play(composix("T", "OMB"), GET_OUT)
    assert lines(play(state, Lay(0, "left", "Mice eat too."))) == "MTO"


def test_ruling_2_the_place_is_fixed_only_when_the_sentence_stands():
    state = composix("T", "OB")
    with refused("letter_missing", number=1, word="Get", letter="O"):
        play(state, Lay(0, "left", "Get out!"))
    assert lines(play(state, GET_OUT)) == "TO"


def test_ruling_2_a_star_fits_any_word_afresh():
    state = play(composix("*", "OMB"), GET_OUT)
    assert lines(play(state, Lay(0, "right", "Hush now, Mum!"))) == "*OM"


def test_ruling_3_the_table_counts_words_in_its_own_language():
    move = Lay(0, "right", "L'eau bout.")
    assert play(composix("LU", "TB", lang="fr"), move).history[0].sentence == "L’eau bout."
    with refused("word_count", count=3, found=2):
        play(composix("LU", "TB"), move)


@pytest.mark.parametrize("level", [5, 7])
def test_ruling_4_a_new_line_may_start_once_the_newest_reaches_the_level(level):
    dive = Lay(2, "right", "Dive!")
    with refused("line_too_short", level=level):
        play(composix(f"{'T' * 9} {'T' * (level - 1)}", "EB", level=level), dive)
    state = composix(f"{'T' * 9} {'T' * level}", "EB", level=level)
    assert lines(play(state, dive)).endswith("T E")
    with refused("word_count", count=1, found=2):
        play(state, Lay(2, "right", "Dive in!"))


def test_ruling_4_five_lines_at_most_all_open_and_unlimited():
    state = composix("T" * 20 + " TTTTT" * 4, "EB")
    assert [(place.line, place.end) for place in places(state)] == [
        (line, end) for line in range(5) for end in ("left", "right")
    ]
    assert len(play(state, fitting(places(state)[0])).lines[0].cards) == 21
    with refused("too_many_lines", limit=5):
        play(state, Lay(5, "right", "Dive!"))


@pytest.mark.parametrize(("lang", "again"), [("en", "AEIOU*"), ("fr", "AEIOUY*")])
def test_ruling_5_vowels_and_stars_give_another_turn(lang, again):
    for face in "AEIOUY*BT":
        state = lay(composix("T", face + "M", lang=lang))
        assert turn(state) == ((0, "M") if face in again else (1, "H"))


def test_ruling_6_a_firecracker_makes_another_player_draw_a_new_card():
    state = composix("T", "!M", "H", "JK", draw="BC")
    after = [play(state, Give(2), seed=seed) for seed in range(10)]
    assert {tuple(piles(each)) for each in after} == {("", "H", "JKB")}
    assert {faces_of(each.draw) for each in after} == {"!C", "C!"}
    assert {turn(each) for each in after} == {(0, "M")}


def test_ruling_7_the_challenger_lays_the_card_when_time_runs_out():
    state = challenged(composix("T", "OM"))
    assert view(state, None).until == 2 * LATER
    assert due(state) is None
    state = expire(state)
    assert due(state) == (1, GO_THERE)
    state = play(state, GO_THERE, seat=1)
    assert (lines(state), piles(state)[0], turn(state)) == ("OT", "MB", (1, "H"))


def test_ruling_7_a_sentence_found_in_time_ends_the_challenge():
    state = composix("T", "OM")
    assert play(challenged(state), GET_OUT) == play(state, GET_OUT)


def test_ruling_7_the_sentence_is_secret_until_the_end():
    state = challenged(composix("T", "OM", "H", "J"))
    assert [view(state, seat).idea for seat in (0, 1, 2, None)] == [None, GO_THERE, None, None]


def test_ruling_7_nobody_can_bluff():
    state = composix("T", "OM")
    with refused("no_bluffing"):
        challenged(state, None)
    with refused("letter_missing"):
        challenged(state, Lay(0, "left", "Get out!"))
    with refused("not_as_handed_in"):
        play(expire(challenged(state)), GET_OUT, seat=1)
    with refused("rude"):
        play(state, Challenge(GO_THERE), seat=1, now=LATER, referee=Prude())


def test_ruling_7_only_the_first_other_player_starts_it_after_30_seconds():
    state = composix("T", "OM", "H", "J")
    with refused("countdown_too_soon", count=1):
        play(state, Challenge(GO_THERE), seat=1, now=LATER - 1)
    with refused("own_countdown"):
        play(state, Challenge(GO_THERE), now=LATER)
    with refused("countdown_running"):
        play(challenged(state), Challenge(GO_THERE), seat=2, now=LATER)


def test_ruling_7_on_a_shared_device_a_challenger_claims_and_answers_at_the_end():
    shared = [Manner(shares_device=True)] * 2
    state = expire(play(composix("T", "OM"), Challenge(), seat=1, now=LATER, manners=shared))
    with refused("challenger_speaks"):
        play(state, GET_OUT)
    assert lines(play(state, GO_THERE, seat=1)) == "OT"
    for fallen in (play(state, NoIdea(), seat=1), expire(state)):
        assert (turn(fallen), piles(fallen)[0]) == ((0, "O"), "M")
        assert "lay" in view(fallen, 0).players[0].may


def test_ruling_7_nobody_is_penalised_if_the_challenge_falls():
    state = composix("T", "OM")
    called = expire(challenged(state))
    assert COMPOSIX.after(called, COMPOSIX.withdraw(called, Context(0, Random(0)))) == state


def test_option_the_countdown_is_lengthened_or_turned_off():
    assert challenged(composix("T", "OM", countdown_seconds=90)).phase.until == LATER + 90_000
    assert challenged(composix("T", "OM", countdown_seconds=10)).phase.until == LATER + 30_000
    with refused("no_countdown"):
        challenged(composix("T", "OM", countdown=False))
    with refused("no_countdown"):
        unhurried = [Manner(unhurried=True), Manner()]
        play(composix("T", "OM"), Challenge(GO_THERE), seat=1, now=LATER, manners=unhurried)


def test_option_spoken_sentences_are_not_typed_and_the_countdown_takes_10_and_10():
    state = composix("T", "OM", spoken=True)
    assert lines(play(state, Lay(0, "right"))) == "TO"
    with refused("countdown_too_soon"):
        play(state, Challenge(), seat=1, now=9_999)
    assert play(state, Challenge(), seat=1, now=10_000).phase.until == 20_000


def test_ruling_8_a_waiting_challenger_wins_at_once():
    assert due(play(challenged(composix("T", "OM")), Stuck())) == (1, GO_THERE)


def test_ruling_8_any_other_player_may_offer_a_sentence():
    state = play(play(composix("T", "OM", "H", "J"), Stuck()), NoIdea(), seat=1)
    with refused("already_passed"):
        play(state, GET_OUT, seat=1)
    with refused("others_are_helping"):
        play(state, GET_OUT)
    state = play(state, GET_OUT, seat=2)
    assert (lines(state), piles(state)[0], turn(state)) == ("TO", "MB", (1, "H"))


def test_ruling_8_if_all_pass_or_are_silent_for_a_minute_there_is_no_penalty():
    stuck = play(composix("T", "OM", "H", "J", draw="B"), Stuck())
    assert stuck.phase.until == 60_000
    for state in (play(play(stuck, NoIdea(), seat=2), NoIdea(), seat=1), expire(stuck)):
        assert (lines(state), piles(state)[0], turn(state)) == ("T", "M", (1, "H"))
        assert sorted(faces_of(state.draw)) == ["B", "O"]


def test_ruling_8_a_hand_is_not_won_by_running_out_of_ideas():
    state = composix("T", "O", draw="B")
    assert (piles(nobody_knows(state))[0], faces_of(nobody_knows(state).draw)) == ("B", "O")
    assert piles(lay(play(state, Stuck()), seat=1))[0] == "B"


def test_what_could_have_been_said_is_screened():
    with refused("rude"):
        play(play(composix("T", "OM"), Stuck()), NoIdea("Get out!"), seat=1, referee=Prude())


def test_ruling_9_the_last_card_wins_all_the_cards_on_the_table():
    assert outcome(lay(composix("TOMAS NR", "O"))).scores == (8, 0)


def test_ruling_9_so_does_a_last_firecracker_once_it_is_given():
    assert outcome(play(composix("TOM", "!"), Give(1))).scores == (3, 0)


def test_ruling_10_with_no_draw_pile_the_last_card_laid_is_drawn_and_frees_its_line():
    state = lay(composix("TOMAS", "E!M", draw=""))
    assert lines(state) == "TOMAS E"
    state = play(state, Give(1))
    assert (lines(state), piles(state)[1], faces_of(state.draw)) == ("TOMAS", "HJKE", "!")
    assert places(state)[-1].line == 1


def test_ruling_10_the_card_comes_off_the_end_where_it_was_laid():
    state = play(play(composix("T", "OA!M", draw=""), GET_OUT), Lay(0, "left", "Cats eat too."))
    state = play(state, Give(1))
    assert (lines(state), state.lines[0].said.sentence) == ("TO", "Get out!")


def test_ruling_10_the_opening_card_is_never_taken():
    given = play(composix("T", "!M", draw=""), Give(1))
    assert (lines(given), piles(given)[1]) == ("T", "HJK")
    stuck = nobody_knows(composix("T", "O", draw=""))
    assert (lines(stuck), piles(stuck)[0], stuck.draw) == ("T", "O", ())


def test_ruling_10_the_last_card_laid_opens_a_deal_that_leaves_none():
    state = lay(composix("TM", "O", "HJK", draw="B" * 11))
    assert (state.hand, lines(state), state.draw) == (2, "O", ())
    winner = view(state, None).players[0]
    assert (winner.won, winner.takings) == (2, (2,))


def test_ruling_10_a_firecracker_left_over_cannot_open_either():
    state = lay(composix("TM", "O", "!!!", draw="!" * 12))
    assert (lines(state), faces_of(state.draw)) == ("O", "!")


def test_ruling_11_cards_not_won_are_dealt_again_and_the_first_turn_moves_on():
    state = lay(composix("TM", "O", "HJK", draw="B" * 20))
    assert (state.hand, state.to_move, len(state.draw)) == (2, 1, 8)
    assert sorted(faces_of(state.won[0])) == sorted("TMO")
    assert dealt(ComposixOptions(), 3, first=2).to_move == 2


def test_ruling_11_the_game_ends_without_seven_cards_each():
    assert outcome(lay(composix("TM", "O", "HJK", draw="B" * 10))).ending == "no_cards"


def test_ruling_12_the_most_cards_win_and_equal_scores_share():
    state = composix("TM", "O", "H", "J", draw="BCD")
    state = replace(state, won=((), state.draw, ()), draw=())
    assert outcome(lay(state)).winners == (0, 1)


@pytest.mark.parametrize("players", [2, 3])
def test_ruling_12_twice_round_with_no_card_laid_ends_the_hand_and_twice_the_game(players):
    state = dealt(ComposixOptions(firecrackers=False), players)
    for hand in (1, 2):
        for _ in range(2 * players):
            assert (state.hand, outcome(state)) == (hand, None)
            state = nobody_knows(state)
    assert (outcome(state).ending, outcome(state).scores) == ("no_ideas", (0,) * players)


def test_ruling_12_a_card_laid_starts_the_count_again():
    state = composix("T", "BBBBBB", "CCCCCC")
    for _ in range(3):
        state = nobody_knows(state)
    state = lay(play(state, Stuck()), seat=0)
    for _ in range(3):
        state = nobody_knows(state)
    assert state.takings == ()


def test_ruling_12_a_card_that_goes_straight_back_is_not_laid():
    state = composix("T", "BB", "CC", draw="")
    for _ in range(4):
        assert state.takings == ()
        state = lay(play(state, Stuck()), seat=1 - state.to_move)
    assert state.takings == ((None, 1),)


def test_ruling_12_only_hands_in_a_row_end_the_game():
    state = lay(replace(composix("TM", "O", draw="B" * 30), hands_not_won=1))
    for _ in range(4):
        state = nobody_knows(state)
    assert (state.hand, outcome(state)) == (3, None)


def test_option_a_set_number_of_hands():
    assert outcome(lay(composix("T", "O", draw="B" * 30, hands=1))).ending == "hands_played"
    assert outcome(lay(composix("T", "O", draw="B" * 30, hands=2))) is None


def test_option_no_firecrackers():
    faces = faces_of(COMPOSIX.all_cards(dealt(ComposixOptions(firecrackers=False))))
    assert len(faces) == 97 and "!" not in faces


def test_a_game_ended_by_the_host_is_scored_as_it_stands():
    state = COMPOSIX.evolve(lay(composix("TM", "O", draw="B" * 30)), Stopped())
    assert (outcome(state).ending, outcome(state).scores) == ("host", (3, 0))
    with refused("game_over"):
        play(state, Stuck())


def test_a_take_back_reshuffles_face_down_piles_and_drops_a_challenge():
    state = challenged(composix("T", "OABCDEF", draw="GHIJKLM"))
    after = COMPOSIX.after(state, COMPOSIX.reshuffle(state, Context(0, Random(1))))
    assert (view(after, 1).challenger, view(after, 1).idea, turn(after)) == (None, None, (0, "O"))
    for old, new in [(state.piles[0], after.piles[0]), (state.draw, after.draw)]:
        assert new != old and set(new) == set(old)


@pytest.mark.parametrize(
    ("card", "seat", "move", "code"),
    [
        ("O", 1, GET_OUT, "not_your_turn"),
        ("O", 1, Stuck(), "not_your_turn"),
        ("O", 0, Lay(0, "right", " ?! "), "no_sentence"),
        ("O", 0, Lay(0, "right", "to " * 400), "sentence_too_long"),
        ("O", 0, Lay(2, "right", "Go!"), "no_such_line"),
        ("O", 0, Lay(-1, "right", "Get out!"), "no_such_line"),
        ("O", 0, Give(1), "nothing_to_give"),
        ("O", 0, NoIdea(), "say_stuck"),
        ("O", 0, Pass(), "not_this_game"),
        ("!", 0, GET_OUT, "give_firecracker"),
        ("!", 0, Stuck(), "give_firecracker"),
        ("!", 1, Challenge(GET_OUT), "no_countdown"),
        ("!", 0, Give(0), "give_to_another"),
        ("!", 0, Give(2), "give_to_another"),
        ("!", 0, Give(-1), "give_to_another"),
    ],
)
def test_a_refusal_says_exactly_what_is_wrong(card, seat, move, code):
    with refused(code):
        play(composix("T", card + "M"), move, seat, now=LATER)
