"""One server under a district's load, on SQLite or with `--postgres`. Needs Linux.

`--tables N` makes it smaller.
"""

import argparse
import asyncio
import gc
import resource
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack
from itertools import count
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

import uvloop

from bench.crowd import People, experts, for_each, stall
from bench.figures import Figure, percentile, show
from bench.postgres import Postgres
from bench.serving import Server

_PACE_SECONDS = 10
_MOVES_IN_A_GAME = 30
_EXPERT_TABLES = 50
_STALLED = 10
_SOAK_TABLES = 100
_SOAK_GAMES = 108  # Memory levels off only in the first half.


async def _paced(tables: Sequence[People], rounds: int) -> list[float]:
    """A move a table every ten seconds, evenly spread, whether or not the server keeps up."""
    began, moving = time.perf_counter(), []
    last: dict[People, asyncio.Task[float]] = {}

    async def move(table: People, after: asyncio.Task[float] | None) -> float:
        if after:
            await after
        return await table.move()

    gc.disable()  # The clients' own pauses are not the server's.
    for number, table in enumerate(list(tables) * rounds):
        await asyncio.sleep(began + number * _PACE_SECONDS / len(tables) - time.perf_counter())
        last[table] = asyncio.create_task(move(table, last.get(table)))
        moving.append(last[table])
    latencies = await asyncio.gather(*moving)
    gc.enable()
    return latencies


async def _grow(server: Server, tables: list[People], size: int) -> None:
    """Tables at every stage of a game."""

    async def add(number: int) -> None:
        tables.append(table := await People(server, number).open())
        await table.play(1 + number % _MOVES_IN_A_GAME)

    gc.disable()
    await for_each(range(len(tables), size), add)
    gc.freeze()


def _p99(name: str, latencies: Sequence[float]) -> Figure:
    return Figure(f"{name}: to the last seat, p99", percentile(latencies, 99), "ms", at_most=50)


async def _crowded(server: Server, most: int) -> AsyncIterator[Figure]:
    tables: list[People] = []
    for size, rounds in (most // 10, 1), (most, 2):
        await _grow(server, tables, size)
        name, cpu = f"{size:,} tables", server.cpu_seconds()
        latencies = await _paced(tables, rounds)
        share = (server.cpu_seconds() - cpu) / (rounds * _PACE_SECONDS)
        yield Figure(f"{name}: to the last seat, median", percentile(latencies, 50), "ms")
        yield _p99(name, latencies)
        yield Figure(f"{name}: CPU", 100 * share, "% of a core")
        yield Figure(f"{name}: memory", server.megabytes(), "MB", at_most=500)

    stalled = asyncio.gather(*(stall(server, table.seats[1]) for table in tables[:_STALLED]))
    yield _p99(f"{name}, {_STALLED} clients not reading", await _paced(tables, 1))
    yield Figure("a client that stops reading is dropped after", max(await stalled), "s")

    moves = count()
    bots = [asyncio.create_task(experts(server, moves.__next__)) for _ in range(_EXPERT_TABLES)]
    await asyncio.sleep(3)
    before = next(moves)
    yield _p99(f"{name}, experts at {_EXPERT_TABLES} more", await _paced(tables, 1))
    yield Figure(
        "the experts meanwhile", (next(moves) - before) / _PACE_SECONDS, "moves/s", None, 1
    )
    for table in bots:
        table.cancel()


async def _soaked(server: Server, size: int) -> AsyncIterator[Figure]:
    """Game after game at the same tables, with every socket replaced for each."""

    async def play_again(table: People) -> None:
        await table.connect()
        await table.play(_MOVES_IN_A_GAME)

    tables: list[People] = []
    await _grow(server, tables, size)
    for game in range(1, _SOAK_GAMES + 1):
        await for_each(tables, play_again)
        if game in (_SOAK_GAMES // 2, _SOAK_GAMES):
            moves = game * size * _MOVES_IN_A_GAME
            yield Figure(f"soak: memory after {moves:,} moves", server.megabytes(), "MB")


def _seconds_to_a_page() -> float:
    began = time.perf_counter()
    with TemporaryDirectory() as folder, Server(folder) as server:
        build_opener(ProxyHandler({})).open(f"{server.url}api/welcome").close()
        return time.perf_counter() - began


def run(tables: int = 2000, postgres: bool = False) -> Iterator[Figure]:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    first_runs = [_seconds_to_a_page() for _ in range(3)]
    yield Figure("first run, until it answers", percentile(first_runs, 50), "s", at_most=1)
    with ExitStack() as stack:
        shared = stack.enter_context(Postgres()) if postgres else None
        for trial, size in (_crowded, tables), (_soaked, min(tables, _SOAK_TABLES)):
            with (
                TemporaryDirectory() as folder,
                asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner,
                Server(folder, database=shared.new_database() if shared else None) as server,
            ):
                figures = trial(server, size)
                while figure := runner.run(anext(figures, None)):
                    yield figure


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--postgres", action="store_true")
    show(run(**vars(parser.parse_args())))
