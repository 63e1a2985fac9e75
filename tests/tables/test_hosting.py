import pytest
from msgspec.structs import replace

from tests.support.games import composix, fitting, refused
from tests.support.tables import COMPOSIX, LONGWORDIX, Sitting
from toutilix.rules.composix.values import Challenge, Lay, Thinking
from toutilix.rules.longwordix.values import Discard, Pass
from toutilix.rules.refusal import Message
from toutilix.tables import commands as c
from toutilix.tables.errands import next_errand
from toutilix.tables.judging import Doubt
from toutilix.tables.seats import Help
from toutilix.tables.settings import OwnWords, Settings


def discard_all(sitting, seat):
    sitting.play(seat, Discard(tuple(card.id for card in sitting.state.players[seat].hand)))


def run_errand(sitting):
    errand = next_errand(sitting.table)
    sitting.now = max(sitting.now, errand.due)
    sitting.obey(errand.do())


@pytest.mark.parametrize(
    "command",
    [
        c.AddBot("easy"),
        c.AddWord("zorg"),
        c.ClearTable(),
        c.Dismiss(0),
        c.EndGame(),
        c.HandToBot(0),
        c.HandToPerson(0, 1),
        c.Lock(True),
        c.MakeHost(1),
        c.OrderSeats((1, 0)),
        c.Pause(True),
        c.RemoveSeat(0),
        c.SetHelp(0, Help()),
        c.SetHelp(1, Help(unhurried=True)),
        c.SetSettings(Settings(COMPOSIX)),
        c.SetWords(OwnWords()),
        c.Start(),
        c.TakeBack(),
    ],
    ids=repr,
)
def test_only_the_host_may(command):
    with refused("host_only"):
        Sitting().do(1, command)


def test_nobody_moves_for_another_seat():
    with refused("not_your_seat"):
        Sitting().do(1, c.Play(0, Pass()))


def test_the_host_picks_who_starts_and_the_game_says_how_many_play():
    sitting = Sitting(players="Ana", start=False)
    with refused("player_count", least=2, most=4):
        sitting.do(0, c.Start())
    sitting.do(0, c.Sit("Ben"))
    sitting.do(0, c.Start(first=1))
    assert sitting.state.to_move == 1


def test_names_differ_by_more_than_case_and_accents():
    sitting = Sitting(players="Léa bot:easy bot:easy", start=False)
    with refused("name_taken"):
        sitting.join("  LEA ")
    assert [seat.name for seat in sitting.table.seats] == ["Léa", "Momo", "Momo 2"]
    assert len(sitting.table.members) == 1


def test_a_take_back_returns_to_before_the_last_move_by_a_person():
    sitting = Sitting(players="Ana bot:easy")
    before = sitting.state
    discard_all(sitting, 0)
    run_errand(sitting)
    sitting.do(0, c.TakeBack())
    for old, new in zip(before.players, sitting.state.players, strict=True):
        assert new == replace(old, draw=new.draw)
        assert new.draw != old.draw
        assert set(new.draw) == set(old.draw)
    assert (sitting.state.history, sitting.view(0).taken_back) == ((), (0,))
    with refused("nothing_to_take_back"):
        sitting.do(0, c.TakeBack())


def test_a_take_back_drops_a_waiting_challenge():
    sitting = Sitting(COMPOSIX, referee="trust")
    idea = fitting(sitting.view(0).game.places[0])
    sitting.wait(30)
    sitting.play(1, Challenge(idea))
    sitting.play(0, idea)
    sitting.do(0, c.TakeBack())
    view = sitting.view(1)
    assert (view.game.phase, view.game.idea, view.game.history) == ("thinking", None, ())
    assert view.game.challenge_from == view.now + 30_000


def test_the_tally_follows_wins_and_take_backs():
    sitting = Sitting()
    discard_all(sitting, 0)
    sitting.play(1, Pass())
    sitting.play(0, Pass())
    assert [seat.wins for seat in sitting.table.seats] == [0, 1]
    sitting.do(0, c.TakeBack())
    assert [seat.wins for seat in sitting.table.seats] == [0, 0]
    sitting.play(0, Pass())
    sitting.do(0, c.Start())
    sitting.do(0, c.EndGame())
    assert [seat.wins for seat in sitting.table.seats] == [1, 2]


def test_a_game_that_the_host_ended_cannot_be_reopened():
    sitting = Sitting()
    sitting.play(0, Pass())
    sitting.do(0, c.EndGame())
    assert sitting.view(1).game.outcome.ending == "host"
    with refused("nothing_to_take_back"):
        sitting.do(0, c.TakeBack())


def test_a_bot_takes_the_seat_and_cards_of_someone_who_leaves_and_can_give_them_back():
    sitting = Sitting()
    hand = sitting.view(1).game.hand
    sitting.do(1, c.Leave())
    assert (sitting.table.seats[1].bot, list(sitting.table.members)) == ("easy", [0])
    back = sitting.join("Ben")
    assert sitting.view(back).game is None
    sitting.do(0, c.HandToPerson(1, back))
    assert sitting.view(back).game.hand == hand


def test_the_hosts_role_passes_on_when_they_leave_and_the_owner_may_take_it_again():
    sitting = Sitting()
    sitting.do(0, c.Leave())
    assert sitting.table.host == 1
    sitting.do(0, c.MakeHost(0))
    assert sitting.table.host == 0


def test_a_moved_seat_leaves_the_old_device():
    sitting = Sitting()
    with refused("host_only"):
        sitting.obey(c.MoveSeat(1, 0, "stolen"))
    sitting.obey(c.MoveSeat(0, 1, "new"))
    assert sitting.table.member_with("key 1") is None
    assert sitting.table.seats_of(sitting.table.member_with("new")) == [1]


def test_a_locked_table_lets_nobody_in():
    sitting = Sitting(start=False)
    sitting.do(0, c.Lock(True))
    with refused("locked"):
        sitting.join("Cy")


def test_a_shared_device_shows_no_hand_until_asked():
    sitting = Sitting(players="Ana bot:easy", start=False)
    sitting.do(0, c.Sit("Ben"))
    sitting.do(0, c.Start())
    hands = [sitting.view(0, looking=seat).game.hand for seat in (None, 0, 1, 2)]
    assert hands == [(), sitting.state.players[0].hand, (), sitting.state.players[2].hand]


def test_a_watcher_sees_only_what_is_public_and_only_if_allowed():
    sitting = Sitting(watchers=True, open_hands=True)
    view = sitting.view(sitting.join("Cy"), looking=0)
    assert (view.game.hand, view.hands, view.game.to_move) == ((), None, 0)


def test_what_decides_the_cards_is_fixed_during_a_game():
    sitting = Sitting()
    with refused("fixed_in_play"):
        sitting.do(0, c.SetSettings(replace(sitting.table.settings, open_hands=True)))
    sitting.do(0, c.SetSettings(replace(sitting.table.settings, referee="strict")))
    assert sitting.view(1).settings.referee == "strict"


def test_hints_come_a_step_at_a_time_to_their_seat_alone():
    sitting = Sitting()
    sitting.do(0, c.AskHint(0))
    run_errand(sitting)
    sitting.do(0, c.AskHint(0))
    assert [len(hints.shown) for hints in sitting.view(0).hints] == [2]
    assert sitting.view(1).hints == ()
    with refused("not_your_turn"):
        sitting.do(1, c.AskHint(1))
    with refused("hints_off"):
        Sitting(hints=False).do(0, c.AskHint(0))


def test_the_referee_never_doubts_the_sentence_that_a_hint_gave(monkeypatch):
    monkeypatch.setattr("toutilix.language.referee.doubts", lambda *_: [Message("doubt.word")])
    sitting = Sitting(COMPOSIX, referee="strict").rig(composix("T", "OBC"))
    sitting.do(0, c.AskHint(0))
    run_errand(sitting)
    last = sitting.table.match.hinting[0].hints[-1]
    lay = Lay(last.place, last.end, last.answer.upper().rstrip(".!?"))
    while sitting.view(0).hints[0].shown[-1] != last:
        with pytest.raises(Doubt):
            sitting.play(0, lay)
        sitting.do(0, c.AskHint(0))
    sitting.play(0, lay)
    assert not sitting.state.history[-1].doubted


def test_a_bots_move_is_played_once_after_time_to_read():
    sitting = Sitting(players="Ana bot:easy bot:easy")
    sitting.play(0, Pass())
    errand = next_errand(sitting.table)
    assert errand.due >= sitting.now + 1000
    sitting.obey(errand.do())
    with refused("too_late"):
        sitting.obey(errand.do())
    assert len(sitting.state.history) == 2


def test_time_lost_in_an_outage_is_given_back():
    sitting = Sitting(COMPOSIX, referee="trust").rig(composix("T", "OBC"))
    sitting.wait(30)
    sitting.play(1, Challenge(fitting(sitting.view(1).game.places[0])))
    stopped, sitting.now = sitting.now + 10_000, sitting.now + 3_600_000
    sitting.obey(c.GiveTimeBack(stopped))
    view = sitting.view(0)
    assert view.game.until - view.now == 20_000


@pytest.mark.parametrize("options", [LONGWORDIX, COMPOSIX], ids=["longwordix", "composix"])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_ends_even_if_its_bots_always_fail(options, seed):
    sitting = Sitting(options, "Ana bot:easy bot:hard", seed=seed)
    sitting.do(0, c.HandToBot(0))
    while errand := next_errand(sitting.table):
        sitting.obey(errand.abandoned())
    assert sitting.state.ending == "no_ideas"


def test_a_bot_that_declines_to_start_a_countdown_is_not_asked_again():
    sitting = Sitting(COMPOSIX, "Ana bot:hard").rig(composix("T", "OBC", "HJK"))
    sitting.obey(next_errand(sitting.table).abandoned())
    assert next_errand(sitting.table) is None and isinstance(sitting.state.phase, Thinking)


def test_leaving_after_a_game_keeps_the_scores_up_and_the_seat_for_a_return():
    sitting = Sitting(players="Ana Ben Cy Dev")
    sitting.do(0, c.EndGame())
    sitting.do(1, c.Leave())
    assert sitting.view(2).game.outcome
    back = sitting.join("ben")
    seat = sitting.table.seats[1]
    assert (seat.name, seat.member, seat.bot, seat.wins) == ("Ben", back, None, 1)
