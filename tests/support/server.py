"""A real server process on loopback, for tests."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

TOUTILIX = str(Path(sys.executable).with_name("toutilix"))


class Server:
    """`start()` again after `stop()` or `kill()` keeps the port and the database."""

    def __init__(self, folder, *arguments, database=None, env=None):
        self.database = database or Path(folder) / "toutilix.db"
        self.log = Path(folder) / "server.log"
        self.port = 0
        self._arguments = arguments
        self._env = env or {}

    def start(self):
        command = [TOUTILIX, "serve", "--json", "--no-browser", "--port", str(self.port)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--database", str(self.database), *self._arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | self._env,
            )
        with self.process.stdout as output:
            ready = output.readline()
        assert ready, self.log.read_text("utf-8")
        self.port = urlsplit(json.loads(ready)["url"]).port
        self.url = f"http://127.0.0.1:{self.port}/"
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(20)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
