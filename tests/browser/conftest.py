import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import ARGUMENTS, Site
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def program():
    """Finds one of Debian's programs. Without it a test is skipped, but in CI it fails."""

    def find(name):
        path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        if not path:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop(f"{name} is missing: sudo apt-get install {name}")
        return path

    return find


@pytest.fixture(scope="module")
def browser(program):
    """Not for the whole run: Playwright holds this thread's event loop, which other tests need."""
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=ARGUMENTS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It serves the package's own client, or the build that TOUTILIX_CLIENT names."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def site(browser, server):
    site = Site(browser, server)
    yield site
    site.close()
    assert site.faults == []
