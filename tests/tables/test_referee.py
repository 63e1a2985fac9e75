import pytest

from tests.support.games import composix, longwordix, refused
from tests.support.tables import COMPOSIX, Sitting
from toutilix.rules.composix.values import Challenge, Lay, Stuck
from toutilix.rules.longwordix.values import Pass, PlayWord
from toutilix.tables.commands import AddWord, CastVote, Pause, SettleVote, SetWords
from toutilix.tables.judging import Doubt
from toutilix.tables.settings import OwnWords

INVENTED = PlayWord("drolq")
GOOD = Lay(0, "right", "Get out!")
SALAD = Lay(0, "right", "the of")


def words(players="Ana Ben Cy", **settings):
    shares = ["DQRELS/AAAA", "BCDFGH/JK", "BCDFGH/JK", "BCDFGH/JK"]
    sitting = Sitting(players=players, **settings)
    return sitting.rig(longwordix("OZ", *shares[: len(sitting.table.seats)]))


def sentences(players="Ana Ben Cy", **settings):
    sitting = Sitting(COMPOSIX, players, **settings)
    return sitting.rig(composix("T", *["OBC", "HJK", "LMN"][: len(sitting.table.seats)]))


def doubt(sitting, seat, move, **extra):
    with pytest.raises(Doubt) as caught:
        sitting.play(seat, move, **extra)
    return caught.value


def vote(sitting, seat, yes):
    sitting.do(sitting.table.seats[seat].member, CastVote(sitting.view(0).vote.id, seat, yes))


def test_a_known_word_raises_no_doubt_under_any_setting():
    for referee in "ask", "trust", "strict":
        sitting = words(referee=referee)
        sitting.play(0, PlayWord("OLDER"))
        assert (sitting.state.history[0].word, sitting.state.history[0].doubted) == ("older", False)


def test_a_doubt_is_private_and_changes_nothing():
    sitting = words()
    before = sitting.table
    assert doubt(sitting, 0, INVENTED).remedy == "ask_table"
    assert sitting.table == before


def test_trust_lets_it_stand_and_marks_it_for_the_recap():
    sitting = words(referee="trust")
    sitting.play(0, INVENTED)
    assert sitting.state.history[0].doubted
    assert sitting.heard()[-1] == "word"


def test_strict_refuses_even_a_player_who_insists():
    assert doubt(words(referee="strict"), 0, INVENTED, insist=True).remedy == "change"


@pytest.mark.parametrize(
    ("ballots", "stands"), [((True, True), True), ((True, False), True), ((False, False), False)]
)
def test_it_stands_unless_more_say_no_than_yes(ballots, stands):
    sitting = words()
    sitting.play(0, INVENTED, insist=True)
    for seat, yes in enumerate(ballots, start=1):
        vote(sitting, seat, yes)
    assert sitting.view(0).vote is None
    assert [turn.doubted for turn in sitting.state.history] == [True] * stands
    assert sitting.state.to_move == int(stands)


@pytest.mark.parametrize(("ballots", "stands"), [((), True), ((False,), False)])
def test_a_vote_lasts_a_minute_at_most(ballots, stands):
    sitting = words()
    sitting.play(0, INVENTED, insist=True)
    for yes in ballots:
        vote(sitting, 1, yes)
    sitting.wait(59)
    assert sitting.view(2).vote.left_ms == 1000
    sitting.wait(1)
    assert len(sitting.state.history) == stands
    assert sitting.view(2).vote is None


def test_only_the_other_people_vote_once_each_and_nobody_moves_meanwhile():
    sitting = words("Ana Ben Cy bot:easy")
    sitting.play(0, INVENTED, insist=True)
    assert sitting.view(0).vote.waiting_for == (1, 2)
    with refused("own_vote"):
        vote(sitting, 0, True)
    with refused("vote_running"):
        sitting.play(0, Pass())
    vote(sitting, 1, False)
    with refused("already_voted"):
        vote(sitting, 1, False)


def test_the_host_alone_settles_a_vote_at_once():
    sitting = words()
    sitting.play(0, INVENTED, insist=True)
    settle = SettleVote(sitting.view(0).vote.id, stands=False)
    with refused("host_only"):
        sitting.do(1, settle)
    sitting.do(0, settle)
    assert sitting.heard()[-1] == "vote_fell"
    with refused("vote_over"):
        sitting.do(0, settle)


def test_a_pause_holds_a_vote():
    sitting = words()
    sitting.play(0, INVENTED, insist=True)
    sitting.do(0, Pause(True))
    sitting.wait(600)
    sitting.do(0, Pause(False))
    assert sitting.view(1).vote.left_ms == 60_000


def test_alone_an_unknown_word_is_refused_with_near_spellings_until_it_is_added():
    sitting = words("Ana bot:easy")
    caught = doubt(sitting, 0, PlayWord("oldre"), insist=True)
    assert caught.remedy == "add_word"
    assert "older" in caught.reasons[0].params["nearest"]
    sitting.do(0, AddWord("oldre"))
    sitting.play(0, PlayWord("oldre"))
    assert sitting.state.history[0].word == "oldre"


def test_alone_a_sentence_stands_if_its_player_insists():
    sitting = sentences("Ana bot:easy")
    assert doubt(sitting, 0, SALAD).remedy == "insist"
    sitting.play(0, SALAD, insist=True)
    assert sitting.state.history[0].doubted


def test_a_child_alone_with_a_leader_asks_the_leader():
    sitting = words("Teacher Ana bot:easy", led=True)
    sitting.play(0, INVENTED, insist=True)
    sitting.wait(30)
    sitting.do(0, SettleVote(sitting.view(0).vote.id, stands=True))
    assert sitting.state.history[0].doubted


def test_a_countdown_waits_during_a_vote():
    sitting = sentences()
    sitting.wait(30)
    sitting.play(1, Challenge(GOOD))
    sitting.wait(10)
    sitting.play(0, SALAD, insist=True)
    sitting.wait(50)
    vote(sitting, 1, False)
    vote(sitting, 2, False)
    view = sitting.view(2)
    assert (view.game.phase, view.game.until - view.now) == ("countdown", 20_000)


def test_a_challengers_sentence_is_secret_until_the_countdown_ends():
    sitting = sentences()
    sitting.wait(30)
    sitting.play(1, Challenge(GOOD))
    assert ["Get out" in repr(sitting.view(member)) for member in range(3)] == [False, True, False]
    sitting.wait(30)
    assert sitting.state.history[0].seat == 1
    assert len(sitting.state.piles[0]) == 3


@pytest.mark.parametrize("stands", [True, False])
def test_a_doubt_about_a_challengers_sentence_is_settled_at_the_end(stands):
    sitting = sentences()
    sitting.wait(30)
    doubt(sitting, 1, Challenge(SALAD))
    sitting.play(1, Challenge(SALAD), insist=True)
    assert sitting.view(0).vote is None
    sitting.play(0, Stuck())
    vote(sitting, 0, stands)
    vote(sitting, 2, stands)
    assert (sitting.state.to_move, len(sitting.state.piles[0])) == ((1, 3) if stands else (0, 2))


def test_a_move_that_comes_after_the_deadline_finds_the_countdown_over():
    sitting = sentences()
    sitting.wait(30)
    sitting.play(1, Challenge(GOOD))
    turn, sitting.now = sitting.table.turn, sitting.now + 30_000
    with refused("too_late"):
        sitting.play(0, GOOD, turn=turn)
    assert sitting.state.history[0].seat == 1


def test_an_offensive_word_is_refused_even_on_trust_unless_the_host_allows_it():
    state = longwordix("SZ", "HITAAA/B")
    with refused("offensive"):
        Sitting(referee="trust").rig(state).play(0, PlayWord("shit"), insist=True)
    sitting = Sitting(allow_offensive=True).rig(state)
    sitting.play(0, PlayWord("shit"))
    assert sitting.state.to_move == 1


def test_an_offensive_name_is_refused():
    with refused("offensive_name"):
        Sitting(start=False, lang="fr").join("Connard")


def test_a_barred_word_cannot_be_voted_in():
    sitting = sentences(referee="trust")
    sitting.do(0, SetWords(OwnWords(barred=("OUT",))))
    with refused("barred", word="out"):
        sitting.play(0, GOOD, insist=True)


def test_a_game_that_a_settled_vote_ends_is_not_left_paused():
    sitting = Sitting().rig(longwordix("OZ", "DQRL"))
    sitting.play(0, INVENTED, insist=True)
    sitting.do(0, Pause(True))
    sitting.do(0, SettleVote(sitting.view(0).vote.id, stands=True))
    assert sitting.state.ending == "out" and not sitting.view(0).paused
