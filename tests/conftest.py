import os

import pytest
from hypothesis import settings

from bench import postgres as throwaway

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _postgres():
    if not throwaway.programs() and not os.environ.get("CI"):
        pytest.skip(f"PostgreSQL is missing: {throwaway.INSTALL}")
    with throwaway.Postgres(syncs=False) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    yield from _postgres()


@pytest.fixture(scope="session")
def spare_postgres():
    """One that a test may stop, if it starts it again."""
    yield from _postgres()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database of each kind, and gives its location."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: tmp_path_factory.mktemp("database") / "toutilix.db"
