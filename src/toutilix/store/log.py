"""Reading and appending steps. Every call blocks until the database has answered."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from toutilix.rules.refusal import Refusal
from toutilix.store import signals
from toutilix.store.schema import steps, tables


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


_INSERT_STEP = insert(steps)
_SET_WAKE = update(tables).where(tables.c.code == bindparam("of")).values(wake_at=bindparam("at"))
_LAST_AT = (
    select(steps.c.at)
    .where(steps.c.code == tables.c.code)
    .order_by(steps.c.version.desc())
    .limit(1)
    .scalar_subquery()
)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        """Whether other processes may be serving the same tables."""

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            raise Unavailable from error

    def create(self, code: str, origin: str, first: Sequence[Stored], wake_at: int | None) -> bool:
        """A new table with its first steps. False if the code is taken."""
        try:
            with self.transaction() as connection:
                connection.execute(insert(tables).values(code=code, origin=origin, wake_at=wake_at))
                connection.execute(_INSERT_STEP, [_row(code, step) for step in first])
        except IntegrityError:
            return False
        return True

    def append(self, appends: Sequence[Append]) -> list[bool]:
        """Commits steps of several tables with one sync.

        False marks a step whose version is already taken, or whose table is gone.
        """
        # In one order, so that two processes never wait for each other's rows.
        ordered = sorted(appends, key=lambda each: each.code)
        wakes = [
            {"of": each.code, "at": each.wake_at}
            for each in ordered
            if each.was_waking or each.wake_at is not None
        ]
        try:
            with self.transaction() as connection:
                connection.execute(_INSERT_STEP, [_row(each.code, each.step) for each in ordered])
                if wakes:
                    connection.execute(_SET_WAKE, wakes)
                if self.is_shared:
                    told = [
                        signals.Signal("step", each.code, each.step.version) for each in appends
                    ]
                    signals.send(connection, told)
        except IntegrityError:
            return [False] if len(appends) == 1 else [self.append([each])[0] for each in appends]
        return [True] * len(appends)

    def read(self, code: str, after: int = 0) -> list[Stored]:
        query = (
            select(steps.c.version, steps.c.at, steps.c.command, steps.c.body)
            .where(steps.c.code == code, steps.c.version > after)
            .order_by(steps.c.version)
        )
        with self.transaction() as connection:
            return [Stored(*row) for row in connection.execute(query)]

    def origin_of(self, code: str) -> str | None:
        """None if there is no such table."""
        with self.transaction() as connection:
            origin: str | None = connection.scalar(
                select(tables.c.origin).where(tables.c.code == code)
            )
        return origin

    def tables_of(self, origin: str) -> list[str]:
        """Their codes, the most recently played first."""
        query = select(tables.c.code).where(tables.c.origin == origin).order_by(_LAST_AT.desc())
        with self.transaction() as connection:
            return list(connection.scalars(query))

    def count(self) -> int:
        with self.transaction() as connection:
            return connection.scalar(select(func.count()).select_from(tables)) or 0

    def waking(self, origin: str, before: int) -> list[str]:
        query = select(tables.c.code).where(tables.c.origin == origin, tables.c.wake_at < before)
        with self.transaction() as connection:
            return list(connection.scalars(query))

    def idle(self, origin: str, since: int) -> list[str]:
        """The tables where nothing has happened since this time."""
        query = select(tables.c.code).where(tables.c.origin == origin, since > _LAST_AT)
        with self.transaction() as connection:
            return list(connection.scalars(query))

    def erase(self, code: str) -> None:
        with self.transaction() as connection:
            connection.execute(delete(tables).where(tables.c.code == code))
            signals.send(connection, [signals.Signal("erased", code)])
        if not self.is_shared:
            with self.transaction() as connection:  # The write-ahead log still holds old pages.
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def _row(code: str, step: Stored) -> dict[str, object]:
    return {"code": code, **step._asdict()}
