"""A real server process on loopback, for benchmarks and tests."""

import json
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from bench.figures import TOUTILIX


class Server:
    """`start()` again after `stop()` or `kill()` keeps the port and the database."""

    def __init__(
        self,
        folder: str | Path,
        *arguments: str,
        database: str | Path | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.database = database or Path(folder) / "toutilix.db"
        self.log = Path(folder) / "server.log"
        self.port = 0
        self._arguments = arguments
        self._env = env or {}

    def start(self) -> Self:
        command = [TOUTILIX, "serve", "--json", "--no-browser", "--port", str(self.port)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--database", str(self.database), *self._arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | self._env,
            )
        assert self.process.stdout
        with self.process.stdout as output:
            ready = output.readline()
        assert ready, self.log.read_text("utf-8")
        self.port = urlsplit(json.loads(ready)["url"]).port or 0
        self.url = f"http://127.0.0.1:{self.port}/"
        return self

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(20)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def cpu_seconds(self) -> float:
        """Of all its threads. Like `megabytes`, it needs Linux."""
        times = self._about("stat").rpartition(") ")[2].split()[11:13]
        return sum(map(int, times)) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        return int(self._about("statm").split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20

    def _about(self, name: str) -> str:
        return Path(f"/proc/{self.process.pid}/{name}").read_text("utf-8")

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
