"""Real pages in a real browser, on a real server."""

import json
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request, urlopen
from uuid import uuid4

PHONE = {"width": 360, "height": 740}
NARROW = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}
OTHER_HOST = "games.test"
"""A name that is not localhost, which the browser maps to 127.0.0.1."""
# The address bar's hidden pages cost each window more than ours does. Chromium reads only the
# last such list, so the rest repeats what we need of Playwright's own.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,LensOverlay,AimEnabled,Translate"
)
ARGUMENTS = [
    f"--host-resolver-rules=MAP {OTHER_HOST} 127.0.0.1",
    f"--disable-features={_UNWANTED}",
    "--disable-gpu",
    "--no-proxy-server",
]

SHORT = {
    "longwordix": {"type": "longwordix", "cards_each": 8},
    "composix": {"type": "composix", "hands": 1},
}

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_AUDIT = """async () => {
  const root = document.documentElement, before = root.dataset.theme, found = [];
  const runs = {
    light: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    dark: ["cat.color"],  // A theme changes nothing but colours.
  };
  for (const [theme, tags] of Object.entries(runs)) {
    root.dataset.theme = theme;
    for (const animation of document.getAnimations()) animation.cancel();
    const rules = { "color-contrast-enhanced": { enabled: false } };
    const { violations } = await axe.run({ runOnly: tags, rules, resultTypes: ["violations"] });
    for (const { id, nodes } of violations)
      found.push(...nodes.map((node) => `${theme}: ${id}: ${node.html} ${node.failureSummary}`));
  }
  root.dataset.theme = before;
  if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
  return found;
}"""
_LISTEN = """
window.said = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.ariaLive) said.push(...Array.from(addedNodes, (node) => node.textContent));
}).observe(document, { childList: true, subtree: true });
"""


def assert_accessible(page):
    """No WCAG 2.2 AA violation in either theme, and no sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8") + ";0")
    faults = page.evaluate(_AUDIT)
    assert not faults, "\n".join(faults)


def said(page):
    """Each line that a screen reader has been given since the page was loaded."""
    return page.evaluate("said")


class Device:
    """A ticket, used through the API."""

    def __init__(self, site, code, token):
        self.site, self.code, self.token = site, code, token

    def view(self, seat=None):
        look = "" if seat is None else f"?seat={seat}&turn={self.view()['turn']}"
        return self.site.api(f"tables/{self.code}/poll{look}", token=self.token)["view"]

    def do(self, kind, **fields):
        request = {"type": "Do", "id": uuid4().hex, "command": {"type": kind, **fields}}
        answer = self.site.api(f"tables/{self.code}/send", request, self.token)
        assert answer["type"] == "Done", answer
        return answer.get("view")

    def invite(self, name):
        """Another device joins."""
        return Device(self.site, **self.site.api(f"tables/{self.code}/join", {"name": name}))


class Site:
    """Opens pages, each in a browser profile of its own, and notes whatever goes wrong in them."""

    def __init__(self, browser, server):
        self.server = server
        self.faults = []
        self._browser = browser
        self._contexts = []

    def api(self, path, body=None, token=""):
        data = None if body is None else json.dumps(body).encode()
        headers = {"authorization": f"Bearer {token}"}
        with urlopen(Request(f"{self.server.url}api/{path}", data, headers), timeout=30) as answer:
            return json.load(answer)

    def table(self, game, players=("Ana", "bot:easy"), *, start=True, options=None, **settings):
        """A short game with instant bots. The people in `players` share the host's device."""
        then = [
            {"type": "AddBot", "level": name.removeprefix("bot:")}
            if name.startswith("bot:")
            else {"type": "Sit", "name": name}
            for name in players[1:]
        ]
        body = {
            "settings": {"options": SHORT[game] | (options or {}), "pace": "instant", **settings},
            "name": players[0],
            "then": [*then, {"type": "Start"}] if start else then,
        }
        return Device(self, **self.api("tables", body))

    def open(self, where="", *, lang="en", size=PHONE, base=None, coach=False, **context):
        """`where` is a device, to open its table, or a route such as `join/123456789`."""
        base = base or self.server.url
        stored = {"taught": [] if coach else list(SHORT), "preferences": {"sound": False}}
        if isinstance(where, Device):
            stored["tickets"] = [{"code": where.code, "token": where.token}]
            where = f"table/{where.code}"
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(base))
        items = [{"name": f"toutilix.{key}", "value": json.dumps(v)} for key, v in stored.items()]
        profile = self._browser.new_context(
            locale=lang,
            viewport=size,
            storage_state={"origins": [{"origin": origin, "localStorage": items}]},
            **{"reduced_motion": "reduce"} | context,
        )
        self._contexts.append(profile)
        profile.set_default_timeout(20_000)
        profile.add_init_script(_LISTEN)
        profile.on("console", self._on_console)
        profile.on("weberror", lambda error: self.faults.append(str(error.error)))
        profile.on("request", lambda request: self._on_request(request.url, base))
        page = profile.new_page()
        page.goto(f"{base}#/{where}")
        return page

    def close(self):
        for profile in self._contexts:
            profile.close()

    def _on_console(self, message):
        # The browser itself logs each refusal by the API, and each connection that is cut.
        by_network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        by_api = "/api/" in message.text + message.location["url"]
        offline = "ERR_INTERNET_DISCONNECTED" in message.text
        if message.type == "error" and not (by_network and (by_api or offline)):
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, url, base):
        if not url.removeprefix("blob:").startswith(base):
            self.faults.append(f"a request to another site: {url}")
