"""Appending steps. Every move comes this way, so it keeps one connection and speaks plain SQL."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Engine, PoolProxiedConnection
from sqlalchemy.exc import SQLAlchemyError

from toutilix.rules.refusal import Refusal
from toutilix.store import signals


class Stored(NamedTuple):
    version: int
    at: int
    command: str | None
    """The id of the command that made the step, so that it is not run again."""
    body: bytes


class Append(NamedTuple):
    code: str
    step: Stored
    wake_at: int | None = None
    """When the table next needs a server, with nobody asking."""
    was_waking: bool = False
    """Whether it had such a time before. Most moves neither set nor clear one."""


class Unavailable(Refusal):
    """The disk is full, or the database is out of reach."""

    def __init__(self) -> None:
        super().__init__("refusal.not_saved")


class Appender:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._driver = engine.dialect.loaded_dbapi
        self._is_shared = engine.dialect.name == "postgresql"
        mark = "%s" if self._is_shared else "?"
        self._row = f"({', '.join([mark] * 5)})"
        self._set_wake = f"UPDATE tables SET wake_at = {mark} WHERE code = {mark}"
        self._connection: PoolProxiedConnection | None = None
        self._lock = threading.Lock()

    def append(self, appends: Sequence[Append]) -> list[bool]:
        with self._lock:
            while True:
                was_kept = self._connection is not None
                try:
                    return self._sift(appends)
                except (self._driver.Error, SQLAlchemyError) as error:
                    self.close()
                    # A kept line may be long dead. No step can be written twice, so try a new one.
                    if not (was_kept and self._is_shared):
                        raise Unavailable from error

    def _sift(self, appends: Sequence[Append]) -> list[bool]:
        """Halves a batch until each step that cannot be written stands alone."""
        connection = self._connection = self._connection or self._engine.raw_connection()
        try:
            self._commit(connection, appends)
        except self._driver.IntegrityError:
            connection.rollback()
            half = len(appends) // 2
            return self._sift(appends[:half]) + self._sift(appends[half:]) if half else [False]
        return [True] * len(appends)

    def _commit(self, connection: PoolProxiedConnection, appends: Sequence[Append]) -> None:
        # In one order, so that two processes never wait for each other's rows.
        ordered = sorted(appends, key=lambda each: each.code)
        rows = ", ".join([self._row] * len(ordered))
        cursor = connection.cursor()
        cursor.execute(
            f"INSERT INTO steps (code, version, at, command, body) VALUES {rows}",
            [value for each in ordered for value in (each.code, *each.step)],
        )
        if wakes := [
            (each.wake_at, each.code)
            for each in ordered
            if each.was_waking or each.wake_at is not None
        ]:
            cursor.executemany(self._set_wake, wakes)
        if self._is_shared:
            told = [signals.Signal("step", each.code, each.step.version) for each in appends]
            cursor.execute(*signals.statement(told))
        connection.commit()

    def close(self) -> None:
        if self._connection:
            self._connection.invalidate()
        self._connection = None
