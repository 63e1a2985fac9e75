"""Several processes on one port. Uvicorn replaces any that dies."""

import os
import socket
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.supervisors import Multiprocess

from toutilix.server.metrics import FOLDER, forget


class _Workers(Multiprocess):
    _known: frozenset[int | None] = frozenset()

    def keep_subprocess_alive(self) -> None:
        known = self._known | {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        self._known = frozenset(process.pid for process in self.processes)
        for pid in known - self._known:
            forget(pid)


def run_workers(settings: uvicorn.Config, listener: socket.socket) -> None:
    with TemporaryDirectory(prefix="toutilix-metrics-") as folder:
        os.environ.setdefault(FOLDER, folder)
        _Workers(settings, [listener]).run()
