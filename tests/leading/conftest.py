import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("leading")) as running:
        yield running
    assert running.log.read_text("utf-8") == ""
