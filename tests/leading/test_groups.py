"""Running a group, through the protocol."""

import csv
import io

import msgspec
import pytest

from tests.support.devices import Device, code_of, post
from tests.support.groups import Leader, material, mover, play_best, play_out, words_for
from toutilix.leading import changes as change
from toutilix.leading.group import shared_out
from toutilix.leading.recap import Recap
from toutilix.rules.cards import faces_of
from toutilix.rules.composix.values import ComposixOptions
from toutilix.rules.longwordix.values import Pass, PlayWord
from toutilix.rules.refusal import Refusal
from toutilix.server.leader_protocol import Deal, EndAll, ListText, NewLink, PauseAll
from toutilix.server.protocol import Gone, Try
from toutilix.tables import commands as c
from toutilix.tables.seats import Help


def seats(leader):
    return [[seat.name for seat in table.seats] for table in leader.tables]


def dealt(server, names="Ana Ben", *played, same=False, **extra):
    leader = Leader.of(server, names, *played, **extra)
    leader.do(Deal(same))
    return leader, [leader.device(name) for name in names.split()]


def nonsense(game):
    return (game.tops[0] + "".join(sorted(faces_of(game.hand)))).replace("*", "Q").lower()


def type_in(device, word):
    device.send(Try("t", device.view.game.seat, PlayWord(word)))
    device.answer()


def test_tables_are_as_few_and_as_even_as_can_be():
    for people in range(1, 101):
        tables = shared_out(people, 4)
        sizes = [tables.count(table) for table in set(tables)]
        assert len(sizes) == (people + 3) // 4
        assert max(sizes) - min(sizes) <= 1


def test_a_pupil_alone_plays_the_computer_or_the_leader(server):
    leader, _ = dealt(server, "Ana")
    assert seats(leader) == [["Ana", "Momo"]]
    leader.do(EndAll())
    leader.do(change.SeatLeader(1))
    leader.do(Deal())
    assert seats(leader) == [["Ana", "Ms Ray"]]


def test_an_attempt_reaches_the_leader_alone_and_is_not_stored(server):
    leader, devices = dealt(server)
    typist = mover(devices)
    [other] = [device for device in devices if device is not typist]
    type_in(typist, "zqxwvy")
    assert leader.tables[0].seats[typist.view.game.seat].typing == "zqxwvy"
    other.send(Try("t", typist.view.game.seat, PlayWord("forged")))
    other.answer()
    assert leader.tables[0].seats[typist.view.game.seat].typing == "zqxwvy"
    assert "zqxwvy" not in leader.call("GET", "/tables/1").text
    play_best(typist)
    other.catch_up(typist)
    assert [seat.typing for seat in leader.tables[0].seats] == ["", ""]
    assert "zqxwvy" not in "".join(other.received)
    assert all(b"zqxwvy" not in file.read_bytes() for file in server.database.parent.glob("*.db*"))


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_leader_who_plays_follows_attempts_only_with_open_hands(server, open_hands):
    leader, [ana] = dealt(server, "Ana", material(open_hands=open_hands), leader_plays=True)
    type_in(ana, "secret")
    assert ("secret" in leader.call("GET", "/overview").text) == open_hands
    assert bool(leader.at(1).view.hands) == open_hands


def test_the_leader_sees_who_is_stuck_and_which_doubt_waits(server):
    leader, devices = dealt(server)
    device = mover(devices)
    word = nonsense(device.view.game)
    for attempt in word + "s", word:
        assert not leader.tables[0].stuck
        with pytest.raises(Refusal):
            device.play(PlayWord(attempt))
    assert leader.tables[0].stuck
    device.play(PlayWord(word), insist=True)
    doubt = leader.tables[0].doubt
    assert doubt.text == word
    assert leader.at(1).do(c.SettleVote(doubt.vote, True)).game.history[0].word == word


def test_a_list_word_is_cheered_and_options_wait_for_the_next_deal(server):
    leader, devices = dealt(server)
    word = nonsense(mover(devices).view.game)[:4]
    leader.do(change.SetMaterial(material(ComposixOptions(), (word,))))
    view = mover(devices).play(PlayWord(word))
    assert "news.list_word" in [told.code for told in view.news]
    leader.do(EndAll())
    leader.do(Deal())
    assert leader.at(1).view.settings.options == ComposixOptions()


def test_moving_pausing_and_helping(server):
    leader, [ana, *_] = dealt(server, "Ana Ben Cy Dee Eve", size=3)
    leader.do(PauseAll(True))
    assert [table.paused for table in leader.tables] == [True, True]
    leader.do(change.HelpPupil(1, Help(unhurried=True)))
    leader.do(change.MovePupil(1, 2))
    assert isinstance(ana.answer(), Gone)
    assert leader.tables[0].seats[0].bot
    assert leader.device("Ana").code == leader.tables[1].code
    leader.do(EndAll())
    leader.do(Deal())
    assert seats(leader) == [["Ben", "Cy"], ["Dee", "Eve", "Ana"]]
    assert leader.tables[1].seats[2].help.unhurried
    leader.do(change.AddPupils("Flo, Gus, Hal, Ida"))
    assert [pupil.table for pupil in leader.view.pupils[5:]] == [1, 1, 2, 3]
    with pytest.raises(Refusal, match="table_full"):
        leader.do(change.MovePupil(2, 2))
    with pytest.raises(Refusal, match="name_twice"):
        leader.do(change.AddPupils("ANA"))
    leader.do(EndAll())
    leader.do(change.Regroup(3))
    leader.do(Deal())
    assert list(map(len, seats(leader))) == [3, 3, 3]


def test_a_pupil_who_left_comes_back_by_their_slip(server):
    leader, [ana, _] = dealt(server)
    leader.do(PauseAll(True))
    ana.do(c.Leave())
    assert leader.device("Ana").view.game.seat == 0
    assert not leader.tables[0].seats[0].bot


def test_an_erased_table_is_made_again(server):
    leader = Leader.of(server, "Ana Ben")
    leader.at(1).call("DELETE")
    assert leader.device("Ana").view.seats[1].name == "Ben"


def test_a_shared_deal_keeps_records_reviews_and_recaps_until_all_have_finished(server):
    leader, devices = dealt(server, "Ana Ben Cy Dee", size=2, same=True)
    ana, _, cy, _ = devices
    assert ana.view.game.hand == cy.view.game.hand
    play_out(devices[:2])
    assert code_of(ana.call("GET", "/games/1/review")) == "leading.others_playing"
    assert code_of(leader.at(1).call("GET", "/games/1/record")) == "leading.others_playing"
    assert leader.ask(Recap, "GET", "/recap", token=ana.token).games == ()
    leader.do(EndAll())
    assert ana.call("GET", "/games/1/review").is_success
    assert len(leader.ask(Recap, "GET", "/recap", token=ana.token).games) == 1


def test_a_recap_has_the_pupils_own_work_at_any_table(server):
    leader, devices = dealt(server)
    while not words_for((device := mover(devices)).view.game):
        play_best(device)
    seat, host = device.view.game.seat, leader.at(1)
    with pytest.raises(Refusal):
        device.play(PlayWord("qqqqz"))
    play_best(device)
    host.do(c.TakeBack())
    device.catch_up(host)
    with pytest.raises(Refusal):
        device.play(PlayWord("zzzzq"))
    device.do(c.AskHint(seat))
    word = play_best(device)
    turns = len(host.do(c.HandToBot(seat)).game.history)
    mover(devices).play(Pass())
    host.until(lambda view: len(view.game.history) == turns + 2)
    leader.do(EndAll())
    leader.do(change.MovePupil(seat + 1, 2))
    leader.do(Deal())
    leader.do(EndAll())
    first, second = leader.recaps()[device.view.seats[seat].name].games
    assert [work.text for work in first.work] == [word]
    attempts = [(attempt.text, attempt.then) for attempt in first.attempts]
    assert attempts == [("qqqqz", ""), ("zzzzq", word)]
    assert (first.hints, second.hints, second.work) == (1, 0, ())


@pytest.mark.parametrize("hinted", [False, True])
def test_a_recap_marks_an_answer_that_a_hint_gave(server, hinted):
    leader, devices = dealt(server)
    while not words_for((device := mover(devices)).view.game):
        device.play(Pass())
    answer = "" if hinted else words_for(device.view.game)[0]
    while not answer:
        device.do(c.AskHint(device.view.game.seat))
        device.until(lambda view: view.hints)
        answer = device.view.hints[0].shown[-1].answer
    device.play(PlayWord(answer))
    leader.do(EndAll())
    [work] = [each for recap in leader.recaps().values() for each in recap.games[0].work]
    assert work.hinted == hinted
    assert ("given by a hint" in leader.call("GET", "/recaps.csv").text) == hinted


def test_words_that_a_pupil_missed_are_theirs_to_learn(server):
    leader, devices = dealt(server, "Ana Ben Cy Dee")
    while device := mover(devices):
        device.play(Pass())
    games = {name: recap.games[0] for name, recap in leader.recaps().items()}
    assert any(game.to_learn for game in games.values())
    table = leader.call("GET", "/recaps.csv").text
    for seat, name in enumerate(games):
        own = devices[seat].call("GET", "/games/1/review").json()["to_learn"][seat]
        assert [word.word for word in games[name].to_learn] == [word["word"] for word in own]
        assert all(f"Word to learn,{word['word']}," in table for word in own)


@pytest.mark.parametrize(("lang", "separator"), [("en", ","), ("fr", ";")])
def test_the_csv_keeps_names_as_text(server, lang, separator):
    leader = Leader.of(server, "=1+1 <b> Zoé")
    leader.do(Deal())
    leader.do(EndAll())
    body = leader.call("GET", f"/recaps.csv?lang={lang}").content
    assert body.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(body.decode("utf-8-sig")), delimiter=separator)
    assert [row[0] for row in rows] == ["'=1+1", "<b>", "Zoé"]
    assert {len(row) for row in rows} == {len(header)}


def test_presets_are_kept_by_name(server):
    leader = Leader.of(server, "Ana")
    for name, word in ("Week 1", "cat"), ("Week 2", "dog"), ("Week 1", "hen"):
        leader.do(change.SavePreset(name, material(added=(word,))))
    [preset] = leader.do(change.DropPreset("Week 2")).presets
    assert (preset.name, preset.material.words.added) == ("Week 1", ("hen",))


def test_a_new_link_shuts_out_the_old_and_keeps_the_slips(server):
    leader, [ana, _] = dealt(server)
    old, before = leader.at(1), leader.view.pupils
    new = Leader(server, **leader.call("POST", "/link", NewLink("n" * 32)).json())
    assert isinstance(old.answer(), Gone)
    assert leader.call("GET").status_code == old.call("GET", "/poll").status_code == 401
    assert new.view.pupils == before
    new.do(change.ReplaceSlip(1))
    assert isinstance(ana.answer(), Gone)
    assert new.call("POST", "/seat", token=ana.token).status_code == 401
    assert Device(server, ana.code, new.pupil("Ana").token).connect().view.game.seat == 0
    stored = b"".join(file.read_bytes() for file in server.database.parent.glob("*.db*"))
    for token in leader.token, new.token, *(pupil.token for pupil in before):
        assert token.encode() not in stored


def test_a_word_list_that_a_table_cannot_hold_is_refused_as_it_is_read(server):
    words = [a + b + c for a in "abcdefgh" for b in "abcdefghijklmnop" for c in "abcdefghijklmnop"]
    assert code_of(post(server, "lists/words", ListText("\n".join(words)))) == "too_many_words"
    read = msgspec.json.decode(post(server, "lists/words", ListText("Cat\nice cream")).content)
    assert (read["items"], read["notes"][0]["code"]) == (["cat"], "words.several")
