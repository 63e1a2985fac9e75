"""Short runs of `bench.faults`."""

from bench.faults import FAILURES, on_postgres, on_sqlite


def failures(counts):
    return {name: counts[name] for name in FAILURES if counts[name]}


def test_killing_the_server_loses_and_doubles_nothing():
    counts = on_sqlite(kills=4, tables=8)
    assert failures(counts) == {}
    assert counts["acknowledged"] > 100


def test_nor_do_kills_cuts_and_a_restart_of_postgresql_under_three_processes(spare_postgres):
    counts = on_postgres(spare_postgres, games=8, tables=8)
    assert failures(counts) == {}
    assert counts["kills"] and counts["database lines cut"] and counts["database restarts"]
