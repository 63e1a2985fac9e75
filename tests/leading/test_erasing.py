import time

import pytest
from msgspec import json
from sqlalchemy import select

from tests.support.games import fitting
from tests.support.groups import Leader, material, mover, play_best
from tests.support.server import Server
from toutilix.leading import changes as change
from toutilix.leading.erasing import Eraser
from toutilix.leading.group import Group, Pupil
from toutilix.rules.composix.values import ComposixOptions, Lay
from toutilix.rules.longwordix.values import PlayWord
from toutilix.rules.refusal import Refusal
from toutilix.server.leader_protocol import Deal, EndAll
from toutilix.server.protocol import Gone, Try
from toutilix.store import groups, open_store
from toutilix.store.schema import metadata
from toutilix.tables import commands as c
from toutilix.tables.record import read_record

NAME = "Xénophilia"
SENTENCES = material(ComposixOptions(firecrackers=False), (NAME, "cat"), referee="trust")


def files_of(server):
    files = server.database.parent.glob("*.db*")
    return b"".join(file.read_bytes() for file in files).lower()


def rows_of(server):
    store = open_store(server.database)
    with store.transaction() as connection:
        rows = [connection.execute(select(table)).all() for table in metadata.sorted_tables]
    store.close()
    return repr([[tuple(row) for row in table] for table in rows]).lower().encode()


def say_the_name(devices):
    """Each says a sentence whose first word is the name, after whichever letter it needs."""
    silent = set(devices)
    while silent:
        silent.discard(device := mover(devices))
        lay = fitting(place := device.view.game.places[0])
        with pytest.raises(Refusal):
            device.play(Lay(lay.line, lay.end, f"{NAME} " * 30))
        rest = lay.sentence.split()[1:]
        first = f"{place.faces[0].replace('*', 'A')}-{NAME.lower()}"
        device.play(Lay(lay.line, lay.end, " ".join([first, *rest])))


def test_an_erased_name_is_nowhere_in_the_file_and_the_others_play_on(server):
    leader = Leader.of(server, f"{NAME} Ben Cy Dee", SENTENCES, size=2, name=f"{NAME} and co")
    leader.do(change.SavePreset(f"For {NAME}", SENTENCES))
    leader.do(Deal())
    say_the_name([leader.device(NAME), leader.device("Ben")])
    leader.do(EndAll())
    leader.do(change.MovePupil(1, 2))
    leader.do(change.SetMaterial(material()))
    leader.do(Deal())
    erased, *others = devices = [leader.device(name) for name in (NAME, "Cy", "Dee")]
    for _ in range(3):
        play_best(mover(devices))
    leader.at(2).do(c.Pause(True))
    before = leader.recaps()["Ben"]
    assert b"nophilia" in files_of(server)

    view = leader.do(change.ErasePupil(1))
    assert b"nophilia" not in files_of(server)
    assert (view.name, view.presets[0].material.words.added) == ("… and co", ("cat",))
    assert isinstance(erased.answer(), Gone)
    host = leader.at(2)
    assert "nophilia" not in host.received[-1]
    assert others[0].catch_up(host).game.hand
    leader.do(EndAll())
    for table in leader.at(1), host:
        assert read_record(table.call("GET", "/games/1/record").content).outcome
        assert table.call("GET", "/games/1/review").is_success
    after = leader.recaps()["Ben"]
    assert [work.size for work in after.games[0].work] == [w.size for w in before.games[0].work]
    assert len(after.games[0].attempts) == len(before.games[0].attempts) > 0
    assert b"nophilia" not in files_of(server)


def test_an_erasing_that_a_crash_cut_short_is_finished_when_the_leader_is_back(server):
    leader = Leader.of(server, "Ottoline Ben")
    store = open_store(server.database)
    stored = groups.read(store, leader.id)
    begun = change.changed(json.decode(stored.body, type=Group), change.ErasePupil(1), None, None)
    assert groups.save(store, leader.id, stored.version, json.encode(begun), 0)
    store.close()
    assert [seat.name for seat in leader.tables[0].seats] == ["Ben"]
    assert b"ottoline" not in files_of(server)


def test_erasing_a_group_leaves_no_name_and_spares_other_groups(server):
    other, leader = Leader.of(server, "Ana"), Leader.of(server, "Ysolde Wilhelmina", size=1)
    leader.do(Deal())
    pupil = leader.device("Ysolde")
    assert leader.call("DELETE").status_code == 204
    assert isinstance(pupil.answer(), Gone)
    assert b"ysolde" not in files_of(server)
    assert b"wilhelmina" not in files_of(server)
    assert other.tables[0].seats[0].name == "Ana"


@pytest.mark.parametrize(
    ("name", "stays", "title", "left"),
    [
        ("Rose", "Tom", "Rose has a rose, ROSE", "… has a rose, …"),
        ("Léa D.", "Léa M.", "Léa D. and Léa M.", "… and Léa M."),
        ("Jean-Luc", "Tom", "jean-luc, Jean-Luc", "…, …"),
        ("Al", "Tom", "Also Al", "Also …"),
        ("=1+1", "Tom", "Go =1+1 go", "Go … go"),
    ],
)
def test_only_the_name_is_taken_out_of_a_text(name, stays, title, left):
    group = Group("", b"", title, "Ms Ray", material(), pupils=(Pupil(2, stays, 1, ""),))
    assert Eraser(Pupil(1, name, 1, ""), group).group(group).name == left


def test_a_group_expires_once_it_is_old_and_has_no_table(server):
    bare, kept = Leader.of(server, "Ana"), Leader.of(server, "Ben")
    bare.at(1).call("DELETE")
    store = open_store(server.database)
    groups.erase_idle(store, 0)
    assert groups.read(store, bare.id)
    groups.erase_idle(store, int(time.time() * 1000) + 1)
    assert (groups.read(store, bare.id), bool(groups.read(store, kept.id))) == (None, True)
    store.close()


def test_attempts_and_erasing_reach_other_processes(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path, database=database) as one, Server(tmp_path, database=database) as two:
        leader = Leader.of(one, f"{NAME} Ben Cy")
        leader.do(Deal())
        ben = leader.device("Ben", two)
        ben.send(Try("t", 1, PlayWord("𝒜" * 5000)))
        leader.until(lambda tables: tables[0].seats[1].typing.startswith("𝒜"))
        leader.at(1).do(c.Pause(True))
        assert b"nophilia" in rows_of(one)
        leader.do(change.ErasePupil(1))
        ben.until(lambda view: view.seats[0].name == "…1")
        assert "nophilia" not in ben.received[-1]
        assert b"nophilia" not in rows_of(one)
        Leader(two, leader.id, leader.token).call("DELETE")
        assert isinstance(ben.answer(), Gone)
        assert b"ms ray" not in rows_of(one)
    assert "  File " not in one.log.read_text("utf-8")
