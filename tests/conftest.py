import os

import pytest
from hypothesis import settings

from bench import postgres as throwaway

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    if not throwaway.programs() and not os.environ.get("CI"):
        pytest.skip(f"PostgreSQL is missing: {throwaway.INSTALL}")
    with throwaway.Postgres() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database of each kind, and gives its location."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: tmp_path_factory.mktemp("database") / "toutilix.db"
