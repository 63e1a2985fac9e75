"""The browser client: its weight, how soon a tap shows, and how soon it is there at all."""

import gzip
import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from playwright.sync_api import Browser, Locator, Page, Response, sync_playwright

from bench.figures import TOUTILIX, Figure, percentile, show

_STARTS = 5
_TAPS = 40

# From the event's own time stamp to the task that follows the next frame.
_TIME_TAPS = """
window.taps = [];
addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => taps.push(performance.now() - timeStamp);
  port2.postMessage(null);
}), true);
"""


@contextmanager
def _serving() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder) / "toutilix.db")
        command = [TOUTILIX, "serve", "--json", "--no-browser", "--port", "0"]
        with subprocess.Popen([*command, "--database", database], stdout=subprocess.PIPE) as server:
            assert server.stdout
            try:
                yield json.loads(server.stdout.readline())["url"]
            finally:
                server.terminate()


def _phone(browser: Browser, lang: str = "en") -> Page:
    return browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, locale=lang)


def _until(page: Page, condition: str) -> None:
    """Playwright's own waits look too seldom, or need an `eval` that the page's policy forbids."""
    next_frame = "await new Promise((go) => requestAnimationFrame(go))"
    page.evaluate(f"async () => {{ while (!({condition})) {next_frame} }}")


def _first_page(page: Page, url: str) -> None:
    page.goto(url, wait_until="commit")
    _until(page, "document.querySelector('input[type=radio]')")


def _seconds_to_first_page(browser: Browser) -> float:
    """With a new database and an empty cache, in a browser that is already open."""
    with _phone(browser) as page:
        start = time.perf_counter()
        with _serving() as url:
            _first_page(page, url)
            return time.perf_counter() - start


def _seconds_to_answer() -> float:
    start = time.perf_counter()
    with _serving() as url, urlopen(url) as answer:
        answer.read()
        return time.perf_counter() - start


def _script_kilobytes(browser: Browser, url: str, lang: str) -> float:
    responses: list[Response] = []
    with _phone(browser, lang) as page:
        page.on("response", lambda response: responses.append(response))
        _first_page(page, url)
        page.wait_for_load_state("networkidle")
        scripts = [each.body() for each in responses if each.request.resource_type == "script"]
    return sum(len(gzip.compress(script)) for script in scripts) / 1000


def _tap_figures(name: str, page: Page, targets: list[Locator]) -> Iterator[Figure]:
    page.evaluate("taps.length = 0")
    for number in range(_TAPS):
        targets[number % len(targets)].tap()
        _until(page, f"taps.length > {number}")
    times: list[float] = page.evaluate("taps")
    yield Figure(f"Tap to paint, {name}, median", median(times), "ms", at_most=50)
    yield Figure(f"Tap to paint, {name}, 95%", percentile(times, 95), "ms", at_most=50)


def _taps(browser: Browser, url: str) -> Iterator[Figure]:
    with _phone(browser) as page:
        page.add_init_script(_TIME_TAPS)
        _first_page(page, url)
        games = [page.get_by_role("radio", name=name) for name in ("Composix", "Longwordix")]
        yield from _tap_figures("choosing a game", page, games)
        page.get_by_role("button", name="Play the computer").tap()
        card = page.get_by_role("button", name="Letter").last
        card.wait_for()
        yield from _tap_figures("a card in the hand", page, [card])


def run() -> Iterator[Figure]:
    answers = [_seconds_to_answer() for _ in range(_STARTS)]
    yield Figure("From the command to a page that answers", median(answers), "s", at_most=1)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        starts = [_seconds_to_first_page(browser) for _ in range(_STARTS)]
        yield Figure("From the command to the first page, drawn", median(starts), "s")
        with _serving() as url:
            for lang in ("en", "fr"):
                size = _script_kilobytes(browser, url, lang)
                yield Figure(f"First page's script, gzipped ({lang})", size, "kB", at_most=100)
            yield from _taps(browser, url)


if __name__ == "__main__":
    show(run())
