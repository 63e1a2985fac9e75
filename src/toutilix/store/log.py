"""Reading and appending steps. Every call blocks until the database has answered."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, Engine, delete, func, insert, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from toutilix.store import signals
from toutilix.store.appending import Append, Appender, Stored, Unavailable
from toutilix.store.schema import steps, tables

_QUICKLY_REBUILT_BYTES = 10_000_000
_PATIENCE_FOR_READERS_MS = 200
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
        self.holds_erased = False
        """Whether the files may still have a copy of something that was erased."""
        self._appender = Appender(engine)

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
                rows = [{"code": code, **step._asdict()} for step in first]
                connection.execute(insert(steps), rows)
        except IntegrityError:
            return False
        return True

    def append(self, appends: Sequence[Append]) -> list[bool]:
        """Commits steps of several tables with one sync.

        False marks a step whose version is already taken, or whose table is gone.
        """
        return self._appender.append(appends)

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

    def erase(self, *codes: str) -> None:
        with self.transaction() as connection:
            connection.execute(delete(tables).where(tables.c.code.in_(codes)))
            signals.send(connection, [signals.Signal("erased", code) for code in codes])
        self.purge()

    def purge(self, *, at_leisure: bool = False) -> None:
        """Leaves no copy of what was erased in SQLite's files, or else sets `holds_erased`.

        `secure_delete` wipes a row where it lies, but not where it lay before its page was rebuilt.
        Only rebuilding the file does, and that holds up every move: a large one waits for leisure.
        """
        if self.is_shared:
            return
        self.holds_erased = True
        with suppress(Unavailable), self.transaction() as connection:
            run = connection.exec_driver_sql
            size = run("PRAGMA page_count").scalar_one() * run("PRAGMA page_size").scalar_one()
            if rebuilt := at_leisure or size < _QUICKLY_REBUILT_BYTES:
                run("VACUUM")
            # The write-ahead log keeps its old pages for as long as a backup is reading them.
            patience = run("PRAGMA busy_timeout").scalar_one()
            run(f"PRAGMA busy_timeout = {_PATIENCE_FOR_READERS_MS}")
            try:
                busy = run("PRAGMA wal_checkpoint(TRUNCATE)").scalar_one()
            finally:
                run(f"PRAGMA busy_timeout = {patience}")
            self.holds_erased = bool(busy or not rebuilt)

    def close(self) -> None:
        if self.holds_erased:
            self.purge(at_leisure=True)
        self._appender.close()
        self.engine.dispose()
