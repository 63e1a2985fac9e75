"""Opening a database, and bringing its schema up to date."""

import os
import sqlite3
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from toutilix.rules.refusal import Refusal
from toutilix.store.log import Store
from toutilix.store.schema import REVISION

_SQLITE_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # In WAL mode, anything less can lose a commit in a power cut.
    "fullfsync = ON",  # macOS needs this for a sync to reach the disk.
    "foreign_keys = ON",
    "secure_delete = ON",  # What is erased is overwritten.
)
_MIGRATION_LOCK = 0x70757469


def default_path() -> Path:
    return user_data_path("toutilix", appauthor=False) / "toutilix.db"


def open_store(location: str | Path | None = None, *, must_exist: bool = False) -> Store:
    """The store at a database URL or a file's path: by default, in the user's data folder."""
    try:
        engine = _engine(
            str(location or os.environ.get("TOUTILIX_DATABASE") or default_path()), must_exist
        )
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
        return create_engine(url.set(drivername="postgresql+psycopg"), hide_parameters=True)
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
    from alembic import command, config  # Slow to import, and needed once a version.

    with engine.begin() as connection:
        # One process migrates, whole or not at all, while any other waits.
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "toutilix.store:migrations")
        command.upgrade(settings, REVISION)
