import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--host-away-seconds", "0.5") as running:
        yield running
    assert running.log.read_text("utf-8") == ""


@pytest.fixture
def own_server(tmp_path):
    """One that the test may kill or exhaust."""
    with Server(tmp_path) as running:
        yield running
