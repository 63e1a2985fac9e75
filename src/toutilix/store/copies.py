"""Whole databases: a backup of a running SQLite one, and a move to another."""

from pathlib import Path

from sqlalchemy import insert, select

from toutilix.rules.refusal import Refusal
from toutilix.store.log import Store
from toutilix.store.schema import heartbeat, metadata, presence, processes

_ROWS_AT_ONCE = 2000
_ABOUT_RUNNING_SERVERS = (heartbeat, processes, presence)


def back_up(store: Store, target: Path) -> None:
    """One consistent moment of the database, while its server goes on playing."""
    if store.is_shared:
        raise Refusal("refusal.backup_sqlite_only")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise Refusal("refusal.backup_exists", path=str(target)) from None
    try:
        with store.transaction() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(target.absolute()),))
    except BaseException:
        target.unlink()  # Half a backup is worse than none.
        raise


def copy(source: Store, target: Store) -> int:
    """Copies everything into an empty database, or nothing. Gives the number of tables."""
    if source.is_shared:
        raise Refusal("refusal.backup_sqlite_only")
    kept = [table for table in metadata.sorted_tables if table not in _ABOUT_RUNNING_SERVERS]
    with source.transaction() as reading, target.transaction() as writing:
        reading.exec_driver_sql("BEGIN")  # Or else each query would see a later moment.
        if any(writing.execute(select(table).limit(1)).first() for table in kept):
            raise Refusal("refusal.copy_not_empty")
        for table in kept:
            for rows in reading.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
                writing.execute(insert(table), [dict(row) for row in rows])
    return target.count()
