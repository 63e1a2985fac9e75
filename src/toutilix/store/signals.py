"""PostgreSQL's notifications. One is only a hint to read the database, and may be lost."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Literal

import msgspec
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

_CHANNEL = "toutilix"
_NOTIFY = f"SELECT pg_notify('{_CHANNEL}', each) FROM unnest(CAST(%s AS text[])) each"
_QUIET_SECONDS = 2
_RETRY_SECONDS = 0.5


class Signal(msgspec.Struct, frozen=True, array_like=True):
    """PostgreSQL refuses one of 8,000 bytes or more."""

    kind: Literal["step", "presence", "erased", "attempt"]
    code: str
    version: int = 0
    seat: int = 0
    text: str = ""
    """What that seat is typing in the turn `version`. It is in no table of the database."""


def statement(signals: Sequence[Signal]) -> tuple[str, tuple[list[str]]]:
    return _NOTIFY, ([msgspec.json.encode(signal).decode() for signal in signals],)


def send(connection: Connection, signals: Sequence[Signal]) -> None:
    """They go out when the transaction commits. On SQLite there is nobody to tell."""
    if signals and connection.dialect.name == "postgresql":
        connection.exec_driver_sql(*statement(signals))


class Listener(threading.Thread):
    """Calls `on_gap` whenever it starts listening, since anything may have been missed."""

    def __init__(
        self, engine: Engine, on_signal: Callable[[Signal], object], on_gap: Callable[[], object]
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._engine = engine
        self._on_signal = on_signal
        self._on_gap = on_gap
        self.stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        while not self.stopping.is_set():
            with suppress(psycopg.Error, SQLAlchemyError):
                self._listen()
            self.stopping.wait(_RETRY_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        assert connection
        pooled.detach()  # LISTEN belongs to one session, which must never go back to the pool.
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            self._on_gap()
            while not self.stopping.is_set():
                for notice in connection.notifies(timeout=_QUIET_SECONDS):
                    with suppress(msgspec.DecodeError):  # From a newer version, in an upgrade.
                        self._on_signal(msgspec.json.decode(notice.payload, type=Signal))
                connection.execute("SELECT 1")  # Finds out if the line has gone dead.
