"""Groups: one document each, with numbered tables. And erasing part of a table's past."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from toutilix.store import signals
from toutilix.store.appending import Stored
from toutilix.store.log import Store
from toutilix.store.schema import grouped, groups, steps, tables


class StoredGroup(NamedTuple):
    version: int
    body: bytes
    codes: dict[int, str]
    """By the tables' numbers."""


def create(store: Store, group: str, body: bytes, at: int) -> None:
    with store.transaction() as connection:
        connection.execute(insert(groups).values(id=group, version=1, at=at, body=body))


def read(store: Store, group: str) -> StoredGroup | None:
    links = select(grouped.c.number, grouped.c.code).where(grouped.c.group_id == group)
    document = select(groups.c.version, groups.c.body).where(groups.c.id == group)
    with store.transaction() as connection:
        if (row := connection.execute(document).first()) is None:
            return None
        codes = connection.execute(links.order_by(grouped.c.number))
        return StoredGroup(row.version, row.body, {link.number: link.code for link in codes})


def save(store: Store, group: str, version: int, body: bytes, at: int) -> bool:
    """False if the document is no longer at this version."""
    unchanged = update(groups).where(groups.c.id == group, groups.c.version == version)
    with store.transaction() as connection:
        changed = connection.execute(unchanged.values(version=version + 1, body=body, at=at))
        return bool(changed.rowcount)


def link(store: Store, group: str, number: int, code: str) -> bool:
    """False if the number is taken, or the group is gone."""
    try:
        with store.transaction() as connection:
            connection.execute(insert(grouped).values(group_id=group, number=number, code=code))
    except IntegrityError:
        return False
    return True


def beside(store: Store, code: str) -> list[str]:
    """The other tables of this one's group."""
    own = select(grouped.c.group_id).where(grouped.c.code == code)
    others = select(grouped.c.code).where(grouped.c.group_id.in_(own), grouped.c.code != code)
    with store.transaction() as connection:
        return list(connection.scalars(others))


def erase(store: Store, group: str) -> list[str]:
    """Erases a group with all its tables, and gives their codes."""
    own = select(grouped.c.code).where(grouped.c.group_id == group)
    with store.transaction() as connection:
        # The row's lock keeps a table from being linked meanwhile.
        connection.execute(select(groups.c.id).where(groups.c.id == group).with_for_update())
        codes = list(connection.scalars(own))
        connection.execute(delete(tables).where(tables.c.code.in_(codes)))
        connection.execute(delete(groups).where(groups.c.id == group))
        signals.send(connection, [signals.Signal("erased", code) for code in codes])
    store.purge()
    return codes


def erase_idle(store: Store, since: int) -> None:
    """Erases the groups that have no table left, and have not changed since this time."""
    bare = groups.c.id.not_in(select(grouped.c.group_id))
    with store.transaction() as connection:
        erased = connection.execute(delete(groups).where(groups.c.at < since, bare)).rowcount
    if erased:
        store.purge()


def rewrite(store: Store, code: str, changed: Sequence[Stored], mark: Stored) -> bool:
    """Replaces the bodies of old steps and appends `mark`. False if its version is taken."""
    old = update(steps).where(steps.c.code == code, steps.c.version == bindparam("of"))
    try:
        with store.transaction() as connection:
            connection.execute(insert(steps).values(code=code, **mark._asdict()))
            if bodies := [{"of": step.version, "new": step.body} for step in changed]:
                connection.execute(old.values(body=bindparam("new")), bodies)
            signals.send(connection, [signals.Signal("step", code, mark.version)])
    except IntegrityError:
        return False
    return True
