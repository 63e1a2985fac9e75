"""A table's steps as the store keeps them."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

from toutilix.rules.refusal import Refusal
from toutilix.store import Append, Store, Stored
from toutilix.tables.events import Event, Step
from toutilix.tables.evolve import apply, history
from toutilix.tables.match import Match
from toutilix.tables.run import Result
from toutilix.tables.table import Table

CODE_DIGITS = 9
"""Digits spell nothing rude, and a young child can type them."""

REWRITTEN = "rewritten"
"""The command of an empty step, which says that earlier steps have had something erased."""

type Origin = Literal["server", "terminal"]

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(tuple[Event, ...]).decode


def stored(result: Result, command: str | None = None) -> Stored:
    assert result.step
    return Stored(result.table.version, result.step.at, command, _encode(result.step.events))


def step_of(row: Stored) -> Step:
    return Step(row.at, _decode(row.body))


def create(
    store: Store, origin: Origin, results: Sequence[Result], wake_at: int | None = None
) -> str:
    """Stores a new table, from its opening on, and gives its code."""
    steps = [stored(result) for result in results if result.step]
    while True:
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        if store.create(code, origin, steps, wake_at):
            return code


def commit(store: Store, code: str, result: Result) -> None:
    """For a caller that is the table's only writer."""
    if result.step and not store.append([Append(code, stored(result))])[0]:
        raise Refusal("refusal.changed_elsewhere")


def restore(rows: Iterable[Stored], table: Table | None = None) -> Table:
    for row in rows:
        table = apply(table, step_of(row))
    if table is None:
        raise Refusal("refusal.no_such_table")
    return table


def matches(store: Store, code: str) -> list[Match]:
    """Every game that was started at a table, as it was left."""
    tables = history(map(step_of, store.read(code)))
    return list({table.games: table.match for table in tables if table.match}.values())
