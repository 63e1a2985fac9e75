"""Opening a database, and bringing its schema up to date."""

import os
import sqlite3
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, insert, inspect, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError

from toutilix.rules.refusal import Refusal
from toutilix.store.log import Store
from toutilix.store.schema import REVISION, heartbeat, metadata

_SQLITE_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # In WAL mode, anything less can lose a commit in a power cut.
    "fullfsync = ON",  # macOS needs this for a sync to reach the disk.
    "foreign_keys = ON",
    "secure_delete = ON",  # What is erased is overwritten.
)
# Left to the defaults, a dead line is waited on for a quarter of an hour. The URL overrides.
_POSTGRES_LINE = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",
    "application_name": "toutilix",
}
_POSTGRES_SESSION = """
    SET statement_timeout = '30s';
    -- A process that freezes or is cut off must not keep its locks.
    SET idle_in_transaction_session_timeout = '10s';
    -- A move is on the disk before it is answered, whatever the database's default.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""
_MIGRATION_LOCK = 0x70757469


def default_path() -> Path:
    return user_data_path("toutilix", appauthor=False) / "toutilix.db"


def open_store(
    location: str | Path | None = None, *, must_exist: bool = False, migrate: bool = True
) -> Store:
    """The store at a database URL or a file's path: by default, in the user's data folder."""
    try:
        engine = _engine(
            str(location or os.environ.get("TOUTILIX_DATABASE") or default_path()), must_exist
        )
        if migrate:
            _migrate(engine)
    except ImportError as error:
        raise Refusal("refusal.no_driver") from error
    except (OSError, ValueError, ArgumentError, DBAPIError) as error:
        detail = str(getattr(error, "orig", error)).splitlines()[0]
        raise Refusal("refusal.no_database", detail=detail) from error
    return Store(engine)


def _engine(location: str, must_exist: bool) -> Engine:
    url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return _postgres_engine(url)
    if url.get_backend_name() != "sqlite" or not url.database:
        raise Refusal("refusal.unknown_database")
    path = Path(url.database).expanduser().absolute()
    if must_exist:
        path.stat()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():  # Closing any handle on a live database would drop SQLite's locks.
        path.touch(mode=0o600)  # It holds children's names.
    engine = create_engine(url.set(database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _postgres_engine(url: URL) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query=_POSTGRES_LINE | dict(url.query)),
        isolation_level="READ COMMITTED",  # A stricter default would fail writers that only wait.
        pool_pre_ping=True,
        hide_parameters=True,
    )
    event.listen(engine, "connect", _prepare_postgres)
    return engine


def _prepare_postgres(connection: DBAPIConnection, _: object) -> None:
    connection.cursor().execute(_POSTGRES_SESSION)
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        revision = _revision(connection)
    if revision == REVISION:
        return
    if revision and revision > REVISION:
        raise Refusal("refusal.database_too_new")
    with engine.begin() as connection:
        # One process migrates, whole or not at all, while any other waits.
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if _revision(connection) is None:
            _create(connection)
        else:
            upgrade(connection)


def _create(connection: Connection) -> None:
    """A new database starts at the latest revision, so that a first run needs no Alembic."""
    metadata.create_all(connection, checkfirst=False)
    connection.execute(insert(heartbeat).values(at=0, outage_since=0, outage_until=0))
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{REVISION}')")


def upgrade(connection: Connection, revision: str = REVISION) -> None:
    from alembic import command, config  # Slow to import, and needed once a version.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "toutilix.store:migrations")
    command.upgrade(settings, revision)
