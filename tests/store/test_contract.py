"""What the store promises, on SQLite and on PostgreSQL alike."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.support.games import refused
from toutilix.store import Append, Stored, open_store, pulse
from toutilix.store.connect import upgrade
from toutilix.store.schema import metadata


def step(version, at=0, body=b"\x00\xff"):
    return Stored(version, at, f"command {version}", body)


@pytest.fixture
def location(new_database):
    return new_database()


@pytest.fixture
def store(location):
    with closing(open_store(location)) as opened:
        assert opened.create("a", "server", [step(1)], None)
        assert opened.create("b", "server", [step(1)], None)
        yield opened


def test_steps_come_back_whole_and_in_order_after_reopening(store, location):
    assert store.append([Append("a", step(2)), Append("b", step(2, body=b"b"))]) == [True, True]
    with closing(open_store(location)) as again:
        assert again.read("a") == [step(1), step(2)]
        assert again.read("b", after=1) == [step(2, body=b"b")]


def test_a_taken_version_or_code_is_refused_and_spoils_nothing_beside_it(store):
    batch = [Append("b", step(1, body=b"late"), 5), Append("a", step(2)), Append("gone", step(2))]
    assert store.append(batch) == [False, True, False]
    assert not store.create("b", "terminal", [step(1)], None)
    assert (store.read("b"), store.waking("server", 99)) == ([step(1)], [])


def test_of_many_writers_of_one_version_exactly_one_wins(store):
    with ThreadPoolExecutor(4) as pool:
        won = list(pool.map(store.append, [[Append("a", step(2, at))] for at in range(8)]))
    assert won.count([True]) == 1
    assert store.read("a", after=1) == [step(2, won.index([True]))]


def test_a_wake_up_is_set_claimed_once_and_cleared(store):
    store.append([Append("a", step(2), wake_at=100)])
    assert (store.waking("server", 100), store.waking("server", 101)) == ([], ["a"])
    claims = [pulse.claim(store, "a", now, now + 50) for now in (99, 100, 120, 150)]
    assert claims == [False, True, False, True]
    store.append([Append("a", step(3), was_waking=True)])
    assert store.waking("server", 999) == []


def test_tables_are_listed_by_their_last_step_and_erased_whole(store):
    store.append([Append("b", step(2, at=7))])
    assert store.tables_of("server") == ["b", "a"]
    store.erase("b")
    assert (store.read("b"), store.origin_of("b"), store.count()) == ([], None, 1)


def test_an_outage_is_a_silence_of_every_process(store):
    pulse.beat(store, "one", 10_000, {})
    assert pulse.beat(store, "two", 12_000, {})[:2] == (0, 10_000)
    assert pulse.beat(store, "one", 60_000, {})[:2] == (12_000, 60_000)
    assert pulse.beat(store, "two", 60_001, {})[:2] == (12_000, 60_000)


def test_the_migrations_make_the_schema_that_the_code_expects(store):
    with store.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_of_the_first_revision_is_brought_to_the_same_schema(location):
    with closing(open_store(location, migrate=False)) as old:
        with old.transaction() as connection:
            upgrade(connection, "0001")
        old.create("a", "server", [step(1)], None)
    with closing(open_store(location)) as store, store.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert store.read("a") == [step(1)]


def test_a_restart_of_postgresql_costs_no_read_and_no_move(spare_postgres):
    with closing(open_store(spare_postgres.new_database())) as store:
        store.create("a", "server", [step(1)], None)
        store.append([Append("a", step(2))])
        spare_postgres.stop()
        spare_postgres.start()
        assert store.append([Append("a", step(3))]) == [True]
        assert len(store.read("a")) == 3


def test_careless_defaults_of_a_postgresql_are_overruled(postgres):
    careless = "-c synchronous_commit=off -c default_transaction_isolation=serializable"
    location = f"{postgres.new_database()}?options={careless}"
    with closing(open_store(location)) as store, store.transaction() as connection:
        names = "synchronous_commit", "transaction_isolation", "statement_timeout"
        shown = [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]
    assert shown == ["on", "read committed", "30s"]


def test_erasing_leaves_nothing_in_rebuilt_pages_nor_after_a_backup_that_was_reading(tmp_path):
    def kept():
        return b"".join(path.read_bytes() for path in tmp_path.iterdir())

    rng, codes = Random(0), [f"{number:02}" for number in range(40)]
    with closing(open_store(tmp_path / "games.db")) as store:
        for code in codes:
            store.create(code, "server", [step(1)], None)
        for version in range(2, 40):
            bodies = {code: f"<{code}>".encode() * rng.randint(1, 60) for code in codes}
            store.append([Append(code, step(version, 0, body)) for code, body in bodies.items()])
        with store.transaction() as backup:
            backup.exec_driver_sql("BEGIN")
            backup.exec_driver_sql("SELECT count(*) FROM steps").all()
            store.erase(*codes[::2])
            assert store.holds_erased
        store.purge()
        assert not store.holds_erased
        assert [code for code in codes if f"<{code}>".encode() in kept()] == codes[1::2]


def test_a_newer_database_is_left_alone(store, location):
    with store.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with refused("database_too_new"):
        open_store(location)


def test_what_is_no_database_is_refused_and_kept(tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Granny, " * 50)
    with refused("no_database"):
        open_store(letter)
    assert letter.read_text() == "Dear Granny, " * 50
    with refused("unknown_database"):
        open_store("mysql://localhost/games")
