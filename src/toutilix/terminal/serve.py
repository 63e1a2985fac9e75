"""`toutilix serve`, and a bare `toutilix`."""

import argparse
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from toutilix.messages import say
from toutilix.terminal.options import Options

if TYPE_CHECKING:
    from toutilix.server.doors import Doors

_SETTINGS = {
    "host": "address",
    "port": "number",
    "base_path": "path",
    "database": "database",
    "workers": "number",
    "max_tables": "number",
    "erase_after_days": "number",
    "host_away_seconds": "number",
    "client": "folder",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options = Options(parser, parser.get_default("lang"))
    for name, value in _SETTINGS.items():
        options.add("--" + name.replace("_", "-"), value, about=f"serve-{name}")
    options.add("--lan")
    options.add("--metrics", about="serve-metrics")
    options.add("--no-browser")


def run(arguments: argparse.Namespace) -> None:
    import msgspec

    from toutilix.rules.refusal import Refusal
    from toutilix.server.app import serve
    from toutilix.server.config import Config
    from toutilix.server.network import EVERYWHERE, url_of, usable_port
    from toutilix.tables.settings import OwnWords
    from toutilix.terminal.inputs import own_words

    given = {
        name: value
        for name in (*_SETTINGS, "metrics")
        if (value := getattr(arguments, name) or os.environ.get(f"TOUTILIX_{name.upper()}"))
    }
    if arguments.lan:
        given.setdefault("host", EVERYWHERE)
    given["words"] = OwnWords(own_words(arguments)).checked().added
    try:
        config = msgspec.convert(given, Config, strict=False)
    except msgspec.ValidationError as error:
        setting = str(error).rpartition("$.")[2].strip("`").replace("_", "-")
        raise Refusal("refusal.bad_setting", setting=setting) from error

    # Whoever names no place to serve wants a page, and has no use for news of a port.
    if not given.keys() & {"port", "database"} and config.host in (EVERYWHERE, Config().host):
        port, running = usable_port(config.host, config.port)
        if running and not any(given.values()):
            _show_running(arguments, url_of("localhost", port))
            return
        config = msgspec.structs.replace(config, port=port)

    def announce(port: int, doors: Doors) -> None:
        here = url_of(
            "localhost" if config.host in (EVERYWHERE, "127.0.0.1") else config.host, port
        )
        _announce(arguments, here, doors.network().addresses)
        if not arguments.no_browser:
            page = f"{here}#/opener/{doors.opener}"
            threading.Thread(target=_open_browser, args=(page,), daemon=True).start()

    # Uvicorn raises the signal again once it has stopped, which would look like a failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        serve(config, announce)


def _show_running(arguments: argparse.Namespace, here: str) -> None:
    import json

    told = say(arguments.lang, "serve.running", url=here)
    print(json.dumps({"url": here, "addresses": []}) if arguments.json else told, flush=True)
    if not arguments.no_browser:
        _open_browser(here)


def _announce(arguments: argparse.Namespace, here: str, addresses: tuple[str, ...]) -> None:
    import json

    import segno

    lang = arguments.lang
    if arguments.json:
        print(json.dumps({"url": here, "addresses": addresses}), flush=True)
        return
    print(say(lang, "serve.ready", url=here))
    if addresses:
        print(say(lang, "serve.lan", urls=", ".join(addresses)))
        segno.make_qr(addresses[0]).terminal(compact=True)
    elif arguments.lan:
        print(say(lang, "refusal.no_network"))
    print(say(lang, "serve.stop"), flush=True)


def _open_browser(url: str) -> None:
    import webbrowser

    # With no screen, it would start a text browser in the server's own terminal.
    has_screen = {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys()
    if has_screen or sys.platform != "linux":
        webbrowser.open(url)
