import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory, new_database):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--host-away-seconds", "0.5", database=new_database()) as running:
        yield running
    assert running.log.read_text("utf-8") == ""


@pytest.fixture
def own_server(tmp_path):
    """One that the test may kill or exhaust."""
    with Server(tmp_path) as running:
        yield running
