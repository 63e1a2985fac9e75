"""Games played while servers are killed and their database taken away. `--full` runs long."""

import asyncio
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import count
from random import Random
from tempfile import TemporaryDirectory

import psycopg

from bench.figures import Figure, show
from bench.postgres import Postgres
from bench.serving import Server
from bench.witness import Game
from toutilix.store import open_store

_LIMIT_SECONDS = 900
_CUT_SOME = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = 'toutilix' AND datname = current_database() ORDER BY random() LIMIT 4
"""

type Fault = Callable[[], Awaitable[None]]


class Trial:
    """Tables play game after game. Each fault comes once play has resumed from the one before."""

    def __init__(self, servers: Sequence[Server]) -> None:
        self.servers = servers
        self.games: list[Game] = []
        self.counts: Counter[str] = Counter()
        self.rng = Random(0)

    def run(self, faults: Sequence[Fault], tables: int, more: Callable[[], bool]) -> Counter[str]:
        """Games are begun for as long as there is `more`, and all are played to their end."""
        asyncio.run(asyncio.wait_for(self._play(faults, tables, more), _LIMIT_SECONDS))
        with closing(open_store(self.servers[0].database)) as store:
            for game in self.games:
                self.counts.update(game.audit(store))
        self.counts["unfinished"] = len(self.games) - self.counts["finished"]
        log = self.servers[0].log.read_text("utf-8")
        self.counts["tracebacks"] = log.count("  File ")
        if self.counts["tracebacks"]:  # The log goes with its folder.
            start = max(0, log.index("  File ") - 200)
            print(log[start : start + 4000], file=sys.stderr)
        return self.counts

    async def _play(self, faults: Sequence[Fault], tables: int, more: Callable[[], bool]) -> None:
        async def table() -> None:
            while more():
                self.games.append(game := Game(self.servers, len(self.games)))
                await game.play()

        playing = asyncio.gather(*(table() for _ in range(tables)))
        for number in count():
            before = self._acknowledged()
            while self._acknowledged() < before + tables and not playing.done():
                await asyncio.sleep(0.05)
            await asyncio.sleep(self.rng.uniform(0, 0.3))
            if not more() or playing.done():
                break
            await faults[number % len(faults)]()
        await playing

    def _acknowledged(self) -> int:
        return sum(len(person.acknowledged) for game in self.games for person in game.people)

    async def kill(self) -> None:
        server = self.rng.choice(self.servers)
        server.kill()
        self.counts["kills"] += 1
        await asyncio.to_thread(server.start)

    async def cut_sockets(self) -> None:
        sockets = [person.socket for game in self.games for person in game.people]
        for socket in sockets:
            if socket and not socket.transport.is_closing() and self.rng.random() < 0.3:
                socket.transport.abort()
                self.counts["sockets cut"] += 1


def on_sqlite(kills: int, tables: int) -> Counter[str]:
    with TemporaryDirectory() as folder, Server(folder) as server:
        trial = Trial([server])
        return trial.run([trial.kill], tables, lambda: trial.counts["kills"] < kills)


def on_postgres(postgres: Postgres, games: int, tables: int, restarts: int = 1) -> Counter[str]:
    async def restart_database() -> None:
        await asyncio.to_thread(postgres.stop)
        await asyncio.to_thread(postgres.start)
        trial.counts["database restarts"] += 1

    async def cut_database_lines() -> None:
        async with await psycopg.AsyncConnection.connect(database, autocommit=True) as admin:
            trial.counts["database lines cut"] += (await admin.execute(_CUT_SOME)).rowcount

    def more() -> bool:
        return len(trial.games) < games or trial.counts["database restarts"] < restarts

    database = postgres.new_database()
    with TemporaryDirectory() as folder, ExitStack() as running:
        trial = Trial([running.enter_context(Server(folder, database=database)) for _ in range(3)])
        faults = [trial.kill, trial.cut_sockets, cut_database_lines, restart_database]
        return trial.run(faults, tables, more)


FAILURES = {
    "lost": "acknowledged commands lost",
    "doubled": "commands doubled",
    "untrue": "views that the store contradicts",
    "unfinished": "games unfinished, or whose record does not replay",
    "tracebacks": "traceback lines in the log",
}


def _figures(database: str, counts: Counter[str]) -> Iterator[Figure]:
    for name, number in counts.items():
        if name not in FAILURES:
            yield Figure(f"{database}: {name}", number, "")
    for name, about in FAILURES.items():
        yield Figure(f"{database}: {about}", counts[name], "", at_most=0)


def run(full: bool = False) -> Iterator[Figure]:
    yield from _figures("SQLite", on_sqlite(kills=100 if full else 10, tables=20))
    with Postgres() as postgres:
        yield from _figures("PostgreSQL", on_postgres(postgres, 200 if full else 40, tables=20))


if __name__ == "__main__":
    show(run("--full" in sys.argv))
