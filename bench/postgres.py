"""A throwaway PostgreSQL on loopback, for benchmarks and tests."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

INSTALL = "sudo apt-get install postgresql"


def programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    debian = max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    found = debian or shutil.which("pg_ctl")
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Postgres:
    def __init__(self, *, syncs: bool = True) -> None:
        """Without syncs it is much quicker, and still loses nothing unless the machine stops."""
        self._syncs = syncs

    def __enter__(self) -> Self:
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="toutilix-postgres-"))
        self._names = (f"games{number}" for number in count())
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=postgres", "-E", "UTF8", "data"
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync={self._syncs}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        """As a crash would: it recovers at the next start."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self) -> str:
        name = next(self._names)
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres", name)
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        folder = programs()
        if folder is None:
            raise FileNotFoundError(f"PostgreSQL is missing: {INSTALL}")
        command = [str(folder / program), *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)
